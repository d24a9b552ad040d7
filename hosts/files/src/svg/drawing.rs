//! The shapes of a drawing, with their styles and transforms applied, in the units of its `viewBox`.

use std::collections::HashMap;

use glam::Vec2;
use quick_xml::events::Event;
use usvg::roxmltree::{Document, ParsingOptions};
use usvg::tiny_skia_path::Path;
use usvg::{Group, ImageHrefResolver, Node, Options, Resolvers, Transform, Tree};

use crate::error::{Error, Result, refuse};
use crate::kind::xml_events;
use crate::text::key;

/// The parser recurses, and keeps every element.
const MAX_DEPTH: usize = 64;
const MAX_ELEMENTS: u32 = 200_000;

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";

pub(super) struct Shape {
    /// Its label in Inkscape, its id, the same of a group that holds nothing else, and its number.
    pub names: Vec<String>,
    pub path: Path,
    pub stroke: Option<f32>,
    /// Why the stroke may not be as wide as it looks.
    pub doubt: Option<&'static str>,
    pub is_hidden: bool,
}

impl Shape {
    pub fn name(&self) -> &str {
        &self.names[0]
    }

    pub fn is_called(&self, wanted: &str) -> bool {
        self.names.iter().any(|name| key(name) == wanted)
    }

    pub fn centre(&self) -> Vec2 {
        let bounds = self.path.bounds();
        Vec2::new(bounds.left().midpoint(bounds.right()), bounds.top().midpoint(bounds.bottom()))
    }

    pub fn span(&self) -> f32 {
        Vec2::new(self.path.bounds().width(), self.path.bounds().height()).length()
    }
}

pub(super) fn shapes(text: &str) -> Result<Vec<Shape>> {
    let mut depths = xml_events(text).scan(0usize, |depth, event| {
        *depth = (*depth + usize::from(matches!(event, Event::Start(_))))
            .saturating_sub(matches!(event, Event::End(_)).into());
        Some(*depth)
    });
    if depths.any(|depth| depth > MAX_DEPTH) {
        refuse!("elements are nested more than {MAX_DEPTH} deep");
    }
    let document = parse(text)?;
    let labelled = |node: usvg::roxmltree::Node<'_, '_>| {
        Some((node.attribute("id")?.to_owned(), node.attribute((INKSCAPE, "label"))?.to_owned()))
    };
    let labels = document.descendants().filter_map(labelled).collect();

    // With no size of its own, a drawing is as large as its view box, and is only moved by that.
    let (root, mut unsized_text) = (document.root_element(), text.to_owned());
    let view = root.attribute("viewBox").and_then(|view| view.parse::<svgtypes::ViewBox>().ok());
    for size in
        root.attributes().rev().filter(|it| view.is_some() && ["width", "height"].contains(&it.name()))
    {
        unsized_text.replace_range(size.range(), "");
    }
    let origin =
        view.map_or(Transform::identity(), |view| Transform::from_translate(view.x as f32, view.y as f32));

    // A drawing may name any file, and none is opened.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    #[allow(clippy::needless_update)] // it has more fields where another crate turns on its text
    let resolvers = Resolvers { image_href, ..Resolvers::default() };
    let tree = Tree::from_xmltree(&parse(&unsized_text)?, &Options::default(), &resolvers);
    let tree = tree.map_err(Error::new)?;
    let mut gatherer = Gatherer { labels, shapes: Vec::new() };
    gatherer.group(tree.root(), origin, &[], false);
    Ok(gatherer.shapes)
}

fn parse(text: &str) -> Result<Document<'_>> {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_ELEMENTS, ..ParsingOptions::default() };
    Document::parse_with_options(text, options)
        .map_err(|why| Error::new(format_args!("this is no sound SVG: {why}")))
}

struct Gatherer {
    /// By id.
    labels: HashMap<String, String>,
    shapes: Vec<Shape>,
}

impl Gatherer {
    fn group(&mut self, group: &Group, outer: Transform, inherited: &[String], is_masked: bool) {
        let (transform, is_masked) =
            (outer.pre_concat(group.transform()), is_masked || group.mask().is_some());
        for node in group.children() {
            let own = self.labels.get(node.id()).map(String::as_str).into_iter().chain([node.id()]);
            let mut names: Vec<String> = own.filter(|name| !name.is_empty()).map(Into::into).collect();
            names.extend(inherited.iter().filter(|_| group.children().len() == 1).cloned());
            match node {
                Node::Group(inner) => self.group(inner, transform, &names, is_masked),
                Node::Path(path) => self.path(path, transform, names, is_masked),
                _ => {}
            }
        }
    }

    fn path(&mut self, drawn: &usvg::Path, transform: Transform, mut names: Vec<String>, is_masked: bool) {
        let Some(path) = drawn.data().clone().transform(transform) else { return };
        let [across, down] = [Vec2::new(transform.sx, transform.ky), Vec2::new(transform.kx, transform.sy)];
        let area = across.perp_dot(down).abs();
        let is_stretched = across.length_squared() + down.length_squared() > 2.01 * area;
        let doubts = [
            is_masked.then_some("a mask hides some of its stroke, as for one that is inside or outside"),
            is_stretched.then_some("its stroke is stretched more one way than the other"),
        ];
        names.push(format!("#{}", self.shapes.len() + 1));
        self.shapes.push(Shape {
            names,
            path,
            stroke: drawn.stroke().map(|stroke| stroke.width().get() * area.sqrt()),
            doubt: doubts.into_iter().flatten().next(),
            is_hidden: !drawn.is_visible(),
        });
    }
}
