//! A Tiled file as it is written. TMX and JSON both come to this, and tile layers' data stays encoded.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::properties::Properties;
use super::tileset::RawTileset;
use super::tmx;
use crate::error::{Result, refuse};
use crate::track::json;

/// The most objects and points of polylines in one map, each use of a template counted.
pub(super) const MAX_POINTS: usize = 1_000_000;

/// A map or a template.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled file")]
pub(super) struct Document {
    #[serde(rename = "type")]
    pub kind: String,
    pub orientation: String,
    pub tilewidth: f32,
    pub tileheight: f32,
    pub skewx: f32,
    pub skewy: f32,
    pub properties: Properties,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<RawTileset>,
    /// Of a template.
    pub object: Option<Object>,
    pub tileset: Option<RawTileset>,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self> {
        if is_xml_within_limit(text)? { tmx::document(text) } else { json::parse(text) }
    }
}

impl RawTileset {
    pub fn parse(text: &str) -> Result<Self> {
        if is_xml_within_limit(text)? { tmx::tileset(text) } else { json::parse(text) }
    }
}

/// An empty object takes far more memory than text, so they are counted before they are read.
fn is_xml_within_limit(text: &str) -> Result<bool> {
    let is_xml = text.trim_start().starts_with('<');
    let openings: &[&str] =
        if is_xml { &["<object", "<group", "<layer", "<tileset", "<tile id", "<chunk"] } else { &["{"] };
    if openings.iter().map(|opening| text.matches(opening).count()).sum::<usize>() > MAX_POINTS {
        refuse!("the file has more than the limit of {MAX_POINTS} objects and points");
    }
    Ok(is_xml)
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a layer")]
pub(super) struct Layer {
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub class: String,
    pub offsetx: f32,
    pub offsety: f32,
    pub properties: Properties,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
    /// Of a tile layer. That of an infinite map has chunks in place of data.
    pub width: f32,
    pub height: f32,
    pub encoding: Option<String>,
    pub compression: Option<String>,
    #[serde(deserialize_with = "as_written")]
    pub data: String,
    pub chunks: Vec<Chunk>,
}

/// A rectangle of a layer's tiles.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a chunk")]
pub(super) struct Chunk {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    #[serde(deserialize_with = "as_written")]
    pub data: String,
}

fn as_written<'de, D: Deserializer<'de>>(from: D) -> std::result::Result<String, D::Error> {
    Ok(<&RawValue>::deserialize(from)?.get().into())
}

/// What an object leaves out, its template gives.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub(super) struct Object {
    /// Whole, like `gid`, but a script that has been through the map may write 7.0.
    pub id: Option<f64>,
    pub name: Option<String>,
    /// Tiled 1.9 alone writes `class`.
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    pub x: f32,
    pub y: f32,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub rotation: Option<f32>,
    pub gid: Option<f64>,
    pub template: Option<String>,
    pub point: bool,
    pub ellipse: bool,
    pub capsule: bool,
    pub polyline: Option<Vec<Point>>,
    pub polygon: Option<Vec<Point>>,
    pub text: Option<IgnoredAny>,
    pub properties: Properties,
    /// Their types by name, in the JSON of Tiled before 1.2.
    pub propertytypes: serde_json::Value,
}

impl Object {
    /// Whether it says that it is something other than a rectangle.
    pub fn states_shape(&self) -> bool {
        let outlined = self.polyline.is_some() || self.polygon.is_some();
        self.point || self.ellipse || self.capsule || outlined || self.text.is_some()
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}
