//! Rules in every mode.

use chicane::{Finish, Ranking, Rules, TimeUp};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::{bool, option};

use crate::{hundredths, or_plain};

const TIME_UPS: [TimeUp; 4] = [TimeUp::Flag, TimeUp::LeaderFirst, TimeUp::StopByTime, TimeUp::StopByProgress];

/// Valid rules of every kind, with durations that fit the few hundred ticks of a generated path. They shrink toward
/// one plain lap.
pub fn rules() -> BoxedStrategy<Rules> {
    let length = prop_oneof![
        6 => (1..=3u32).prop_map(Length::Laps),
        2 => (1..=400u32, select(&TIME_UPS[..])).prop_map(|(ticks, time_up)| Length::Ticks(ticks, time_up)),
        1 => Just(Length::Endless),
    ];
    let ending =
        (length, bool::weighted(0.3), bool::weighted(0.15), option::weighted(0.15, 1..=600u32), 1..=3usize);
    let shortcuts = (or_plain(0, 1..=4u32), or_plain(0, 1..=100u32), bool::weighted(0.2));
    let start = (select(&[20, 60, 240, 11][..]), or_plain(0, 1..=30u32), bool::weighted(0.25));
    let chrono = (option::of(1..=400u32), or_plain(0, 1..=50u32), any::<bool>());

    let margins = option::weighted(0.25, or_plain(0.0, hundredths(0..=300)));
    let formats = (margins, bool::weighted(0.15), or_plain(0, 1..=60u32), bool::weighted(0.1));

    (ending, shortcuts, start, chrono, formats)
        .prop_map(|(ending, shortcuts, start, chrono, formats)| {
            let (margin, by_best_lap, blue_flags, first_pass_ends_lap) = formats;
            let (length, flag, elimination, time_limit, winning_place) = ending;
            let (max_skip, skip_penalty, by_gate) = shortcuts;
            let (tick_rate, countdown, timed_from_line) = start;
            let (record, pickup_bonus, pickups_each_lap) = chrono;
            let seconds = |ticks: u32| f64::from(ticks) / f64::from(tick_rate);
            // Deadlines fall on a tick, or a third or two thirds into one.
            let deadline = |ticks: u32| seconds(ticks) + seconds(ticks % 3) / 3.0;

            let rules = match length {
                Length::Laps(laps) => Rules::laps(laps),
                Length::Ticks(ticks, _) => Rules::timed(deadline(ticks)),
                Length::Endless => Rules::practice(),
            };
            let rules = time_limit.map_or(rules, |ticks| rules.time_limit(deadline(ticks)));
            let rules = record
                .map_or(rules, |ticks| rules.record(seconds(ticks)))
                .tick_rate(tick_rate)
                .finish(if flag { Finish::Flag } else { Finish::Distance })
                .ranking(if by_gate { Ranking::Gate } else { Ranking::Road })
                .elimination(elimination)
                .winning_place(winning_place)
                .max_skip(max_skip)
                .skip_penalty(if elimination { 0.0 } else { seconds(skip_penalty) })
                .countdown(seconds(countdown))
                // A path does not wait for the signal.
                .allow_false_starts(true)
                .timed_from_line(timed_from_line)
                .pickup_bonus(seconds(pickup_bonus))
                .pickups_each_lap(pickups_each_lap);

            // Each of these is left out where it would contradict the rules so far.
            let formats: [&dyn Fn(Rules) -> Rules; _] = [
                &|rules| if let Length::Ticks(_, time_up) = length { rules.time_up(time_up) } else { rules },
                &|rules| margin.map_or(rules, |margin| rules.track_limits(margin)),
                &|rules| if by_best_lap { rules.ranking(Ranking::BestLap) } else { rules },
                &|rules| rules.blue_flags(seconds(blue_flags)),
                &|rules| rules.first_pass_ends_lap(first_pass_ends_lap),
            ];
            formats.iter().fold(rules, |rules, add| add(rules).validate().map_or(rules, |()| add(rules)))
        })
        .boxed()
}

#[derive(Clone, Copy, Debug)]
enum Length {
    Laps(u32),
    Ticks(u32, TimeUp),
    Endless,
}
