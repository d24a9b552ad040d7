//! Judging a tick from crossings that the host reports.

use super::Referee;
use crate::race::clock::Tick;
use crate::race::racer::Racer;
use crate::race::sweep::Happening;
use crate::race::{RaceError, Report};
use crate::{Status, Time};

impl Referee<'_> {
    pub(super) fn check_reports(&self, reports: &[Report]) -> Result<(), RaceError> {
        reports.iter().try_for_each(|&Report { racer, gate, fraction, .. }| match () {
            () if racer.index() >= self.racers.len() => Err(RaceError::UnknownRacer(racer)),
            () if gate >= self.course.track.all_gates() => Err(RaceError::UnknownGate(racer, gate)),
            () if !(0.0..=1.0).contains(&fraction) => Err(RaceError::BadFraction(racer)),
            () => Ok(()),
        })
    }

    /// Takes reports in order of time, then of entry, then of the course, however they are listed.
    pub(super) fn hear_reports(&mut self, tick: &Tick, reports: &[Report]) {
        // Fractions are in the order of their bits.
        let turn_of =
            |report: &Report| u64::from(report.fraction.abs().to_bits()) << 16 | report.racer.index() as u64;
        let mut unheard = 0;
        while let Some(first) =
            reports.iter().filter(|report| turn_of(report) >= unheard).min_by_key(|report| turn_of(report))
        {
            let (time, index, turn) = (tick.instant(first.fraction), first.racer.index(), turn_of(first));
            unheard = turn + 1;
            let together = || reports.iter().filter(|report| turn_of(report) == turn);
            let crossed = |gate: u16, forward| {
                together().any(|one| (one.gate, !one.backward) == (gate.into(), forward))
            };
            for _ in together() {
                let Some(racer) = self.racers.get(index) else { break };
                let Some(happening) = self.first_reported(racer, time, &crossed) else { break };
                if self.apply(time, index, happening) {
                    self.note_sighting(time, index, happening);
                }
            }
        }
    }

    fn first_reported(
        &self,
        racer: &Racer,
        time: Time,
        crossed: &dyn Fn(u16, bool) -> bool,
    ) -> Option<Happening> {
        let Racer { location, watch, history, .. } = racer;
        // A lone beam can bounce at the start too, which may be long after the signal.
        let lap = time - if self.course.track.gate_count() == 1 { history.latest.time } else { watch.mark };
        let ends_new_lap = location.gates.lap == watch.laps.cast_signed() && racer.status == Status::Racing;
        let finish_is_bounce = ends_new_lap && (lap < self.control.rules.min_lap || lap == Time::ZERO);

        let mut first = None;
        self.course.look_ahead(&location.gates, &mut |ahead| {
            if matches!(first, None | Some(Happening::Miss))
                && crossed(ahead.index, true)
                && !(ahead.gate.finish && finish_is_bounce)
            {
                first = Happening::on_reaching(ahead, location).or(first);
            }
        });
        // Straight after the line, another crossing of it is a bounce.
        let may_restart = self.course.restarts_laps
            && racer.status == Status::Racing
            && location.due != 0
            && location.gates.last != Some(0);
        if matches!(first, None | Some(Happening::Miss)) && may_restart && crossed(0, true) {
            first = Some(Happening::Restart);
        }
        self.course.look_back(&location.gates, &mut |gate, _| {
            first = first.or(crossed(gate, false).then_some(Happening::Undo { gate }));
        });
        first
    }

    /// Ranks after every report: of racers that are level at a gate, the first to get there stays ahead.
    fn note_sighting(&mut self, time: Time, index: usize, happening: Happening) {
        let (Some(racer), lap_length) = (self.racers.get_mut(index), self.control.lap_length) else { return };
        if racer.status.is_running() {
            racer.location.fall_back_to_last_gate(&self.course);
            racer.key = racer.location.key();
        }
        let sample = racer.sample(time);
        if racer.status == Status::Racing && happening != Happening::Miss {
            racer.history.record(sample, lap_length);
        }
        if sample.progress > self.control.front.latest.progress {
            self.control.front.record(sample, lap_length);
        }
        self.rank();
    }
}
