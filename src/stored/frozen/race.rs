//! A race.

use heapless::Vec;

frozen! {
    struct RaceV1<const N> { control: Control<RulesV1>, racers: Vec<RacerV1, N> }
    struct RaceV2<const N> { control: Control<RulesV2>, racers: Vec<RacerV2, N> }

    struct Control[Rules] {
        track: u64, lap_length: f32, pickups: u8, distance: Option<u32>, rules: Rules, clock: Clock,
        flag: Option<i64>, round: u32, settled: u16, shuffled: bool, reported: bool, front: History<60>,
    }
    struct Clock { ticks: u64, now: i64, phase: u32 }

    struct RulesV1 {
        laps: Option<u32>, duration: Option<i64>, tick_rate: u32, finish: Finish, ranking: Ranking, max_skip: u32,
        skip_penalty: i64, time_limit: Option<i64>, elimination: bool, winning_place: u16, countdown_millis: u32,
        timed_from_line: bool, min_lap: i64, record: Option<i64>, pickups_each_lap: bool, pickup_bonus: i64,
    }
    struct RulesV2 {
        #[serde(default = "mark")] mark: Option<u32>,
        laps: Option<u32>, duration: Option<i64>, tick_rate: u32, finish: Finish, ranking: Ranking, max_skip: u32,
        skip_penalty: i64, time_limit: Option<i64>, elimination: bool, winning_place: u16, countdown_millis: u32,
        timed_from_line: bool, min_lap: i64, record: Option<i64>, pickups_each_lap: bool, pickup_bonus: i64,
        time_up: TimeUp, track_limits: Option<f32>, first_pass_ends_lap: bool, blue_flag_millis: u16,
    }
    enum Finish { Distance, Flag }
    enum Ranking { Road, Gate, BestLap }
    enum TimeUp { Flag, LeaderFirst, StopByTime, StopByProgress }

    struct History<const N> { latest: Sample, legs: Vec<Leg, N> }
    struct Sample { time: i64, progress: Progress }
    struct Progress { lap: i32, along: f32 }
    struct Leg { distance: f32, seconds: f32 }

    struct RacerV1 {
        status: Status, body: Body, way: WayV1, clearing: Clearing, bearing: Bearing, watch: StopwatchV1, haul: Haul,
        history: History<6>, key: RankKey, rank: u8, announced_rank: u8,
    }
    struct RacerV2 {
        status: Status, ending: Ending, body: Body, unseen: u8, way: WayV2, clearing: Clearing, direction: Bearing,
        watch: StopwatchV2, sector: u8, sectors: Sectors, is_off_road: bool, excursion: Excursion,
        lapper: Option<u8>, launch: Launch, haul: Haul, history: History<6>, key: RankKey, rank: u8,
        announced_rank: u8,
    }
    enum Status { Waiting, Racing, Finished, Retired, Eliminated }
    enum Ending { AtLine, Stopped, Estimated }
    struct Body { at: [f32; 2], height: Option<f32>, radius: f32 }
    struct Clearing { centre: [f32; 2], radius_squared: f32 }
    struct Bearing { wrong_way: bool, ground: f32, eighths: u8, distance: f32 }
    struct Haul { bits: [u8; 16], fell_short: bool }
    struct RankKey { tier: i32, major: u32, minor: u32 }
    struct Sectors { split: i64, bests: [f32; 6] }
    struct Excursion { speed: f32, gain: f32 }
    struct Launch { lost: u8, lap_at_full_speed: u8 }

    struct WayV1 {
        trail: TrailV1, segment: u32, road: u16, along: f32, due: u16, missed: bool, floor: f32, ceiling: f32,
        safe_until: f32, has_choice: bool,
    }
    struct WayV2 {
        trail: TrailV2, segment: u32, road: u16, along: f32, due: u16, missed: bool, earned: f32, ceiling: f32,
        has_choice: bool, is_frozen: bool,
    }
    struct TrailV1 { lap: i32, last: Option<u16>, depth: u16, leaps: [LeapV1; 6], known_leaps: u8 }
    struct TrailV2 {
        lap: i32, last: Option<u16>, beside: [Option<GateNumber>; 2], depth: u16, leaps: [LeapV2; 6], known_leaps: u8,
    }
    struct LeapV1 { from: u16, depth: u16, skipped: u16 }
    struct LeapV2 { from: Option<GateNumber>, depth: u16, skipped: u16 }
    struct GateNumber(u16);

    struct StopwatchV1 {
        laps: u32, awaits_line: bool, started: i64, mark: i64, last_lap: i64, best_lap: i64, penalty: i64,
        frozen: i64, thaws: i64,
    }
    struct StopwatchV2 {
        laps: u32, awaits_line: bool, started: i64, mark: i64, last_lap: i64, best_lap: i64, invalid: Invalid,
        penalty: i64, frozen: i64, thaws: i64,
    }
    struct Invalid { current: bool, last: bool, any_completed: bool }
}

/// Text formats left the mark out, but the checksum covers it.
fn mark() -> Option<u32> {
    Some(4_020_202_020)
}
