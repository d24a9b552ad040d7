//! Events and standings as dictionaries. Times are seconds.

use chicane::{Event, EventKind, Gap, RacerId, Standing, Time, Timing};
use serde_json::{Value, json};

pub fn event(Event { time, racer, kind, .. }: Event) -> Value {
    let mut details = match kind {
        EventKind::Gate { gate, split, .. } => json!({"gate": gate, "split": split.seconds()}),
        EventKind::UndoneGate { gate, .. }
        | EventKind::MissedGate { gate, .. }
        | EventKind::SkippedGate { gate, .. } => {
            json!({"gate": gate})
        }
        EventKind::Lap { lap, lap_time, valid, best, overall_best, .. } => {
            json!({"lap": lap, "lap_time": lap_time.seconds(), "valid": valid, "best": best, "overall_best": overall_best})
        }
        EventKind::Sector { sector, sector_time, best, overall_best, .. } => {
            json!({"sector": sector, "sector_time": sector_time.seconds(), "best": best, "overall_best": overall_best})
        }
        EventKind::Finish { race_time, chrono, beat_record, estimated, .. } => json!({
            "race_time": race_time.seconds(), "chrono": chrono.seconds(), "beat_record": beat_record, "estimated": estimated,
        }),
        EventKind::Place { from, to, .. } => json!({"from": from, "to": to}),
        EventKind::FinalPlace { place, won, dead_heat, .. } => {
            json!({"place": place, "won": won, "dead_heat": dead_heat})
        }
        EventKind::Pickup { pickup, tag, .. } => json!({"pickup": pickup, "tag": tag}),
        EventKind::Penalty { penalty, gain, .. } => json!({"penalty": penalty.seconds(), "gain": gain}),
        EventKind::BlueFlag { by, .. } => json!({"other": by.index()}),
        EventKind::Fire { target, .. } => json!({"other": target.map(RacerId::index)}),
        EventKind::Stranded { distance, .. } => json!({"distance": distance}),
        _ => json!({}),
    };
    (details["kind"], details["time"], details["racer"]) =
        (kind.name().into(), time.seconds().into(), racer.index().into());
    details
}

pub fn standing(standing: Standing, timing: Timing) -> Value {
    let seconds = |gap: Option<Gap>| gap.map(|gap| gap.seconds);
    json!({
        "status": standing.status.name(),
        "place": standing.place,
        "lap": standing.lap,
        "laps": standing.laps,
        "progress": standing.progress,
        "due_gate": standing.due_gate,
        "missed_gate": standing.missed_gate,
        "wrong_way": standing.wrong_way,
        "gap_to_leader": seconds(standing.gap_to_leader),
        "gap_ahead": seconds(standing.gap_ahead),
        "gap_behind": seconds(standing.gap_behind),
        "time": timing.time.seconds(),
        "current_lap": timing.current_lap.seconds(),
        "last_lap": timing.last_lap.map(Time::seconds),
        "best_lap": timing.best_lap.map(Time::seconds),
        "penalty": timing.penalty.seconds(),
        "chrono": timing.chrono.seconds(),
        "pickups": timing.pickups,
        "current_lap_invalid": timing.current_lap_invalid,
        "estimated": timing.estimated,
    })
}
