//! Measures a host's own vehicle by driving it.

mod bend;
mod climb;
mod corner;
mod cruise;
mod error;
mod findings;
mod lock;
mod meter;
mod pedals;
mod programme;
mod samples;
mod step_response;
mod straight;
mod test;
mod trial;

use cruise::Cruise;
pub use error::ShakedownError;
use findings::{Findings, USUAL_KNOT};
use meter::Reading;
use programme::Item;
use test::{Step, Tick};

use crate::driver::{Keys, Kinetics};
use crate::handling::{Controls, Handling, Motion};

/// Seconds after which a shakedown ends, as soon as its handling has held in one trial.
const TIME_LIMIT: f32 = 295.0;

/// Drives any vehicle on flat, empty ground for up to five minutes, measures its [`Handling`] at
/// several speeds, and checks that by taking corners with it.
///
/// It needs room for the vehicle to reach its top speed and then to circle. Run it once, headless if you can,
/// and keep the result.
///
/// ```
/// use chicane::{Ground, Shakedown, Vehicle, VehicleKind};
///
/// let mut car = Vehicle::new(VehicleKind::Rwd); // yours
/// let mut shakedown = Shakedown::new(4.0, 1.5);
/// while let Some(controls) = shakedown.drive(car.motion(), 1.0 / 60.0) {
///     car.step(controls, Ground::ROAD, 1.0 / 60.0)?;
/// }
/// assert_eq!(shakedown.handling()?.top_speed.round(), 68.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Shakedown {
    findings: Findings,
    outcome: Result<(), ShakedownError>,
    /// The item of the programme that is under way, and its index.
    item: Item,
    index: u8,
    cruise: Cruise,
    keys: Keys,
    /// Seconds of the whole, and of the present test: none during its run-up.
    clock: f32,
    elapsed: Option<f32>,
    /// The last motion, and the seconds from it to the next.
    last: Option<(Kinetics, f32)>,
}

impl Shakedown {
    /// For a vehicle of this size that is at rest.
    pub fn new(length: f32, width: f32) -> Self {
        let sized = Handling::sport().length(length).width(width);
        Self {
            findings: Findings::new(sized),
            outcome: sized.validate().map_err(ShakedownError::Handling).and(Err(ShakedownError::Unfinished)),
            item: Item::Skipped,
            index: 0,
            cruise: Cruise::default(),
            keys: Keys::default(),
            clock: 0.0,
            elapsed: None,
            last: None,
        }
    }

    /// The controls for the next `time_step` seconds, or `None` once it is over.
    pub fn drive(&mut self, motion: Motion, time_step: f32) -> Option<Controls> {
        if self.outcome != Err(ShakedownError::Unfinished) {
            return None;
        }
        let controls = self.tick(motion, time_step);
        self.outcome = match controls {
            Ok(Some(_)) => Err(ShakedownError::Unfinished),
            Ok(None) => self.findings.handling.validate().map_err(ShakedownError::Handling),
            Err(error) => Err(error),
        };
        controls.ok().flatten()
    }

    /// What to tell drivers and lines. Its grip is nine tenths of [`peak_grip`](Self::peak_grip), or less if the
    /// vehicle could not be held on a path with that.
    ///
    /// # Errors
    /// [`ShakedownError`] if it is not over, or the vehicle did not answer its controls as it should.
    pub fn handling(&self) -> Result<Handling, ShakedownError> {
        self.outcome.map(|()| self.findings.handling)
    }

    /// The hardest cornering of the vehicle at two fifths of its top speed.
    ///
    /// # Errors
    /// As [`handling`](Self::handling).
    pub fn peak_grip(&self) -> Result<f32, ShakedownError> {
        self.outcome?;
        self.findings.peak_grip(self.findings.speed(USUAL_KNOT)).ok_or(ShakedownError::NoCornering)
    }

    fn tick(&mut self, motion: Motion, time_step: f32) -> Result<Option<Controls>, ShakedownError> {
        let vehicle = Kinetics::new(&motion).filter(|_| (1e-6..=0.25).contains(&time_step));
        let vehicle = vehicle.ok_or(ShakedownError::Input)?;
        let (before, seconds) = self.last.replace((vehicle, time_step)).unwrap_or((vehicle, time_step));
        let reading = Reading::between(&before, &vehicle, seconds);
        self.clock += seconds;
        self.elapsed = self.elapsed.map(|elapsed| elapsed + seconds);
        if self.clock > TIME_LIMIT && self.findings.handling.stray.is_some() {
            return Ok(None);
        }

        loop {
            match self.step(vehicle, reading, time_step)? {
                Step::Drive(controls) if self.findings.handling.keys => {
                    let turn = self.keys.press(controls.steer, time_step, self.findings.handling.steer_time);
                    return Ok(Some(controls.steer(turn.steer())));
                }
                Step::Drive(controls) => return Ok(Some(controls)),
                Step::Again => {}
                Step::Done => {
                    let Some(item) = Item::at(self.index, &self.findings, self.clock) else {
                        return Ok(None);
                    };
                    (self.item, self.index) = (item, self.index + 1);
                }
            }
            (self.cruise, self.elapsed) = (Cruise::default(), None);
        }
    }

    /// One tick of the present test, or of its run-up.
    fn step(&mut self, vehicle: Kinetics, reading: Reading, time_step: f32) -> Result<Step, ShakedownError> {
        let Self { findings, cruise, .. } = self;
        let Some(test) = self.item.test() else { return Ok(Step::Done) };
        let speed = test.speed(findings);
        if self.elapsed.is_none()
            && let Some(controls) = speed.and_then(|speed| cruise.run_up(speed, &reading, findings))
        {
            return Ok(Step::Drive(controls));
        }
        let cruising = speed.map(|speed| cruise.pedals(speed, &reading, findings)).unwrap_or_default();
        let elapsed = *self.elapsed.get_or_insert(0.0);
        let step = test.step(&Tick { vehicle, reading, elapsed, time_step, cruising }, findings)?;
        if !matches!(step, Step::Drive(_)) {
            findings.refit();
        }
        Ok(step)
    }
}
