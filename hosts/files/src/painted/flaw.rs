//! Why a mask is no one road.

use glam::Vec2;

use super::Placing;
use crate::error::Error;

/// Each place is in the mask's cells.
#[derive(Clone, Copy)]
pub(crate) enum Flaw {
    Unpainted,
    Short,
    Intricate,
    Fork(Vec2),
    Broken(Vec2),
    Rival(Vec2),
    Misfit(Vec2),
}

impl Flaw {
    pub(super) fn at(mut self) -> Option<Vec2> {
        self.place().copied()
    }

    /// In a mask whose cells are so many times as small.
    pub(super) fn scaled(mut self, factor: f32) -> Self {
        self.place().into_iter().for_each(|at| *at *= factor);
        self
    }

    fn place(&mut self) -> Option<&mut Vec2> {
        match self {
            Self::Unpainted | Self::Short | Self::Intricate => None,
            Self::Fork(at) | Self::Broken(at) | Self::Rival(at) | Self::Misfit(at) => Some(at),
        }
    }

    pub fn explain(self, placing: Placing) -> Error {
        let cause = match self {
            Self::Unpainted => "no road is painted that is 3 pixels wide or more (see --road)",
            Self::Short => "what is painted is too short for a road (see --road)",
            Self::Intricate => {
                "what is painted is over the limit for a road's length and detail (see --road)"
            }
            Self::Fork(_) => {
                "the road forks, crosses or touches itself here: paint one way only, or state the track as JSON"
            }
            Self::Broken(_) => {
                "the road is broken here: paint over the gap, or use --open if the course ends here"
            }
            Self::Rival(_) => {
                "this may be a second road: paint it out, or give --road a point on the right one"
            }
            Self::Misfit(_) => "no road that keeps to the paint was found here: paint it wider or smoother",
        };
        self.at()
            .into_iter()
            .fold(Error::new(cause), |error, at| error.at(format_args!("near {}", placing.place(at))))
    }
}
