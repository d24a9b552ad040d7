//! Results JSON. Programs read it: fields and kinds may be added, but none may change.

use anyhow::Result;
use chicane::{Event, EventKind, RacerId, Time};
use serde::Serialize;

use super::Outcome;

#[derive(Serialize)]
struct Row<'a> {
    place: usize,
    racer: &'a str,
    status: &'static str,
    laps: u32,
    progress: f64,
    time: Option<f64>,
    lap_times: Vec<f64>,
    penalty: f64,
    chrono: Option<f64>,
    beat_record: Option<bool>,
    won: Option<bool>,
    gap: f64,
    dead_heat: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    time: f64,
    racer: &'a str,
    kind: &'static str,
    #[serde(flatten)]
    detail: Option<Detail<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail<'a> {
    Split { gate: usize, split: f64 },
    Gate { gate: usize },
    Lap { lap: u32, lap_time: f64 },
    Place { place: usize },
    Pickup { pickup: usize, tag: u32 },
    Contact { other: Option<&'a str>, speed: f32 },
    Other { other: &'a str },
    Distance { distance: f32 },
}

pub(super) fn results(
    ticks: u64,
    hash: u64,
    outcomes: &[Outcome],
    mut log: Vec<Event>,
    names: &[String],
) -> Result<String> {
    log.sort_by_key(|event| event.time);
    let standings = lines(outcomes.iter().map(row))?;
    let events = lines(log.iter().map(|event| entry(event, names)))?;
    Ok(format!(
        "{{\"ticks\":{ticks},\"hash\":\"{hash:016x}\",\n\"standings\":[{standings}\n],\n\"events\":[{events}\n]}}\n"
    ))
}

/// One item on each line, for `grep` and `diff`.
fn lines(items: impl Iterator<Item = impl Serialize>) -> Result<String> {
    let mut text = String::new();
    for item in items {
        text += if text.is_empty() { "\n" } else { ",\n" };
        text += &chicane_files::plain_json(&serde_json::to_string(&item)?);
    }
    Ok(text)
}

fn row<'a>(outcome: &Outcome<'a>) -> Row<'a> {
    let Outcome { standing, timing, .. } = outcome;
    let at_finish = |time: Time| outcome.has_finished().then(|| time.seconds());
    Row {
        place: standing.place,
        racer: outcome.name,
        status: standing.status.name(),
        laps: standing.laps,
        progress: standing.progress,
        time: at_finish(timing.time),
        lap_times: outcome.tally.lap_times.iter().map(|time| time.seconds()).collect(),
        penalty: timing.penalty.seconds(),
        chrono: at_finish(timing.chrono),
        beat_record: timing.beat_record,
        won: timing.won,
        gap: outcome.gap(),
        dead_heat: timing.dead_heat,
    }
}

fn entry<'a>(event: &Event, names: &'a [String]) -> Entry<'a> {
    let (time, racer) = (event.time.seconds(), &names[event.racer.index()]);
    Entry { time, racer, kind: event.kind.name(), detail: detail(event.kind, names) }
}

fn detail(kind: EventKind, names: &[String]) -> Option<Detail<'_>> {
    let name = |racer: RacerId| names[racer.index()].as_str();
    Some(match kind {
        EventKind::Gate { gate, split, .. } => Detail::Split { gate, split: split.seconds() },
        EventKind::UndoneGate { gate, .. }
        | EventKind::MissedGate { gate, .. }
        | EventKind::SkippedGate { gate, .. } => Detail::Gate { gate },
        EventKind::Lap { lap, lap_time, .. } => Detail::Lap { lap, lap_time: lap_time.seconds() },
        EventKind::Place { to: place, .. } | EventKind::FinalPlace { place, .. } => Detail::Place { place },
        EventKind::Pickup { pickup, tag, .. } => Detail::Pickup { pickup, tag },
        EventKind::Contact { other, speed, .. } => Detail::Contact { other: other.map(name), speed },
        EventKind::Fire { target, .. } => Detail::Other { other: name(target?) },
        EventKind::Hit { by, .. } => Detail::Other { other: name(by) },
        EventKind::Stranded { distance, .. } => Detail::Distance { distance },
        _ => return None,
    })
}
