//! Track JSON, the library's own format.

mod records;

use std::borrow::Cow;

use chicane::{Gate, RoadPoint};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::TrackFile;
use super::draft::{Draft, DraftBranch};
use crate::earth::Fix;
use crate::error::{Error, Result, refuse};
use crate::text::{plain_json, shortened};
use records::{
    GateRecord, JumpRecord, KnotRecord, ObstacleRecord, PatchRecord, PickupRecord, PoseRecord, RoadRecord,
    SurfaceRecord, TrackRecord, WaypointRecord,
};

const VERSION: u32 = 1;

/// Empties the whole-line comments and the Markdown fence of text that is otherwise JSON.
pub(super) fn without_remarks(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_remark = |line: &str| ["//", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !is_remark(line));
    if !first.is_some_and(|line| line.starts_with('{')) || !text.lines().any(is_remark) {
        return text;
    }
    text.split_inclusive('\n').map(|line| if is_remark(line) { "\n" } else { line }).collect()
}

/// Parses JSON of any shape. An error has its line, its column and its path, such as `gates[2].a`.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|why| {
        // Keeping the path is slow, so it is done only on a second reading.
        let again = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text));
        let path = again.err().filter(|again| why.is_data() && again.path().iter().len() > 0);
        let cause = why.to_string().replace("expected f32", "expected a number");
        let error = Error::new(cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause));
        let error =
            path.into_iter().fold(error, |error, again| error.at(shortened(&again.path().to_string(), 80)));
        error.at(format_args!("line {}, column {}", why.line(), why.column()))
    })
}

/// Tells a Tiled map from track JSON, and refuses track JSON of a version that is not known.
pub(super) fn is_tiled(text: &str) -> Result<bool> {
    #[derive(Deserialize)]
    struct Signs {
        version: Option<Value>,
        layers: Option<IgnoredAny>,
        tiledversion: Option<IgnoredAny>,
    }

    if text.trim_start().starts_with('[') {
        refuse!("this is a list, and a track is an object such as {{\"version\": 1, \"gates\": [..]}}");
    }
    match parse(text)? {
        Signs { layers: Some(_), .. } | Signs { tiledversion: Some(_), .. } => Ok(true),
        Signs { version: Some(version), .. } if version.as_f64() != Some(VERSION.into()) => {
            refuse!("version {version} is not known: this release reads version {VERSION} of track JSON")
        }
        _ => Ok(false),
    }
}

pub(super) fn read(text: &str) -> Result<Draft> {
    let record: TrackRecord = parse(text)?;
    if let Some(origin) = record.origin {
        Fix::new(origin.latitude, origin.longitude).map_err(|error| error.at("origin"))?;
    }
    let branches = record.branches.into_iter().map(|branch| DraftBranch {
        from: branch.from,
        to: branch.to,
        gates: parts(branch.gates),
        road: parts(branch.road),
        pit_lane: branch.pit_lane,
    });
    let (route_names, routes) =
        record.routes.into_iter().map(|route| (route.name, parts(route.waypoints))).unzip();
    Ok(Draft {
        name: record.name,
        closed: record.closed.unwrap_or(true),
        y_down: record.y_down,
        origin: record.origin,
        width: record.width,
        has_heights: record.has_heights,
        gates: parts(record.gates),
        road: parts(record.road),
        spline: parts(record.spline),
        branches: branches.collect(),
        routes,
        route_names,
        pickups: parts(record.pickups),
        obstacles: parts(record.obstacles),
        surfaces: parts(record.surfaces),
        patches: parts(record.patches),
        jumps: parts(record.jumps),
        grid: parts(record.grid),
        sectors: record.sectors,
        ..Draft::new()
    })
}

fn parts<Part>(records: Vec<impl Into<Part>>) -> Vec<Part> {
    records.into_iter().map(Into::into).collect()
}

/// One part on each line, so that a change to a track is a small diff.
pub(super) fn write(file: &TrackFile) -> String {
    let draft = Draft::of(file);
    let mut fields =
        vec![field("version", VERSION), field("name", &draft.name), field("closed", draft.closed)];
    fields.extend(draft.y_down.then(|| field("y_down", true)));
    fields.extend(draft.origin.map(|origin| format!("\"origin\": {}", spaced(origin))));
    fields.extend(draft.width.map(|width| field("width", width)));
    fields.extend(draft.has_heights.then(|| field("has_heights", true)));
    fields.extend((!draft.sectors.is_empty()).then(|| field("sectors", &draft.sectors).replace(',', ", ")));
    fields.extend(course(&draft.gates, &draft.road));
    fields.extend(list("spline", lines::<KnotRecord, _>(&draft.spline)));

    let branches = draft.branches.iter().map(|branch| {
        let ends = [field("from", branch.from), field("to", branch.to)];
        let pit_lane = branch.pit_lane.then(|| field("pit_lane", true));
        block('{', ends.into_iter().chain(pit_lane).chain(course(&branch.gates, &branch.road)), '}')
    });
    let routes = draft.routes.iter().enumerate().map(|(index, route)| {
        let name =
            draft.route_names.get(index).filter(|name| !name.is_empty()).map(|name| field("name", name));
        block('{', name.into_iter().chain(list("waypoints", lines::<WaypointRecord, _>(route))), '}')
    });
    fields.extend(list("branches", branches));
    fields.extend(list("routes", routes));
    fields.extend(list("pickups", lines::<PickupRecord, _>(&draft.pickups)));
    fields.extend(list("obstacles", lines::<ObstacleRecord, _>(&draft.obstacles)));
    fields.extend(list("surfaces", lines::<SurfaceRecord, _>(&draft.surfaces)));
    fields.extend(list("patches", lines::<PatchRecord, _>(&draft.patches)));
    fields.extend(list("jumps", lines::<JumpRecord, _>(&draft.jumps)));
    fields.extend(list("grid", lines::<PoseRecord, _>(&draft.grid)));
    block('{', fields, '}') + "\n"
}

fn course(gates: &[Gate], road: &[RoadPoint]) -> impl Iterator<Item = String> + use<> {
    list("gates", lines::<GateRecord, _>(gates)).into_iter().chain(list("road", lines::<RoadRecord, _>(road)))
}

fn lines<Record: Serialize + From<Part>, Part: Copy>(parts: &[Part]) -> impl Iterator<Item = String> {
    parts.iter().map(|&part| spaced(Record::from(part)))
}

/// For a value that holds no text, so that its punctuation can be spaced blindly.
fn spaced(value: impl Serialize) -> String {
    compact(value).replace(':', ": ").replace(',', ", ")
}

fn compact(value: impl Serialize) -> String {
    // Only a map with keys that are not strings can fail, and there is none.
    plain_json(&serde_json::to_string(&value).unwrap_or_default())
}

fn field(name: &str, value: impl Serialize) -> String {
    format!("\"{name}\": {}", compact(value))
}

fn list(name: &str, items: impl Iterator<Item = String>) -> Option<String> {
    let items: Vec<String> = items.collect();
    (!items.is_empty()).then(|| format!("\"{name}\": {}", block('[', items, ']')))
}

fn block(open: char, items: impl IntoIterator<Item = String>, close: char) -> String {
    let items: Vec<String> = items.into_iter().collect();
    format!("{open}\n  {}\n{close}", items.join(",\n").replace('\n', "\n  "))
}
