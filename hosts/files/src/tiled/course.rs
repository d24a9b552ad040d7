//! The course of a map: its gates, routes and sectors, and which way round its road is driven.

use chicane::{Gate, Track};
use glam::Vec2;

use super::cast::Cast;
use super::map::Map;
use super::object::{self, Object};
use super::routes::{self, Route};
use super::start::Start;
use super::{Reader, gates};
use crate::ReadOptions;
use crate::error::Result;

impl<'a> Reader<'a> {
    /// Gates and routes. Gives the objects of the start that turned out to be its grid.
    pub(super) fn course(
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
        let road = || self.draft.road.iter().map(|point| point.at.into()).collect();
        let path = routes.first().map_or_else(road, Route::points);
        self.draft.gates = gates::segments(&objects, &path, closed, self.draft.width, warnings)?;
        self.draft.closed = closed;
        if !self.draft.road.is_empty() {
            self.direct_road(&start, &objects, routes.first(), options)?;
        }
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

    /// Turns a painted road the way that the flags say, or else the map's line, route, gates or grid.
    fn direct_road(
        &mut self,
        start: &Start,
        gates: &[&Object],
        route: Option<&Route>,
        options: &ReadOptions,
    ) -> Result<()> {
        let (line, draft) = (start.line(self.draft.closed), &mut self.draft);
        let first = line.or(gates.first().copied()).map(Object::centre);
        if first.is_some() && options.start.is_some() {
            draft.warnings.push("the start given is not used, for the map has a line or gates".into());
        }
        let at = first.or(options.start.map(Vec2::from));
        let centres: Vec<Vec2> = gates.iter().map(|gate| gate.centre()).collect();
        let passed = match (route, start.grid.first()) {
            (Some(route), _) => route.points(),
            _ if gates.len() >= 2 + usize::from(draft.closed) => centres,
            (_, Some(slot)) => [slot.centre()].into_iter().chain(at).collect(),
            // An open course leads to its finish.
            _ if line.is_none() && !draft.closed => {
                [draft.road[draft.road.len() / 2].at.into()].into_iter().chain(at).collect()
            }
            _ => Vec::new(),
        };
        let stated = draft.gates.first().and_then(|gate| gate.forward).map(Vec2::from);
        let heading = options.heading.map(Vec2::from).or(stated).or(draft.heading_through(&passed, at)?);
        draft.begin(at, heading)
    }

    /// The gates that the map lists, or else those that are marked.
    pub(super) fn sectors(&mut self, map: &Map, course: &Track<Vec<u32>>) {
        let ends_sector =
            |gate: &Object| gate.find(&["endssector"]).and_then(|(_, it)| object::flag(it.text()?));
        let last = course.gate_count() - usize::from(!course.is_closed());
        let marked = (1..last)
            .filter(|&at| self.sources.gates.get(at).is_some_and(|gate| ends_sector(gate) == Some(true)));
        let listed =
            map.properties.get("sectors").map(|text| text.split([',', ';', ' ']).filter(|it| !it.is_empty()));
        let gates =
            listed.map_or_else(|| Some(marked.collect()), |list| list.map(|it| it.parse().ok()).collect());
        let checked = gates.ok_or("they should be gates' numbers, such as 2, 5".into()).and_then(
            |gates: Vec<usize>| {
                course.clone().with_sectors(&gates).map(|_| gates).map_err(|why| why.to_string())
            },
        );
        match checked {
            Ok(gates) => self.draft.sectors = gates,
            Err(why) => self.draft.warnings.push(format!("the sectors are left out: {why}")),
        }
    }

    /// With a route or a road and a lone line, the other gates are derived, and the line replaces the nearest of them.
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
}
