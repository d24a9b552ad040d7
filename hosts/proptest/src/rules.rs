//! Rules in every mode.

use chicane::{Finish, Ranking, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::{bool, option};

use crate::or_plain;

/// Valid rules of every kind, with durations that fit the few hundred ticks of a generated path. They shrink toward
/// one plain lap.
pub fn rules() -> BoxedStrategy<Rules> {
    let length = prop_oneof![
        6 => (1..=3u32).prop_map(Length::Laps),
        1 => (1..=400u32).prop_map(Length::Ticks),
        1 => Just(Length::Endless),
    ];
    let ending =
        (length, bool::weighted(0.3), bool::weighted(0.15), option::weighted(0.15, 1..=600u32), 1..=3usize);
    let shortcuts = (or_plain(0, 1..=4u32), or_plain(0, 1..=100u32), bool::weighted(0.2));
    let start = (select(&[20, 60, 240, 11][..]), or_plain(0, 1..=30u32), bool::weighted(0.25));
    let chrono = (option::of(1..=400u32), or_plain(0, 1..=50u32), any::<bool>());

    (ending, shortcuts, start, chrono)
        .prop_map(|(ending, shortcuts, start, chrono)| {
            let (length, flag, elimination, time_limit, winning_place) = ending;
            let (max_skip, skip_penalty, by_gate) = shortcuts;
            let (tick_rate, countdown, timed_from_line) = start;
            let (record, pickup_bonus, pickups_each_lap) = chrono;
            let seconds = |ticks: u32| f64::from(ticks) / f64::from(tick_rate);
            // Deadlines fall on a tick, or a third or two thirds into one.
            let deadline = |ticks: u32| seconds(ticks) + seconds(ticks % 3) / 3.0;

            let rules = match length {
                Length::Laps(laps) => Rules::laps(laps),
                Length::Ticks(ticks) => Rules::timed(deadline(ticks)),
                Length::Endless => Rules::practice(),
            };
            let rules = time_limit.map_or(rules, |ticks| rules.time_limit(deadline(ticks)));
            record
                .map_or(rules, |ticks| rules.record(seconds(ticks)))
                .tick_rate(tick_rate)
                .finish(if flag { Finish::Flag } else { Finish::Distance })
                .ranking(if by_gate { Ranking::Gate } else { Ranking::Road })
                .elimination(elimination)
                .winning_place(winning_place)
                .max_skip(max_skip)
                .skip_penalty(if elimination { 0.0 } else { seconds(skip_penalty) })
                .countdown(seconds(countdown))
                .timed_from_line(timed_from_line)
                .pickup_bonus(seconds(pickup_bonus))
                .pickups_each_lap(pickups_each_lap)
        })
        .boxed()
}

#[derive(Clone, Copy, Debug)]
enum Length {
    Laps(u32),
    Ticks(u32),
    Endless,
}
