//! An object of a map, and the properties that a track reads from it.

use std::rc::Rc;

use glam::Vec2;

use super::properties::{Properties, Property};
use super::shape::{Patch, Shape, direction};
use crate::error::{Error, Result};
use crate::text::{key, quoted};

/// A rectangle is a line if it is this many times as long as it is wide.
const STRIPE: f32 = 4.0;

pub(super) struct Object {
    pub id: Option<u64>,
    pub name: String,
    pub class: String,
    pub shape: Shape,
    /// The rectangle round the shape, which for a long polyline takes time to find.
    pub patch: Patch,
    pub layer: Rc<str>,
    /// Its own, its template's and its tile's. The first that has a property gives it whole.
    pub properties: [Rc<Properties>; 3],
    /// After those, its layer's and its groups'.
    pub inherited: Rc<[Rc<Properties>]>,
    /// The name of its tile's tileset, if that is not to be had.
    pub absent_tileset: Option<String>,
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

    pub fn is_line(&self) -> bool {
        matches!(self.shape, Shape::Polyline(_) | Shape::Polygon(_))
            || (matches!(self.shape, Shape::Rectangle(_))
                && self.patch.length() >= STRIPE * self.patch.width())
    }

    /// A property that is not just its layer's.
    pub fn own(&self, key: &str) -> Option<&Property> {
        self.properties.iter().find_map(|properties| properties.find(key))
    }

    fn sources(&self) -> impl Iterator<Item = &Properties> {
        self.properties.iter().chain(&*self.inherited).map(|source| &**source)
    }

    /// The first of `keys` in the first source that has any.
    pub fn find<'k>(&self, keys: &[&'k str]) -> Option<(&'k str, &Property)> {
        self.sources().find_map(|source| keys.iter().find_map(|&key| Some((key, source.find(key)?))))
    }

    fn parse<T>(
        &self,
        found: Option<(&str, &str)>,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some((key, value)) = found else { return Ok(None) };
        let refused = || self.error(format_args!("its {key} is {}, and should be {expected}", quoted(value)));
        parse(value).map(Some).ok_or_else(refused)
    }

    fn text<'k>(&self, keys: &[&'k str]) -> Option<(&'k str, &str)> {
        self.find(keys).and_then(|(key, property)| Some((key, property.text()?)))
    }

    pub fn number(&self, keys: &[&str]) -> Result<Option<f32>> {
        self.parse(self.text(keys), "a number", |text| number(text).map(|number| number as f32))
    }

    /// A number for the game, which may well be an enum's.
    pub fn tag(&self) -> Result<Option<u32>> {
        let found = self.find(&["tag"]).and_then(|(key, property)| Some((key, property.text_or_index()?)));
        self.parse(found, "a whole number", |text| text.parse().ok())
    }

    pub fn flag(&self, key: &str) -> Result<bool> {
        Ok(self.parse(self.text(&[key]), "true or false", flag)? == Some(true))
    }

    /// A vector such as `1,0`, degrees clockwise from the right, a word, or a class with members `x` and `y`.
    pub fn direction(&self, key: &str) -> Result<Option<Vec2>> {
        let keys = [&format!("{key}x"), &format!("{key}y"), key];
        let source = self.sources().find(|source| keys.iter().any(|key| source.find(key).is_some()));
        let [x, y, whole] = keys.map(|key| Some((key, source?.get(key)?)));
        match [self.parse(x, "a number", number)?, self.parse(y, "a number", number)?] {
            [None, None] => {
                self.parse(whole, "a vector such as 1,0, an angle, or up, down, left or right", way)
            }
            members => Ok(Some(members.map(|member| member.unwrap_or_default() as f32).into())),
        }
    }

    /// Warns of each of these properties that it has in a form which is not read.
    pub fn warn_of_unread(&self, keys: &[&str], warnings: &mut Vec<String>) {
        for &key in keys {
            let is_vector =
                || ["forward", "facing"].contains(&key) && self.direction(key).is_ok_and(|way| way.is_some());
            let form = match self.find(&[key]) {
                Some((_, Property::Other(form))) => form,
                Some((_, Property::Index(_))) if key != "tag" => "an enum that is saved as a number",
                Some((_, Property::Class)) if !is_vector() => "a class",
                _ => continue,
            };
            warnings.push(format!("{}: its {key} is not read, for it is {form}", self.place()));
        }
    }

    /// What to add to a message that it lacks a property.
    pub fn defaults_hint(&self) -> &'static str {
        if self.class.is_empty() {
            ""
        } else {
            " (a class's defaults are in the Tiled project, and not in the map)"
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

pub(crate) fn way(text: &str) -> Option<Vec2> {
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
