//! Who a driver is.

use chicane::{Difficulty, Style, Weapon};

use crate::border::{Import, check_reserved, choose, number_of, out_of_range, require};
use crate::result::{ChicaneResult, Outcome, call};

/// A limiter on the ideal speed, in proportion to place: the leader's is the strongest.
#[repr(C)]
pub enum ChicaneDifficulty {
    /// The strongest limiter.
    Easy = 0,
    /// A weaker one.
    Medium = 1,
    /// None.
    Hard = 2,
}

/// In the order of [`ChicaneDifficulty`].
const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

/// A weapon that fires straight ahead.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneWeapon {
    /// The farthest that a target may be when the shot is fired.
    pub range: f32,
    /// The shot's speed, on top of the shooter's own velocity.
    pub shot_speed: f32,
    /// The least number of seconds between shots.
    pub cooldown: f32,
    /// The nearest that a target may be.
    pub min_range: f32,
    reserved: [u64; 2],
}

/// A weapon with the given reach and shot.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_weapon_new(range: f32, shot_speed: f32) -> ChicaneWeapon {
    Weapon::new(range, shot_speed).into()
}

impl From<Weapon> for ChicaneWeapon {
    fn from(Weapon { range, shot_speed, cooldown, min_range, .. }: Weapon) -> Self {
        Self { range, shot_speed, cooldown, min_range, ..Default::default() }
    }
}

impl Import for ChicaneWeapon {
    type Native = Weapon;

    fn import(&self) -> Outcome<Weapon> {
        check_reserved(&self.reserved, "ChicaneWeapon")?;
        Ok(Weapon::new(self.range, self.shot_speed).cooldown(self.cooldown).min_range(self.min_range))
    }
}

/// A driver's settings.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneStyle {
    /// 0 to 1: shorter margins in traffic, earlier passes, firmer defence and more weave.
    pub aggression: f32,
    /// 0 to 1: how far the driver's own path strays from the line, as room allows.
    pub jitter: f32,
    /// 0 to 1: at 1 it drives at the limit.
    pub skill: f32,
    /// 0 to 1: at 1 it makes no mistakes.
    pub consistency: f32,
    /// Seconds, up to 5, that it takes to get going, and that it adds to its gap in traffic.
    pub reaction_time: f32,
    /// The share of the line's ideal speeds that it drives at; from 0.01 to 2.
    pub pace: f32,
    /// A `ChicaneDifficulty`.
    pub difficulty: u32,
    /// Seconds that a flying lap should take. It stands in for `pace`, `skill` and `strategy`.
    pub target_lap: f32,
    /// 0 to 1: how strongly it answers a situation's `catch_up_gap`.
    pub catch_up: f32,
    /// The waypoint of a route that it heads for first.
    pub start_waypoint: u32,
    /// How near counts as reaching a waypoint that states no radius.
    pub arrival_radius: f32,
    /// What it can fire.
    pub weapon: ChicaneWeapon,
    /// Whether it pushes or eases off by its gaps and the laps left.
    pub strategy: bool,
    /// Whether it picks one of the lines for each lap. Otherwise it keeps to the first.
    pub line_choice: bool,
    /// Whether it adds to its experience.
    pub learning: bool,
    /// Whether it stops at a route's last waypoint.
    pub stop_at_end: bool,
    /// Whether it aims for a lap time.
    pub has_target_lap: bool,
    /// If not, it heads for the next waypoint ahead.
    pub has_start_waypoint: bool,
    /// If not, the radius follows from the vehicle's size.
    pub has_arrival_radius: bool,
    /// Whether it has a weapon.
    pub has_weapon: bool,
    /// The most of its speed, up to 0.9, that catch-up takes off it when it is ahead.
    pub hold_back: f32,
    /// If not, that is 0.15.
    pub has_hold_back: bool,
    reserved: [u64; 9],
}

/// A quick driver with a little personality.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_style_default() -> ChicaneStyle {
    Style::default().into()
}

/// At the limit, lap after lap: no aggression, jitter, mistakes, strategy or choice of line.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_style_steady() -> ChicaneStyle {
    Style::steady().into()
}

/// Slow, timid and prone to mistakes.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_style_rookie() -> ChicaneStyle {
    Style::rookie().into()
}

/// Quick, tidy and hard to rattle.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_style_veteran() -> ChicaneStyle {
    Style::veteran().into()
}

/// Quick, pushy and not always in control.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_style_daredevil() -> ChicaneStyle {
    Style::daredevil().into()
}

/// One member of a mixed field of good drivers; each seed gives another.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_style_varied(seed: u64) -> ChicaneStyle {
    Style::varied(seed).into()
}

/// Checks a style as a driver would.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_style_validate(style: Option<&ChicaneStyle>) -> ChicaneResult {
    call(|| {
        require!(style);
        Ok(style.import()?.validate()?)
    })
}

/// A type that a setting can have, and its form in C.
trait Setting: Sized {
    type InC: Default;

    fn export(self) -> Self::InC;
    fn import(value: Self::InC, name: &str) -> Outcome<Self>;
}

macro_rules! setting_types {
    ($($type:ty as $in_c:ty: |$own:ident| $export:expr, |$value:ident, $name:pat_param| $import:expr;)*) => {$(
        impl Setting for $type {
            type InC = $in_c;

            fn export(self) -> $in_c {
                let $own = self;
                $export
            }

            fn import($value: $in_c, $name: &str) -> Outcome<Self> {
                $import
            }
        }
    )*};
}

setting_types! {
    f32 as f32: |own| own, |value, _| Ok(value);
    bool as bool: |own| own, |value, _| Ok(value);
    u16 as u32: |own| own.into(), |value, name| value.try_into().map_err(|_| out_of_range(name));
    Difficulty as u32: |own| number_of(&DIFFICULTIES, own), |value, name| choose(&DIFFICULTIES, value, name);
    Weapon as ChicaneWeapon: |own| own.into(), |value, _| value.import();
}

/// One setting, from a style to C and back. It does not compile unless `ChicaneStyle` has the field.
macro_rules! cross {
    ($in_c:ident.$name:ident <- $value:expr, $optional:ident) => { pastey::paste! {
        ($in_c.$name, $in_c.[<has_ $name>]) = ($value.map(Setting::export).unwrap_or_default(), $value.is_some())
    }};
    ($in_c:ident.$name:ident <- $value:expr) => { $in_c.$name = $value.export() };
    ($in_c:ident.$name:ident, $optional:ident) => { pastey::paste! {
        $in_c.[<has_ $name>].then(|| Setting::import($in_c.$name, stringify!($name))).transpose()?
    }};
    ($in_c:ident.$name:ident) => { Setting::import($in_c.$name, stringify!($name))? };
}

macro_rules! conversions {
    ($(version $version:tt {
        $($(#[$doc:meta])* $name:ident: $type:ident $(<$inner:ident>)? = $steady:expr $(=> $limit:expr)?,)*
    })*) => {
        impl From<Style> for ChicaneStyle {
            fn from(style: Style) -> Self {
                let mut in_c = Self::default();
                $($(cross!(in_c.$name <- style.$name $(, $inner)?);)*)*
                in_c
            }
        }

        impl Import for ChicaneStyle {
            type Native = Style;

            fn import(&self) -> Outcome<Style> {
                check_reserved(&self.reserved, "ChicaneStyle")?;
                let (mut style, in_c) = (Style::steady(), self);
                $($(style.$name = cross!(in_c.$name $(, $inner)?);)*)*
                Ok(style)
            }
        }
    };
}

chicane::with_style_settings!(conversions);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_crosses_the_border_both_ways() {
        let armed = Style::varied(1)
            .weapon(Weapon::new(1.0, 2.0).cooldown(4.0).min_range(0.5))
            .catch_up(0.7)
            .hold_back(0.4);
        let on_a_route = Style::steady().start_waypoint(3).arrival_radius(5.0).stop_at_end(true).pace(0.9);
        let eased = Style::rookie().difficulty(Difficulty::Medium).target_lap(60.0).learning(true);
        for style in [armed, on_a_route, eased.line_choice(false)] {
            assert_eq!(ChicaneStyle::from(style).import().unwrap(), style);
        }
    }
}
