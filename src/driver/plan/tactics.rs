//! The few things that are worth trying: each is a lane to make for, and perhaps a place to go by on the way.

use super::cost::{GOAL, Outcome};
use super::scene::Scene;
use super::speeds::crosses;
use crate::driver::Mode;
use crate::driver::perceive::{Rival, Room, Sample, Turn, Zone};
use crate::geometry::max;

/// The most that are tried in one replan.
pub(crate) const MAX_TACTICS: usize = 8;
/// Seconds that the inside of the next corner is worth in a pass, if that corner is at hand. It is half as much when
/// the corner is so many seconds off.
const INSIDE: f32 = 0.05;
const INSIDE_TIME: f32 = 2.0;
/// A side is tried if the road soon has this share of the room there. The rival is expected to leave the rest.
const ROOM: f32 = 0.5;
/// It aims within this share of a prize's width, and this many vehicle widths clear of what it shuns.
const AIM: f32 = 0.5;
const SHUNNING: f32 = 0.25;
/// It moves over for a tow that is more than so many of its widths aside, and stays in one until it is within so many
/// seconds of being held up.
const TOW_ASIDE: f32 = 0.3;
const SLINGSHOT: f32 = 2.4;
/// A rival below this share of its own pace is not worth a tow.
const MUCH_SLOWER: f32 = 0.85;
/// One below this share is passed even three abreast.
const THREE_ABREAST: f32 = 0.95;

#[derive(Clone, Copy)]
pub(super) struct Tactic {
    pub mode: Mode,
    pub lane: f32,
    pub via: Option<Via>,
    /// Whether it goes by the rivals ahead that its lane is clear of. If not, it leaves that to chance.
    pub goes_by: bool,
    /// Seconds that it is worth, beyond what the horizon shows.
    pub reward: f32,
}

/// A range of offsets to be in, from one sample to another.
#[derive(Clone, Copy)]
pub(super) struct Via {
    pub first: usize,
    pub last: usize,
    pub room: Room,
}

impl Via {
    pub fn new(scene: &Scene<'_>, [near, far]: [f32; 2], room: Room) -> Self {
        Self { first: scene.horizon.span_at(near).0 - 1, last: scene.horizon.span_at(far).0, room }
    }

    #[inline]
    pub fn holds_at(&self, sample: usize) -> bool {
        (self.first..=self.last).contains(&sample)
    }
}

impl Tactic {
    pub fn new(mode: Mode, lane: f32) -> Self {
        Self { mode, lane, via: None, goes_by: false, reward: 0.0 }
    }

    fn via(self, mode: Mode, via: Via) -> Self {
        Self { mode, via: Some(via), ..self }
    }
}

pub(super) type Tactics = heapless::Vec<Tactic, { MAX_TACTICS - 1 }>;

/// Adds the answers to what the driver would meet if it stayed at `home`, the most pressing first.
pub(super) fn suggest(scene: &Scene<'_>, home: &Outcome, may_pass: bool, tactics: &mut Tactics) {
    let mut offer = |tactic: Tactic| _ = tactics.push(tactic);
    round_solids(scene, home, &mut offer);
    if let Some(holdup) = home.holdup.filter(|_| may_pass) {
        let rival = scene.encounters[holdup.encounter].rival;
        let is_time = scene.slipstream.is_none()
            || scene.horizon.samples[holdup.from].seconds < SLINGSHOT
            || rival.pace < MUCH_SLOWER;
        if is_time && !rival.is_alongside() {
            past_rival(scene, home.tactic.lane, rival, &mut offer);
        }
    }
    for_zones(scene, home, &mut offer);
    if scene.slipstream.is_some()
        && may_pass
        && let Some(rival) = scene.around.rivals.iter().find(|rival| rival.gaps[0] > rival.reach)
        && (rival.settled - home.tactic.lane).abs() > TOW_ASIDE * scene.now.handling.width
    {
        offer(Tactic::new(Mode::Following, rival.settled));
    }
}

/// Through each of the other gaps, where the first thing stands in its way.
fn round_solids(scene: &Scene<'_>, home: &Outcome, offer: &mut impl FnMut(Tactic)) {
    let (Some(at), Some(gaps)) = (home.path.diverted, &scene.around.gaps) else { return };
    for &gap in gaps[at].open.iter().filter(|gap| gap.excess(home.path.offsets[at]) > 0.0) {
        // No sample is held to it: it only settles which gaps the path takes.
        offer(home.tactic.via(Mode::Avoiding, Via { first: at + 1, last: at, room: gap }));
    }
}

/// On either side of a rival, and of any other that is abreast of it there.
fn past_rival(scene: &Scene<'_>, home: f32, rival: &Rival, offer: &mut impl FnMut(Tactic)) {
    let is_abreast = |other: &Rival| {
        let apart = (other.gaps[0] - rival.gaps[0]).abs();
        !core::ptr::eq(other, rival)
            && (other.is_alongside()
                || apart < 2.0 * rival.reach && (other.offset - rival.offset).abs() > rival.spread)
    };
    let others = &scene.around.rivals;
    if rival.pace > THREE_ABREAST && others.iter().any(is_abreast) {
        return;
    }
    let corner = scene.horizon.next_corner(scene.now);
    for side in [1.0, -1.0] {
        let clear = rival.spread + scene.manners.margin + scene.lanes_beyond(rival, -side);
        let lane = side * max(side * home, side * rival.settled + clear);
        let inside = |turn: Turn| max(0.0, side * turn.side) * INSIDE / (1.0 + turn.seconds / INSIDE_TIME);
        let has_room =
            |sample: &Sample| side * sample.room.nearest(lane) > side * rival.settled + ROOM * rival.spread;
        if scene.horizon.samples[..=GOAL].iter().any(has_room) {
            offer(Tactic {
                goes_by: true,
                reward: corner.map_or(0.0, inside),
                ..Tactic::new(Mode::Passing, lane)
            });
        }
    }
}

/// Over the nearest good zone that it would miss and over the richest, and round the first bad one that it would cross.
fn for_zones(scene: &Scene<'_>, home: &Outcome, offer: &mut impl FnMut(Tactic)) {
    let zones = &scene.around.zones.0;
    let good = zones.iter().filter(|zone| zone.attracts() && zone.middle() > 0.0);
    let nearest = good.clone().next();
    let richest = good.reduce(|best, other| if other.price < best.price { other } else { best });
    let richer = richest.filter(|rich| nearest.is_some_and(|near| rich.price < near.price));
    for zone in nearest.into_iter().chain(richer) {
        let room = Room::around(zone.across.middle(), 0.5 * AIM * zone.across.width());
        offer(home.tactic.via(Mode::Collecting, Via::new(scene, [zone.middle(); 2], room)));
    }

    let grazes = |zone: &&Zone| zone.repels() && crosses(scene, &home.path, zone);
    if let Some(zone) = zones.iter().find(grazes) {
        let Room { right, left } =
            zone.across.grown(SHUNNING * scene.now.handling.width + scene.now.handling.leeway());
        for room in [Room { right: left, ..Room::ANY }, Room { left: right, ..Room::ANY }] {
            offer(home.tactic.via(Mode::Avoiding, Via::new(scene, [zone.near, zone.far], room)));
        }
    }
}
