//! A Tiled file as it is written. TMX and JSON both come to this, and tile layers' data is never kept.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::error::{Result, refuse};
use crate::text::key;
use crate::track::json;

/// The most objects and points of polylines in one map, each use of a template counted.
pub(super) const MAX_POINTS: usize = 1_000_000;

/// A map, a template or a tileset.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled file")]
pub(super) struct Document {
    #[serde(rename = "type")]
    pub kind: String,
    pub orientation: String,
    pub tilewidth: f32,
    pub tileheight: f32,
    pub properties: Properties,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
    /// Of a template.
    pub object: Option<Object>,
    pub tileset: Option<Tileset>,
    /// Of a tileset.
    pub objectalignment: Option<String>,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self> {
        let is_xml = text.trim_start().starts_with('<');
        // An empty object takes far more memory than text, so they are counted before they are read.
        let openings: &[&str] = if is_xml { &["<object", "<group", "<layer", "<tileset"] } else { &["{"] };
        if openings.iter().map(|opening| text.matches(opening).count()).sum::<usize>() > MAX_POINTS {
            refuse!("the file has more than the limit of {MAX_POINTS} objects and points");
        }
        if is_xml { super::tmx::parse(text) } else { json::parse(text) }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a tileset")]
pub(super) struct Tileset {
    pub firstgid: f64,
    pub source: Option<String>,
    pub objectalignment: Option<String>,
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
}

impl Object {
    /// Whether it says that it is something other than a rectangle.
    pub fn states_shape(&self) -> bool {
        let outlined = self.polyline.is_some() || self.polygon.is_some();
        self.point || self.ellipse || self.capsule || outlined || self.text.is_some()
    }
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

/// Values as text, whatever their type, by the [`key`] of their name. The member `x` of a class-typed
/// property `forward` is `forwardx`.
#[derive(Default)]
pub(super) struct Properties(pub BTreeMap<String, String>);

/// Longer names and values are of no use to a track, and members and templates would multiply them.
pub(super) const MAX_PROPERTY: usize = 100;

impl Properties {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// An empty value is how Tiled stores a property that was added but never filled in.
    pub fn set(&mut self, name: &str, value: &str) {
        if name.len().max(value.len()) <= MAX_PROPERTY && !value.trim().is_empty() {
            self.0.insert(key(name), value.trim().to_owned());
        }
    }

    fn set_json(&mut self, name: &str, value: &Value) {
        match value {
            Value::String(text) => self.set(name, text),
            Value::Number(_) | Value::Bool(_) => self.set(name, &value.to_string()),
            Value::Object(members) if name.len() <= MAX_PROPERTY => {
                members.iter().for_each(|(member, value)| self.set_json(&format!("{name}{member}"), value));
            }
            _ => {}
        }
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let mut properties = Self::default();
        match Value::deserialize(from)? {
            Value::Array(list) => {
                for property in list.iter().filter(|property| property["type"] != "object") {
                    properties.set_json(property["name"].as_str().unwrap_or_default(), &property["value"]);
                }
            }
            // Before Tiled 1.2, properties were an object.
            other => properties.set_json("", &other),
        }
        Ok(properties)
    }
}
