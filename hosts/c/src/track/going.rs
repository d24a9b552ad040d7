//! What a road is like: surfaces, patches and jumps.

use std::mem::MaybeUninit;

use chicane::{Jump, Patch, Surface};

use super::ChicaneTrack;
use crate::border::{ChicaneVec2, Import, Room, check_reserved, require, small_index};
use crate::result::{ChicaneResult, Outcome, call};

/// A stretch of road that differs from the rest: mud, ice, a banked corner.
#[repr(C)]
pub struct ChicaneSurface {
    /// The road distance at which it begins.
    pub from: f32,
    /// The road distance at which it ends. On a circuit it may be less than `from`, over the start line.
    pub to: f32,
    /// What the vehicle's grip is multiplied by, from 0.01 to 100.
    pub grip: f32,
    /// What its top speed is multiplied by, from 0.01 to 1.
    pub speed: f64,
    /// The branch that it lies on.
    pub branch: u32,
    /// If not, the speed is unchanged.
    pub has_speed: bool,
    /// If not, a track's lies on the main road, and a plan's wherever its line goes.
    pub has_branch: bool,
    reserved: [u64; 1],
}

/// A stretch between two road distances.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_surface_new(from: f32, to: f32, grip: f32) -> ChicaneSurface {
    Surface::new(from, to, grip).into()
}

/// All of a branch.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_surface_of_branch(branch: u32, grip: f32) -> ChicaneSurface {
    ChicaneSurface { branch, ..Surface::of_branch(0, grip).into() }
}

impl From<Surface> for ChicaneSurface {
    fn from(Surface { from, to, grip, speed, branch, .. }: Surface) -> Self {
        let (has_speed, has_branch, reserved) = (speed != 1.0, branch.is_some(), Default::default());
        Self {
            from,
            to,
            grip,
            speed: speed.into(),
            branch: branch.unwrap_or(0).into(),
            has_speed,
            has_branch,
            reserved,
        }
    }
}

impl Import for ChicaneSurface {
    type Native = Surface;

    fn import(&self) -> Outcome<Surface> {
        check_reserved(&self.reserved, "ChicaneSurface")?;
        let mut surface = Surface::new(self.from, self.to, self.grip);
        surface.branch = small_index(self.has_branch, self.branch, "branch")?;
        Ok(if self.has_speed { surface.speed(self.speed as f32) } else { surface })
    }
}

/// A circle or a capsule that acts on a vehicle whose centre is over it: oil, a puddle, a boost pad.
#[repr(C)]
pub struct ChicanePatch {
    /// Its centre, or a capsule's first end.
    pub at: ChicaneVec2,
    /// A capsule's second end.
    pub to: ChicaneVec2,
    /// Its radius.
    pub radius: f32,
    /// What it multiplies the grip by, up to 10.
    pub grip: f32,
    /// What it multiplies the top speed by, up to 10.
    pub speed: f32,
    /// Seconds for which those hold after the vehicle has left it.
    pub lasts: f32,
    /// Seconds that drivers add for what else the game does there.
    pub cost: f32,
    /// The height that it lies at.
    pub z: f32,
    /// Whether it is a capsule.
    pub has_to: bool,
    /// If not, it is on every level.
    pub has_z: bool,
    reserved: [u64; 3],
}

/// A circle that does nothing yet.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_patch_new(at: ChicaneVec2, radius: f32) -> ChicanePatch {
    Patch::new(at, radius).into()
}

impl From<Patch> for ChicanePatch {
    fn from(Patch { at, to, radius, grip, speed, lasts, cost, z, .. }: Patch) -> Self {
        let (has_to, has_z, reserved) = (to.is_some(), z.is_some(), Default::default());
        let (at, to, z) = (at.into(), to.unwrap_or(at).into(), z.unwrap_or_default());
        Self { at, to, radius, grip, speed, lasts, cost, z, has_to, has_z, reserved }
    }
}

impl Import for ChicanePatch {
    type Native = Patch;

    fn import(&self) -> Outcome<Patch> {
        check_reserved(&self.reserved, "ChicanePatch")?;
        let mut patch = Patch::new(self.at, self.radius).grip(self.grip).speed(self.speed);
        (patch.to, patch.z) = (self.has_to.then_some(self.to.into()), self.has_z.then_some(self.z));
        Ok(patch.lasts(self.lasts).cost(self.cost))
    }
}

/// A stretch with a least speed, from the foot of a ramp to the far side of its gap.
#[repr(C)]
pub struct ChicaneJump {
    /// The road distance at which it begins.
    pub from: f32,
    /// The road distance at which it ends.
    pub to: f32,
    /// The least speed.
    pub speed: f32,
    /// The distance in which the slowest vehicle reaches that from rest.
    pub run_up: f32,
    /// The branch that it lies on.
    pub branch: u32,
    /// If not, it lies on the main road.
    pub has_branch: bool,
    reserved: [u64; 3],
}

/// A jump on the main road, with a run-up of 4 s at its speed.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_jump_new(from: f32, to: f32, speed: f32) -> ChicaneJump {
    Jump::new(from, to, speed).into()
}

impl From<Jump> for ChicaneJump {
    fn from(Jump { from, to, speed, run_up, branch, .. }: Jump) -> Self {
        let (has_branch, reserved) = (branch.is_some(), Default::default());
        Self { from, to, speed, run_up, branch: branch.unwrap_or(0).into(), has_branch, reserved }
    }
}

impl Import for ChicaneJump {
    type Native = Jump;

    fn import(&self) -> Outcome<Jump> {
        check_reserved(&self.reserved, "ChicaneJump")?;
        let mut jump = Jump::new(self.from, self.to, self.speed).run_up(self.run_up);
        jump.branch = small_index(self.has_branch, self.branch, "branch")?;
        Ok(jump)
    }
}

/// Lists the surfaces, in the layout's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_surfaces(
    track: Option<&ChicaneTrack>,
    surfaces: *mut ChicaneSurface,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(surfaces, capacity, count) }?.fill(track.0.surfaces())
    })
}

/// Lists the patches, in the layout's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_patches(
    track: Option<&ChicaneTrack>,
    patches: *mut ChicanePatch,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(patches, capacity, count) }?.fill(track.0.patches())
    })
}

/// Lists the jumps, in the layout's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_jumps(
    track: Option<&ChicaneTrack>,
    jumps: *mut ChicaneJump,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(jumps, capacity, count) }?.fill(track.0.jumps())
    })
}

/// Lists the patches that come within `reach` of `point`, in no useful order. It suits every tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_patches_near(
    track: Option<&ChicaneTrack>,
    point: ChicaneVec2,
    reach: f32,
    patches: *mut ChicanePatch,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(patches, capacity, count) }?.fill(track.0.patches_near(point, reach))
    })
}
