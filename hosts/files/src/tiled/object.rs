//! An object of a map, and the properties that a track reads from it.

use std::rc::Rc;

use glam::Vec2;

use super::raw::Properties;
use super::shape::{Patch, Shape, direction};
use crate::error::{Error, Result};
use crate::text::{key, quoted};

pub(super) struct Object {
    pub id: Option<u64>,
    pub name: String,
    pub class: String,
    pub shape: Shape,
    /// The rectangle round the shape, which for a long polyline takes time to find.
    pub patch: Patch,
    pub layer: Rc<str>,
    /// Its own, its template's and its layer's. The first that has a property gives it.
    pub properties: [Rc<Properties>; 3],
    /// Why its template is not to be had. That matters only if the track needs the object.
    pub fault: Option<Error>,
}

impl Object {
    /// How a designer finds it in Tiled.
    pub fn place(&self) -> String {
        let id = self.id.map(|id| format!(" {id}")).unwrap_or_default();
        let name = if self.name.is_empty() { String::new() } else { format!(" {}", quoted(&self.name)) };
        format!("layer {}, object{id}{name}", quoted(&self.layer))
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(cause).at(self.place())
    }

    pub fn centre(&self) -> Vec2 {
        self.patch.centre
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }

    /// A property that is not just its layer's.
    pub fn own(&self, key: &str) -> Option<&str> {
        self.properties[..2].iter().find_map(|properties| properties.get(key))
    }

    pub fn property(&self, key: &str) -> Option<&str> {
        self.properties.iter().find_map(|properties| properties.get(key))
    }

    /// Reads the first of `keys` that it has.
    fn read<T>(&self, keys: &[&str], expected: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let mut stated =
            self.properties.iter().flat_map(|source| keys.iter().map(|&key| Some((key, source.get(key)?))));
        let Some((key, value)) = stated.find_map(|found| found) else { return Ok(None) };
        let refused = || self.error(format_args!("its {key} is {}, and should be {expected}", quoted(value)));
        parse(value).map(Some).ok_or_else(refused)
    }

    pub fn number(&self, keys: &[&str]) -> Result<Option<f32>> {
        self.read(keys, "a number", |text| number(text).map(|number| number as f32))
    }

    pub fn whole_number(&self, key: &str) -> Result<Option<u32>> {
        self.read(&[key], "a whole number", |text| text.parse().ok())
    }

    pub fn flag(&self, key: &str) -> Result<bool> {
        Ok(self.read(&[key], "true or false", flag)? == Some(true))
    }

    /// A vector such as `1,0`, degrees clockwise from the right, a word, or a class with members `x` and `y`.
    pub fn direction(&self, key: &str) -> Result<Option<Vec2>> {
        match [self.number(&[&format!("{key}x")])?, self.number(&[&format!("{key}y")])?] {
            [None, None] => {
                self.read(&[key], "a vector such as 1,0, an angle, or up, down, left or right", way)
            }
            members => Ok(Some(members.map(Option::unwrap_or_default).into())),
        }
    }
}

/// Reads a decimal comma too, unless it could be a thousands mark.
pub(super) fn number(text: &str) -> Option<f64> {
    let unambiguous = text.split_once(',').is_none_or(|(_, decimals)| decimals.len() != 3);
    text.replace(',', ".").parse().ok().filter(|number: &f64| unambiguous && number.is_finite())
}

pub(super) fn flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    }
}

fn way(text: &str) -> Option<Vec2> {
    let parts = text.split([',', ';', ' ', '(', ')', '[', ']']).filter(|part| !part.is_empty());
    let numbers: Option<Vec<f32>> = parts.map(|part| number(part).map(|number| number as f32)).collect();
    match (numbers.as_deref(), key(text).as_str()) {
        (Some(&[x, y]), _) => Some(Vec2::new(x, y)),
        (Some(&[degrees]), _) => Some(direction(degrees)),
        (_, "right" | "east") => Some(Vec2::X),
        (_, "down" | "south") => Some(Vec2::Y),
        (_, "left" | "west") => Some(Vec2::NEG_X),
        (_, "up" | "north") => Some(Vec2::NEG_Y),
        _ => None,
    }
}
