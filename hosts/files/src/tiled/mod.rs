//! Tiled maps, TMX or JSON. There is no convention for drawing a track, so this reads what designers do.

mod cast;
mod course;
mod doubts;
mod gates;
mod going;
mod linked;
mod map;
mod names;
mod object;
mod order;
mod projection;
mod properties;
mod raw;
mod routes;
mod scenery;
mod shape;
mod start;
mod tiles;
mod tileset;
mod tmx;

use std::path::Path;

use chicane::{MAX_PICKUPS, Pose, Track, TrackError, TrackFault, TrackItem};

use crate::error::{Error, Result, refuse};
use crate::text::{key, quoted};
use crate::track::draft::Draft;
use crate::{ReadOptions, TrackFile};
use cast::Cast;
use map::Map;
use names::Role;
use object::Object;
pub(crate) use object::way;
use scenery::Way;

/// The library refuses more, and finding each slot on the road is a scan.
const MAX_GRID_SLOTS: usize = 1024;

/// The most warnings that are kept.
const MAX_WARNINGS: usize = 20;

pub(crate) fn read(text: &str, folder: Option<&Path>, options: &ReadOptions) -> Result<TrackFile> {
    let map = Map::new(raw::Document::parse(text)?, folder)?;
    let mut draft = Draft { y_down: true, width: options.width.map(|width| width as f32), ..Draft::new() };
    draft.name = map.properties.get("name").unwrap_or_default().into();
    let cast = Cast::new(&map, options, &mut draft.warnings)?;

    let mut closed = stated_closed(&map, options)?;
    if let Some(layer) = &options.road {
        tiles::pave(&mut draft, &map, layer, &ReadOptions { closed, ..options.clone() })?;
        closed = Some(draft.closed);
    } else if options.start.is_some() || options.heading.is_some() {
        draft
            .warnings
            .push("the start and the heading given are not used: they are for a road on a tile layer".into());
    }

    // They go last, so that the others are numbered as their objects are.
    let blocks = std::mem::take(&mut draft.obstacles);
    let mut reader = Reader { draft, sources: Sources::default() };
    let grid = reader.course(&cast, options, closed)?;
    let course = reader.draft.build().map_err(|why| reader.sources.explain(why))?;
    reader.grid(&grid, &course)?;
    reader.pickups(&cast, &course)?;
    reader.obstacles(&cast, &Way::of(&course), options.obstacles.is_some())?;

    reader.sectors(&map, &course);

    let Reader { mut draft, sources } = reader;
    draft.obstacles.extend(blocks);
    let going = going::objects(&map, &cast);
    going::add(&mut draft, &going, &course);
    doubts::voice(&map, &cast, &going, &mut draft.warnings);
    if draft.warnings.len() > MAX_WARNINGS {
        let more = draft.warnings.drain(MAX_WARNINGS..).count();
        draft.warnings.push(format!("and {more} more warnings"));
    }
    draft.scaled(options.scale).finish(|why| sources.explain(why))
}

fn stated_closed(map: &Map, options: &ReadOptions) -> Result<Option<bool>> {
    let Some(text) = map.properties.get("closed").filter(|_| options.closed.is_none()) else {
        return Ok(options.closed);
    };
    match object::flag(text) {
        None => refuse!("the map's property \"closed\" is {}, and should be true or false", quoted(text)),
        closed => Ok(closed),
    }
}

/// The object behind each item of the draft.
#[derive(Default)]
struct Sources<'a> {
    gates: Vec<&'a Object>,
    routes: Vec<Vec<&'a Object>>,
    pickups: Vec<&'a Object>,
    obstacles: Vec<&'a Object>,
    grid: Vec<&'a Object>,
}

impl<'a> Sources<'a> {
    fn explain(&self, why: TrackError) -> Error {
        let advice = match why.fault {
            TrackFault::OutOfOrder if !self.routes.is_empty() => " (see --order, or try --waypoints none)",
            TrackFault::OutOfOrder => " (see --order)",
            TrackFault::TooFewGates(_) | TrackFault::Empty => " (see --gates, --waypoints and --open)",
            _ => "",
        };
        self.of(why.item)
            .map(Object::place)
            .into_iter()
            .fold(Error::new(format_args!("{why}{advice}")), Error::at)
    }

    fn of(&self, item: TrackItem) -> Option<&'a Object> {
        let source = match item {
            TrackItem::Gate(index) => self.gates.get(index),
            TrackItem::Route(route) => self.routes.get(route)?.first(),
            TrackItem::Waypoint(route, index) => self.routes.get(route)?.get(index),
            TrackItem::Pickup(index) => self.pickups.get(index),
            TrackItem::Obstacle(index) => self.obstacles.get(index),
            TrackItem::GridSlot(index) => self.grid.get(index),
            _ => None,
        };
        source.copied()
    }
}

struct Reader<'a> {
    draft: Draft,
    sources: Sources<'a>,
}

impl<'a> Reader<'a> {
    fn grid(&mut self, objects: &[&'a Object], course: &Track<Vec<u32>>) -> Result<()> {
        let mut notes = Vec::new();
        let ordered =
            order::sorted(objects, None, &mut notes).and_then(|ordered| ordered.complete(&mut notes));
        self.sources.grid = ordered.unwrap_or_else(|_| {
            notes = vec!["the grid's numbers give no order, so it is taken in the file's".into()];
            objects.to_vec()
        });
        // No flag orders the grid.
        self.draft.warnings.extend(notes.iter().map(|note| note.trim_end_matches(order::HINT).to_owned()));
        for object in self.sources.grid.iter().take(MAX_GRID_SLOTS + 1) {
            let along_road = || course.locate(object.centre()).direction().into();
            self.draft
                .grid
                .push(Pose::new(object.centre(), object.direction("facing")?.unwrap_or_else(along_road)));
        }
        Ok(())
    }

    fn pickups(&mut self, cast: &Cast<'a>, course: &Track<Vec<u32>>) -> Result<()> {
        let mut objects: Vec<_> = cast.objects(Role::Pickups).collect();
        if objects.len() > MAX_PICKUPS {
            objects.retain(|object| object.find(&["freeze"]).is_some());
            self.draft
                .warnings
                .push(format!("of more than {MAX_PICKUPS} pickups, only those with a freeze are read"));
        }
        // A pickup that is drawn as a point takes a lane of a road with four.
        let start = course.section(0.0);
        for object in &objects {
            self.draft.pickups.push(scenery::pickup(object, (start.left + start.right) / 8.0)?);
        }
        self.sources.pickups = objects;
        Ok(())
    }

    /// Shapes that the course runs into are left out, unless the designer or the user calls them obstacles.
    fn obstacles(&mut self, cast: &Cast<'a>, way: &Way, chosen: bool) -> Result<()> {
        for troupe in cast.of(Role::Obstacles) {
            let (mut in_the_way, is_called_so) = (Vec::new(), key(&troupe.layer.name).contains("obstacle"));
            for &object in &troupe.objects {
                let pieces = scenery::obstacles(object)?;
                // A class such as `tyres` or `cones` may be a thing that cars knock aside.
                let is_solid = object.class.is_empty() || names::role(&object.class).is_some();
                let is_meant = chosen || troupe.named_by.is_none() || (is_called_so && is_solid);
                if pieces.is_empty() {
                    self.draft.warnings.push(format!("{}: left out, for it has no size", object.place()));
                } else if !is_meant && way.runs_into(object, &pieces) {
                    in_the_way.push(object);
                } else {
                    self.sources.obstacles.extend(pieces.iter().map(|_| object));
                    self.draft.obstacles.extend(pieces);
                }
            }
            if let [first, rest @ ..] = &in_the_way[..] {
                let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
                let reason =
                    if way.is_guessed { "with no waypoints, the road is a guess and" } else { "the route" };
                let place = first.place();
                self.draft
                    .warnings
                    .push(format!("{place}{more}: left out, for {reason} runs into it (see --obstacles)"));
            }
        }
        Ok(())
    }
}
