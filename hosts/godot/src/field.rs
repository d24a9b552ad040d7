//! A field, with its track and its lines.

use std::ops::Range;

use anyhow::{Context, Result};
use chicane::{
    Command, Condition, Contender, Controls, Driver, Event, Field, FieldError, Handling, Hazard, Keyboard,
    Line, MAX_RACERS, Order, Pose, Prize, Props, RacerId, Slipstream, Style,
};
use godot::prelude::*;
use serde_json::{Value, json};

use crate::course::{ChicaneNativeCourse, Owned, raised};
use crate::reports;
use crate::rules::Settings;
use crate::values::{answer, motion, plain, read};

type AnyField = Field<MAX_RACERS>;

#[derive(GodotClass)]
#[class(no_init)]
struct ChicaneNativeField {
    track: Owned,
    field: Box<AnyField>,
    lines: Vec<Line<Vec<u32>>>,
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
    fn create(course: Gd<ChicaneNativeCourse>, settings: Variant) -> Variant {
        let create = || {
            let (track, settings) = (course.bind().track()?, read::<Settings>(&settings)?);
            let mut field = Box::new(Field::new(&track, settings.rules())?);
            field.set_slipstream(settings.slipstream.then(Slipstream::new))?;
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
        create().map_or_else(|why| why.to_string().to_variant(), Variant::from)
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
            let (handling, style) = (read::<Handling>(&handling)?, read::<Style>(&style)?);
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
    fn tell_motion(&mut self, racer: u32, at: Vector3, velocity: Vector2, facing: Vector2, teleported: bool) {
        self.change(racer, |_| Condition::new(motion(at, velocity, facing)).teleported(teleported));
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
        self.prizes.push(Prize::new([at.x, at.y], radius, worth));
    }

    /// Gives the events.
    #[func]
    fn step(&mut self) -> Variant {
        let Self { track, field, lines, conditions, heard, hazards, prizes, .. } = self;
        let props = Props::NONE.hazards(hazards).prizes(prizes);
        let events = events(|sink| field.step(track, lines, conditions, props, sink));
        heard.clone_from(conditions);
        conditions.fill(Condition::absent());
        hazards.clear();
        prizes.clear();
        events
    }

    /// Throttle, brake and steering; or a pose, with the road's climb there. `keys` are a player's pedal and turn.
    #[func]
    fn command(&mut self, racer: u32, keys: Vector2) -> Variant {
        let (index, id) = (racer as usize, id(racer));
        let (Some(command), Some(driver)) = (self.field.command(id), self.field.driver(id)) else {
            return Variant::nil();
        };
        let condition = self.heard.get(index).copied().unwrap_or(Condition::absent());
        let controls = match command {
            Command::Hold => Controls::new(0.0, 1.0, 0.0),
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
            Command::Place(Pose { at, facing, z, .. }) => {
                let (spot, half) = (self.track.locate_with_height(at, z), 0.5 * driver.handling().length);
                let height =
                    |by: f32| self.track.follow(spot, [at[0] + by * facing[0], at[1] + by * facing[1]]).z();
                return plain(
                    json!({"at": raised(at, z), "facing": raised(facing, (height(half) - height(-half)) / (2.0 * half))}),
                );
            }
        };
        Vector3::new(controls.throttle, controls.brake, controls.steer).to_variant()
    }

    #[func]
    fn set_player(&mut self, racer: u32, is_player: bool) -> Variant {
        self.order(
            |field| if is_player { field.hand_to_player(id(racer)) } else { field.hand_to_driver(id(racer)) },
        )
    }

    #[func]
    fn set_catch_up(&mut self, racer: u32) -> Variant {
        self.order(|field| field.set_catch_up(Some(id(racer))))
    }

    #[func]
    fn respawn(&mut self, racer: u32) -> Variant {
        self.order(|field| field.respawn(id(racer)))
    }

    #[func]
    fn add_penalty(&mut self, racer: u32, seconds: f64) -> Variant {
        self.order(|field| field.add_penalty(id(racer), seconds))
    }

    #[func]
    fn invalidate_lap(&mut self, racer: u32) -> Variant {
        self.order(|field| field.invalidate_lap(id(racer)))
    }

    #[func]
    fn send(&mut self, racer: u32, branch: u32) -> Variant {
        answer(|| Ok(self.field.send(&self.lines, id(racer), Order::branch(branch as usize))?))
    }

    #[func]
    fn retire(&mut self, racer: u32) -> Variant {
        events(|sink| self.field.retire(&self.track, id(racer), sink))
    }

    #[func]
    fn end_early(&mut self) -> Variant {
        events(|sink| self.field.end_early(&self.track, sink))
    }

    #[func]
    fn time(&self) -> f64 {
        self.field.race().time().seconds()
    }

    #[func]
    fn is_over(&self) -> bool {
        self.field.race().is_over()
    }

    #[func]
    fn is_running(&self, racer: u32) -> bool {
        self.field.race().status(id(racer)).is_some_and(|status| status.is_running())
    }

    #[func]
    fn is_off_road(&self, racer: u32) -> bool {
        self.field.is_off_road(id(racer))
    }

    #[func]
    fn tow(&self, racer: u32) -> f32 {
        self.field.tow(id(racer))
    }

    #[func]
    fn standing(&self, racer: u32) -> Variant {
        let race = self.field.race();
        answer(|| {
            let (standing, timing) =
                race.standing(id(racer)).zip(race.timing(id(racer))).context("there is no such racer")?;
            Ok(reports::standing(standing, timing))
        })
    }

    /// Where its driver aims. Null while a player drives.
    #[func]
    fn target(&self, racer: u32) -> Variant {
        plain(self.field.decision(id(racer)).map(|decision| decision.target))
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

    fn order(&mut self, give: impl FnOnce(&mut AnyField) -> Result<(), FieldError>) -> Variant {
        answer(|| Ok(give(&mut self.field)?))
    }
}

fn id(racer: u32) -> RacerId {
    RacerId::new(racer as usize)
}

fn events(call: impl FnOnce(&mut dyn FnMut(Event)) -> Result<(), FieldError>) -> Variant {
    answer(|| {
        let mut events = Vec::new();
        call(&mut |event| events.push(reports::event(event)))?;
        Ok(events)
    })
}
