//! The fields of settings, in the order of the codecs in `src/`.

use chicane::{Curve, Difficulty, Finish, Handling, Ranking, Rules, Slipstream, Style, TimeUp, Weapon};
use wasm_bindgen::prelude::*;

use crate::wire::{Put, Reader, Take, Wire};

choices!(Finish: Distance, Flag);
choices!(Ranking: Road, Gate, BestLap);
choices!(TimeUp: Flag, LeaderFirst, StopByTime, StopByProgress);
choices!(Difficulty: Easy, Medium, Hard);

take_fields!(Slipstream: new(), strength, length, fade);
take_fields!(Weapon: new(range, shot_speed), cooldown, min_range);
put_fields!(Weapon: range, shot_speed, cooldown, min_range);

/// TypeScript is given the names, so it needs no list of its own, and does not compile without a field for each.
macro_rules! style {
    ($(version $version:tt {
        $($(#[$doc:meta])* $name:ident: $type:ident $(<$inner:ident>)? = $steady:expr $(=> $limit:expr)?,)*
    })*) => {
        take_fields!(Style: default() $($(, $name)*)*);
        put_fields!(Style: $($($name),*),*);

        pub const STYLE_SETTINGS: &str = concat!($($(stringify!($name), " ",)*)*);
        #[wasm_bindgen(typescript_custom_section)]
        const STYLE_SETTING: &str = concat!("export type StyleSetting =", $($(" | '", stringify!($name), "'",)*)* ";");
    };
}

chicane::with_style_settings!(style);

macro_rules! handling {
    ($($required:ident),+; $($optional:ident),+) => {
        put_fields!(Handling: $($required,)+ $($optional),+);

        impl Take for Handling {
            fn take(reader: &mut Reader<'_>) -> Self {
                let mut handling = Self::sport();
                $(handling.$required = reader.take();)+
                $(handling.$optional.overlay(reader);)+
                handling
            }
        }
    };
}

handling!(length, width, grip, acceleration, braking, top_speed, turn_radius; drag, steer_time, lag, turn_rate,
    rolling, traction, brake_traction, delay, drift, dead_zone, steer_exponent, keys, stray, gravity, grip_curve,
    acceleration_curve, braking_curve, rolling_curve, turning_curve, lag_curve, drift_curve);

impl Take for Curve {
    fn take(reader: &mut Reader<'_>) -> Self {
        Self::from_fn(|_| reader.take())
    }
}

impl Put for Curve {
    fn put(&self, wire: &mut Wire) {
        self.factors().iter().for_each(|factor| factor.put(wire));
    }
}

impl Take for Rules {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut rules = match (reader.take(), reader.take(), reader.take(), reader.take()) {
            (Some(laps), ..) => Self::laps(laps),
            (_, Some(seconds), ..) => Self::timed(seconds),
            (.., Some(seconds), _) => Self::qualifying(seconds),
            (.., Some(true)) => Self::practice(),
            _ => Self::default(),
        };
        apply!(reader, rules: duration, time_up, tick_rate, finish, ranking, max_skip, skip_penalty, track_limits);
        apply!(reader, rules: blue_flags, time_limit, elimination, winning_place, countdown, timed_from_line);
        apply!(reader, rules: first_pass_ends_lap, min_lap, record, pickups_each_lap, pickup_bonus);
        rules
    }
}

/// As laps or practice, with a duration if there is one.
impl Put for Rules {
    fn put(&self, wire: &mut Wire) {
        put!(
            wire,
            self.get_laps(),
            false,
            false,
            self.get_laps().is_none(),
            self.get_duration(),
            self.get_time_up()
        );
        put!(wire, self.get_tick_rate(), self.get_finish(), self.get_ranking(), self.get_max_skip());
        put!(
            wire,
            self.get_skip_penalty(),
            self.get_track_limits(),
            self.get_blue_flags(),
            self.get_time_limit()
        );
        put!(wire, self.get_elimination(), self.get_winning_place(), self.get_countdown());
        put!(
            wire,
            self.get_timed_from_line(),
            self.get_first_pass_ends_lap(),
            self.get_min_lap(),
            self.get_record()
        );
        put!(wire, self.get_pickups_each_lap(), self.get_pickup_bonus());
    }
}
