//! The order of a layer's objects: by a numeric property, by the numbers in their names, or as in the file.

use std::cmp::Ordering;

use super::names::{numbers, words};
use super::object::{Object, number};
use super::properties::Property;
use crate::error::{Result, refuse};
use crate::text::{key, listed, quoted};

/// A property whose name is or ends with one of these is meant to give an order.
const ORDERING: [&str; 7] = ["order", "index", "idx", "number", "num", "sequence", "seq"];

/// So is one with just this name, or with this after a part's name, as in `cpId`.
const PLAIN: [&str; 8] = ["", "id", "n", "nr", "no", "i", "value", "position"];
const PARTS: [&str; 7] = ["", "checkpoint", "cp", "gate", "section", "waypoint", "wp"];

/// Numeric properties that mean something else.
const OTHERS: [&str; 19] = [
    "speed",
    "distance",
    "radius",
    "freeze",
    "forward",
    "forwardx",
    "forwardy",
    "facing",
    "direction",
    "angle",
    "rotation",
    "x",
    "y",
    "z",
    "w",
    "h",
    "width",
    "height",
    "optional",
];

/// The most properties that are tried.
const MAX_TRIED: usize = 32;

pub(super) struct Ordered<'a> {
    pub objects: Vec<&'a Object>,
    /// Those that lack the number which the others have.
    pub unnumbered: Vec<&'a Object>,
    /// False where the order is just the file's.
    pub is_stated: bool,
}

/// One way to number the objects. An object's number is a list, for a name may have several.
struct Numbering {
    /// As `--order` takes it.
    by: String,
    numbers: Vec<Vec<f64>>,
}

impl Numbering {
    fn by_name(objects: &[&Object]) -> Self {
        Self { by: "name".into(), numbers: objects.iter().map(|object| numbers(&object.name)).collect() }
    }

    fn by_property(objects: &[&Object], property: &str) -> Self {
        let of = |object: &&Object| object.own(property)?.text_or_index().and_then(number);
        let numbers = objects.iter().map(|object| of(object).into_iter().collect());
        Self { by: property.into(), numbers: numbers.collect() }
    }

    /// The objects that have a number, lowest first.
    fn ranks(&self) -> Vec<usize> {
        let mut ranks: Vec<usize> =
            (0..self.numbers.len()).filter(|&at| !self.numbers[at].is_empty()).collect();
        ranks.sort_by(|&a, &b| self.numbers[a].partial_cmp(&self.numbers[b]).unwrap_or(Ordering::Equal));
        ranks
    }

    fn tie(&self) -> Option<[usize; 2]> {
        self.ranks()
            .windows(2)
            .map(|pair| [pair[0], pair[1]])
            .find(|&[a, b]| self.numbers[a] == self.numbers[b])
    }

    /// Whether it tells objects apart at all. A copied object keeps its original's name and properties.
    fn says_something(&self) -> bool {
        let mut stated = self.numbers.iter().filter(|number| !number.is_empty());
        stated.next().is_some_and(|first| stated.any(|other| other != first))
    }

    /// Whether it puts all but a start and a finish in order.
    fn is_whole(&self) -> bool {
        self.tie().is_none() && self.numbers.iter().filter(|number| number.is_empty()).count() <= 2
    }

    fn agrees_with(&self, other: &Self) -> bool {
        let shared = |one: &Self, other: &Self| {
            one.ranks().into_iter().filter(|&at| !other.numbers[at].is_empty()).collect::<Vec<_>>()
        };
        shared(self, other) == shared(other, self)
    }
}

/// Ends each warning about an order that `--order` can change.
pub(super) const HINT: &str = " (see --order)";

/// `by` is what the user chose, if anything.
pub(super) fn sorted<'a>(
    objects: &[&'a Object],
    by: Option<&str>,
    warnings: &mut Vec<String>,
) -> Result<Ordered<'a>> {
    let numbering = match by.map(key).as_deref() {
        _ if objects.len() < 2 => None,
        Some("file") => None,
        Some("name") => Some(Numbering::by_name(objects)),
        Some(property) => Some(Numbering::by_property(objects, property)),
        None => likeliest(objects, warnings)?,
    };
    let Some(numbering) = numbering else {
        let is_stated = by.is_some() || objects.len() < 2;
        return Ok(Ordered { objects: objects.to_vec(), unnumbered: Vec::new(), is_stated });
    };
    if let Some([one, other]) = numbering.tie() {
        return Err(objects[other].error(format_args!(
            "it has the same number in its {} as {}: renumber one, or choose another order with --order",
            numbering.by,
            objects[one].place()
        )));
    }
    let unnumbered = objects.iter().zip(&numbering.numbers).filter(|(_, number)| number.is_empty());
    let unnumbered: Vec<_> = unnumbered.map(|(&object, _)| object).collect();
    if unnumbered.len() == objects.len() {
        refuse!(
            "no object of layer {} has a number in its {}",
            quoted(&objects[0].layer),
            quoted(&numbering.by)
        );
    }
    Ok(Ordered {
        objects: numbering.ranks().into_iter().map(|at| objects[at]).collect(),
        unnumbered,
        is_stated: true,
    })
}

fn likeliest(objects: &[&Object], warnings: &mut Vec<String>) -> Result<Option<Numbering>> {
    // The first and the last may be a start and a finish with no number, but then another is not.
    let samples = objects.iter().take(3).flat_map(|object| &object.properties);
    // A class's member may be a reference to an object, and an enum's index tells kinds apart.
    let may_order =
        |(key, property): &(&str, &Property)| matches!(property, Property::Plain(_)) || is_meant(key);
    let mut properties: Vec<&str> =
        samples.flat_map(|properties| properties.iter()).filter(may_order).map(|(key, _)| key).collect();
    properties.retain(|property| !OTHERS.contains(property));
    properties.sort_by_key(|&property| (!is_meant(property), property));
    properties.dedup();
    let by_property =
        properties.iter().take(MAX_TRIED).map(|property| Numbering::by_property(objects, property));
    let (mut meant, unknown): (Vec<_>, Vec<_>) =
        by_property.filter(Numbering::says_something).partition(|numbering| is_meant(&numbering.by));
    let by_name = Some(Numbering::by_name(objects)).filter(Numbering::says_something);

    let layer = quoted(&objects[0].layer);
    if meant.iter().any(Numbering::is_whole) {
        meant.retain(Numbering::is_whole);
    }
    let rivals = match (meant.first(), by_name) {
        (Some(first), by_name) => {
            if by_name.is_some_and(|by_name| by_name.is_whole() && !by_name.agrees_with(first)) {
                let property = quoted(&first.by);
                warnings
                    .push(format!("layer {layer}: ordered by {property}, though the names disagree{HINT}"));
            }
            meant
        }
        (None, by_name) => {
            let mut whole: Vec<_> = unknown.into_iter().filter(Numbering::is_whole).collect();
            if let (Some(first), None) = (whole.first(), &by_name) {
                warnings.push(format!("layer {layer}: ordered by the property {}{HINT}", quoted(&first.by)));
            }
            whole.splice(0..0, by_name.filter(|by_name| by_name.is_whole() || whole.is_empty()));
            whole
        }
    };
    if rivals.iter().any(|rival| !rival.agrees_with(&rivals[0])) {
        let found = listed(rivals.iter().map(|rival| rival.by.as_str()));
        refuse!("layer {layer} has numbers in {found}, which give different orders: choose one with --order");
    }
    Ok(rivals.into_iter().next())
}

fn is_meant(property: &str) -> bool {
    let bare = words(property).concat();
    let is_plain = |part: &&str| bare.strip_prefix(part).is_some_and(|rest| PLAIN.contains(&rest));
    (ORDERING.iter().any(|ending| bare.ends_with(ending)) && bare != "border") || PARTS.iter().any(is_plain)
}

impl<'a> Ordered<'a> {
    /// All the objects. One alone may lack its number, for Tiled does not store a default of 0: it goes first.
    pub fn complete(mut self, warnings: &mut Vec<String>) -> Result<Vec<&'a Object>> {
        match self.unnumbered[..] {
            [] => {}
            [lone] => {
                warnings.push(format!("{}: it alone has no number, and is put first{HINT}", lone.place()));
                self.objects.insert(0, lone);
            }
            [first, ..] => {
                return Err(first.error(format_args!(
                    "it and {} more have no number, and the others have: number them all, or use --order file",
                    self.unnumbered.len() - 1
                )));
            }
        }
        Ok(self.objects)
    }
}
