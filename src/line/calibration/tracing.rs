//! Walking once round the track, and copying each stretch from the quickest lap that is clean there.

use heapless::Vec;

use super::mending::Seam;
use super::{Calibration, SPARE_POINTS, trouble};
use crate::geometry::{Vec2, max};
use crate::line::LineError;
use crate::line::corridor::Corridor;
use crate::line::draft::Draft;
use crate::track::Waypoint;

const MAX_SEAMS: usize = 48;
/// The share of the grip that moving over from one lap's path to another's may take.
const SEAM_GRIP: f32 = 0.15;
/// The most points to each side of a seam that are moved.
const MAX_SEAM_REACH: usize = 24;

/// Where a point is copied from.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    /// The progress at which its lap begins.
    origin: f64,
    has_path: bool,
    has_speed: bool,
}

impl Calibration<'_> {
    /// Pushes the line's points, with a speed where one was driven cleanly. Gives the stretches that need smoothing.
    pub(super) fn trace(
        &self,
        corridor: &Corridor<'_>,
        draft: &mut Draft<'_>,
    ) -> Result<Vec<Seam, MAX_SEAMS>, LineError> {
        let (samples, spacing) = (self.smoother.samples, corridor.spacing(self.points));
        let [first, last] = self.distances(corridor, spacing);
        let (mut distance, mut source) = (first, self.source(first));
        let (mut seconds, mut seams) = (samples.seconds_to(source.origin + distance), Vec::new());
        for step in 0.. {
            if step == SPARE_POINTS * self.points {
                return Err(LineError::Erratic);
            }
            let point = self.point(corridor, source, distance, seconds);
            draft.push(point, 1.0);
            if !source.has_path {
                let reach = self.seam_reach(corridor, seconds, None);
                add(&mut seams, Seam { bridges: true, ..Seam::around(draft.len() - 1, reach) });
            }
            if distance >= last {
                break;
            }

            // On a clean lap, steps go by the clock, which spaces the points evenly along the path itself.
            let by_road = samples.seconds_to(source.origin + distance + f64::from(spacing));
            seconds = point.speed.map_or(by_road, |speed| self.seconds_after(seconds, speed, spacing));
            let reached = samples.moment(seconds).progress - source.origin;
            let runs_out = seconds >= samples.last().seconds();
            distance = if source.has_speed && !runs_out { reached } else { distance + f64::from(spacing) };
            if distance >= last && draft.form.closed {
                break;
            }

            let next = self.source(distance);
            if next.origin != source.origin {
                let left_at = self.smoother.fit(seconds).at;
                seconds = samples.seconds_to(next.origin + distance);
                add(&mut seams, Seam::around(draft.len(), self.seam_reach(corridor, seconds, Some(left_at))));
            }
            source = next;
        }
        if draft.form.closed {
            let finish = samples.seconds_to(source.origin + f64::from(corridor.track.length()));
            add(
                &mut seams,
                Seam::around(draft.len(), self.seam_reach(corridor, finish, Some(draft.node(0).at))),
            );
        }
        Ok(seams)
    }

    /// The road distances that the line spans: a lap, or as much of an open road as was recorded.
    fn distances(&self, corridor: &Corridor<'_>, spacing: f32) -> [f64; 2] {
        let (samples, [first, last]) = (self.smoother.samples, corridor.ends().map(f64::from));
        match corridor.track.is_closed() {
            true => [first, last - 0.5 * f64::from(spacing)],
            false => [first.max(samples.get(0).progress), last.min(samples.last().progress)],
        }
    }

    fn source(&self, distance: f64) -> Source {
        let of = |origin: f64| Source {
            origin,
            has_path: !self.troubles.spoil_path(origin + distance),
            has_speed: !self.troubles.spoil_speed(origin + distance),
        };
        let sources = || self.laps.iter().map(|lap| of(lap.origin));
        let clean =
            sources().find(|source| source.has_speed).or_else(|| sources().find(|source| source.has_path));
        clean.unwrap_or_else(|| of(self.best().origin))
    }

    fn point(&self, corridor: &Corridor<'_>, source: Source, distance: f64, seconds: f64) -> Waypoint {
        let samples = self.smoother.samples;
        let is_recorded =
            (samples.get(0).progress..=samples.last().progress).contains(&(source.origin + distance));
        if !source.has_path && (!is_recorded || trouble::is_blind(samples, seconds)) {
            let section = corridor.section_abreast(distance as f32);
            return Waypoint::new(section.at).z(section.z);
        }
        let (fit, moment) = (self.smoother.fit(seconds), samples.moment(seconds));
        let point = Waypoint::new(if source.has_path { fit.at } else { moment.at }).z(moment.z);
        if source.has_speed { point.speed(fit.velocity.length()) } else { point }
    }

    /// When a racer that has this speed now has come a spacing further.
    fn seconds_after(&self, seconds: f64, speed: f32, spacing: f32) -> f64 {
        // The floor keeps a moment's standstill from skipping the rest of the lap.
        let step = |speed: f32| f64::from(spacing / max(speed, 0.05 * self.handling().top_speed));
        seconds + step(self.smoother.fit(seconds + 0.5 * step(speed)).velocity.length())
    }

    /// The points to each side over which a racer can move across to `other`, or by half the road if that is unknown.
    fn seam_reach(&self, corridor: &Corridor<'_>, seconds: f64, other: Option<Vec2>) -> usize {
        let fit = self.smoother.fit(seconds);
        let half_road =
            || 0.5 * corridor.section_abreast(self.smoother.samples.moment(seconds).progress as f32).width();
        let across = other
            .map_or_else(half_road, |other| fit.velocity.normalize_or_zero().perp_dot(other - fit.at).abs());
        // A cubic that moves across in a time T peaks at an acceleration of 6 × across / T².
        let half_time = 0.5 * libm::sqrtf(6.0 * across / (SEAM_GRIP * self.handling().grip));
        ((half_time * fit.velocity.length() / corridor.spacing(self.points)) as usize)
            .clamp(2, MAX_SEAM_REACH)
    }
}

/// Seams come in order. One that touches the last, or finds no room, is joined to it.
fn add(seams: &mut Vec<Seam, MAX_SEAMS>, seam: Seam) {
    let is_full = seams.is_full();
    match seams.last_mut() {
        Some(last) if is_full || seam.first <= last.end => {
            (last.first, last.end) = (last.first.min(seam.first), last.end.max(seam.end));
            last.bridges |= seam.bridges;
        }
        _ => _ = seams.push(seam),
    }
}
