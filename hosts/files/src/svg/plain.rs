//! A drawing written again as plain shapes and groups, with a table of what else is known of each.
//!
//! Styles are applied and copies are written out, so nothing refers to anything else, and the size of the result
//! bounds all later work. Text, pictures, markers, patterns and filters are left out: none of them is a road.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use quick_xml::escape::escape;
use svgtypes::{FuncIRI, IRI, Paint};
use usvg::roxmltree::{Document, Node};

use super::css::Styles;
use super::xml::MAX_DEPTH;
use super::{arcs, names};
use crate::error::{Result, refuse};

/// Bytes by which copies may make a drawing larger than its file.
const MAX_GROWTH: usize = 8 << 20;
/// Bytes. Every shape in a group parses what it inherits again, so a longer value is left out.
const MAX_STYLE: usize = 200;

const SVG: &str = "http://www.w3.org/2000/svg";
const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
const GEOMETRY: &str = "d points x y x1 y1 x2 y2 cx cy r rx ry width height viewBox preserveAspectRatio \
    systemLanguage requiredFeatures requiredExtensions";
const PLACING: [&str; 2] = ["transform", "transform-origin"];
const LOOK: [&str; 10] = [
    "fill",
    "fill-rule",
    "stroke",
    "stroke-width",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-miterlimit",
    "color",
    "font-size",
    "visibility",
];
/// These go into the table.
const NOTED: [&str; 7] =
    ["display", "vector-effect", "stroke-dasharray", "clip-path", "clip-rule", "mask", "mask-type"];
/// Stands for a gradient, a pattern or a colour of a space that the parser lacks.
const SOME_COLOUR: &str = "gray";

type Properties<'a> = BTreeMap<&'a str, &'a str>;

/// What a clip path or a mask lets through.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stencil {
    Covered,
    Light,
    /// It is measured in shares of what it is put on, which is not worked out.
    Unknown,
}

/// An element's id in the plain drawing is its index in the table.
#[derive(Clone, Default)]
pub(super) struct Element {
    pub names: Vec<String>,
    pub parent: Option<usize>,
    /// The groups that are its clip path and its mask.
    pub stencils: Vec<(usize, Stencil)>,
    pub keeps_stroke_width: bool,
    pub state: State,
}

/// What an element inherits.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    /// The stencil that it is part of.
    pub stencil: Option<usize>,
    pub is_undisplayed: bool,
    pub is_dashed: bool,
    is_in_clip: bool,
}

pub(super) fn restate(document: &Document) -> Result<(String, Vec<Element>)> {
    let mut by_id = HashMap::new();
    for node in document.descendants() {
        node.attribute("id").map(|id| by_id.entry(id).or_insert(node));
    }
    let mut writer = Writer {
        styles: Styles::of(document)?,
        by_id,
        open: Vec::new(),
        room: MAX_GROWTH + document.input_text().len(),
        text: String::new(),
        elements: Vec::new(),
    };
    writer.element(document.root_element(), None, None)?;
    Ok((writer.text, writer.elements))
}

struct Writer<'a, 'input> {
    styles: Styles<'a>,
    by_id: HashMap<&'a str, Node<'a, 'input>>,
    /// The elements that are being written, from the root.
    open: Vec<Node<'a, 'input>>,
    /// Bytes of the file that may still be gone through.
    room: usize,
    text: String,
    elements: Vec<Element>,
}

impl<'a, 'input> Writer<'a, 'input> {
    /// `copier` is the `use` that it is a copy for.
    fn element(
        &mut self,
        node: Node<'a, 'input>,
        parent: Option<usize>,
        copier: Option<Node<'a, 'input>>,
    ) -> Result<()> {
        self.spend(1)?;
        let tag = match node.tag_name().name() {
            _ if node.tag_name().namespace().is_some_and(|it| it != SVG) || self.open.contains(&node) => {
                return Ok(());
            }
            "g" | "a" | "use" => "g",
            "symbol" if copier.is_some() => "svg",
            tag if SHAPES.contains(&tag) || ["svg", "switch"].contains(&tag) => tag,
            _ => return Ok(()),
        };
        let mut properties = self.properties(node)?;
        let has_view_box = properties.contains_key("viewBox");
        for side in ["width", "height"].into_iter().filter(|_| tag == "svg") {
            properties.extend(copier.and_then(|it| it.attribute(side)).map(|size| (side, size)));
            // With no size of its own, a drawing is as large as its view box, and is only moved by that.
            if parent.is_none() && has_view_box {
                properties.remove(side);
            }
        }
        let mut element = self.described(node, parent, &properties);
        if parent.is_some() && element.state.stencil.is_none() {
            for kind in ["clip-path", "mask"] {
                element.stencils.extend(self.stencil(kind, &properties)?);
            }
        }
        let index = self.begin(node, tag, &properties, element)?;
        if node.has_tag_name("use") {
            self.copy(node, index)?;
        } else {
            node.children().try_for_each(|child| self.element(child, Some(index), None))?;
        }
        self.end(tag);
        Ok(())
    }

    fn described(&self, node: Node, parent: Option<usize>, properties: &Properties) -> Element {
        let mut state = parent.map(|parent| self.elements[parent].state).unwrap_or_default();
        state.is_undisplayed |= properties.get("display") == Some(&"none");
        if let Some(dashes) = properties.get("stroke-dasharray") {
            // Editors write a solid line as a dash with no gap, too.
            let lengths = svgtypes::LengthListParser::from(*dashes).map_while(|length| length.ok());
            state.is_dashed = lengths.map(|it| it.number > 0.0).reduce(|all, it| all && it) == Some(true);
        }
        Element {
            // The drawing's own name says nothing of a shape in it.
            names: parent.map(|_| names::of(node)).unwrap_or_default(),
            keeps_stroke_width: properties.get("vector-effect") == Some(&"non-scaling-stroke"),
            stencils: Vec::new(),
            parent,
            state,
        }
    }

    fn copy(&mut self, copier: Node<'a, 'input>, index: usize) -> Result<()> {
        let link =
            copier.attributes().filter(|it| it.name() == "href").min_by_key(|it| it.namespace().is_some());
        let original = link.and_then(|link| self.by_id.get(IRI::from_str(link.value()).ok()?.0));
        let Some(&original) = original else { return Ok(()) };
        let length = |name| copier.attribute(name).and_then(|it| it.parse::<svgtypes::Length>().ok());
        let [x, y] = ["x", "y"].map(|name| length(name).map_or(0.0, |it| it.number));
        let _ = write!(self.text, "<g transform='translate({x:e} {y:e})'>");
        self.element(original, Some(index), Some(copier))?;
        self.text += "</g>";
        Ok(())
    }

    /// Writes the clip path or the mask of an element with these properties, as a group in that element's place.
    fn stencil(&mut self, kind: &str, of: &Properties<'a>) -> Result<Option<(usize, Stencil)>> {
        let Some(node) = of.get(kind).and_then(|link| self.linked(link)) else { return Ok(None) };
        self.spend(PLACING.iter().filter_map(|name| of.get(name)).map(|value| value.len()).sum())?;
        let (properties, is_in_clip) = (self.properties(node)?, kind == "clip-path");
        let units = node.attribute(if is_in_clip { "clipPathUnits" } else { "maskContentUnits" });
        let stencil = match units {
            Some("objectBoundingBox") => Stencil::Unknown,
            _ if is_in_clip || properties.get("mask-type") == Some(&"alpha") => Stencil::Covered,
            _ => Stencil::Light,
        };
        let state = State { stencil: Some(self.elements.len()), is_in_clip, ..State::default() };
        self.text += "<g fill='black' stroke='none' fill-rule='nonzero' visibility='visible'";
        self.attributes(
            of.iter().filter(|(name, _)| PLACING.contains(name)).map(|(name, value)| (*name, *value)),
        );
        let index = self.begin(node, "g", &properties, Element { state, ..Element::default() })?;
        node.children().try_for_each(|child| self.element(child, Some(index), None))?;
        self.end("g");
        self.text += "</g>";
        Ok(Some((index, stencil)))
    }

    fn linked(&self, link: &str) -> Option<Node<'a, 'input>> {
        self.by_id.get(FuncIRI::from_str(link).ok()?.0).copied()
    }

    fn properties(&mut self, node: Node<'a, 'input>) -> Result<Properties<'a>> {
        let mut properties = Properties::new();
        let is_in_viewport =
            self.open.iter().skip(1).any(|it| it.has_tag_name("svg") || it.has_tag_name("symbol"));
        for (name, mut value) in self.styles.cascade(node, is_styled)? {
            self.spend(name.len() + value.len() + arcs::growth(name, value)?)?;
            if ["fill", "stroke"].contains(&name) {
                value = match Paint::from_str(value) {
                    Ok(Paint::FuncIRI(id, _)) if self.by_id.contains_key(id) => SOME_COLOUR,
                    Ok(_) => value,
                    // A browser would keep the earlier of two colours, too.
                    Err(_) if properties.contains_key(name) || !value.contains('(') => continue,
                    Err(_) => SOME_COLOUR,
                };
            }
            let is_too_long = LOOK.contains(&name) && value.len() > MAX_STYLE;
            if !is_too_long && !arcs::is_unbounded(name, value, is_in_viewport) {
                properties.insert(name, value.trim());
            }
        }
        Ok(properties)
    }

    fn begin(
        &mut self,
        node: Node<'a, 'input>,
        tag: &str,
        properties: &Properties,
        element: Element,
    ) -> Result<usize> {
        self.open.push(node);
        if self.open.len() > MAX_DEPTH {
            refuse!("elements and their copies are nested more than {MAX_DEPTH} deep");
        }
        self.spend(tag.len() + element.names.iter().map(String::len).sum::<usize>())?;
        let (index, is_in_clip) = (self.elements.len(), element.state.is_in_clip);
        // Writing to a string cannot fail.
        let _ = write!(self.text, "<{tag} id='{index}'");
        self.attributes(properties.iter().filter_map(|(&name, &value)| match name {
            "clip-rule" if is_in_clip => Some(("fill-rule", value)),
            _ if LOOK.contains(&name) => (!is_in_clip).then_some((name, value)),
            _ => {
                (PLACING.contains(&name) || GEOMETRY.split(' ').any(|it| it == name)).then_some((name, value))
            }
        }));
        self.elements.push(element);
        Ok(index)
    }

    /// Ends the opening tag, too.
    fn attributes<'b>(&mut self, attributes: impl Iterator<Item = (&'b str, &'b str)>) {
        for (name, value) in attributes {
            let _ = write!(self.text, " {name}='{}'", escape(value));
        }
        self.text.push('>');
    }

    fn end(&mut self, tag: &str) {
        self.open.pop();
        let _ = write!(self.text, "</{tag}>");
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        let Some(room) = self.room.checked_sub(bytes) else {
            refuse!("its copies and styles make it grow by more than the limit of {} MiB", MAX_GROWTH >> 20);
        };
        self.room = room;
        Ok(())
    }
}

fn is_styled(name: &str) -> bool {
    LOOK.contains(&name) || NOTED.contains(&name) || PLACING.contains(&name)
}
