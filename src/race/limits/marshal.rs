//! Watching a racer's moves: where it leaves the road, what it does off it, and where it is rightly back.

use super::{Gain, Manner, Mark};
use crate::geometry::{clamp, lerp, max, min};
use crate::race::clock::Tick;
use crate::race::course::Course;
use crate::race::history::Progress;
use crate::race::input::Arrival;
use crate::race::location::{Body, Location, Whereabouts};
use crate::race::racer::Racer;
use crate::race::steward::{Incident, Steward};
use crate::race::{EventKind, Position, Reason};
use crate::{Status, Time};

/// A racer is looked at after at most this share of the road's width, however long a tick is,
pub(in crate::race) const SIGHTING_STEP: f32 = 0.375;
/// and at most so many times in one move.
const MAX_SIGHTINGS: u32 = 64;
/// In qualifying and practice, a lap is spoiled by a teleport of so many road widths, and by driving this share of a lap on
/// from a missed gate.
const RESET: f32 = 1.0;
const DRIVEN_ON: f32 = 0.25;

/// One racer's move in one tick.
pub(in crate::race) struct Move<'a> {
    pub tick: &'a Tick,
    pub from: Body,
    pub to: &'a Position,
}

impl Move<'_> {
    fn body_at(&self, fraction: f32) -> Body {
        let (from, to) = (self.from, self.to);
        let height = to.height.map(|end| lerp(from.height.unwrap_or(end), end, fraction));
        Body { at: from.at + (to.at - from.at) * fraction, height, ..from }
    }
}

/// The end of a piece of a move.
struct Sighting<'a> {
    time: Time,
    body: Body,
    location: &'a Location,
    place: &'a Whereabouts,
    arrival: Arrival,
    /// That the racer drove to get here.
    distance: f32,
}

/// Watches one racer, and reports to the steward.
pub(in crate::race) struct Marshal<'a> {
    pub course: &'a Course<'a>,
    pub steward: Steward<'a>,
}

impl Marshal<'_> {
    /// Watches the rest of a move, by which the racer has come from `before` to its present location and `place`.
    pub fn watch_arrival(&mut self, racer: &mut Racer, step: &Move, before: Location, place: &Whereabouts) {
        let (track, Move { tick, from, to }) = (self.course.track, step);
        let length = match to.arrival {
            Arrival::CutAcross => track.distance_in_space([(from.at, from.height), (to.at, to.height)]),
            _ => from.at.distance(to.at),
        };
        let last_piece = match to.arrival {
            Arrival::Drove => 1.0 - SIGHTING_STEP * place.spot.width() / length,
            _ => 0.0,
        };
        let last = self.watch_until(racer, step, before, last_piece);
        let distance = if to.arrival == Arrival::Drove { last.at.distance(to.at) } else { length };
        let (location, body, time) = (racer.location, racer.body, tick.instant(1.0));
        self.sight(
            racer,
            last,
            &Sighting { time, body, location: &location, place, arrival: to.arrival, distance },
        );
        racer.conduct.is_absent = false;
        racer.conduct.is_plain = !racer.is_off_road && racer.conduct.excursion.is_none();

        if self.course.restarts_laps
            && racer.status == Status::Racing
            && racer.watch.invalid.current.is_none()
        {
            let is_reset = to.is_teleport() && length > RESET * place.spot.width();
            if is_reset || location.along > location.ceiling + DRIVEN_ON * track.length() {
                let reason = if is_reset { Reason::Reset } else { Reason::MissedGate };
                self.steward.hear(&mut racer.watch, time, Incident::SpoiledLap(reason));
            }
        }
    }

    /// There is no news of the racer in this tick.
    pub fn watch_absence(&mut self, racer: &mut Racer, tick: &Tick) {
        if racer.status == Status::Racing {
            let from = racer.mark(self.course, tick.start);
            racer.conduct.leave(from, Manner::Unseen);
        }
        racer.conduct.form.lose_sight();
        (racer.conduct.is_absent, racer.conduct.is_plain) = (true, false);
    }

    /// Watches a move up to a `fraction` of it, from as far as it has been watched, where the racer had that `location`.
    /// Gives the last mark. The straight line from where a racer went out of sight shows nothing.
    #[inline(never)]
    pub fn watch_until(
        &mut self,
        racer: &mut Racer,
        step: &Move,
        mut location: Location,
        fraction: f32,
    ) -> Mark {
        let (track, tick) = (self.course.track, step.tick);
        let since = racer.conduct.watched.max(tick.start);
        let done = tick.fraction(since);
        let mut mark = Mark::new(track, &location, step.body_at(done).at, racer.is_off_road, since);
        if fraction <= done || racer.conduct.is_absent {
            return mark;
        }
        let length = (fraction - done) * step.from.at.distance(step.to.at);
        let width = track.node(location.segment).map_or(length, |node| node.left + node.right);
        let pieces = ((length / (SIGHTING_STEP * width)) as u32).min(MAX_SIGHTINGS - 1) + 1;
        for piece in 1..=pieces {
            let fraction = lerp(done, fraction, piece as f32 / pieces as f32);
            let (time, body, distance) =
                (tick.instant(fraction), step.body_at(fraction), length / pieces as f32);
            let place = &location.follow(self.course, &body, body.at - mark.at);
            let sighting =
                Sighting { time, body, location: &location, place, arrival: Arrival::Drove, distance };
            mark = self.sight(racer, mark, &sighting);
        }
        mark
    }

    /// A racer is off the road from when it is wholly beyond the edge and any margin, until it touches the road again.
    #[inline(never)]
    fn sight(&mut self, racer: &mut Racer, from: Mark, sighting: &Sighting) -> Mark {
        let &Sighting { time, body, location, place, arrival, distance } = sighting;
        let (track, limits) = (self.course.track, self.steward.rules.track_limits);
        let (has_edges, is_teleport) = (track.has_edges(location.road), arrival == Arrival::Teleported);
        let beyond_edge = match () {
            () if location.is_fallen => f32::MAX,
            () if has_edges => place.spot.beyond_edge() - body.radius,
            () => 0.0,
        };
        // Two stretches may touch, or lie one above the other, with nothing between them to be seen on.
        let has_leapt = has_edges
            && (place.is_elsewhere || arrival == Arrival::CutAcross)
            && from.road == location.road
            && !is_teleport
            && !racer.conduct.is_absent;
        let depth = if has_leapt { f32::MAX } else { beyond_edge - limits.unwrap_or(0.0) };
        let (goes_off, was_off) = (depth > 0.0 && !racer.is_off_road, racer.is_off_road);
        racer.is_off_road = (was_off || goes_off) && beyond_edge > 0.0;
        racer.conduct.watched = time;
        racer.conduct.is_plain &= !racer.is_off_road;
        if arrival != Arrival::Drove {
            racer.conduct.form.lose_sight();
        }
        let to = Mark::new(track, location, body.at, racer.is_off_road, time);

        let (is_running, is_racing) = (racer.status.is_running(), racer.status == Status::Racing);
        if goes_off && is_running {
            (self.steward.tell)(EventKind::OffRoad);
        }
        if is_racing && (was_off || goes_off) {
            racer.conduct.leave(from, Manner::Drove);
            if limits.is_some() && (goes_off || racer.watch.invalid.current.is_none()) {
                self.steward.hear(&mut racer.watch, time, Incident::SpoiledLap(Reason::TrackLimits));
            }
        }
        if is_racing && is_teleport {
            racer.conduct.leave(from, Manner::Teleported).depth = f32::MAX;
        }
        if (was_off || goes_off) && !racer.is_off_road && is_running {
            (self.steward.tell)(EventKind::BackOnRoad);
        }
        if let Some(excursion) = &mut racer.conduct.excursion {
            // Out of sight, it may have been anywhere within its reach.
            excursion.depth = max(excursion.depth, if racer.conduct.is_absent { distance } else { depth });
            excursion.part.extend(&from, &to, if is_teleport { 0.0 } else { distance });
            if location.road != excursion.part.from.road {
                excursion.part.via = location.road;
            }
            if !racer.is_off_road && location.along <= location.ceiling {
                let last = racer.end_part(track, &self.steward, to);
                racer.report_gain(&mut self.steward, last);
            }
        }
        to
    }

    /// The racer, which was at `here`, is about to take a gate that gives it that `progress`, leaving out so many.
    pub fn watch_gate(
        &mut self,
        racer: &mut Racer,
        here: Mark,
        gate: u16,
        lap: i32,
        skipped: u16,
    ) -> Option<()> {
        let (track, placed) = (self.course.track, self.course.track.placed_gate(gate)?);
        let progress = Progress { lap, along: self.course.station_ahead(&placed) };
        let there = Mark { progress, road: placed.road, ..here };
        // It has come at the gate from the other way round the circuit.
        let is_far_on = progress.lead_over(here.progress, track.length()) > 0.5 * track.length();
        if is_far_on && track.is_closed() && !racer.conduct.is_absent {
            racer.conduct.leave(here, Manner::Drove).depth = f32::MAX;
        }
        let starts_clock = racer.watch.awaits_line && (placed.finish || gate == 0);
        if skipped == 0 && !placed.finish && !starts_clock {
            return None;
        }
        let last = racer.end_part(track, &self.steward, there);
        let is_spoiled = racer.conduct.is_beyond_doubt(last, &self.steward);
        if skipped > 0 {
            racer.conduct.excused = racer.conduct.excursion.map_or(0.0, |it| it.earlier.seconds);
        }
        let excursion = racer.conduct.excursion.as_mut()?;
        if skipped > 0 || starts_clock {
            excursion.earlier = Gain::default();
        } else if self.steward.rules.elimination {
            // The round is decided at the line.
            racer.report_gain(&mut self.steward, last);
        } else if is_spoiled {
            self.steward.hear(&mut racer.watch, excursion.began, Incident::SpoiledLap(excursion.reason()));
        }
        Some(())
    }

    /// The racer has backed through the gate that it took by a skip, and so is past its due gate by way of a cut.
    pub fn watch_undone_skip(&mut self, racer: &mut Racer, here: Mark) {
        let Location { gates, along, .. } = racer.location;
        let from = Mark { progress: Progress { lap: gates.lap, along }, ..here };
        let seconds = core::mem::take(&mut racer.conduct.excused);
        racer.conduct.forget_excursion();
        let excursion = racer.conduct.leave(from, Manner::Drove);
        (excursion.depth, excursion.earlier) = (f32::MAX, Gain { seconds, widths_saved: 0.0 });
        excursion.left.along = clamp(self.course.floor(&gates), min(0.0, along), along);
    }

    /// The racer's race is about to end where it is.
    pub fn watch_stop(&mut self, racer: &mut Racer, time: Time) {
        let last = racer.end_part(self.course.track, &self.steward, racer.mark(self.course, time));
        racer.report_gain(&mut self.steward, last);
    }
}

impl Racer {
    fn mark(&self, course: &Course, time: Time) -> Mark {
        Mark::new(course.track, &self.location, self.body.at, self.is_off_road, time)
    }
}
