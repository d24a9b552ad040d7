//! Learning the grip from what the vehicle gave against what it was asked for.

use serde::{Deserialize, Serialize};

use crate::driver::experience::{Grips, STRETCHES, stretch};
use crate::driver::perceive::Context;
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
/// With less load than this, it was in the air or on ice, which says nothing of the next lap.
const LEAST_LOAD: f32 = 0.3;
/// What it counts on after a mistake, as a share of the grip that it felt, and at least of what it counted on before.
const FELT: f32 = 0.99;
const LEAST_KEPT: f32 = 0.75;
/// The share of a mistake's lesson that it applies to the whole track.
const GENERAL: f32 = 0.5;

/// How the vehicle is coping, at one look.
pub(crate) struct Evidence {
    /// Its acceleration since the last look.
    pub felt: Vec2,
    /// The share of the grip by which it cornered less hard than it was asked to.
    pub shortfall: f32,
    /// How far it is to the left of its path.
    pub error: f32,
    /// Whether it has the road to itself.
    pub is_free: bool,
}

/// What the driver has noticed in the stretch that it is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Lesson {
    stretch: u8,
    /// The most grip that the vehicle has given, over what the driver was told.
    given: f32,
    /// Whether it has been short of room.
    was_close: bool,
    /// Whether it is in a mistake that it has already learned from.
    is_erring: bool,
    /// The stretches that it has taken just as planned since one last asked for more.
    untested: u8,
}

impl Lesson {
    pub fn observe(
        &mut self,
        now: &Context<'_>,
        track: TrackView<'_>,
        evidence: &Evidence,
        grips: &mut Grips,
        counted_on: f32,
    ) {
        let node = now.line.node(now.here.index);
        let here = stretch(track, now.here.road_distance(now.line));
        if here != usize::from(self.stretch) {
            self.conclude(grips);
            *self = Self { stretch: here as u8, given: 0.0, was_close: false, ..*self };
        }
        grips.bind(track);

        let load = now.envelope.load(now.course().dot(evidence.felt), now.course().perp_dot(evidence.felt));
        let wide = -evidence.error * 1.0f32.copysign(node.curvature) / now.handling.width;
        let is_close = wide > NEARLY_WIDE && evidence.shortfall > NEARLY_SHORT;
        self.given = max(self.given, min(load, 1.0) * counted_on);
        self.was_close |= is_close;
        self.is_erring &= is_close;

        // Only a vehicle that gave less than it was asked for is short of grip, whatever else went wrong.
        let is_short = evidence.shortfall > SHORT && (LEAST_LOAD..1.0).contains(&load);
        // Straying within the room that its line leaves for that costs nothing.
        let is_wide = wide > max(WIDE, now.handling.stray.unwrap_or(0.0) / now.handling.width);
        if is_short && is_wide && evidence.is_free && !self.is_erring {
            self.is_erring = true;
            // A mistake of its own daring takes it back no further than to what it was told.
            let least = if counted_on > 1.0 + NUDGE { 1.0 } else { LEAST_KEPT * counted_on };
            let found = max(FELT * load * counted_on, least);
            grips.set_overall(grips.overall() * lerp(1.0, found / counted_on, GENERAL));
            grips.set(here, min(found, grips.at(here)));
        }
    }

    fn conclude(&mut self, grips: &mut Grips) {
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
            PROOF.. if !self.was_close || grip == grips.overall() => NUDGE,
            // A close call takes back its own daring, and nothing of what it was told.
            LOADED..PROOF if self.was_close && grip > 1.0 => -0.5 * NUDGE,
            _ => return,
        };
        if grip < grips.overall() {
            // It comes by only once a lap, so it takes a longer step.
            grips.set(stretch, grip * (1.0 + 2.0 * nudge));
        } else {
            grips.set_overall(grip * (1.0 + nudge));
        }
    }
}

/// The least grip between here and where the vehicle could have stopped.
pub(super) fn grip_ahead(now: &Context<'_>, track: TrackView<'_>, grips: &Grips) -> f32 {
    let from = now.here.road_distance(now.line);
    let reach = min(0.6 * squared(now.speed) / now.braking + now.speed, 0.5 * track.length());
    let (first, last) = (stretch(track, from), stretch(track, from + reach));
    (first..=if last < first { last + STRETCHES } else { last })
        .map(|stretch| grips.at(stretch))
        .fold(f32::MAX, min)
}
