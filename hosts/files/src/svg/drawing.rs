//! The shapes of a drawing, with their styles and transforms applied, in the units of its `viewBox`.

use glam::Vec2;
use svgtypes::{Length, LengthUnit, ViewBox};
use tiny_skia::{FillRule, Path, Rect, Stroke, Transform};
use usvg::{Group, Node, Options, Paint, Resolvers, Tree, roxmltree};

use super::plain::{self, Element, Stencil};
use super::{names, xml};
use crate::error::{Error, Result};
use crate::text::key;

/// Red, green and blue.
pub(super) type Colour = [u8; 3];

pub(super) struct Shape {
    /// Such as `#2`.
    number: String,
    /// Its index in the table of elements. What is drawn later has a higher one.
    pub element: usize,
    pub path: Path,
    pub fill: Option<(Colour, FillRule)>,
    pub stroke: Option<(Colour, Stroke)>,
    pub is_dashed: bool,
    /// Whether its stroke is stretched more one way than the other.
    pub is_stretched: bool,
    pub is_hidden: bool,
}

impl Shape {
    pub fn stroke_width(&self) -> Option<f32> {
        self.stroke.as_ref().map(|(_, stroke)| stroke.width)
    }

    pub fn span(&self) -> f32 {
        let [low, high] = corners(self.path.bounds());
        low.distance(high)
    }
}

pub(super) fn corners(bounds: Rect) -> [Vec2; 2] {
    [Vec2::new(bounds.left(), bounds.top()), Vec2::new(bounds.right(), bounds.bottom())]
}

/// How a shape has a name. The least is the surest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Naming {
    is_hidden: bool,
    is_numbered: bool,
    /// How many shapes share the name, by being in one group.
    shared_by: usize,
}

impl Naming {
    /// Whether the shape is shown, and has just that name to itself.
    pub fn is_sure(self) -> bool {
        self == Self { is_hidden: false, is_numbered: false, shared_by: 1 }
    }
}

pub(super) struct Drawing {
    pub shapes: Vec<Shape>,
    /// Its size, where it states one.
    pub page: Option<Vec2>,
    stencil_shapes: Vec<Shape>,
    elements: Vec<Element>,
    /// By element: how many shapes it holds, and the keys of its names with whether a number was taken off.
    holdings: Vec<usize>,
    keys: Vec<Vec<(String, bool)>>,
}

impl Drawing {
    pub fn parse(text: &str) -> Result<Self> {
        let document = xml::parse(text)?;
        let root = document.root_element();
        let view = root.attribute("viewBox").and_then(|view| view.parse::<ViewBox>().ok());
        let view_size = view.map(|view| Vec2::new(view.w as f32, view.h as f32));
        let [width, height] = ["width", "height"].map(|side| pixels(root.attribute(side)?.parse().ok()?));
        let zooms = view_size.map(|size| [width.map(|it| size.x / it), height.map(|it| size.y / it)]);
        let pixel = zooms.into_iter().flatten().flatten().reduce(f32::max).unwrap_or(1.0);

        let (plain, elements) = plain::restate(&document)?;
        let plain = roxmltree::Document::parse(&plain).map_err(Error::new)?;
        let tree =
            Tree::from_xmltree(&plain, &Options::default(), &Resolvers::default()).map_err(Error::new)?;
        let mut drawing = Self {
            shapes: Vec::new(),
            page: view_size.or(width.zip(height).map(Vec2::from)),
            stencil_shapes: Vec::new(),
            holdings: vec![0; elements.len()],
            keys: elements.iter().map(|element| keys(&element.names)).collect(),
            elements,
        };
        let [x, y] = view.map_or([0.0; 2], |view| [view.x as f32, view.y as f32]);
        drawing.gather(tree.root(), Transform::from_translate(x, y), pixel);
        // What is switched off is numbered last.
        drawing.shapes.sort_by_key(|shape| drawing.elements[shape.element].state.is_undisplayed);
        drawing.shapes.iter_mut().zip(1..).for_each(|(shape, number)| shape.number = format!("#{number}"));
        Ok(drawing)
    }

    /// `pixel` is the size of one on the screen.
    fn gather(&mut self, group: &Group, outer: Transform, pixel: f32) {
        let transform = outer.pre_concat(group.transform());
        for node in group.children() {
            match node {
                Node::Group(inner) => self.gather(inner, transform, pixel),
                Node::Path(path) => drop(self.add(path, transform, pixel)),
                _ => {}
            }
        }
    }

    fn add(&mut self, drawn: &usvg::Path, transform: Transform, pixel: f32) -> Option<()> {
        let index = drawn.id().parse().ok()?;
        let &Element { state, keeps_stroke_width, .. } = self.elements.get(index)?;
        let [across, down] = [Vec2::new(transform.sx, transform.ky), Vec2::new(transform.kx, transform.sy)];
        let area = across.perp_dot(down).abs();
        let stroke = |stroke: &usvg::Stroke| {
            let width = stroke.width().get() * if keeps_stroke_width { pixel } else { area.sqrt() };
            (colour(stroke.paint()), Stroke { width, ..stroke.to_tiny_skia() })
        };
        let fill = |fill: &usvg::Fill| {
            let is_even_odd = fill.rule() == usvg::FillRule::EvenOdd;
            (colour(fill.paint()), if is_even_odd { FillRule::EvenOdd } else { FillRule::Winding })
        };
        let shape = Shape {
            element: index,
            number: String::new(),
            path: drawn.data().clone().transform(transform)?,
            fill: drawn.fill().map(fill),
            stroke: drawn.stroke().map(stroke),
            is_dashed: state.is_dashed,
            is_stretched: !keeps_stroke_width
                && across.length_squared() + down.length_squared() > 2.01 * area,
            is_hidden: state.is_undisplayed || !drawn.is_visible(),
        };
        for holder in self.holders(&shape).collect::<Vec<_>>() {
            self.holdings[holder] += 1;
        }
        if state.stencil.is_some() { &mut self.stencil_shapes } else { &mut self.shapes }.push(shape);
        Some(())
    }

    /// A shape's element, and then the groups round it.
    fn holders(&self, shape: &Shape) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(shape.element), |&index| self.elements[index].parent)
    }

    /// Its own name, that of a group that holds nothing else, or its number.
    pub fn name<'a>(&'a self, shape: &'a Shape) -> &'a str {
        let mut own = self.holders(shape).take_while(|&holder| self.holdings[holder] == 1);
        own.find_map(|holder| self.elements[holder].names.first()).unwrap_or(&shape.number)
    }

    /// How a shape has one of some [keys](key) for its name, if it does.
    pub fn naming(&self, shape: &Shape, wanted: &[&str]) -> Option<Naming> {
        let namings = self.holders(shape).flat_map(|holder| {
            let keys = self.keys[holder].iter().filter(|(key, _)| wanted.contains(&key.as_str()));
            keys.map(move |&(_, is_numbered)| Naming {
                is_hidden: shape.is_hidden,
                is_numbered,
                shared_by: self.holdings[holder],
            })
        });
        namings.min()
    }

    /// The shapes that have one of some keys most surely.
    pub fn called(&self, wanted: &[&str]) -> Vec<&Shape> {
        let surest = self.shapes.iter().filter_map(|shape| self.naming(shape, wanted)).min();
        self.shapes.iter().filter(|shape| surest.is_some() && self.naming(shape, wanted) == surest).collect()
    }

    /// The shapes that a user means by a name or a number.
    pub fn meant_by(&self, name: &str) -> Vec<&Shape> {
        let is_named = |holder: usize| self.elements[holder].names.iter().any(|it| it == name);
        let exact: Vec<_> =
            self.shapes.iter().filter(|it| it.number == name || self.holders(it).any(is_named)).collect();
        let numbered = || self.shapes.iter().filter(|shape| shape.number[1..] == *name).collect();
        [exact, self.called(&[&key(name)])].into_iter().find(|it| !it.is_empty()).unwrap_or_else(numbered)
    }

    /// The clip paths and masks that a shape is seen through, each with its shapes.
    pub fn stencils(&self, shape: &Shape) -> Vec<(Stencil, Vec<&Shape>)> {
        let with_shapes = |&(index, stencil): &(usize, Stencil)| {
            let is_in = |it: &&Shape| !it.is_hidden && self.elements[it.element].state.stencil == Some(index);
            (stencil, self.stencil_shapes.iter().filter(is_in).collect())
        };
        self.holders(shape).flat_map(|holder| &self.elements[holder].stencils).map(with_shapes).collect()
    }
}

fn keys(names: &[String]) -> Vec<(String, bool)> {
    let unnumbered = names.iter().filter_map(|name| names::unnumbered(name));
    names.iter().map(|name| (key(name), false)).chain(unnumbered.map(|name| (key(name), true))).collect()
}

fn colour(paint: &Paint) -> Colour {
    match paint {
        Paint::Color(colour) => [colour.red, colour.green, colour.blue],
        _ => Colour::default(),
    }
}

/// None for a length that depends on where the drawing is shown.
fn pixels(length: Length) -> Option<f32> {
    let in_inch = match length.unit {
        LengthUnit::None | LengthUnit::Px => 96.0,
        LengthUnit::In => 1.0,
        LengthUnit::Cm => 2.54,
        LengthUnit::Mm => 25.4,
        LengthUnit::Pt => 72.0,
        LengthUnit::Pc => 6.0,
        _ => return None,
    };
    Some((length.number * 96.0 / in_inch) as f32).filter(|&pixels| pixels > 0.0)
}
