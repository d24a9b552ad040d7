//! Where a road that is only a picture starts, and which way it is driven.

use chicane::{Gate, Track};
use glam::Vec2;

use super::draft::Draft;
use crate::error::{Error, Result, refuse};
use crate::text::shown;

/// A shape or a point with such a name marks the start. The first two alone do on an open course.
pub(crate) const START_NAMES: [&str; 6] =
    ["start", "startline", "startfinish", "startfinishline", "finish", "finishline"];
/// A start may be given so many road widths beyond the edge.
const NEAR: f32 = 1.0;
/// A heading has to gain this much along the road for each unit of its length.
const ALONG: f32 = 0.2;
/// A start line that is made here reaches this share of the road's width beyond each edge.
const RUN_OFF: f32 = 0.25;

impl Draft {
    /// Makes the road start at a place and with a heading, where those are given. Warns of what it had to assume.
    pub fn begin(&mut self, start: Option<Vec2>, heading: Option<Vec2>) -> Result<()> {
        let road = self.bare_road()?;
        let at = start.unwrap_or(road.section(0.0).at.into());
        let spot = road.locate(at);
        let width = spot.left() + spot.right();
        let section = road.section(spot.distance());
        if !is_beside(&road, at) {
            refuse!(
                "the start, {}, is not on the road: its nearest point is {}",
                shown(at),
                shown(section.at)
            );
        }
        let gain = heading.map(|heading| heading.normalize_or_zero().dot(section.direction.into()));
        if gain.is_some_and(|gain| gain.abs() < ALONG) {
            refuse!("the heading lies across the road at {}: choose another with --heading", shown(at));
        }
        let is_nearer_end = !self.closed && spot.distance() > 0.5 * road.length();
        if gain.map_or(is_nearer_end, |gain| gain < 0.0) {
            self.turn_round();
        }
        if start.is_some() && self.gates.is_empty() {
            let reach = RUN_OFF * width;
            self.gates.push(Gate::new(
                section.beside(section.left + reach),
                section.beside(-section.right - reach),
            ));
        }
        let road = self.bare_road()?;
        let first = start.map_or(0.0, |start| road.locate(start).distance());
        let on_screen = Vec2::new(1.0, if self.y_down { 1.0 } else { -1.0 });
        let section = road.section(first);
        let (at, way) = (shown(section.at), compass(Vec2::from(section.direction) * on_screen));
        self.warnings.extend(match (start, heading) {
            (None, None) => {
                Some(format!("the start is taken to be at {at}, heading {way} (see --start and --heading)"))
            }
            (None, Some(_)) => Some(format!("the start is taken to be at {at} (see --start)")),
            (Some(_), None) if self.closed => {
                Some(format!("racers are taken to start heading {way} (see --heading)"))
            }
            _ => None,
        });
        Ok(())
    }

    /// Whether a start could be there.
    pub fn is_beside_road(&self, at: Vec2) -> Result<bool> {
        Ok(is_beside(&self.bare_road()?, at))
    }

    /// The way that the road runs at `at`, for racers who pass some points in their order.
    pub fn heading_through(&self, points: &[Vec2], at: Option<Vec2>) -> Result<Option<Vec2>> {
        let road = self.bare_road()?;
        let (distances, lap): (Vec<f32>, _) =
            (points.iter().map(|&at| road.locate(at).distance()).collect(), road.length());
        let steps = distances.windows(2).map(|pair| pair[1] - pair[0]);
        let gain: f32 =
            steps.map(|step| if self.closed { step - lap * (step / lap).round() } else { step }).sum();
        let section = road.section(at.map_or(0.0, |at| road.locate(at).distance()));
        Ok((gain != 0.0).then(|| Vec2::from(section.direction) * gain.signum()))
    }

    fn bare_road(&self) -> Result<Track<Vec<u32>>> {
        let bare =
            Self { closed: self.closed, road: self.road.clone(), spline: self.spline.clone(), ..Self::new() };
        bare.build().map_err(Error::new)
    }

    /// A circuit keeps its first point.
    fn turn_round(&mut self) {
        let kept = usize::from(self.closed);
        self.road.get_mut(kept..).unwrap_or_default().reverse();
        self.road.iter_mut().for_each(|point| std::mem::swap(&mut point.left, &mut point.right));
        self.spline.get_mut(kept..).unwrap_or_default().reverse();
        self.spline.iter_mut().flat_map(|knot| &mut knot.handles).for_each(|handles| handles.reverse());
    }
}

fn is_beside(road: &Track<Vec<u32>>, at: Vec2) -> bool {
    let spot = road.locate(at);
    at.distance(road.section(spot.distance()).at.into()) <= (NEAR + 0.5) * (spot.left() + spot.right())
}

/// With y down.
fn compass(way: Vec2) -> &'static str {
    match way.x.abs() >= way.y.abs() {
        true if way.x > 0.0 => "right",
        true => "left",
        false if way.y > 0.0 => "down",
        false => "up",
    }
}
