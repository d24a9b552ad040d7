//! A field, with its track and its lines.

use std::ops::{Deref, DerefMut, Range};

use anyhow::{Context, Result};
use chicane::{
    Command, Condition, Contender, Driver, Field, Handling, Hazard, Keyboard, Line, MAX_RACERS, Pose, Prize,
    Props, Race, RacerId,
};
use godot::prelude::*;
use serde_json::{Value, json};

use crate::course::{ChicaneNativeCourse, Owned, raised};
use crate::plain::{ToPlain, argument};
use crate::values::{answer, motion_in_space, plain, read};

/// `generated` has the calls that only pass their arguments on.
#[derive(GodotClass)]
#[class(no_init)]
pub struct ChicaneNativeField {
    pub track: Owned,
    pub field: BoxedField,
    pub lines: Vec<Line<Vec<u32>>>,
    /// Which of the lines are for each kind of vehicle.
    line_sets: Vec<(Handling, Range<usize>)>,
    /// By racer: for the next step, and of the last.
    conditions: Vec<Condition>,
    heard: Vec<Condition>,
    keyboards: Vec<Keyboard>,
    /// For the next step.
    hazards: Vec<Hazard>,
    prizes: Vec<Prize>,
}

#[godot_api]
impl ChicaneNativeField {
    #[func]
    fn create(course: Gd<ChicaneNativeCourse>, rules: Variant) -> Variant {
        let create = || {
            let (track, mut field) = (course.bind().track()?, BoxedField::empty());
            field.reset(&track, argument(&rules, "rules")?)?;
            let (lines, line_sets, conditions, heard, keyboards, hazards, prizes) = Default::default();
            anyhow::Ok(Gd::from_object(Self {
                track,
                field,
                lines,
                line_sets,
                conditions,
                heard,
                keyboards,
                hazards,
                prizes,
            }))
        };
        create().map_or_else(|why| format!("{why:#}").to_variant(), Variant::from)
    }

    /// Gives the racer's number. With no `facing`, it starts from the grid.
    #[func]
    fn enter(
        &mut self,
        handling: Variant,
        style: Variant,
        seed: i64,
        at: Vector3,
        facing: Vector2,
    ) -> Variant {
        answer(|| {
            let (handling, style) = (read::<Handling>(&handling)?, argument(&style, "style")?);
            let contender = Contender::new(Driver::new(handling, style, seed.cast_unsigned())?)
                .lines(self.lines_for(handling)?);
            let pose = Pose::new([at.x, at.y], facing.to_array()).z(if at.z.is_nan() { 0.0 } else { at.z });
            let racer = self
                .field
                .enter(&self.track, if facing == Vector2::ZERO { contender } else { contender.pose(pose) })?;
            self.conditions.push(Condition::absent());
            self.keyboards.push(Keyboard::default());
            Ok(racer.index())
        })
    }

    /// A racer that is not told of before a step is absent.
    #[func]
    fn tell_motion(
        &mut self,
        racer: u32,
        at: Vector3,
        velocity: Vector3,
        nose: Vector3,
        up: Vector3,
        teleported: bool,
    ) {
        self.change(racer, |_| {
            Condition::new(motion_in_space(at, velocity, nose, up)).teleported(teleported)
        });
    }

    #[func]
    fn tell_condition(&mut self, racer: u32, grip: f32, speed: f32, in_control: bool, armed: bool) {
        self.change(racer, |it| it.grip_factor(grip).speed_factor(speed).in_control(in_control).armed(armed));
    }

    #[func]
    fn tell_hazard(&mut self, at: Vector3, velocity: Vector2, radius: f32) {
        let hazard = Hazard::circle([at.x, at.y], radius).velocity(velocity.to_array());
        self.hazards.push(if at.z.is_nan() { hazard } else { hazard.z(at.z) });
    }

    #[func]
    fn tell_prize(&mut self, at: Vector3, radius: f32, worth: f32) {
        let prize = Prize::new([at.x, at.y], radius, worth);
        self.prizes.push(if at.z.is_nan() { prize } else { prize.z(at.z) });
    }

    /// Gives the events.
    #[func]
    fn step(&mut self) -> Variant {
        let Self { track, field, lines, conditions, heard, hazards, prizes, .. } = self;
        let props = Props::NONE.hazards(hazards).prizes(prizes);
        let mut events = Vec::new();
        let outcome = field.step(track, lines, conditions, props, |event| events.push(event));
        heard.clone_from(conditions);
        conditions.fill(Condition::absent());
        hazards.clear();
        prizes.clear();
        answer(|| Ok(outcome.map(|()| events.to_plain())?))
    }

    /// Throttle, brake and steering; or a pose. `keys` are a player's pedal and turn.
    #[func]
    fn command(&mut self, racer: u32, keys: Vector2) -> Variant {
        let (index, id) = (racer as usize, id(racer));
        let (Some(command), Some(driver)) = (self.field.command(id), self.field.driver(id)) else {
            return Variant::nil();
        };
        let condition = self.heard.get(index).copied().unwrap_or(Condition::absent());
        let controls = match command {
            Command::Hold => self.field.holding_controls(id).unwrap_or_default(),
            Command::Drive(controls) => controls,
            Command::Player => {
                let time_step = 1.0 / self.field.race().tick_rate() as f32;
                self.keyboards[index].controls(
                    keys.x,
                    keys.y,
                    condition.motion,
                    &driver.handling(),
                    time_step,
                )
            }
            Command::Place(pose) => {
                return plain(json!({"at": raised(pose.at, pose.z), "nose": pose.nose(), "up": pose.up}));
            }
        };
        Vector3::new(controls.throttle, controls.brake, controls.steer).to_variant()
    }

    #[func]
    fn is_running(&self, racer: u32) -> bool {
        self.field.race().status(id(racer)).is_some_and(|status| status.is_running())
    }

    #[func]
    fn lines(&self) -> Variant {
        let points = |line: &Line<_>| {
            line.points()
                .chain(line.point(0).filter(|_| line.is_closed()))
                .map(|it| json!(raised(it.at, it.z)))
                .collect::<Value>()
        };
        plain(self.lines.iter().map(points).collect::<Value>())
    }
}

impl ChicaneNativeField {
    fn lines_for(&mut self, handling: Handling) -> Result<Range<usize>> {
        if let Some((_, known)) = self.line_sets.iter().find(|set| set.0 == handling) {
            return Ok(known.clone());
        }
        let (start, lines): (_, Vec<_>) =
            (self.lines.len(), Line::for_track(&self.track, &handling, |words| vec![0; words])?);
        self.lines.extend(lines);
        self.line_sets.push((handling, start..self.lines.len()));
        Ok(start..self.lines.len())
    }

    fn change(&mut self, racer: u32, changed: impl FnOnce(Condition) -> Condition) {
        if let Some(condition) = self.conditions.get_mut(racer as usize) {
            *condition = changed(*condition);
        }
    }
}

/// A field on the heap, which is too large for some stacks.
pub struct BoxedField(Vec<Field<MAX_RACERS>>);

impl BoxedField {
    /// A vector is filled in place, where `Box::new` may use the stack.
    fn empty() -> Self {
        Self(vec![Field::EMPTY])
    }
}

impl Deref for BoxedField {
    type Target = Field<MAX_RACERS>;

    fn deref(&self) -> &Self::Target {
        &self.0[0]
    }
}

impl DerefMut for BoxedField {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0[0]
    }
}

fn id(racer: u32) -> RacerId {
    RacerId::new(racer as usize)
}

/// Refuses a racer that was never entered.
pub fn known(race: &Race<MAX_RACERS>, racer: RacerId) -> Result<()> {
    race.status(racer).map(drop).context("there is no such racer")
}
