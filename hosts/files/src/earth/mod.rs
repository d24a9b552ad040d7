//! Real places: circuits and traces in latitude and longitude.

pub(crate) mod circuit;
mod geojson;
mod gpx;
mod origin;

pub use origin::Origin;

use crate::error::{Result, refuse};
use crate::kind::xml_root;

/// The largest GeoJSON or GPX file. Their parsers keep many times its size in memory.
const MAX_BYTES: usize = 32 << 20;

/// A position on the earth, and when it was taken.
#[derive(Clone, Copy)]
pub(crate) struct Fix {
    pub latitude: f64,
    pub longitude: f64,
    /// Seconds, on the file's own clock.
    pub time: Option<f64>,
}

impl Fix {
    pub fn new(latitude: f64, longitude: f64) -> Result<Self> {
        if !(latitude.abs() <= 90.0 && longitude.abs() <= 360.0) {
            refuse!(
                "latitude {latitude}, longitude {longitude} is no place: they have to be degrees of WGS 84"
            );
        }
        Ok(Self { latitude, longitude, time: None })
    }

    fn place(&self) -> (f64, f64) {
        (self.latitude, self.longitude)
    }
}

/// A line, or a lone point.
#[derive(Clone, Default)]
pub(crate) struct Feature {
    pub name: String,
    pub fixes: Vec<Fix>,
    /// Of the road, in metres.
    pub width: Option<f64>,
}

/// What a GeoJSON or a GPX file holds.
#[derive(Default)]
pub(crate) struct Features {
    pub lines: Vec<Feature>,
    pub points: Vec<Feature>,
}

impl Features {
    /// None if the text is of neither kind.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        let parse = match xml_root(text).as_deref() {
            Some("gpx") => gpx::parse,
            None if geojson::is_geojson(text) => geojson::parse,
            _ => return Ok(None),
        };
        if text.len() > MAX_BYTES {
            refuse!("the file is larger than the limit of {} MiB for GeoJSON and GPX", MAX_BYTES >> 20);
        }
        parse(text).map(Some)
    }
}
