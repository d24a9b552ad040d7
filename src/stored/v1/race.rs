//! A race.

use heapless::Vec;

use crate::{Finish, RankKey, Ranking, Status, Time};

frozen! {
    struct State<const N> { control: Control, racers: Vec<Racer, N> }

    struct Control {
        track: u64, lap_length: f32, pickups: u8, distance: Option<u32>, rules: Rules, clock: Clock,
        flag: Option<Time>, round: u32, settled: u16, shuffled: bool, reported: bool, front: History<60>,
    }
    struct Rules {
        laps: Option<u32>, duration: Option<Time>, tick_rate: u32, finish: Finish, ranking: Ranking, max_skip: u32,
        skip_penalty: Time, time_limit: Option<Time>, elimination: bool, winning_place: u16, countdown_millis: u32,
        timed_from_line: bool, min_lap: Time, record: Option<Time>, pickups_each_lap: bool, pickup_bonus: Time,
    }
    struct Clock { ticks: u64, now: Time, phase: u32 }

    struct History<const N> { latest: Sample, legs: Vec<Leg, N> }
    struct Sample { time: Time, progress: Progress }
    struct Progress { lap: i32, along: f32 }
    struct Leg { distance: f32, seconds: f32 }

    struct Racer {
        status: Status, body: Body, way: Way, clearing: Clearing, bearing: Bearing, watch: Stopwatch, haul: Haul,
        history: History<6>, key: RankKey, rank: u8, announced_rank: u8,
    }
    struct Body { at: [f32; 2], height: Option<f32>, radius: f32 }
    struct Way {
        trail: Trail, segment: u32, road: u16, along: f32, due: u16, missed: bool, floor: f32, ceiling: f32,
        safe_until: f32, has_choice: bool,
    }
    struct Trail { lap: i32, last: Option<u16>, depth: u16, leaps: [Leap; 6], known_leaps: u8 }
    struct Leap { from: u16, depth: u16, skipped: u16 }
    struct Clearing { centre: [f32; 2], radius_squared: f32 }
    struct Bearing { wrong_way: bool, ground: f32, eighths: u8, distance: f32 }
    struct Stopwatch {
        laps: u32, awaits_line: bool, started: Time, mark: Time, last_lap: Time, best_lap: Time, penalty: Time,
        frozen: Time, thaws: Time,
    }
    struct Haul { bits: [u8; 16], fell_short: bool }
}
