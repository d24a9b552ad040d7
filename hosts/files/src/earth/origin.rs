//! From degrees to metres.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::Fix;
use crate::error::{Result, refuse};

/// WGS 84: the equator's radius in metres, and the square of the eccentricity.
const RADIUS: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 6.694_379_990_14e-3;
/// Metres from the origin. So far out, the plane shortens a length by 0.05%.
const FURTHEST: f64 = 200_000.0;

/// The place on the earth that is (0, 0) of a track. Its plane touches the earth there, with x east and y north.
///
/// ```
/// let [east, north] = chicane_files::Origin::new(45.0, 9.0).project(45.001, 9.0).unwrap();
/// assert_eq!([east.round(), north.round()], [0.0, 111.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a latitude and a longitude")]
#[non_exhaustive]
pub struct Origin {
    /// Degrees north, in WGS 84.
    pub latitude: f64,
    /// Degrees east.
    pub longitude: f64,
}

impl Origin {
    /// From degrees north and east.
    pub const fn new(latitude: f64, longitude: f64) -> Self {
        Self { latitude, longitude }
    }

    /// Where a place lies in the track's plane, in metres. None if it is over 200 km away.
    pub fn project(&self, latitude: f64, longitude: f64) -> Option<[f32; 2]> {
        // The earth is turned so that the origin lies on the meridian through the x axis.
        let (own, other) = (in_meridian(self.latitude), in_meridian(latitude));
        let (sine, cosine) = libm::sincos((longitude - self.longitude).to_radians());
        let (east, step) = (other.x * sine, DVec2::new(other.x * cosine, other.y) - own);
        let (sine, cosine) = libm::sincos(self.latitude.to_radians());
        let north = step.y * cosine - step.x * sine;
        (libm::hypot(east, step.length()) <= FURTHEST).then_some([east as f32, north as f32])
    }

    /// Rounded to a centimetre, so that track JSON keeps it to the bit.
    pub(crate) fn near(fix: Fix) -> Self {
        let rounded = |degrees: f64| (degrees * 1e7).round() / 1e7;
        Self::new(rounded(fix.latitude), rounded(fix.longitude))
    }

    /// The one that a line or a trace in degrees has to share with its track.
    pub(crate) fn of_track(origin: Option<Self>) -> Result<Self> {
        match origin {
            Some(origin) => Ok(origin),
            None => refuse!(
                "this is in latitude and longitude, and the track is not: use a track that is, or give its JSON an \"origin\""
            ),
        }
    }

    pub(crate) fn place(&self, Fix { latitude, longitude, .. }: Fix) -> Result<[f32; 2]> {
        match self.project(latitude, longitude) {
            Some(at) => Ok(at),
            None => refuse!(
                "latitude {latitude}, longitude {longitude} is over {} km from the track, which is at {}, {}",
                FURTHEST / 1000.0,
                self.latitude,
                self.longitude
            ),
        }
    }
}

/// A place's distances from the earth's axis and from the plane of the equator.
fn in_meridian(latitude: f64) -> DVec2 {
    let (sine, cosine) = libm::sincos(latitude.to_radians());
    let normal = RADIUS / (1.0 - ECCENTRICITY_SQUARED * sine * sine).sqrt();
    normal * DVec2::new(cosine, (1.0 - ECCENTRICITY_SQUARED) * sine)
}
