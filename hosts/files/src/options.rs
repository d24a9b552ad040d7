//! What a reader is told.

use crate::Origin;
use crate::error::{Result, refuse};

/// How to read a file. Start from the default, which finds everything by name and scales nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Metres for each unit of the file, speeds and radii included.
    pub scale: f64,
    /// The Tiled layers that hold the gates, in order. With just `none`, the gates are derived.
    pub gates: Vec<String>,
    /// The Tiled layer that holds the waypoints.
    pub waypoints: Option<String>,
    /// The Tiled layers that hold the obstacles. An empty list reads none, nor any block in a picture.
    pub obstacles: Option<Vec<String>>,
    /// What orders the gates of a Tiled map: a property, or `name`, or `file`.
    pub order: Option<String>,
    /// The road's width in the file's units, where only points give its course.
    pub width: Option<f64>,
    /// Whether the course is a circuit, where the file does not say or is to be overruled.
    pub closed: Option<bool>,
    /// Whether the track is [turned round](chicane::Layout::reversed).
    pub reverse: bool,
    /// The gates that end sectors, in place of the file's. They are numbered the way round that the track is raced.
    pub sectors: Option<Vec<usize>>,
    /// What the road is: a path of an SVG, a line of GeoJSON or GPX, or a tile layer of a Tiled map. In a picture it
    /// is `light`, `dark`, `clear`, a colour such as `#555`, or a point on the road such as `120,45`.
    pub road: Option<String>,
    /// Where such a road starts, in the file's units. On the earth, the latitude comes first.
    pub start: Option<[f32; 2]>,
    /// Which way racers leave that start, with y down.
    pub heading: Option<[f32; 2]>,
    /// For a trace or a line in latitude and longitude: its track's [`origin`](crate::TrackFile::origin).
    pub origin: Option<Origin>,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            scale: 1.0,
            gates: Vec::new(),
            waypoints: None,
            obstacles: None,
            order: None,
            width: None,
            closed: None,
            reverse: false,
            sectors: None,
            road: None,
            start: None,
            heading: None,
            origin: None,
        }
    }
}

impl ReadOptions {
    /// Sets [`scale`](field@Self::scale).
    #[must_use]
    pub fn scale(self, scale: f64) -> Self {
        Self { scale, ..self }
    }

    /// Sets [`gates`](field@Self::gates).
    #[must_use]
    pub fn gates(self, layers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { gates: layers.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets [`waypoints`](field@Self::waypoints).
    #[must_use]
    pub fn waypoints(self, layer: impl Into<String>) -> Self {
        Self { waypoints: Some(layer.into()), ..self }
    }

    /// Sets [`obstacles`](field@Self::obstacles).
    #[must_use]
    pub fn obstacles(self, layers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { obstacles: Some(layers.into_iter().map(Into::into).collect()), ..self }
    }

    /// Sets [`order`](field@Self::order).
    #[must_use]
    pub fn order(self, order: impl Into<String>) -> Self {
        Self { order: Some(order.into()), ..self }
    }

    /// Sets [`width`](field@Self::width).
    #[must_use]
    pub fn width(self, width: f64) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Sets [`closed`](field@Self::closed).
    #[must_use]
    pub fn closed(self, closed: bool) -> Self {
        Self { closed: Some(closed), ..self }
    }

    /// Sets [`reverse`](field@Self::reverse).
    #[must_use]
    pub fn reverse(self, reverse: bool) -> Self {
        Self { reverse, ..self }
    }

    /// Sets [`sectors`](field@Self::sectors).
    #[must_use]
    pub fn sectors(self, gates: impl IntoIterator<Item = usize>) -> Self {
        Self { sectors: Some(gates.into_iter().collect()), ..self }
    }

    /// Sets [`road`](field@Self::road).
    #[must_use]
    pub fn road(self, road: impl Into<String>) -> Self {
        Self { road: Some(road.into()), ..self }
    }

    /// Sets [`start`](field@Self::start).
    #[must_use]
    pub fn start(self, at: [f32; 2]) -> Self {
        Self { start: Some(at), ..self }
    }

    /// Sets [`heading`](field@Self::heading).
    #[must_use]
    pub fn heading(self, heading: [f32; 2]) -> Self {
        Self { heading: Some(heading), ..self }
    }

    /// Sets [`origin`](field@Self::origin).
    #[must_use]
    pub fn origin(self, origin: impl Into<Option<Origin>>) -> Self {
        Self { origin: origin.into(), ..self }
    }

    /// Reads a heading as people write one: `1,0`, degrees clockwise from the right, or a word such as `up`.
    pub fn parse_heading(text: &str) -> Option<[f32; 2]> {
        crate::tiled::way(text).map(Into::into)
    }

    pub(crate) fn check(&self) -> Result<()> {
        for (name, value) in [("scale", Some(self.scale)), ("width", self.width)] {
            if let Some(value) = value.filter(|value| !(value.is_finite() && *value > 0.0)) {
                refuse!("the {name} must be a number above 0, not {value}");
            }
        }
        if !self.start.iter().chain(&self.heading).flatten().all(|number| number.is_finite()) {
            refuse!("the start and the heading must be finite numbers");
        }
        Ok(())
    }

    pub(crate) fn describes_picture(&self) -> bool {
        self.road.is_some() || self.start.is_some() || self.heading.is_some()
    }

    pub(crate) fn leaves_out_obstacles(&self) -> bool {
        self.obstacles.as_ref().is_some_and(|layers| layers.is_empty() || *layers == ["none"])
    }

    pub(crate) fn names_layers(&self) -> bool {
        let names_obstacles = self.obstacles.is_some() && !self.leaves_out_obstacles();
        !self.gates.is_empty() || self.waypoints.is_some() || names_obstacles || self.order.is_some()
    }
}
