//! What designers call the parts of a track.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Grid,
    Finish,
    /// The start line or the grid: the shapes say which.
    Start,
    Obstacles,
    Waypoints,
    Gates,
    Pickups,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Match {
    Part,
    /// But for case, punctuation, a plural and a number.
    Exact,
}

/// For each role, the names that count as a part of a longer name too, and those that count only alone. Where a
/// name has parts of two roles, the earlier wins: a `start gate` is the start.
const NAMES: [(Role, &[&str], &[&str]); 7] = [
    (
        Role::Grid,
        &["spawn", "startpos", "startposition", "startingposition", "startpoint", "gridslot"],
        &["slot"],
    ),
    (
        Role::Finish,
        &["finish"],
        &["finishline", "startfinish", "startfinishline", "goal", "goalline", "lapline", "fl"],
    ),
    (Role::Start, &["start"], &["startline", "startingline", "startgrid", "startinggrid", "grid"]),
    (Role::Obstacles, &["obstacle", "wall", "collision", "collider", "barrier"], &["border"]),
    (
        Role::Waypoints,
        &["waypoint", "route", "racingline"],
        &["wp", "path", "aipath", "ailine", "navigation"],
    ),
    (Role::Gates, &["checkpoint", "section", "gate", "cp"], &["sector", "c"]),
    (Role::Pickups, &["pickup", "powerup"], &["bonus", "bonuses", "bonusspot", "collectible"]),
];

/// What an object says of the road under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Going {
    Surface,
    Patch,
    Jump,
}

const GOING: [(Going, &[&str]); 3] = [
    (Going::Surface, &["surface", "mud", "ice", "gravel"]),
    (
        Going::Patch,
        &[
            "patch",
            "patches",
            "hazard",
            "softhazard",
            "oil",
            "oilslick",
            "puddle",
            "boost",
            "boostpad",
            "pad",
        ],
    ),
    (Going::Jump, &["jump", "ramp"]),
];

pub(super) fn going(name: &str) -> Option<Going> {
    let whole = words(name).concat();
    GOING.iter().find(|(_, names)| names.iter().any(|name| is(&whole, name))).map(|row| row.0)
}

fn is(text: &str, name: &str) -> bool {
    text == name || text.strip_suffix('s') == Some(name)
}

/// Names so long are no accident inside another word, as `gate` is in `navigate`.
const DISTINCT: usize = 8;

pub(super) fn role(name: &str) -> Option<(Role, Match)> {
    let words = words(name);
    let whole = words.concat();
    let exact =
        NAMES.iter().find(|(_, usual, alone)| usual.iter().chain(*alone).any(|name| is(&whole, name)));
    let is_part = |name: &&str| {
        words.iter().any(|word| is(word, name))
            || (name.len() >= DISTINCT && whole.contains(name))
            || (name.len() > 2 && (whole.starts_with(name) && is_suffix(&whole[name.len()..])))
    };
    let part = || NAMES.iter().find(|(_, usual, _)| usual.iter().any(is_part));
    exact.map(|row| (row.0, Match::Exact)).or_else(|| part().map(|row| (row.0, Match::Part)))
}

/// What often follows a usual name with nothing between.
fn is_suffix(rest: &str) -> bool {
    let rest = rest.strip_prefix('s').unwrap_or(rest);
    ["layer", "object", "point", "line", "zone", "area"].iter().any(|suffix| rest.starts_with(suffix))
}

/// In lower case, parted at anything but a letter and where a capital follows a small letter.
pub(super) fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut after_small) = (String::new(), false);
    for letter in name.chars() {
        if after_small && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        after_small = letter.is_lowercase();
    }
    spaced
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

/// The numbers in a name, such as 6.5 or the 10 of `c10`. A dash is a minus only at the very front.
pub(super) fn numbers(name: &str) -> Vec<f64> {
    let runs = name.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    let mut numbers: Vec<f64> = Vec::new();
    for run in runs.map(|run| run.trim_matches('.')) {
        match run.parse() {
            Ok(number) => numbers.push(number),
            Err(_) => numbers.extend(run.split('.').filter_map(|part| part.parse::<f64>().ok())),
        }
    }
    if name.strip_prefix('-').is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit())) {
        numbers.iter_mut().take(1).for_each(|first| *first = -*first);
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_matched_whole_or_by_its_words() {
        for name in ["Checkpoints", "CHECK_POINT", "cp", "Gate 12", "sections"] {
            assert_eq!(role(name), Some((Role::Gates, Match::Exact)), "{name}");
        }
        for name in ["aiCheckpoints", "racecheckpoints", "Timing gates", "gateslayer"] {
            assert_eq!(role(name), Some((Role::Gates, Match::Part)), "{name}");
        }
        for name in ["intersections", "navigate", "npc", "wallpaper", "stars", "Object Layer 1", ""] {
            assert_eq!(role(name), None, "{name}");
        }
        assert_eq!(role("start_pos_player"), Some((Role::Grid, Match::Part)));
        assert_eq!(role("start gate"), Some((Role::Start, Match::Part)));
    }

    #[test]
    fn numbers_are_found_in_names() {
        let found = ["6.5", "c10", "cp-3", "-1", "lap2_gate.7.", "1.2.3", "start"].map(numbers);
        assert_eq!(found, [&[6.5][..], &[10.0], &[3.0], &[-1.0], &[2.0, 7.0], &[1.0, 2.0, 3.0], &[]]);
    }
}
