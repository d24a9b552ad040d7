//! Why the referee refused a call.

use core::fmt;

use crate::RacerId;

/// Why the referee refused a call. The race is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RaceError {
    /// The setting of this name is out of range.
    BadRule(&'static str),
    /// This is not the track that the race began on.
    WrongTrack,
    /// A course of beams has no road to put a position on.
    NoRoad,
    /// The race already has this many racers, which is all that it holds.
    Full(usize),
    /// The race is over, and nobody can join.
    Over,
    /// The race has run for [`MAX_TIME`](super::MAX_TIME).
    TooLong,
    /// The racer would enter past an open course's finish.
    PastFinish(RacerId),
    /// The racer's position, height or radius is NaN or beyond [`MAX_COORDINATE`](crate::MAX_COORDINATE), or it
    /// would enter as absent.
    BadPosition(RacerId),
    /// A step takes one position for each racer.
    #[non_exhaustive]
    WrongCount {
        /// How many racers there are.
        racers: usize,
        /// How many positions there were.
        positions: usize,
    },
    /// No such racer was entered.
    UnknownRacer(RacerId),
    /// The track has no gate of the number that was given for this racer.
    UnknownGate(RacerId, usize),
    /// The fraction of a crossing that was reported for this racer is not from 0 to 1.
    BadFraction(RacerId),
    /// The penalty is negative or NaN, or brings the racer's total beyond [`MAX_TIME`](super::MAX_TIME).
    BadPenalty,
    /// It is too late for that: the racer is out, has finished or has its final place.
    AlreadyEnded(RacerId),
    /// The settings of these names cannot both hold.
    Contradiction(&'static str, &'static str),
    /// A race with the setting of this name has no finish to estimate.
    NoEstimate(&'static str),
    /// The countdown is still running.
    NotStarted,
    /// Track limits need a road whose edges are stated. This track's are a guess, from its gates or waypoints.
    GuessedEdges,
    /// The racer's ledger lists no entry of this number.
    UnknownEntry(RacerId, u16),
}

impl fmt::Display for RaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadRule(rule) => write!(f, "the rule `{rule}` is out of range"),
            Self::WrongTrack => f.write_str("this is not the track that the race began on"),
            Self::NoRoad => f.write_str("a course of beams takes reported crossings, not positions"),
            Self::Full(racers) => write!(f, "the race is full at {racers} racers"),
            Self::Over => f.write_str("the race is over"),
            Self::TooLong => f.write_str("the race has run for 100 days, which is the limit"),
            Self::PastFinish(racer) => write!(f, "{racer} would enter past the finish"),
            Self::BadPosition(racer) => {
                write!(f, "the position, height or radius of {racer} is out of range")
            }
            Self::WrongCount { racers, positions } => write!(f, "{positions} positions for {racers} racers"),
            Self::UnknownRacer(racer) => write!(f, "there is no {racer}"),
            Self::UnknownGate(racer, gate) => write!(f, "there is no gate {gate} for {racer}"),
            Self::BadFraction(racer) => write!(f, "the crossing of {racer} is not within the tick"),
            Self::BadPenalty => {
                f.write_str("a penalty must be 0 seconds or more, and a racer's total at most 100 days")
            }
            Self::AlreadyEnded(racer) => write!(f, "the race of {racer} has already ended"),
            Self::Contradiction(one, other) => {
                write!(f, "the rules `{one}` and `{other}` contradict each other")
            }
            Self::NoEstimate(rule) => write!(f, "under the rule `{rule}` there is no finish to estimate"),
            Self::NotStarted => f.write_str("the race has not started"),
            Self::GuessedEdges => f.write_str(
                "`track_limits` needs a road with stated edges, and this track's are only a guess from its gates or \
                 waypoints",
            ),
            Self::UnknownEntry(racer, number) => write!(f, "the ledger of {racer} has no entry {number}"),
        }
    }
}

impl core::error::Error for RaceError {}
