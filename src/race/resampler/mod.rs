//! From samples at any times to positions at fixed ticks.

mod gap;

use core::fmt;

use gap::Gap;

use super::input::Arrival;
use super::rules::is_tick_rate;
use super::{MAX_TIME, Position, Race};
use crate::geometry::Vec2;
use crate::{Time, Track};

/// Turns one racer's samples, at whatever times, into a position for each tick: for a game with a variable frame
/// time, or a recording. Between samples the racer moves in a straight line, or [along the road](Self::next_tick_on).
/// Before the first, after the last and
/// while it waits for a teleport, it stands still.
///
/// Get one for each racer from [`Race::resampler`], push every frame, and step the race while they are ready.
///
/// ```
/// use chicane::{Gate, Layout, Race, Rules};
///
/// let gates = [0.0, 100.0].map(|x| Gate::new([x, -5.0], [x, 5.0]));
/// let track = Layout::open_course().gates(&gates).build([0; 512])?;
/// let mut race = Race::<1>::new(&track, Rules::laps(1))?;
/// let car = race.enter(&track, [-2.0, 0.0])?;
///
/// let mut resampler = race.resampler();
/// for seconds in [0.0, 0.013, 0.4, 1.7, 2.5] {
///     resampler.push(seconds, [50.0 * seconds as f32 - 2.0, 0.0])?;
///     while resampler.is_ready() {
///         race.step(&track, &[resampler.next_tick()], |_| {})?;
///     }
/// }
/// assert_eq!(race.timing(car).unwrap().time.to_string(), "0:02.040");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Resampler {
    tick_rate: u32,
    tick: u64,
    /// The last two, the later second.
    samples: Option<[(Time, Position); 2]>,
    /// A teleport that no tick has shown yet.
    landing: Option<(Time, Position)>,
    /// Between the two samples.
    way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Unknown,
    Straight,
    ByRoad(Gap),
}

/// Why a [`Resampler`] refused a call. It is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SampleError {
    /// The tick rate is not from 1 to 10,000.
    BadTickRate,
    /// The time is NaN, or more than [`MAX_TIME`] from 0.
    BadTime,
    /// The time is before that of the last sample.
    TimeWentBack,
    /// The position or height is NaN, or beyond [`MAX_COORDINATE`](crate::MAX_COORDINATE).
    BadPosition,
    /// Ticks that the last sample covers have not been taken yet.
    TicksWaiting,
}

impl fmt::Display for SampleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BadTickRate => "the tick rate must be from 1 to 10,000",
            Self::BadTime => "the time is not a number within 100 days of the start",
            Self::TimeWentBack => "the time is before that of the last sample",
            Self::BadPosition => "the position or height is out of range",
            Self::TicksWaiting => "take the ticks that are ready before pushing another sample",
        })
    }
}

impl core::error::Error for SampleError {}

impl<const N: usize> Race<N> {
    /// A resampler for one racer, whose next tick is this race's next step: also in mid-race, and after a load.
    ///
    /// Its seconds count from when the race was created, before any countdown.
    pub fn resampler(&self) -> Resampler {
        Resampler {
            tick_rate: self.tick_rate(),
            tick: self.ticks().saturating_add(1),
            samples: None,
            landing: None,
            way: Way::Unknown,
        }
    }
}

impl Resampler {
    /// A resampler whose first tick is at time 0, which is when the race is created, before any countdown. Enter
    /// the racer with that tick, and step with the rest. [`Race::resampler`] begins at the next step.
    ///
    /// # Errors
    /// If the tick rate is out of range.
    pub fn new(tick_rate: u32) -> Result<Self, SampleError> {
        let resampler = Self { tick_rate, tick: 0, samples: None, landing: None, way: Way::Unknown };
        if is_tick_rate(tick_rate) { Ok(resampler) } else { Err(SampleError::BadTickRate) }
    }

    fn tick_time(&self) -> Time {
        Time::from_seconds(self.tick as f64 / f64::from(self.tick_rate))
    }

    /// Whether the samples reach as far as the next tick.
    pub fn is_ready(&self) -> bool {
        self.samples.is_some_and(|[_, (latest, _)]| latest >= self.tick_time())
    }

    /// Adds where the racer was at a time. An absent racer stays where it is.
    ///
    /// # Errors
    /// If the time or the position is out of range, time goes back, or ticks are [ready](Self::is_ready).
    pub fn push(&mut self, seconds: f64, position: impl Into<Position>) -> Result<(), SampleError> {
        let (time, position) = (Time::from_seconds(seconds), position.into());
        let previous = self.samples.map_or((time, position), |[_, latest]| latest);
        match () {
            () if seconds.is_nan() || seconds.abs() > MAX_TIME.seconds() => return Err(SampleError::BadTime),
            () if time < previous.0 => return Err(SampleError::TimeWentBack),
            () if !position.is_in_range() => return Err(SampleError::BadPosition),
            () if self.is_ready() => return Err(SampleError::TicksWaiting),
            () => {}
        }
        if position.is_teleport() && self.samples.is_some() && time > Time::ZERO {
            self.landing = Some((time, position));
        }
        let latest = if position.arrival == Arrival::Absent { previous.1 } else { position };
        self.way = Way::Unknown;
        self.samples = Some([previous, (time, if position.is_teleport() { latest } else { driven(latest) })]);
        Ok(())
    }

    /// As [`next_tick`](Self::next_tick), but a gap between two samples is no evidence of a cut. Where a straight line would
    /// leave the road, and a racer with this top speed could have kept to the road in the time, it is taken to have.
    pub fn next_tick_on<S: AsRef<[u32]>>(&mut self, track: &Track<S>, top_speed: f32) -> Position {
        let (now, straight) = (self.tick_time(), self.next_tick());
        let Some([(before, from), (after, to)]) = self.samples else { return straight };
        if now <= before || now >= after || straight.is_teleport() || to.is_teleport() || from.at().is_none()
        {
            return straight;
        }
        let (track, seconds) = (track.view(), (after - before).rough_seconds());
        if self.way == Way::Unknown {
            self.way = Gap::new(track, from, to, top_speed * seconds).map_or(Way::Straight, Way::ByRoad);
        }
        let Way::ByRoad(gap) = &mut self.way else { return straight };
        let by_road = gap.position(track, (now - before).rough_seconds() / seconds);
        by_road.filter(Position::is_in_range).unwrap_or(straight)
    }

    /// The position at the next tick. If the samples do not reach that far, it is that of the last.
    pub fn next_tick(&mut self) -> Position {
        let now = self.tick_time();
        self.tick = self.tick.saturating_add(1);
        let Some([(before, from), (after, to)]) = self.samples else { return Position::absent() };
        // The tick shows the very point of landing, so that the move on from there can take a gate.
        if let Some((_, landing)) = self.landing.take_if(|(time, _)| *time <= now) {
            return landing;
        }
        if now >= after || from.arrival == Arrival::Absent {
            return driven(to);
        }
        if now <= before || to.is_teleport() {
            return driven(from);
        }
        let share = (now - before).0 as f64 / (after - before).0 as f64;
        let between =
            |from: f32, to: f32| (f64::from(from) + (f64::from(to) - f64::from(from)) * share) as f32;
        Position {
            at: Vec2::new(between(from.at.x, to.at.x), between(from.at.y, to.at.y)),
            height: to.height.map(|end| between(from.height.unwrap_or(end), end)),
            arrival: Arrival::Drove,
        }
    }
}

fn driven(position: Position) -> Position {
    if position.is_teleport() { Position { arrival: Arrival::Drove, ..position } } else { position }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Track};

    /// A forged save can hold any count of ticks.
    #[test]
    fn the_count_of_ticks_stops_at_its_end() {
        let mut race = Race::<1>::new(&Track::circuit_of_beams(1).unwrap(), Rules::practice()).unwrap();
        race.control.clock.ticks = u64::MAX;
        let mut resampler = race.resampler();
        assert_eq!((resampler.next_tick(), resampler.tick), (Position::absent(), u64::MAX));
    }
}
