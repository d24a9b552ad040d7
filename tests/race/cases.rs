//! Runs `cases.toml`, in several coordinate systems.

use std::collections::BTreeMap;

use chicane::*;
use serde::Deserialize;
use toml::Value;

use crate::scene::{Owned, build};

#[derive(Deserialize)]
struct Book {
    tracks: BTreeMap<String, TrackSpec>,
    case: Vec<Case>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TrackSpec {
    like: Option<String>,
    closed: Option<bool>,
    gates: Vec<[f32; 4]>,
    road: Vec<[f32; 2]>,
    half_width: f32,
    optional: Vec<usize>,
    heights: BTreeMap<String, [f32; 2]>,
    pickups: Vec<[f32; 4]>,
    branch: Option<Box<TrackSpec>>,
    from: usize,
    to: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    track: String,
    #[serde(default)]
    flags: String,
    racers: BTreeMap<String, Vec<Vec<Value>>>,
    order: Option<Vec<String>>,
    #[serde(default)]
    expect: BTreeMap<String, BTreeMap<String, Value>>,
}

/// Each is exact in `f32`.
#[derive(Clone, Copy, Debug)]
struct View {
    scale: f32,
    mirror: f32,
    shift: f32,
}

impl View {
    fn point(self, x: f32, y: f32) -> [f32; 2] {
        [x * self.scale + self.shift, y * self.scale * self.mirror + self.shift]
    }
}

fn number(value: &Value) -> f64 {
    value.clone().try_into().unwrap()
}

fn track(book: &Book, name: &str, view: View) -> Owned {
    let own = &book.tracks[name];
    let base = own.like.as_ref().map_or(own, |like| &book.tracks[like]);
    let half = base.half_width * view.scale;
    let gates = |spec: &TrackSpec| -> Vec<_> {
        spec.gates.iter().map(|&[ax, ay, bx, by]| Gate::new(view.point(ax, ay), view.point(bx, by))).collect()
    };
    let road = |spec: &TrackSpec| -> Vec<_> {
        spec.road.iter().map(|&[x, y]| RoadPoint::new(view.point(x, y), half, half)).collect()
    };
    let (mut main_gates, main_road) = (gates(base), road(base));
    own.optional.iter().for_each(|&gate| main_gates[gate].optional = true);
    own.heights
        .iter()
        .for_each(|(gate, band)| main_gates[gate.parse::<usize>().unwrap()].height = Some(*band));
    let parts = own.branch.as_ref().map(|spec| (spec, gates(spec), road(spec)));
    let branch = parts.as_ref().map(|(spec, gates, road)| Branch::new(spec.from, spec.to, gates).road(road));
    let pickup = |&[x, y, radius, freeze]: &[f32; 4]| {
        Pickup::new(view.point(x, y), radius * view.scale).freeze(freeze)
    };
    let pickups: Vec<_> = own.pickups.iter().map(pickup).collect();
    let layout = if base.closed == Some(false) { Layout::open_course() } else { Layout::circuit() };
    build(layout.gates(&main_gates).road(&main_road).branches(branch.as_slice()).pickups(&pickups))
}

/// The rules, and the racers' radius.
fn settings(flags: &str) -> (Rules, f32) {
    let value = |flag: &str| {
        flags.split(' ').skip_while(|word| *word != flag).nth(1).map(|word| word.parse::<f64>().unwrap())
    };
    let mut rules = Rules::laps(value("--laps").map_or(1, |laps| laps as u32))
        .max_skip(value("--max-skip").unwrap_or(0.0) as u32)
        .skip_penalty(value("--skip-penalty").unwrap_or(0.0))
        .elimination(flags.contains("--eliminate"))
        .finish(if flags.contains("--finish flag") { Finish::Flag } else { Finish::Distance })
        .ranking(if flags.contains("--ranking gate") { Ranking::Gate } else { Ranking::Road });
    if let Some(record) = value("--record") {
        rules = rules.record(record);
    }
    (rules, value("--radius").unwrap_or(0.0) as f32)
}

fn positions(path: &[Vec<Value>], ticks: usize, view: View) -> Vec<Position> {
    let (mut resampler, mut rows) = (Resampler::new(60).unwrap(), path.iter());
    let next = |_| {
        while !resampler.is_ready()
            && let Some(row) = rows.next()
        {
            let position = Position::new(view.point(number(&row[1]) as f32, number(&row[2]) as f32));
            let position = match row.get(3) {
                Some(Value::String(_)) => position.teleported(),
                height => position.height(height.map_or(0.0, number) as f32),
            };
            resampler.push(number(&row[0]) / 60.0, position).unwrap();
        }
        resampler.next_tick()
    };
    (0..=ticks).map(next).collect()
}

fn holds(race: &Race<4>, events: &[Event], id: RacerId, view: View, field: &str, want: &Value) -> bool {
    let (standing, timing) = (race.standing(id).unwrap(), race.timing(id).unwrap());
    let is_time = |want: &Value, time: Time| (time.seconds() * 60.0 - number(want)).abs() < 0.01;
    let is_within = |got: f64| (number(&want[0])..=number(&want[1])).contains(&got);
    let kinds = || events.iter().filter(|event| event.racer == id).map(|event| event.kind);
    let has_finished = standing.status == Status::Finished;
    match field {
        "status" => want.as_str() == Some(standing.status.name()),
        "laps" => number(want) == f64::from(standing.laps),
        "time" => has_finished && is_time(want, timing.time),
        "chrono" => has_finished && is_time(want, timing.chrono),
        "penalty" => is_time(want, timing.penalty),
        "won" => timing.won == want.as_bool(),
        "beat_record" => timing.beat_record == want.as_bool(),
        "progress" => is_within(standing.progress / f64::from(view.scale)),
        "gap" => is_within(standing.gap_to_leader.unwrap().seconds * 60.0),
        "events" => {
            want.as_table().unwrap().iter().all(|(name, count)| {
                kinds().filter(|kind| kind.name() == name).count() as f64 == number(count)
            })
        }
        "lap_times" => {
            let laps: Vec<_> = kinds()
                .filter_map(
                    |kind| if let EventKind::Lap { lap_time, .. } = kind { Some(lap_time) } else { None },
                )
                .collect();
            let want = want.as_array().unwrap();
            want.len() == laps.len() && want.iter().zip(laps).all(|(want, lap)| is_time(want, lap))
        }
        _ => panic!("unknown field {field}"),
    }
}

fn judge(book: &Book, case: &Case, view: View) -> Result<(), String> {
    let (track, (rules, radius)) = (track(book, &case.track, view), settings(&case.flags));
    let ticks = case.racers.values().flatten().map(|row| number(&row[0]) as usize).max().unwrap();
    let paths: Vec<_> = case.racers.values().map(|path| positions(path, ticks, view)).collect();
    let (mut race, mut events) = (Race::<4>::new(&track, rules).unwrap(), vec![]);
    for path in &paths {
        race.enter(&track, Entry::at(path[0]).radius(radius * view.scale)).unwrap();
    }
    for tick in 1..=ticks {
        let positions: Vec<_> = paths.iter().map(|path| path[tick]).collect();
        race.step(&track, &positions, |event| events.push(event)).unwrap();
    }

    let names: Vec<_> = case.racers.keys().cloned().collect();
    let order: Vec<_> = race.order().map(|id| names[id.index()].clone()).collect();
    if case.order.as_ref().is_some_and(|want| *want != order) || !events.is_sorted_by_key(|event| event.time)
    {
        return Err(format!("the order is {order:?}, after {events:#?}"));
    }
    for (name, fields) in &case.expect {
        let id = RacerId::new(names.iter().position(|other| other == name).unwrap());
        if let Some((field, _)) =
            fields.iter().find(|(field, want)| !holds(&race, &events, id, view, field, want))
        {
            return Err(format!(
                "{name}'s {field} is wrong: {:?} {:?} {events:?}",
                race.standing(id),
                race.timing(id)
            ));
        }
    }
    Ok(())
}

#[test]
fn the_worked_cases_hold_in_any_units_and_either_handedness() {
    let book: Book = toml::from_str(include_str!("cases.toml")).unwrap();
    let mut wrong = vec![];
    for case in &book.case {
        let views = [(1.0, 1.0, 0.0), (1.0, -1.0, 0.0), (32.0, 1.0, 4096.0), (0.0625, 1.0, 0.0)];
        let mut views = views.into_iter().map(|(scale, mirror, shift)| View { scale, mirror, shift });
        wrong.extend(views.find_map(|view| {
            Some(format!("{} in {view:?}: {}", case.name, judge(&book, case, view).err()?))
        }));
    }
    assert!(book.case.len() > 30 && wrong.is_empty(), "{}", wrong.join("\n\n"));
}
