//! GPX: tracks and routes are lines, and waypoints are points.

use gpx::Waypoint;
use time::OffsetDateTime;

use super::{Feature, Features, Fix};
use crate::clock::seconds_since_1970;
use crate::error::{Error, Result};

pub(super) fn parse(text: &str) -> Result<Features> {
    // The text is decoded already, whatever encoding its declaration states.
    let declared = text.trim_start().strip_prefix("<?xml").and_then(|rest| rest.split_once("?>"));
    let file = gpx::read(declared.map_or(text, |(_, body)| body).as_bytes())
        .map_err(|why| Error::new(format_args!("this is no sound GPX: {why}")))?;
    let tracks = (file.tracks.iter())
        .map(|track| feature(track.name.as_deref(), track.segments.iter().flat_map(|part| &part.points)));
    let routes = file.routes.iter().map(|route| feature(route.name.as_deref(), &route.points));
    let points = file.waypoints.iter().map(|point| feature(point.name.as_deref(), [point]));
    Ok(Features {
        lines: tracks.chain(routes).collect::<Result<_>>()?,
        points: points.collect::<Result<_>>()?,
    })
}

fn feature<'a>(name: Option<&str>, points: impl IntoIterator<Item = &'a Waypoint>) -> Result<Feature> {
    let fix = |point: &Waypoint| {
        let time = point.time.map(|time| seconds_since_1970(OffsetDateTime::from(time)));
        Ok(Fix { time, ..Fix::new(point.point().y(), point.point().x())? })
    };
    let fixes = points.into_iter().map(fix).collect::<Result<_>>()?;
    Ok(Feature { name: name.unwrap_or_default().into(), fixes, width: None })
}
