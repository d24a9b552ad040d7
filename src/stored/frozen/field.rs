//! A field, which came with version 2, and a sim. In version 1, a sim's drivers and its race each had an envelope.

use core::ops::Range;

use heapless::Vec;

use super::driver::{Controls, DriverV1, DriverV2, Mode};
use super::race::{RaceV1, RaceV2, Status};

frozen! {
    struct FieldV2<const N> { setting: SettingV2, members: Vec<Member, N>, race: RaceV2<N> }
    struct SimV1<const N> { setting: SettingV1, racers: Vec<RacerV1, N>, race: Envelope<RaceV1<N>> }
    struct SimV2<const N> { longest_vehicle: f32, racers: Vec<RacerV2, N>, field: FieldV2<N> }
    enum Envelope[T] { V1 { state: T, checksum: [u8; 4] } }

    struct SettingV1 {
        track: u64, lap: Option<f32>, has_levels: bool, has_edges: bool, longest_vehicle: f32, catch_up: Option<u16>,
    }
    struct SettingV2 {
        track: u64, lap: Option<f32>, has_levels: bool, has_edges: bool, catch_up: Option<u16>,
        slipstream: Option<Slipstream>,
    }
    struct Slipstream { strength: f32, length: f32, fade: f32 }

    struct Member {
        id: u16, driver: DriverV2, size: [f32; 2], lines: Option<Range<usize>>, decision: Decision, is_player: bool,
        condition: Condition, tow: f32, is_listed: bool, status: Status, distance: f32, is_off_road: bool,
        is_parked: bool, has_entered: bool, placing: Placing, next_try: u8,
    }
    struct Decision {
        controls: Controls, target: [f32; 2], target_speed: f32, mode: Mode, fire_at: Option<u16>,
        wants_respawn: bool, line: usize, waypoint: Option<usize>, turn: Turn,
    }
    enum Turn { Left, Straight, Right }
    struct Condition {
        motion: Motion, grip_factor: f32, speed_factor: f32, in_control: bool, armed: bool, teleported: bool,
        absent: bool,
    }
    struct Motion { position: [f32; 2], velocity: [f32; 2], facing: [f32; 2], height: Option<f32> }
    enum Placing { None, Wanted, Offered(Spawn), Arrived }
    struct Spawn { at: [f32; 2], facing: [f32; 2], z: f32 }

    struct RacerV1 {
        id: u16, vehicle: Vehicle, driver: Envelope<DriverV1>, lines: Option<Range<usize>>, decision: Decision,
        player: Option<Controls>, ground: Ground, stun: f32, gun: Gun, status: Status, footing: FootingV1,
        from: [f32; 2], is_crowded: bool, touches: Touches, clearing: Clearing, wants_respawn: bool,
        has_respawned: bool, is_parked: bool,
    }
    struct RacerV2 {
        id: u16, vehicle: Vehicle, pad: Controls, ground: Ground, effect: Effect, stun: f32, gun: Gun,
        footing: FootingV2, from: [f32; 2], is_crowded: bool, touches: Touches, clearing: Clearing,
    }
    struct Vehicle { position: [f32; 2], body: Body, units_per_metre: f32, kind: VehicleKind }
    struct Body { facing: [f32; 2], velocity: [f32; 2], spin: f32, steer: f32, twist: f32 }
    enum VehicleKind { Sport, Fwd, Rwd, Awd, Boat }
    struct Ground { grip: f32, speed: f32 }
    struct Effect { ground: Ground, seconds_left: f32 }
    struct Gun { shot: Option<Shot>, is_triggered: bool, ready_at: u64 }
    struct Shot { by: u16, position: [f32; 2], velocity: [f32; 2], seconds_left: f32 }
    struct FootingV1 { distance: f32, offset: f32, height: Option<f32>, is_off_road: bool }
    struct FootingV2 { offset: f32, height: Option<f32>, ground: Ground }
    struct Touches([(Option<u16>, u64); 6]);
    struct Clearing { centre: [f32; 2], radius: f32 }
}
