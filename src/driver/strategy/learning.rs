//! Learning the grip from what the vehicle gave against what it was asked for, and from mishaps.

use serde::{Deserialize, Serialize};

use crate::driver::control::Strain;
use crate::driver::experience::{Grips, STRETCHES, stretch};
use crate::driver::perceive::Context;
use crate::driver::{MAX_NEIGHBOURS, Neighbour};
use crate::geometry::{Vec2, lerp, max, min, squared};
use crate::track::TrackView;

/// The share by which its idea of the grip changes after a corner with no mistake.
const NUDGE: f32 = 0.008;
/// It dares more only where the vehicle gave this share of what it counted on. The most grip is asked for on the way
/// out of a corner, where finding too little costs nothing.
const PROOF: f32 = 0.99;
/// A track that is all one bend has no way out. There, so many stretches in a row at the planned load are proof too.
const UNTESTED: u8 = 8;
const AS_PLANNED: core::ops::Range<f32> = 0.962..0.98;
/// A stretch with less load than this says nothing of the grip.
const LOADED: f32 = 0.85;
/// How far it has run wide, in vehicle widths, when it has no room left, and when it has made a mistake.
const NEARLY_WIDE: f32 = 0.08;
const WIDE: f32 = 0.2;
/// The share of the grip by which it corners less hard than was asked, in the same two cases.
const NEARLY_SHORT: f32 = 0.02;
const SHORT: f32 = 0.04;
/// With less load than this, it was in the air or catching a slide, which says nothing of the grip.
const LEAST_LOAD: f32 = 0.7;
/// What it counts on after a mistake, as a share of the grip that it felt, and at least of what it counted on before.
const FELT: f32 = 0.99;
const LEAST_KEPT: f32 = 0.75;
/// The share of a mistake's lesson that it applies to the whole track.
const GENERAL: f32 = 0.5;
/// The tangent of the angle beyond its widest drift, and the tipping, that are a mishap; and a looseness that is a close call.
const SIDEWAYS: f32 = 0.25;
const TIPPING: f32 = 0.4;
const NEARLY_LOOSE: f32 = 0.4;
/// The share of the grip that it counts on after a mishap, where it was and over the seconds that led to it. The rest
/// of the track takes the second share of that lesson.
const AFTER_MISHAP: f32 = 0.9;
const LEAD_UP: f32 = 1.5;
const GENERAL_MISHAP: f32 = 0.15;
/// Seconds after a touch, a blow or the host's doing in which nothing is the driver's own fault.
const EXCUSED: f32 = 2.0;
/// An acceleration of so many times the grip is a blow.
const BLOW: f32 = 2.5;
/// Two racers may touch within this share of their two lengths along the nose, and of their two widths beside it.
const TOUCHING: f32 = 0.65;

/// How the vehicle is coping, at one look.
pub(crate) struct Evidence {
    /// The seconds since the last look, and its acceleration over them.
    pub seconds: f32,
    pub felt: Vec2,
    pub strain: Strain,
    /// The grip that the driver counted on, over what it was told.
    pub counted_on: f32,
    /// How far it is to the left of its path.
    pub error: f32,
    /// Whether it has the road to itself.
    pub is_free: bool,
    /// Whether another racer is near enough to have touched it.
    pub is_touched: bool,
}

/// What the driver has noticed in the stretch that it is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Lesson {
    stretch: u8,
    /// The most grip that the vehicle has given, over what the driver was told.
    given: f32,
    /// Whether it has been short of room.
    was_close: bool,
    /// While it is in a mistake that it has already learned from: the grip that it had counted on.
    erred_with: Option<f32>,
    /// Whether it is in such a mishap.
    is_in_mishap: bool,
    /// Seconds for which what goes wrong is not its own fault.
    excused: f32,
    /// The stretches that it has taken just as planned since one last asked for more.
    untested: u8,
}

impl Lesson {
    /// For a look at which something other than its driving is at work.
    pub fn excuse(&mut self) {
        self.excused = EXCUSED;
    }

    pub fn observe(&mut self, now: &Context<'_>, evidence: &Evidence, grips: &mut Grips) {
        let counted_on = evidence.counted_on;
        let (track, Strain { looseness, shortfall, tipping, .. }) = (now.track, evidence.strain);
        let node = now.line.node(now.here.index);
        let here = stretch(track, now.here.road_distance(now.line));
        if here != usize::from(self.stretch) {
            self.conclude(now, grips);
            *self = Self { stretch: here as u8, given: 0.0, was_close: false, ..*self };
        }
        grips.bind(track);

        let load = now.envelope.load(now.course().dot(evidence.felt), now.course().perp_dot(evidence.felt));
        let wide = -evidence.error * 1.0f32.copysign(node.curvature) / now.handling.width;
        let is_close =
            wide > NEARLY_WIDE && shortfall > NEARLY_SHORT || looseness > NEARLY_LOOSE || tipping > 0.0;
        self.given = max(self.given, min(load, 1.0) * counted_on);
        self.was_close |= is_close;
        self.erred_with = self.erred_with.filter(|_| is_close);
        let is_struck = evidence.is_touched || evidence.felt.length_squared() > squared(BLOW * now.grip);
        self.excused = if is_struck { EXCUSED } else { max(0.0, self.excused - evidence.seconds) };

        // Straying within the room that its line leaves for that costs nothing.
        let room = max(WIDE * now.handling.width, now.handling.stray.unwrap_or(0.0));
        let is_off = now.here.beyond_edge() > -0.5 * now.handling.width
            && evidence.error * 1.0f32.copysign(now.here.offset) > room;
        let is_mishap = is_off || is_sideways(now) || tipping > TIPPING || now.vehicle.is_overturned();
        let is_new = is_mishap && !self.is_in_mishap;
        self.is_in_mishap = is_mishap || self.is_in_mishap && is_close;
        if self.excused > 0.0 {
            return;
        } else if is_new {
            return self.learn_from_mishap(now, grips, counted_on);
        }

        // Only a vehicle that gave less than it was asked for is short of grip, whatever else went wrong. The
        // corners of a list of waypoints ask for more than any vehicle gives.
        let is_short = shortfall > SHORT && (LEAST_LOAD..1.0).contains(&load) && !now.line.is_waypoints();
        if is_short
            && wide * now.handling.width > room
            && evidence.is_free
            && self.erred_with.is_none()
            && !self.is_in_mishap
        {
            self.erred_with = Some(counted_on);
            // A mistake of its own daring takes it back no further than to what it was told.
            let least = if counted_on > 1.0 + NUDGE { 1.0 } else { LEAST_KEPT * counted_on };
            // The best of the stretch, as one look may fall on a change of direction.
            let found = max(FELT * min(self.given, counted_on), least);
            grips.set_overall(grips.overall() * lerp(1.0, found / counted_on, GENERAL));
            grips.set(here, min(found, grips.at(here)));
        }
    }

    /// A mistake that ends in a mishap is one lesson, and not two.
    fn learn_from_mishap(&self, now: &Context<'_>, grips: &mut Grips, counted_on: f32) {
        let here = now.here.road_distance(now.line);
        let from = here - min(LEAD_UP * now.speed, 0.25 * now.track.length());
        for stretch in stretches(now.track, from, here) {
            grips.set(
                stretch % STRETCHES,
                min(AFTER_MISHAP * self.erred_with.unwrap_or(counted_on), grips.at(stretch)),
            );
        }
        if self.erred_with.is_none() {
            grips.set_overall(grips.overall() * lerp(1.0, AFTER_MISHAP, GENERAL_MISHAP));
        }
    }

    fn conclude(&mut self, now: &Context<'_>, grips: &mut Grips) {
        let stretch = usize::from(self.stretch);
        let grip = grips.at(stretch);
        let load = self.given / grip;
        self.untested = match load {
            _ if load > AS_PLANNED.end || self.was_close => 0,
            _ => self.untested.saturating_add(AS_PLANNED.contains(&load).into()),
        };
        let nudge = match load {
            _ if self.untested > UNTESTED && AS_PLANNED.contains(&load) => NUDGE,
            // A stretch with a lesson of its own may be good in one part and bad in another.
            PROOF.. if !self.was_close || grip == grips.overall() && now.handling.stray.is_none() => NUDGE,
            // A close call takes back its own daring, and nothing of what it was told.
            LOADED..PROOF if self.was_close && grip > 1.0 => -0.5 * NUDGE,
            _ => return,
        };
        // A shakedown has already looked for the limit of a handling that it has raced.
        let most = if now.handling.stray.is_some() { max(grip, 1.0) } else { f32::MAX };
        if grip < grips.overall() {
            // It comes by only once a lap, so it takes a longer step.
            grips.set(stretch, grip * (1.0 + 3.0 * nudge));
        } else {
            grips.set_overall(min(grip * (1.0 + nudge), most));
        }
    }
}

fn is_sideways(now: &Context<'_>) -> bool {
    let sideways = now.vehicle.facing.perp_dot(now.vehicle.velocity).abs() - now.walking_pace;
    sideways > (SIDEWAYS + 2.0 * now.response.widest_drift) * now.forward_speed.abs()
}

/// Those from one distance along the road to another. On a circuit they count on past the last.
fn stretches(track: TrackView<'_>, from: f32, to: f32) -> core::ops::RangeInclusive<usize> {
    let (first, last) = (stretch(track, from), stretch(track, to));
    first..=if last < first { last + STRETCHES } else { last }
}

pub(crate) fn is_within_touch(now: &Context<'_>, neighbours: &[Neighbour]) -> bool {
    neighbours.iter().take(MAX_NEIGHBOURS).any(|other| {
        let apart = Vec2::from(other.motion.position) - now.vehicle.position;
        now.vehicle.facing.dot(apart).abs() < TOUCHING * (now.handling.length + other.length)
            && now.vehicle.facing.perp_dot(apart).abs() < TOUCHING * (now.handling.width + other.width)
    })
}

/// The least grip between here and where the vehicle could have stopped.
pub(super) fn grip_ahead(now: &Context<'_>, track: TrackView<'_>, grips: &Grips) -> f32 {
    let from = now.here.road_distance(now.line);
    let reach = min(0.6 * squared(now.speed) / now.braking + now.speed, 0.5 * track.length());
    stretches(track, from, from + reach).map(|stretch| grips.at(stretch)).fold(f32::MAX, min)
}
