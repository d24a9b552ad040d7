//! What a host and a field tell each other.

use std::ptr::null;

use chicane::{Command, Condition, Contender, Controls, Hazard, Pose, Prize, Props};

use crate::border::{Import, check_reserved, convert};
use crate::driver::ChicaneDriver;
use crate::driver::situation::{ChicaneHazard, ChicanePrize};
use crate::motion::{ChicaneControls, ChicaneMotion};
use crate::result::Outcome;
use crate::track::parts::ChicanePose;

/// How a racer enters a field or a sim.
#[repr(C)]
pub struct ChicaneContender {
    /// Where it starts.
    pub pose: ChicanePose,
    /// The first of a step's lines that its driver keeps to, and the one after the last.
    pub lines: [u32; 2],
    /// If not, it starts from the next grid slot.
    pub has_pose: bool,
    /// If not, its driver may take any line.
    pub has_lines: bool,
    /// Whether a player drives. Its driver then takes over after the finish.
    pub player: bool,
    reserved: [u64; 4],
}

/// A driver, from the next grid slot, on any line.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_contender_new() -> ChicaneContender {
    let (pose, reserved) = (origin().into(), Default::default());
    ChicaneContender { pose, lines: [0; 2], has_pose: false, has_lines: false, player: false, reserved }
}

impl ChicaneContender {
    pub(crate) fn import(&self, driver: &ChicaneDriver) -> Outcome<Contender> {
        check_reserved(&self.reserved, "ChicaneContender")?;
        let (contender, [first, end]) = (Contender::new(driver.0.read()?.clone()), self.lines);
        let contender = if self.has_pose { contender.pose(self.pose.import()?) } else { contender };
        let contender =
            if self.has_lines { contender.lines(first as usize..end as usize) } else { contender };
        Ok(if self.player { contender.player() } else { contender })
    }
}

/// One racer's vehicle at the end of a tick.
#[repr(C)]
pub struct ChicaneCondition {
    /// How it is moving.
    pub motion: ChicaneMotion,
    /// What the host does to its grip: below 1 on oil. Leaving the road needs no factor.
    pub grip_factor: f32,
    /// What the host does to its speed: above 1 on a boost pad. A tow needs no factor.
    pub speed_factor: f32,
    /// False while the controls do nothing, as in a stun or a jump.
    pub in_control: bool,
    /// Whether the weapon, if its driver's style has one, can fire.
    pub armed: bool,
    /// The host put it there of its own accord: it crosses nothing and collects nothing.
    pub teleported: bool,
    /// It is not on the track. The other fields are ignored, and drivers do not see it.
    pub absent: bool,
    reserved: [u64; 3],
}

/// A vehicle with nothing the matter.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_condition_new(motion: ChicaneMotion) -> ChicaneCondition {
    let Condition { grip_factor, speed_factor, in_control, armed, teleported, absent, .. } =
        motion.native().into();
    ChicaneCondition {
        motion,
        grip_factor,
        speed_factor,
        in_control,
        armed,
        teleported,
        absent,
        reserved: Default::default(),
    }
}

impl Import for ChicaneCondition {
    type Native = Condition;

    fn import(&self) -> Outcome<Condition> {
        check_reserved(&self.reserved, "ChicaneCondition")?;
        let condition = if self.absent { Condition::absent() } else { Condition::new(self.motion.import()?) };
        let condition = condition.grip_factor(self.grip_factor).speed_factor(self.speed_factor);
        Ok(condition.in_control(self.in_control).armed(self.armed).teleported(self.teleported))
    }
}

/// The most hazards of the host's that one step of a field takes, and the most prizes.
pub const CHICANE_MAX_PROPS: usize = 512;

/// The host's own things on the track, in any order. Drivers see the track's obstacles and pickups anyway.
#[repr(C)]
pub struct ChicaneProps {
    /// To keep clear of. Nobody respawns on one.
    pub hazards: *const ChicaneHazard,
    /// How many.
    pub hazard_count: usize,
    /// That any racer can collect.
    pub prizes: *const ChicanePrize,
    /// How many.
    pub prize_count: usize,
    reserved: [u64; 4],
}

/// None of either.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_props_none() -> ChicaneProps {
    ChicaneProps {
        hazards: null(),
        hazard_count: 0,
        prizes: null(),
        prize_count: 0,
        reserved: Default::default(),
    }
}

/// Room on the stack for props.
#[derive(Default)]
pub(super) struct Lists {
    hazards: heapless::Vec<Hazard, CHICANE_MAX_PROPS>,
    prizes: heapless::Vec<Prize, CHICANE_MAX_PROPS>,
}

impl Lists {
    /// # Safety
    /// The header's rule for lists.
    pub unsafe fn import(&mut self, props: Option<&ChicaneProps>) -> Outcome<Props<'_>> {
        let Some(props) = props else { return Ok(Props::NONE) };
        check_reserved(&props.reserved, "ChicaneProps")?;
        // SAFETY: passed on to the caller.
        unsafe {
            Ok(Props::NONE
                .hazards(convert(props.hazards, props.hazard_count, "hazards", &mut self.hazards)?)
                .prizes(convert(props.prizes, props.prize_count, "prizes", &mut self.prizes)?))
        }
    }
}

/// What the host is to do with a vehicle on the next tick.
#[repr(C)]
pub enum ChicaneCommandKind {
    /// Keep it still: on the grid, or parked after its race.
    Hold = 0,
    /// The player drives.
    Player = 1,
    /// Apply the `controls`.
    Drive = 2,
    /// Put it at the `pose`, at rest. The command stands until it is there, or the host refuses the pose.
    Place = 3,
    /// Never given. It keeps the type at 32 bits.
    MaxEnum = 0x7fff_ffff,
}

/// What the host is to do with one racer's vehicle.
#[repr(C)]
pub struct ChicaneCommand {
    /// Which of the four things.
    pub kind: ChicaneCommandKind,
    /// The driver's; the full brake for any other kind.
    pub controls: ChicaneControls,
    /// Where to place it.
    pub pose: ChicanePose,
    reserved: [u64; 2],
}

impl From<Command> for ChicaneCommand {
    fn from(command: Command) -> Self {
        let (kind, controls, pose) = match command {
            Command::Hold => (ChicaneCommandKind::Hold, BRAKE, origin()),
            Command::Player => (ChicaneCommandKind::Player, BRAKE, origin()),
            Command::Drive(controls) => (ChicaneCommandKind::Drive, controls, origin()),
            Command::Place(pose) => (ChicaneCommandKind::Place, BRAKE, pose),
        };
        Self { kind, controls: controls.into(), pose: pose.into(), reserved: Default::default() }
    }
}

const BRAKE: Controls = Controls::new(0.0, 1.0, 0.0);

fn origin() -> Pose {
    Pose::new([0.0, 0.0], [1.0, 0.0])
}
