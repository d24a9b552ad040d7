//! The results for a person to read.

use chicane::{Reason, Status, Time};
use chicane_files::plain;
use unicode_width::UnicodeWidthStr;

use super::Outcome;

/// The most letters of a name, so that one long name cannot stretch every row.
const MAX_NAME: usize = 32;

pub enum Align {
    Left,
    Right,
}

pub(super) fn results(track: &str, outcomes: &[Outcome]) -> String {
    let fastest =
        outcomes.iter().filter_map(|outcome| outcome.timing.best_lap).min().filter(|_| outcomes.len() > 1);
    let column = |title: &str, align, cell: &dyn Fn(&Outcome) -> Option<String>| {
        let cells: Vec<String> = outcomes.iter().map(|outcome| cell(outcome).unwrap_or_default()).collect();
        let is_used = cells.iter().any(|cell| !cell.is_empty());
        is_used.then(|| (align, [title.to_owned()].into_iter().chain(cells).collect()))
    };
    let has_chrono = |it: &Outcome| it.timing.chrono != it.timing.time || it.timing.beat_record.is_some();
    let shows_chrono = outcomes.iter().any(has_chrono);
    let columns = [
        column("Place", Align::Right, &|it| Some(it.standing.place.to_string())),
        column("Racer", Align::Left, &|it| Some(name(it))),
        column("Class", Align::Left, &|it| {
            it.class.map(|class| format!("{} {}", plain(class), it.control.class_place))
        }),
        column("Laps", Align::Right, &|it| Some(it.standing.laps.to_string())),
        column("Time", Align::Right, &|it| Some(time(it))),
        column("Gap", Align::Right, &|it| gap(it, &outcomes[0])),
        column("Best lap", Align::Right, &|it| {
            it.timing
                .best_lap
                .filter(|_| !it.is_qualifying || it.timing.best_of.is_some())
                .map(|lap| lap.to_string())
        }),
        column("Stops", Align::Right, &|it| (it.control.stops > 0).then(|| it.control.stops.to_string())),
        column("Penalty", Align::Right, &|it| {
            (it.timing.penalty > Time::ZERO).then(|| seconds(it.timing.penalty.seconds()))
        }),
        column("Chrono", Align::Right, &|it| {
            (shows_chrono && it.has_finished()).then(|| it.timing.chrono.to_string())
        }),
        column("", Align::Left, &|it| Some(remarks(it, fastest))),
    ];
    let title = if track.is_empty() { String::new() } else { format!("{}: ", plain(track)) };
    format!("{title}{}\n\n{}\n", summary(outcomes), laid_out(columns.into_iter().flatten()).join("\n"))
}

/// One short line for each racer, for a picture.
pub(super) fn key(outcomes: &[Outcome]) -> Vec<String> {
    let result = |it: &Outcome| gap(it, &outcomes[0]).unwrap_or_else(|| time(it));
    // A bare number beside the place would read as another place.
    let label =
        |it: &Outcome| if it.name.parse::<u32>().is_ok() { format!("#{}", it.name) } else { name(it) };
    laid_out([
        (Align::Right, outcomes.iter().map(|it| it.standing.place.to_string()).collect()),
        (Align::Left, outcomes.iter().map(label).collect()),
        (Align::Right, outcomes.iter().map(result).collect()),
    ])
}

pub(super) fn summary(outcomes: &[Outcome]) -> String {
    let laps = outcomes.iter().map(|outcome| outcome.standing.laps).max().unwrap_or(0);
    let is_qualifying = outcomes.iter().any(|outcome| outcome.is_qualifying);
    let length = if is_qualifying { "qualifying".into() } else { counted(laps as usize, "lap") };
    format!("{}, {length}", counted(outcomes.len(), "racer"))
}

pub fn laid_out(columns: impl IntoIterator<Item = (Align, Vec<String>)>) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for (align, cells) in columns {
        let (width, gutter) = (
            cells.iter().map(|cell| cell.width()).max().unwrap_or(0),
            if rows.is_empty() { "" } else { "  " },
        );
        rows.resize(cells.len(), String::new());
        for (row, cell) in rows.iter_mut().zip(cells) {
            let padding = " ".repeat(width - cell.width());
            *row += &match align {
                Align::Left => format!("{gutter}{cell}{padding}"),
                Align::Right => format!("{gutter}{padding}{cell}"),
            };
        }
    }
    rows.iter().map(|row| row.trim_end().to_owned()).collect()
}

fn name(outcome: &Outcome) -> String {
    match outcome.name.char_indices().nth(MAX_NAME) {
        Some((end, _)) => plain(&outcome.name[..end]) + "...",
        None => plain(outcome.name),
    }
}

fn time(outcome: &Outcome) -> String {
    if outcome.is_qualifying {
        let timing = &outcome.timing;
        timing
            .best_of
            .map_or(timing.best_lap, |_| timing.best_run)
            .map_or("no time".into(), |lap| lap.to_string())
    } else if outcome.has_finished() {
        outcome.timing.time.to_string()
    } else {
        outcome.standing.status.name().into()
    }
}

fn gap(outcome: &Outcome, leader: &Outcome) -> Option<String> {
    let laps = |it: &Outcome| it.standing.laps - it.timing.docked_laps;
    match (outcome.standing.status, laps(leader).saturating_sub(laps(outcome))) {
        _ if outcome.index == leader.index => None,
        _ if outcome.is_qualifying => outcome.gap().map(|gap| seconds(gap.seconds)),
        (Status::Retired | Status::Eliminated, _) => None,
        (Status::Finished, laps @ 1..) => Some(format!("+{}", counted(laps as usize, "lap"))),
        _ => outcome.gap().map(|gap| seconds(gap.seconds)),
    }
}

fn seconds(seconds: f64) -> String {
    if seconds < 59.9995 { format!("{seconds:+.3}") } else { format!("{:+}", Time::from_seconds(seconds)) }
}

fn remarks(outcome: &Outcome, fastest: Option<Time>) -> String {
    let Outcome { timing, tally, .. } = outcome;
    let invalid: Vec<Reason> = tally.lap_reasons.iter().flatten().copied().collect();
    let remarks = [
        timing.estimated.then(|| "estimated".into()),
        (!tally.penalties.is_empty()).then(|| format!("penalised ({})", reasons(&tally.penalties))),
        (timing.docked_laps > 0).then(|| format!("{} docked", counted(timing.docked_laps as usize, "lap"))),
        (!invalid.is_empty())
            .then(|| format!("{} ({})", counted(invalid.len(), "invalid lap"), reasons(&invalid))),
        (fastest.is_some() && !outcome.is_qualifying && timing.best_lap == fastest)
            .then(|| "fastest lap".into()),
        timing.dead_heat.then(|| "dead heat".into()),
        (timing.beat_record == Some(true)).then(|| "record".into()),
        tally.stranded_at.map(|distance| format!("no way on at {distance:.0} along the road")),
        match tally.missed_gates[..] {
            [] => None,
            [gate] => Some(format!("missed gate {gate}")),
            [gate, ..] => Some(format!("missed gate {gate} and {} more", tally.missed_gates.len() - 1)),
        },
    ];
    remarks.into_iter().flatten().collect::<Vec<String>>().join(", ")
}

/// Each once, in the order in which they first come.
fn reasons(all: &[Reason]) -> String {
    let firsts = all.iter().enumerate().filter(|&(index, reason)| !all[..index].contains(reason));
    firsts.map(|(_, reason)| reason.name().replace('_', " ")).collect::<Vec<_>>().join(", ")
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
