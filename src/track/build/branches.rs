//! Adding a branch to a finished main course.

use super::{Site, branch_gate, curve};
use crate::geometry::{clamp, lerp};
use crate::track::nodes::{MAIN_ROAD, Road};
use crate::track::search::nearest;
use crate::track::{Branch, Layout, TrackError, TrackItem};

/// The most points that its road has.
pub(super) fn points(branch: &Branch) -> usize {
    if branch.road.is_empty() { curve::points(branch.gates.len() + 2) } else { branch.road.len() }
}

impl Site<'_> {
    pub(super) fn add_branch(
        &mut self,
        layout: &Layout,
        index: usize,
        branch: &Branch,
    ) -> Result<(), TrackError> {
        let road = index as u16 + 1;
        let length = self.pave_branch(layout, branch).map_err(|fault| TrackItem::Branch(index).has(fault))?;
        let is_ribbon = self.view().is_ribbon();
        let derived = branch_gate::derive(layout, branch, is_ribbon);
        let branch =
            &Branch { gates: if derived.is_some() { derived.as_slice() } else { branch.gates }, ..*branch };
        self.add_stated_gates(road, branch.gates);
        let is_directed =
            |gate: usize| is_ribbon || branch.gates.get(gate).is_some_and(|gate| gate.forward.is_some());
        self.place_gates(road, &is_directed)
            .map_err(|(gate, fault)| TrackItem::BranchGate(index, gate).has(fault))?;
        self.link_branch(road, branch);
        self.scale_branch(road, length);
        Ok(())
    }

    fn pave_branch(&mut self, layout: &Layout, branch: &Branch) -> Result<f32, crate::track::TrackFault> {
        // The main gates as placed, which know their forward side.
        let [from, to] = [branch.from, branch.to].map(|gate| match self.view().is_ribbon() {
            true => layout.gates.get(gate).map(|gate| self.gate_in_space(&self.road(MAIN_ROAD), gate)),
            false => self.view().gate(gate),
        });
        let mut paver = self.paver();
        if branch.road.is_empty() {
            let gate =
                |index: usize| index.checked_sub(1).map_or(from, |own| branch.gates.get(own).copied().or(to));
            curve::through(branch.gates.len() + 2, &gate, false, layout.width, &mut |point| paver.add(point));
        }
        branch.road.iter().for_each(|point| paver.add(*point));
        paver.finish(false)
    }

    fn link_branch(&mut self, road: u16, branch: &Branch) {
        let (from, to, derived) = (branch.from as u16, branch.to as u16, branch.road.is_empty());
        self.header.roads.update(self.words, road.into(), |road| *road = Road { from, to, derived, ..*road });
        self.link_branch_gates(&self.road(road));
    }

    pub(super) fn link_branch_gates(&mut self, &Road { from, to, first_gate, end_gate, .. }: &Road) {
        self.update_gate(from, &mut |gate| gate.forks = true);
        for index in first_gate..end_gate {
            self.update_gate(index, &mut |gate| {
                gate.previous = Some(if index == first_gate { from } else { index - 1 });
                gate.next = Some(if index + 1 == end_gate { to } else { index + 1 });
            });
        }
    }

    /// Renumbers a branch to agree with the main road at both its ends, and at the finish line if it has one.
    fn scale_branch(&mut self, index: u16, length: f32) {
        let (track, road, main) = (self.view(), self.road(index), self.road(MAIN_ROAD));
        let (lap, low) = (track.length(), self.gate_station(road.from));
        let high = self.gate_station(road.to) + if road.to < road.from { lap } else { 0.0 };
        let abreast = |node: u32| {
            let node = track.node(node)?;
            let (foot, _) = nearest(&mut track.stretches(&main, low, high), node.at, Some(node.z))?;
            Some(clamp(foot.station, low, high))
        };
        let finish = (road.first_gate..road.end_gate)
            .filter_map(|gate| track.placed_gate(gate))
            .find(|gate| gate.finish);
        let (start, end) = match (abreast(road.first_node), abreast(road.last_node)) {
            (Some(start), Some(end)) if start < end && (finish.is_none() || (start < lap && lap < end)) => {
                (start, end)
            }
            _ => (low, high),
        };
        let (before, after) = (Some(track.segment_at(&main, start)), Some(track.segment_at(&main, end)));
        self.header.roads.update(self.words, index.into(), |road| *road = Road { before, after, ..*road });

        let part = |value: f32, from: f32, to: f32| clamp((value - from) / (to - from), 0.0, 1.0);
        self.restation(index, &|along| match finish.map(|gate| gate.station) {
            Some(line) if along < line => lerp(start, lap, part(along, 0.0, line)),
            Some(line) => lerp(lap, end, part(along, line, length)),
            None => lerp(start, end, part(along, 0.0, length)),
        });
        self.separate_gates(road.first_gate..road.end_gate, low + 2.0 * f32::EPSILON * lap, high);
    }
}
