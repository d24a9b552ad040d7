//! Tiled maps, TMX or JSON. There is no convention for drawing a track, so this reads what designers do.

mod cast;
mod gates;
mod linked;
mod map;
mod names;
mod object;
mod order;
mod raw;
mod routes;
mod scenery;
mod shape;
mod start;
mod tmx;

use std::path::Path;

use chicane::{Gate, MAX_PICKUPS, Pose, Track, TrackError, TrackFault, TrackItem};
use glam::Vec2;

use crate::error::{Error, Result, refuse};
use crate::text::{key, quoted};
use crate::track::draft::Draft;
use crate::{ReadOptions, TrackFile};
use cast::Cast;
use map::Map;
use names::Role;
use object::Object;
use routes::Route;
use scenery::Way;
use start::Start;

/// The library refuses more, and finding each slot on the road is a scan.
const MAX_GRID_SLOTS: usize = 1024;

/// The most warnings that are kept.
const MAX_WARNINGS: usize = 20;

pub(crate) fn read(text: &str, folder: Option<&Path>, options: &ReadOptions) -> Result<TrackFile> {
    let map = Map::new(raw::Document::parse(text)?, folder)?;
    let mut draft = Draft { y_down: true, width: options.width.map(|width| width as f32), ..Draft::new() };
    draft.name = map.properties.get("name").unwrap_or_default().into();
    let cast = Cast::new(&map, options, &mut draft.warnings)?;

    let mut reader = Reader { draft, sources: Sources::default() };
    let grid = reader.course(&cast, options, stated_closed(&map, options)?)?;
    let course = reader.draft.build().map_err(|why| reader.sources.explain(why))?;
    reader.grid(&grid, &course)?;
    reader.pickups(&cast, &course)?;
    reader.obstacles(&cast, &Way::of(&course), options.obstacles.is_some())?;

    let Reader { mut draft, sources } = reader;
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
    /// Gates and routes. Gives the objects of the start that turned out to be its grid.
    fn course(
        &mut self,
        cast: &Cast<'a>,
        options: &ReadOptions,
        closed: Option<bool>,
    ) -> Result<Vec<&'a Object>> {
        let (warnings, chosen) = (&mut self.draft.warnings, !options.gates.is_empty());
        let mut found = gates::find(cast, options, warnings)?;
        let mut routes = routes::find(cast, options.order.as_deref(), warnings)?;
        if let ([lone], []) = (&found.gates[..], &routes[..])
            && lone.shape.points().is_some_and(|points| points.len() > 3)
        {
            warnings.push(format!("{}: taken for a route, and the gates are derived from it", lone.place()));
            routes.push(Route::through(String::new(), &std::mem::take(&mut found.gates), true)?);
        }
        if let (true, Some(route)) = (found.is_unnumbered, routes.first()) {
            route.sort(&mut found.gates, warnings);
        }
        let start = Start::find(cast, &found, chosen, warnings)?;

        let centres: Vec<Vec2> = found.gates.iter().map(|gate| gate.centre()).collect();
        routes::keep_whole(&mut routes, &centres, warnings);
        let closed = closed.or(routes.first().filter(|route| route.is_loop).map(|_| true));
        let closed = closed
            .unwrap_or_else(|| start.seems_closed(routes.first().map(Route::points), &centres, warnings));
        let mut objects = found.gates;
        start.join(&mut objects, closed, options.gates.len() > 1, warnings);

        // A gate that is drawn square lies across the route, and the route is put in order by the gates.
        let rough = gates::segments(&objects, &[], closed, self.draft.width, &mut Vec::new())?;
        routes.iter_mut().for_each(|route| route.follow(&rough, closed, warnings));
        let path = routes.first().map(Route::points).unwrap_or_default();
        self.draft.gates = gates::segments(&objects, &path, closed, self.draft.width, warnings)?;
        self.draft.closed = closed;
        for route in routes {
            let (waypoints, sources) = route.stops.into_iter().unzip();
            self.draft.routes.push(waypoints);
            self.draft.route_names.push(route.name);
            self.sources.routes.push(sources);
        }
        if objects.len() == 1 && !path.is_empty() {
            self.derive_gates_round_line(start.is_finish(objects[0]));
        } else {
            self.sources.gates = objects;
        }
        Ok(start.grid)
    }

    /// With a route and a lone line, the other gates are derived, and the line replaces the nearest of them.
    fn derive_gates_round_line(&mut self, is_finish: bool) {
        let Some(line) = self.draft.gates.pop() else { return };
        let middle = |gate: &Gate| Vec2::from(gate.a).midpoint(gate.b.into());
        self.draft.width.get_or_insert(Vec2::from(line.a).distance(line.b.into()));
        let Ok(track) = self.draft.build() else { return };
        let mut gates: Vec<Gate> = track.gates().collect();
        let (along, lap) = (track.locate(middle(&line)).distance(), track.length());
        let apart = |index: &usize| {
            let apart = (track.gate_distance(*index).unwrap_or(0.0) - along).abs();
            if track.is_closed() { apart.min(lap - apart) } else { apart }
        };
        let nearest = (0..gates.len()).min_by(|a, b| apart(a).total_cmp(&apart(b))).unwrap_or(0);
        gates[nearest] = line;
        match (track.is_closed(), is_finish) {
            (true, _) => gates.rotate_left(nearest),
            (false, true) => gates.truncate(nearest + 1),
            (false, false) => gates = gates.split_off(nearest),
        }
        self.draft.gates = gates;
    }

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
            objects.retain(|object| object.property("freeze").is_some());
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
