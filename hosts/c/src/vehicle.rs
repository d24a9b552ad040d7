//! The reference vehicles.

use std::mem::MaybeUninit;

use chicane::{Ground, Vehicle, VehicleKind};

use crate::border::{ChicaneVec2, Guarded, Import, choose, give, number_of, require, require_handle};
use crate::handling::{ChicaneHandling, ChicaneHandlingDetail, give_whole};
use crate::motion::{ChicaneControls, ChicaneMotion};
use crate::result::{ChicaneResult, call};

/// A kind of reference vehicle.
#[repr(C)]
pub enum ChicaneVehicleKind {
    /// Goes where its wheels point, inside a friction circle.
    Sport = 0,
    /// Its tyres slip, and it runs wide under power.
    Fwd = 1,
    /// Its tail steps out under power.
    Rwd = 2,
    /// Half of its engine is at each axle.
    Awd = 3,
    /// Its rudder sets a rate of turn, and its hull drifts.
    Boat = 4,
}

/// In the order of [`ChicaneVehicleKind`].
const KINDS: [VehicleKind; 5] =
    [VehicleKind::Sport, VehicleKind::Fwd, VehicleKind::Rwd, VehicleKind::Awd, VehicleKind::Boat];

/// A reference vehicle on a plane. It knows nothing of tracks or of other vehicles.
pub struct ChicaneVehicle(pub(crate) Guarded<Vehicle>);

/// A vehicle at one moment.
#[repr(C)]
pub struct ChicaneVehicleInfo {
    /// How it is moving.
    pub motion: ChicaneMotion,
    /// A `ChicaneVehicleKind`.
    pub kind: u32,
    /// Its length and width.
    pub size: [f32; 2],
    /// Where its wheels or its rudder stand, from -1 (right) to 1 (left).
    pub steering: f32,
    reserved: [u64; 3],
}

impl From<&Vehicle> for ChicaneVehicleInfo {
    fn from(vehicle: &Vehicle) -> Self {
        let (motion, kind) = (vehicle.motion().into(), number_of(&KINDS, vehicle.kind()));
        Self {
            motion,
            kind,
            size: vehicle.size(),
            steering: vehicle.steering(),
            reserved: Default::default(),
        }
    }
}

/// Makes a vehicle of a `ChicaneVehicleKind`, at rest at the origin and facing +x.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_vehicle_new(
    kind: u32,
    units_per_metre: f32,
    vehicle: Option<&mut MaybeUninit<Box<ChicaneVehicle>>>,
) -> ChicaneResult {
    call(|| {
        require!(vehicle);
        give(
            vehicle,
            ChicaneVehicle(Guarded::new(
                Vehicle::new(choose(&KINDS, kind, "kind")?).scaled(units_per_metre)?,
            )),
        )
    })
}

/// Frees a vehicle. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_vehicle_free(vehicle: Option<Box<ChicaneVehicle>>) {
    drop(vehicle);
}

/// Gives a vehicle's state.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_vehicle_info(
    vehicle: Option<&ChicaneVehicle>,
    info: Option<&mut MaybeUninit<ChicaneVehicleInfo>>,
) -> ChicaneResult {
    call(|| {
        require!(vehicle, info);
        give(info, &*vehicle.0.read()?)
    })
}

/// Gives what to tell its driver and its lines. The handling points to the detail, so keep both.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_vehicle_handling(
    vehicle: Option<&ChicaneVehicle>,
    handling: Option<&mut MaybeUninit<ChicaneHandling>>,
    detail: Option<&mut MaybeUninit<ChicaneHandlingDetail>>,
) -> ChicaneResult {
    call(|| {
        require!(vehicle, handling, detail);
        give_whole(vehicle.0.read()?.handling(), handling, detail)
    })
}

/// Puts a vehicle somewhere, at rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_vehicle_place(
    vehicle: *mut ChicaneVehicle,
    at: ChicaneVec2,
    facing: ChicaneVec2,
) -> ChicaneResult {
    call(|| {
        require_handle!(vehicle);
        Ok(vehicle.0.write()?.place(at, facing)?)
    })
}

/// Moves a vehicle and leaves its velocity alone, as a collision does to end an overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_vehicle_shift(
    vehicle: *mut ChicaneVehicle,
    offset: ChicaneVec2,
) -> ChicaneResult {
    call(|| {
        require_handle!(vehicle);
        Ok(vehicle.0.write()?.shift(offset)?)
    })
}

/// Strikes a vehicle: adds `velocity`, and turns it by about `twist` radians over the next moments.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_vehicle_push(
    vehicle: *mut ChicaneVehicle,
    velocity: ChicaneVec2,
    twist: f32,
) -> ChicaneResult {
    call(|| {
        require_handle!(vehicle);
        Ok(vehicle.0.write()?.push(velocity, twist)?)
    })
}

/// Drives on for up to a second, on ground with these factors for grip and speed: 1 and 1 on the road.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_vehicle_step(
    vehicle: *mut ChicaneVehicle,
    controls: Option<&ChicaneControls>,
    grip: f32,
    speed: f32,
    seconds: f32,
) -> ChicaneResult {
    call(|| {
        require_handle!(vehicle);
        require!(controls);
        Ok(vehicle.0.write()?.step(controls.import()?, Ground::new(grip, speed)?, seconds)?)
    })
}

/// Makes `vehicle` the same as `source`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_vehicle_clone_from(
    vehicle: *mut ChicaneVehicle,
    source: Option<&ChicaneVehicle>,
) -> ChicaneResult {
    call(|| {
        require_handle!(vehicle);
        require!(source);
        vehicle.0.copy_from(&source.0)
    })
}
