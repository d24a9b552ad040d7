//! Custom properties, whose type counts as well as their value.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::text::key;

/// Longer names and values are of no use to a track, and members and templates would multiply them.
pub(super) const MAX_PROPERTY: usize = 100;

/// By the [`key`] of their names. The member `x` of a class-typed property `forward` is `forwardx`.
#[derive(Default)]
pub(super) struct Properties(BTreeMap<String, Property>);

pub(super) enum Property {
    /// Text, a number or a flag.
    Plain(String),
    /// The same in a class. JSON does not say of what type it is.
    Member(String),
    /// The place of an enum's value among its others.
    Index(String),
    /// Added, but never filled in.
    Empty,
    Class,
    /// What it is in place of a value that a track could use.
    Other(&'static str),
}

impl Property {
    /// `kind` is its `type`, and `is_custom` whether it has a `propertytype`.
    pub fn new(kind: &str, is_custom: bool, value: Option<&str>) -> Self {
        match (kind, value.map(str::trim)) {
            ("class", _) => Self::Class,
            ("object", _) => Self::Other("a reference to an object"),
            ("list", _) => Self::Other("a list"),
            (_, Some("")) => Self::Empty,
            ("color", _) => Self::Other("a colour"),
            ("file", _) => Self::Other("a file"),
            (_, None) => Self::Other("several lines of text"),
            (_, Some(text)) if text.len() > MAX_PROPERTY => Self::Other("a long text"),
            ("int", Some(index)) if is_custom => Self::Index(index.into()),
            (_, Some(text)) => Self::Plain(text.into()),
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Plain(text) | Self::Member(text) => Some(text),
            _ => None,
        }
    }

    /// An enum's index does where any whole number would.
    pub fn text_or_index(&self) -> Option<&str> {
        if let Self::Index(index) = self { Some(index) } else { self.text() }
    }
}

impl Properties {
    pub fn find(&self, key: &str) -> Option<&Property> {
        self.0.get(key)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.find(key)?.text()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Property)> {
        self.0.iter().map(|(key, property)| (key.as_str(), property))
    }

    /// `owner` is the name of the class-typed property that it is a member of, or empty.
    pub fn set(&mut self, owner: &str, name: &str, property: Property) {
        let property = match property {
            Property::Plain(text) if !owner.is_empty() => Property::Member(text),
            other => other,
        };
        if owner.len() + name.len() <= MAX_PROPERTY {
            self.0.insert(key(owner) + &key(name), property);
        }
    }

    /// With the types that older JSON lists apart from the values.
    pub fn typed(mut self, types: &Value) -> Self {
        for (name, kind) in types.as_object().into_iter().flatten() {
            if let Some((text, kind)) = self.get(&key(name)).zip(kind.as_str()) {
                self.set("", name, Property::new(kind, false, Some(text)));
            }
        }
        self
    }

    fn set_json(&mut self, owner: &str, name: &str, (kind, is_custom): (&str, bool), value: &Value) {
        let property = match value {
            Value::String(text) => Property::new(kind, is_custom, Some(text)),
            Value::Number(_) | Value::Bool(_) => Property::new(kind, is_custom, Some(&value.to_string())),
            Value::Array(_) => Property::new("list", is_custom, None),
            Value::Object(members) => {
                if owner.len() + name.len() <= MAX_PROPERTY {
                    let owner = format!("{owner}{name}");
                    members
                        .iter()
                        .for_each(|(member, value)| self.set_json(&owner, member, ("", false), value));
                }
                Property::Class
            }
            Value::Null => Property::Empty,
        };
        self.set(owner, name, property);
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut properties = Self::default();
        match Value::deserialize(from)? {
            Value::Array(list) => {
                for property in &list {
                    let [name, kind, custom] =
                        ["name", "type", "propertytype"].map(|field| property[field].as_str());
                    let kind = (kind.unwrap_or_default(), custom.is_some());
                    properties.set_json("", name.unwrap_or_default(), kind, &property["value"]);
                }
            }
            // Before Tiled 1.2, properties were an object.
            other => properties.set_json("", "", ("", false), &other),
        }
        Ok(properties)
    }
}
