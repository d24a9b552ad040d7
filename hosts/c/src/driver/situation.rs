//! What a host tells a driver on each tick.

use std::mem::MaybeUninit;
use std::ptr::null;

use chicane::{Hazard, Hazards, Neighbour, Prize, Situation};

use super::slipstream::ChicaneSlipstream;
use crate::border::{ChicaneVec2, Import, Room, check_reserved, convert, list, racer_id, require};
use crate::motion::ChicaneMotion;
use crate::result::{ChicaneResult, Outcome, call};
use crate::standing::{ChicaneStanding, chicane_standing_new};
use crate::track::parts::ChicaneObstacle;

/// A driver reads this many neighbours at most.
pub const CHICANE_MAX_NEIGHBOURS: usize = 8;
/// A driver reads this many hazards at most, and as many prizes.
pub const CHICANE_MAX_HAZARDS: usize = 16;
const _: () =
    assert!(CHICANE_MAX_NEIGHBOURS == chicane::MAX_NEIGHBOURS && CHICANE_MAX_HAZARDS == chicane::MAX_HAZARDS);

/// Another racer nearby, whether a driver or a player.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneNeighbour {
    /// Which racer it is.
    pub id: u32,
    /// How it is moving.
    pub motion: ChicaneMotion,
    /// Its size along its facing.
    pub length: f32,
    /// Its size across.
    pub width: f32,
    /// That of its standing. With it, a driver knows when it is being lapped.
    pub progress: f64,
    /// Whether that is known.
    pub has_progress: bool,
    reserved: [u64; 1],
}

/// A racer of the given size.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_neighbour_new(
    id: u32,
    motion: ChicaneMotion,
    length: f32,
    width: f32,
) -> ChicaneNeighbour {
    ChicaneNeighbour {
        id,
        motion,
        length,
        width,
        progress: 0.0,
        has_progress: false,
        reserved: Default::default(),
    }
}

impl Import for ChicaneNeighbour {
    type Native = Neighbour;

    fn import(&self) -> Outcome<Neighbour> {
        check_reserved(&self.reserved, "ChicaneNeighbour")?;
        let neighbour = Neighbour::new(racer_id(self.id), self.motion.import()?, self.length, self.width);
        Ok(if self.has_progress { neighbour.progress(self.progress) } else { neighbour })
    }
}

/// A circle or a capsule to keep clear of, at rest or moving.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneHazard {
    /// Its centre, or a capsule's first end.
    pub at: ChicaneVec2,
    /// The other end; the same point for a circle.
    pub to: ChicaneVec2,
    /// How far it reaches from the axis.
    pub radius: f32,
    /// How it is moving.
    pub velocity: ChicaneVec2,
    /// The height that it stands at.
    pub z: f32,
    /// If not, it is on every level.
    pub has_z: bool,
    /// The seconds that running into it costs. A driver goes through where that is cheaper than round.
    pub cost: f64,
    /// Whether it is soft.
    pub has_cost: bool,
    reserved: [u64; 1],
}

/// A round hazard at rest.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_hazard_circle(at: ChicaneVec2, radius: f32) -> ChicaneHazard {
    Hazard::circle(at, radius).into()
}

/// A wall at rest.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_hazard_capsule(at: ChicaneVec2, to: ChicaneVec2, radius: f32) -> ChicaneHazard {
    Hazard::capsule(at, to, radius).into()
}

/// One of the track's obstacles as a hazard.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_hazard_from_obstacle(obstacle: ChicaneObstacle) -> ChicaneHazard {
    Hazard::from(obstacle.native()).into()
}

impl From<Hazard> for ChicaneHazard {
    fn from(Hazard { at, to, radius, velocity, z, cost, .. }: Hazard) -> Self {
        Self {
            at: at.into(),
            to: to.into(),
            radius,
            velocity: velocity.into(),
            z: z.unwrap_or_default(),
            has_z: z.is_some(),
            cost: cost.unwrap_or_default().into(),
            has_cost: cost.is_some(),
            reserved: Default::default(),
        }
    }
}

impl Import for ChicaneHazard {
    type Native = Hazard;

    fn import(&self) -> Outcome<Hazard> {
        check_reserved(&self.reserved, "ChicaneHazard")?;
        let mut hazard = Hazard::capsule(self.at, self.to, self.radius).velocity(self.velocity);
        (hazard.z, hazard.cost) = (self.has_z.then_some(self.z), self.has_cost.then_some(self.cost as f32));
        Ok(hazard)
    }
}

/// Lists the `CHICANE_MAX_HAZARDS` of `all` that matter most to a driver that moves like this and sees so far ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_hazards_around(
    motion: Option<&ChicaneMotion>,
    sight_ahead: f32,
    all: *const ChicaneHazard,
    all_count: usize,
    hazards: *mut ChicaneHazard,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(motion);
        // SAFETY: the header's rule for lists.
        let (all, room) = unsafe { (list(all, all_count, "all")?, Room::new(hazards, capacity, count)?) };
        let mut kept = Hazards::around(motion.import()?, [0.0, sight_ahead]);
        all.iter().try_for_each(|hazard| hazard.import().map(|hazard| kept.add(hazard)))?;
        room.fill(kept.iter().copied())
    })
}

/// A pickup that may be worth a swerve.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicanePrize {
    /// Where it lies.
    pub at: ChicaneVec2,
    /// How near the vehicle's centre must come.
    pub radius: f32,
    /// The seconds that a driver may give up for it.
    pub worth: f32,
    reserved: [u64; 2],
}

/// A pickup that is worth `worth` seconds.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_prize_new(at: ChicaneVec2, radius: f32, worth: f32) -> ChicanePrize {
    ChicanePrize { at, radius, worth, reserved: Default::default() }
}

impl Import for ChicanePrize {
    type Native = Prize;

    fn import(&self) -> Outcome<Prize> {
        check_reserved(&self.reserved, "ChicanePrize")?;
        Ok(Prize::new(self.at, self.radius, self.worth))
    }
}

/// All that a driver knows about one tick. The lists go nearest first. They, the standing and the gap are read
/// only on ticks on which the driver `looks_around`.
#[repr(C)]
pub struct ChicaneSituation {
    /// Other racers within its sight.
    pub neighbours: *const ChicaneNeighbour,
    /// How many.
    pub neighbour_count: usize,
    /// The host's own things to keep clear of.
    pub hazards: *const ChicaneHazard,
    /// How many.
    pub hazard_count: usize,
    /// Pickups that this racer can still collect.
    pub prizes: *const ChicanePrize,
    /// How many.
    pub prize_count: usize,
    /// Its place, gaps and due gate.
    pub standing: ChicaneStanding,
    /// How the driver's own vehicle is moving.
    pub motion: ChicaneMotion,
    /// Seconds until the next call.
    pub time_step: f32,
    /// What the host does to the grip on this tick: below 1 on oil.
    pub grip_factor: f32,
    /// What the host does to the speed on this tick: above 1 on a boost pad.
    pub speed_factor: f32,
    /// Seconds by which this racer is ahead of the one that catch-up is measured from.
    pub catch_up_gap: f32,
    /// If not, it drives as a leader, never finishes and misses no gate.
    pub has_standing: bool,
    /// Whether there is a racer to measure catch-up from.
    pub has_catch_up_gap: bool,
    /// False while the controls do nothing, as in a stun or a jump.
    pub in_control: bool,
    /// Whether the weapon, if the style has one, can fire.
    pub armed: bool,
    /// How racers tow each other, or null if they do not. The tow that this one has belongs in `speed_factor`.
    pub slipstream: *const ChicaneSlipstream,
    reserved: [u64; 7],
}

/// A vehicle alone on the road, with the race under way.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_situation_new(motion: ChicaneMotion, time_step: f32) -> ChicaneSituation {
    let Situation { grip_factor, speed_factor, in_control, armed, .. } =
        Situation::new(motion.native(), time_step);
    ChicaneSituation {
        neighbours: null(),
        neighbour_count: 0,
        hazards: null(),
        hazard_count: 0,
        prizes: null(),
        prize_count: 0,
        standing: chicane_standing_new(),
        motion,
        time_step,
        grip_factor,
        speed_factor,
        catch_up_gap: 0.0,
        has_standing: false,
        has_catch_up_gap: false,
        in_control,
        armed,
        slipstream: null(),
        reserved: Default::default(),
    }
}

/// Room on the stack for a situation's lists.
#[derive(Default)]
pub(super) struct Lists {
    neighbours: heapless::Vec<Neighbour, CHICANE_MAX_NEIGHBOURS>,
    hazards: heapless::Vec<Hazard, CHICANE_MAX_HAZARDS>,
    prizes: heapless::Vec<Prize, CHICANE_MAX_HAZARDS>,
}

impl ChicaneSituation {
    /// As in Rust, what a list has beyond the most that a driver reads is ignored.
    pub(super) unsafe fn import<'a>(&self, lists: &'a mut Lists) -> Outcome<Situation<'a>> {
        check_reserved(&self.reserved, "ChicaneSituation")?;
        let mut situation = Situation::new(self.motion.import()?, self.time_step)
            .grip_factor(self.grip_factor)
            .speed_factor(self.speed_factor)
            .in_control(self.in_control)
            .armed(self.armed);
        situation.standing = self.has_standing.then(|| self.standing.import()).transpose()?;
        situation.catch_up_gap = self.has_catch_up_gap.then_some(self.catch_up_gap);

        let neighbours = self.neighbour_count.min(CHICANE_MAX_NEIGHBOURS);
        let [hazards, prizes] =
            [self.hazard_count, self.prize_count].map(|count| count.min(CHICANE_MAX_HAZARDS));
        // SAFETY: the header's rule for lists.
        unsafe {
            situation.slipstream = self.slipstream.as_ref().map(Import::import).transpose()?;
            Ok(situation
                .neighbours(convert(self.neighbours, neighbours, "neighbours", &mut lists.neighbours)?)
                .hazards(convert(self.hazards, hazards, "hazards", &mut lists.hazards)?)
                .prizes(convert(self.prizes, prizes, "prizes", &mut lists.prizes)?))
        }
    }
}
