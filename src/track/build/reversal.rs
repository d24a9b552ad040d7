//! Turning a built track round, in its own storage.

use core::ops::Range;

use super::Site;
use super::identity::{identify, identify_surfaces};
use crate::geometry::{MAX_COORDINATE, clamp, vector};
use crate::table::{Record, Table};
use crate::track::nodes::{MAIN_ROAD, Node, Road};
use crate::track::ribbon::{Frame, Rates};
use crate::track::view::{Header, PlacedGate};
use crate::track::{Pose, Section, Waypoint};

pub(in crate::track) fn reverse(header: Header, words: &mut [u32]) -> Header {
    let mut site = Site { header, words };
    let (count, closed) = (header.main_gates, header.closed);
    let renumber = |gate: u16| if closed { (count - gate) % count } else { count - 1 - gate };
    site.header.sector_ends.turn_round(renumber);
    if !site.view().has_road() {
        return site.header;
    }
    site.lift_grid();
    for road in 0..header.roads.len() as u16 {
        site.turn_road(road, &renumber);
    }
    for road in 0..header.roads.len() as u16 {
        site.turn_gates(road);
    }
    site.turn_furniture();
    site.lay_grid();
    if site.view().is_ribbon() {
        site.turn_in_space();
    }
    Header { id: identify(site.view()), surfaces_id: identify_surfaces(site.view()), ..site.header }
}

fn reverse_rows<R: Record + Copy>(table: Table<R>, words: &mut [u32], rows: Range<usize>) {
    for (low, high) in rows.clone().zip(rows.rev()).take_while(|(low, high)| low < high) {
        if let (Some(first), Some(second)) = (table.get(words, low), table.get(words, high)) {
            table.update(words, low, |row| *row = second);
            table.update(words, high, |row| *row = first);
        }
    }
}

fn mirrored(road: &Road, segment: u32) -> u32 {
    road.first_node + road.last_node - 1 - segment
}

impl Site<'_> {
    /// A station as counted from the new start.
    fn turned(&self, station: f32) -> f32 {
        if self.header.closed { 0.0 - station } else { self.header.length - station }
    }

    fn turn_road(&mut self, index: u16, renumber: &dyn Fn(u16) -> u16) {
        let (road, main) = (self.road(index), self.road(MAIN_ROAD));
        let nodes = road.first_node as usize..road.last_node as usize + 1;
        // A branch's stations count on from its fork's, which lies within the lap.
        let laps = match () {
            () if index == MAIN_ROAD || !self.header.closed => 0.0,
            () if 0 < road.to && road.to < road.from => 2.0,
            () => 1.0,
        };
        let origin = self.turned(0.0) + laps * self.header.length;
        reverse_rows(self.header.nodes, self.words, nodes.clone());
        for node in nodes {
            self.header.nodes.update(self.words, node, |node| {
                *node = Node { left: node.right, right: node.left, station: origin - node.station, ..*node };
            });
        }
        // A branch's ends are square, whatever they lead to.
        self.survey(&if road.closed { road } else { Road { before: None, after: None, ..road } });
        if index != MAIN_ROAD {
            let [before, after] = [road.after, road.before].map(|end| end.map(|end| mirrored(&main, end)));
            let turned = Road { before, after, from: renumber(road.to), to: renumber(road.from), ..road };
            self.header.roads.update(self.words, index.into(), |road| *road = turned);
        }
    }

    /// The main road's come first.
    fn turn_gates(&mut self, index: u16) {
        let (road, Header { closed, main_gates, length, .. }) = (self.road(index), self.header);
        let keeps_line = index == MAIN_ROAD && closed;
        let moved = usize::from(road.first_gate) + usize::from(keeps_line)..road.end_gate.into();
        reverse_rows(self.header.gates, self.words, moved);
        for number in road.first_gate..road.end_gate {
            self.update_gate(number, &mut |gate| {
                let station = if closed && gate.finish { 0.0 } else { length - gate.station };
                *gate = PlacedGate { station, segment: mirrored(&road, gate.segment), forks: false, ..*gate };
                gate.face(-gate.threshold.forward());
                if index == MAIN_ROAD {
                    gate.link(number, main_gates, closed);
                }
            });
        }
        if index != MAIN_ROAD {
            self.link_branch_gates(&road);
        }
    }

    /// What only a ribbon has. The rest has been turned already.
    fn turn_in_space(&mut self) {
        let Header { frames, stated_gates, stated, furniture, closed, .. } = self.header;
        self.header.is_turned ^= true;
        for index in 0..self.header.roads.len() as u16 {
            let road = self.road(index);
            reverse_rows(frames, self.words, road.first_node as usize..road.last_node as usize + 1);
            let kept = usize::from(index == MAIN_ROAD && closed);
            reverse_rows(stated_gates, self.words, usize::from(road.first_gate) + kept..road.end_gate.into());
        }
        for node in 0..frames.len() as u32 {
            self.update_frame(node, &mut |frame| {
                let Frame { tangent, across, excess_angle, rates, .. } = *frame;
                let rates = Rates {
                    turn: -rates.turn,
                    twist_change: -rates.twist_change,
                    scale_change: -rates.scale_change,
                    ..rates
                };
                *frame = Frame {
                    tangent: -tangent,
                    across: -across,
                    excess_angle: -excess_angle,
                    rates,
                    ..*frame
                };
            });
        }
        for index in 0..stated_gates.len() {
            stated_gates.update(self.words, index, |gate| {
                gate.forward = gate.forward.map(|it| it.map(|part| 0.0 - part))
            });
        }
        self.turn_routes(stated.waypoints);
        for index in 0..stated.grid.len() {
            let Some(slot) = furniture.grid.get(self.words, index) else { continue };
            let turned = self.view().pose_in_space(None, slot);
            stated.grid.update(self.words, index, |slot| *slot = turned);
        }
    }

    fn turn_routes(&mut self, waypoints: Table<Waypoint>) {
        let (Header { route_ends, closed, .. }, mut start) = (self.header, 0);
        for route in 0..route_ends.len() {
            let end = route_ends.get(self.words, route).unwrap_or(0) as usize;
            reverse_rows(waypoints, self.words, start + usize::from(closed)..end);
            start = end;
        }
    }

    fn turn_furniture(&mut self) {
        let Header { furniture, surfaces, jumps, .. } = self.header;
        self.turn_routes(furniture.waypoints);
        let turned_span = |site: &Self, from: f32, to: f32| {
            let span = site.view().span(from, to);
            let from = site.view().lap_distance(site.turned(from + span));
            (from, from + span)
        };
        for index in 0..surfaces.len() {
            // One that covers a whole branch has no distances.
            let Some(old) = surfaces.get(self.words, index).filter(|it| it.to != MAX_COORDINATE) else {
                continue;
            };
            let span = turned_span(self, old.from, old.to);
            surfaces.update(self.words, index, |surface| (surface.from, surface.to) = span);
        }
        for index in 0..jumps.len() {
            let Some(old) = jumps.get(self.words, index) else { continue };
            let span = turned_span(self, old.from, old.to);
            jumps.update(self.words, index, |jump| (jump.from, jump.to) = span);
        }
    }

    /// Restates each slot by the road: its station, its share of the way across, and its height above it.
    fn lift_grid(&mut self) {
        self.update_grid(&|site, slot| {
            let track = site.view();
            let station = track.station_near(track.find(slot.at.into(), Some(slot.z)).station, 0.0);
            let section = track.section(station);
            let offset = vector(section.direction).perp_dot(vector(slot.at) - vector(section.at));
            let across = clamp((offset + section.right) / section.width(), 0.0, 1.0);
            Pose { at: [station, across], z: slot.z - section.z, ..slot }
        });
    }

    fn lay_grid(&mut self) {
        self.update_grid(&|site, Pose { at: [station, across], z, .. }| {
            let section @ Section { direction, right, .. } = site.view().section(station);
            Pose::new(section.beside(across * section.width() - right), direction).z(section.z + z)
        });
    }

    fn update_grid(&mut self, change: &dyn Fn(&Self, Pose) -> Pose) {
        for index in 0..self.header.furniture.grid.len() {
            let Some(slot) = self.header.furniture.grid.get(self.words, index) else { continue };
            let changed = change(self, slot);
            self.header.furniture.grid.update(self.words, index, |slot| *slot = changed);
        }
    }
}
