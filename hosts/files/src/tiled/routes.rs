//! Routes: a polyline, a polygon, or a layer of points or circles.

use chicane::{Gate, Waypoint};
use glam::Vec2;

use super::cast::{Cast, marked_line};
use super::gates::one_each;
use super::names::Role;
use super::object::Object;
use super::order;
use super::shape::{Shape, distance_to, length_through, sides};
use crate::error::{Result, refuse};
use crate::line::ends_where_it_starts;
use crate::text::quoted;

/// The most waypoints in a map. Each is compared with every gate.
const MAX_WAYPOINTS: usize = 16_384;

/// Unnumbered points or gates are sorted where that shortens the way through them to this share, or less.
const SHORTER: f32 = 0.9;

pub(super) struct Route<'a> {
    pub name: String,
    /// Each with the object that it came from.
    pub stops: Vec<(Waypoint, &'a Object)>,
    /// Whether it is drawn as coming back to its start.
    pub is_loop: bool,
    /// False where the order is just the file's.
    is_stated: bool,
}

pub(super) fn find<'a>(
    cast: &Cast<'a>,
    by: Option<&str>,
    warnings: &mut Vec<String>,
) -> Result<Vec<Route<'a>>> {
    let troupes: Vec<_> = cast.of(Role::Waypoints).collect();
    let is_drawn = |object: &&Object| object.shape.points().is_some();
    let mut routes = Vec::new();
    if let Some(lists) =
        one_each(&troupes).filter(|lists| lists.len() > 1 && !lists.iter().flatten().any(is_drawn))
    {
        return Ok(vec![Route::through(String::new(), &lists.concat(), true)?]);
    }
    for troupe in troupes {
        let (drawn, marks): (Vec<&Object>, Vec<&Object>) = troupe.objects.iter().copied().partition(is_drawn);
        for &object in &drawn {
            let name = if object.name.is_empty() { &*object.layer } else { &object.name };
            routes.push(Route::through(name.into(), &[object], true)?);
        }
        match marks[..] {
            [] => {}
            [lone] | [lone, _] if !drawn.is_empty() => {
                warnings.push(format!("{}: left out, for the route is the layer's polyline", lone.place()));
            }
            _ => {
                // `--order` speaks of the gates, and of waypoints only where it can.
                let fits = by.is_some_and(|by| order::sorted(&marks, Some(by), &mut Vec::new()).is_ok());
                let mut ordered = order::sorted(&marks, by.filter(|_| fits), warnings)?;
                for (role, first) in [(Role::Start, true), (Role::Finish, false)] {
                    let ends = ordered.unnumbered.extract_if(.., |object| marked_line(object) == Some(role));
                    let at = if first { 0 } else { ordered.objects.len() };
                    ordered.objects.splice(at..at, ends);
                }
                let is_stated = ordered.is_stated;
                routes.push(Route::through(
                    troupe.layer.name.to_string(),
                    &ordered.complete(warnings)?,
                    is_stated,
                )?);
            }
        }
    }
    let count: usize = routes.iter().map(|route| route.stops.len()).sum();
    if count > MAX_WAYPOINTS {
        refuse!("the map has {count} waypoints, and the limit is {MAX_WAYPOINTS}");
    }
    Ok(routes)
}

/// Drops a pit lane, a cut or a scrap: a route has to go the whole way, for drivers follow it and the road does too.
pub(super) fn keep_whole(routes: &mut Vec<Route>, gates: &[Vec2], warnings: &mut Vec<String>) {
    let length = |route: &Route| length_through(&route.points(), route.is_loop);
    let course = routes.iter().map(length).fold(length_through(gates, false), f32::max);
    for route in routes.extract_if(.., |route| length(route) < course / 2.0) {
        warnings.push(format!(
            "the route {} is left out, for it is under half as long as the course",
            quoted(&route.name)
        ));
    }
}

impl<'a> Route<'a> {
    pub fn through(name: String, objects: &[&'a Object], is_stated: bool) -> Result<Self> {
        let mut stops = Vec::new();
        for &object in objects {
            let drawn = matches!(object.shape, Shape::Ellipse(_)).then(|| object.patch.length() / 2.0);
            let mut waypoint = Waypoint::new(object.centre());
            waypoint.speed = object.number(&["speed"])?;
            waypoint.radius = object.number(&["distance", "radius"])?.or(drawn);
            for point in object.shape.points().unwrap_or(&[waypoint.at.into()]) {
                waypoint.at = point.to_array();
                stops.push((waypoint, object));
            }
        }
        stops.dedup_by_key(|(waypoint, _)| waypoint.at);
        let is_repeated = ends_where_it_starts(&stops, |(waypoint, _)| waypoint.at);
        stops.truncate(stops.len() - usize::from(is_repeated));
        let is_loop = is_repeated || matches!(objects, [object] if matches!(object.shape, Shape::Polygon(_)));
        Ok(Self { name, stops, is_loop, is_stated })
    }

    pub fn points(&self) -> Vec<Vec2> {
        self.stops.iter().map(|(waypoint, _)| waypoint.at.into()).collect()
    }

    /// Puts unnumbered gates in the order in which the route passes them, where the file's is plainly not that.
    pub fn sort(&self, gates: &mut Vec<&Object>, warnings: &mut Vec<String>) {
        let points = self.points();
        let place = |gate: &&Object| {
            let at = gate.centre();
            let legs = sides(&points, true)
                .enumerate()
                .map(|(index, leg)| (distance_to(leg, at), index, leg[0].distance(at)));
            legs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index, along)| (index, along.to_bits()))
        };
        let mut sorted = gates.clone();
        sorted.sort_by_cached_key(place);
        let round = |gates: &[&Object]| {
            length_through(&gates.iter().map(|gate| gate.centre()).collect::<Vec<_>>(), true)
        };
        if self.is_stated && round(&sorted) < SHORTER * round(gates) {
            warnings.push(format!(
                "that order is not the course's, so they are sorted along {}",
                quoted(&self.name)
            ));
            let first = sorted.iter().position(|gate| gate.is(gates[0])).filter(|_| self.is_loop);
            sorted.rotate_left(first.unwrap_or(0));
            *gates = sorted;
        }
    }

    /// Lets the gates settle what the drawing leaves open: the order of unnumbered points, and the direction.
    pub fn follow(&mut self, gates: &[Gate], closed: bool, warnings: &mut Vec<String>) {
        let name = quoted(&self.name);
        let places: Vec<f32> =
            self.points().into_iter().filter_map(|point| place_among(gates, closed, point)).collect();
        // Two gates of a circuit are in order either way round.
        let gates_tell = gates.len() >= 2 + usize::from(closed);
        if !self.is_stated {
            let mut sorted: Vec<_> = places.iter().zip(self.stops.iter().copied()).collect();
            sorted.sort_by(|a, b| a.0.total_cmp(b.0));
            let points: Vec<Vec2> = sorted.iter().map(|(_, (waypoint, _))| waypoint.at.into()).collect();
            if gates_tell
                && length_through(&points, closed) < SHORTER * length_through(&self.points(), closed)
            {
                warnings
                    .push(format!("the waypoints of {name} have no numbers, and are sorted along the gates"));
                self.stops = sorted.into_iter().map(|(_, stop)| stop).collect();
                return;
            }
            warnings
                .push(format!("the waypoints of {name} have no numbers, and are taken in the file's order"));
        }
        let lap = gates.len() as f32;
        let gain =
            |[from, to]: [f32; 2]| to - from - if closed { lap * ((to - from) / lap).round() } else { 0.0 };
        if gates_tell && sides(&places, closed).map(gain).sum::<f32>() < -0.5 * (lap - 1.0) {
            warnings
                .push(format!("the route {name} runs against the order of the gates, and is turned round"));
            self.stops.reverse();
        }
    }
}

/// Where a point lies, counted in gates: 2.5 is halfway from gate 2 to gate 3.
fn place_among(gates: &[Gate], closed: bool, point: Vec2) -> Option<f32> {
    let fit = |(index, [from, to]): (usize, [Gate; 2])| {
        let [a, b, c, d] = [from.a, from.b, to.a, to.b].map(|corner| Vec2::from(corner) - point);
        let holds = |[p, q, r]: [Vec2; 3]| {
            let turns = [p.perp_dot(q), q.perp_dot(r), r.perp_dot(p)];
            turns.iter().all(|&turn| turn >= 0.0) || turns.iter().all(|&turn| turn <= 0.0)
        };
        let is_between = [[a, b, c], [a, b, d], [a, c, d], [b, c, d]].into_iter().any(holds);
        let (behind, ahead) = (a.midpoint(b), c.midpoint(d));
        let way = behind.length() + ahead.length();
        (!is_between, way - behind.distance(ahead), index as f32 + behind.length() / way)
    };
    let best =
        sides(gates, closed).enumerate().map(fit).min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    best.map(|(_, _, place)| place)
}
