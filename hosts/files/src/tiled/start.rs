//! The start and the finish: which objects are lines and which a grid, and whether the course is a circuit.

use glam::Vec2;

use super::cast::{Cast, marked_line};
use super::gates::Found;
use super::names::Role;
use super::object::Object;
use super::shape::length_through;
use crate::error::Result;
use crate::statistics::median;

/// A start and a finish that are further apart than so many of their lengths are the ends of an open course.
const APART: f32 = 3.0;

/// So is a course whose way back to its start would be this share of the way out.
const WAY_BACK: f32 = 0.8;

#[derive(Default)]
pub(super) struct Start<'a> {
    start: Option<&'a Object>,
    finish: Option<&'a Object>,
    pub grid: Vec<&'a Object>,
}

impl<'a> Start<'a> {
    /// Where the user has `chosen` the gates, two rivals for a line are no error: neither is the line.
    pub fn find(
        cast: &Cast<'a>,
        found: &Found<'a>,
        chosen: bool,
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let usual = median(found.gates.iter().map(|gate| gate.patch.length()));
        let mut this = Self { grid: cast.objects(Role::Grid).collect(), ..Self::default() };
        for role in [Role::Start, Role::Finish] {
            let marked = found.gates.iter().copied().filter(|gate| marked_line(gate) == Some(role));
            let mut lines: Vec<&Object> = marked.collect();
            let loose: Vec<_> = found.lines.iter().filter(|line| line.0 == role).map(|line| line.1).collect();
            for objects in cast.of(role).map(|troupe| &troupe.objects).chain([&loose]) {
                for &object in objects {
                    let patch = object.patch;
                    let spans_road = usual.is_some_and(|usual| 2.0 * patch.length() >= usual);
                    let is_lone = objects.len() == 1;
                    // A car is twice as long as it is wide, or a little more.
                    let is_stripe =
                        patch.is_thin() && (usual.is_none() || patch.length() > 3.0 * patch.width());
                    match role {
                        _ if patch.is_thin() && spans_road => lines.push(object),
                        _ if is_lone && is_stripe => lines.push(object),
                        _ if is_lone && spans_road => lines.push(object),
                        Role::Finish if is_lone && !object.shape.is_point() => lines.push(object),
                        Role::Finish => {
                            warnings.push(format!("{}: left out, for it is no line", object.place()))
                        }
                        _ => this.grid.push(object),
                    }
                }
            }
            let rival = lines.iter().find(|other| !coincide(lines[0], other));
            if let (Some(rival), false) = (rival, chosen) {
                let (first, what) = (lines[0].place(), if role == Role::Start { "start" } else { "finish" });
                return Err(rival.error(format_args!(
                    "it and {first} could each be the {what} line: keep one, or list the gates' layers with --gates"
                )));
            }
            let line = lines.first().copied().filter(|_| rival.is_none());
            *(if role == Role::Start { &mut this.start } else { &mut this.finish }) = line;
        }
        Ok(this)
    }

    /// Whether the course is a circuit, where nobody has said.
    pub fn seems_closed(&self, route: Option<Vec<Vec2>>, gates: &[Vec2], warnings: &mut Vec<String>) -> bool {
        let line = self.start.or(self.finish).map(Object::centre);
        let course = route.unwrap_or_else(|| line.into_iter().chain(gates.iter().copied()).collect());
        let is_one_way =
            |first: &Vec2, last: &Vec2| first.distance(*last) > WAY_BACK * length_through(&course, false);
        let reason = match (self.start, self.finish, &course[..]) {
            (Some(start), Some(finish), _) if are_apart(start, finish) => {
                "it starts and finishes in different places"
            }
            (_, _, [first, _, .., last]) if is_one_way(first, last) => "it does not come back to its start",
            _ => return true,
        };
        warnings.push(format!("the course is taken to be open, for {reason} (see --open and --closed)"));
        false
    }

    /// Puts the lines among the gates: on a circuit the finish first, on an open course one at each end.
    /// Where the user has `listed` several layers, a line among them keeps the place that it was given.
    pub fn join(&self, gates: &mut Vec<&'a Object>, closed: bool, listed: bool, warnings: &mut Vec<String>) {
        let twin = |gates: &[&Object], line| gates.iter().position(|gate| coincide(gate, line));
        let (first, last) =
            if closed { (self.finish.or(self.start), None) } else { (self.start, self.finish) };
        if let Some(line) = first {
            match twin(gates, line) {
                Some(at) if closed && !listed => gates.rotate_left(at),
                Some(_) => {}
                // The user has listed a start line, and that is where laps begin.
                None if listed && self.start.is_some_and(|start| twin(gates, start).is_some()) => {}
                None => gates.insert(0, line),
            }
        }
        gates.extend(last.filter(|&line| twin(gates, line).is_none()));
        for line in
            [self.start, self.finish].into_iter().flatten().filter(|&line| twin(gates, line).is_none())
        {
            warnings.push(format!(
                "{}: left out, for a circuit has one line (see --open and --gates)",
                line.place()
            ));
        }
        // A lap's last gate is often its first, drawn again.
        if closed && gates.len() > 2 && coincide(gates[0], gates[gates.len() - 1]) {
            gates.pop();
        }
    }

    /// The line from which racers start.
    pub fn line(&self, closed: bool) -> Option<&'a Object> {
        if closed { self.finish.or(self.start) } else { self.start }
    }

    pub fn is_finish(&self, line: &Object) -> bool {
        self.finish.is_some_and(|finish| finish.is(line))
    }
}

fn are_apart(one: &Object, other: &Object) -> bool {
    let (a, b) = (one.patch, other.patch);
    a.centre.distance(b.centre) > APART * a.length().max(b.length())
}

/// Whether two objects are one gate, drawn twice.
fn coincide(one: &Object, other: &Object) -> bool {
    let (a, b) = (one.patch, other.patch);
    let (apart, along) = (b.centre - a.centre, a.long.normalize_or(Vec2::X));
    let parallel = !(a.is_thin() && b.is_thin()) || along.perp_dot(b.long.normalize_or_zero()).abs() < 0.3;
    let length = a.length().max(b.length());
    let touching = along.perp_dot(apart).abs() <= (a.width() + b.width()) / 2.0 + 0.02 * length;
    one.is(other) || (parallel && touching && along.dot(apart).abs() <= length / 2.0)
}
