//! A map with its groups flattened, its templates filled in and its objects put in their places.

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use glam::Vec2;

use super::linked::{Linked, Template};
use super::object::Object;
use super::raw::{self, Document, MAX_POINTS, Properties};
use super::shape::{Patch, Shape, direction};
use crate::error::{Result, refuse};
use crate::text::{quoted, shortened};

/// The most letters of a name that are kept.
const MAX_NAME: usize = 100;

/// The highest bits of a tile's number say how it is flipped.
const TILE_BITS: u32 = 0x0fff_ffff;

pub(super) struct Map {
    pub properties: Properties,
    /// Object layers and groups, in the file's order. A group stands before what it holds.
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
    pub tile_layers: Vec<String>,
}

pub(super) struct Layer {
    pub name: Rc<str>,
    pub class: String,
    pub group: Option<usize>,
    pub is_group: bool,
    /// A group's are those of all its layers.
    pub objects: Range<usize>,
}

impl Map {
    pub fn new(document: Document, folder: Option<&Path>) -> Result<Self> {
        if !["map", ""].contains(&document.kind.as_str()) {
            refuse!("this is a {}, not a Tiled map", quoted(&document.kind));
        }
        let mut linked = Linked::new(folder);
        let mut alignments: Vec<_> = document
            .tilesets
            .into_iter()
            .map(|tileset| (tileset.firstgid as u32, linked.alignment(tileset)))
            .collect();
        alignments.sort_by_key(|&(first, _)| first);
        let isometric =
            document.orientation == "isometric" && document.tilewidth.min(document.tileheight) > 0.0;
        let mut flattener = Flattener {
            map: Self {
                properties: document.properties,
                layers: vec![],
                objects: vec![],
                tile_layers: vec![],
            },
            linked,
            alignments,
            stretch: isometric.then(|| document.tilewidth / document.tileheight),
            points: 0,
        };
        flattener.layers(document.layers, None, Vec2::ZERO)?;
        Ok(flattener.map)
    }
}

struct Flattener<'a> {
    map: Map,
    linked: Linked<'a>,
    /// By each tileset's first tile.
    alignments: Vec<(u32, Option<String>)>,
    /// An isometric tile's width over its height. There, objects lie in the plane of the ground, but offsets,
    /// rotations and tiles in that of the screen.
    stretch: Option<f32>,
    points: usize,
}

impl Flattener<'_> {
    fn layers(&mut self, layers: Vec<raw::Layer>, group: Option<usize>, offset: Vec2) -> Result<()> {
        for layer in layers {
            let is_group = layer.kind == "group";
            if !is_group && layer.kind != "objectgroup" {
                self.map.tile_layers.push(layer.name);
                continue;
            }
            let (index, first) = (self.map.layers.len(), self.map.objects.len());
            let offset = offset + Vec2::new(layer.offsetx, layer.offsety);
            let name: Rc<str> = shortened(&layer.name, MAX_NAME).into();
            let class =
                class([Some(&*layer.class), layer.properties.get("type"), layer.properties.get("class")]);
            self.map.layers.push(Layer { name: name.clone(), class, group, is_group, objects: first..first });
            if is_group {
                self.layers(layer.layers, Some(index), offset)?;
            } else {
                let properties = Rc::new(layer.properties);
                for object in layer.objects {
                    self.object(object, offset, &name, &properties)?;
                }
            }
            self.map.layers[index].objects.end = self.map.objects.len();
        }
        Ok(())
    }

    fn object(
        &mut self,
        own: raw::Object,
        offset: Vec2,
        layer: &Rc<str>,
        defaults: &Rc<Properties>,
    ) -> Result<()> {
        let found = own.template.as_ref().map(|name| self.linked.template(name)).transpose();
        let fault = found.as_ref().err().cloned();
        let template = found.ok().flatten().unwrap_or_default();
        let shaped = if own.states_shape() || own.gid.is_some() { &own } else { &template.object };
        if shaped.text.is_some() {
            return Ok(());
        }
        self.points += shaped.polyline.as_ref().or(shaped.polygon.as_ref()).map_or(0, Vec::len) + 1;
        if self.points > MAX_POINTS {
            refuse!("the map has more than the limit of {MAX_POINTS} objects and points");
        }
        let base = &template.object;
        let stated = [&own.kind, &own.class, &base.kind, &base.class].map(Option::as_deref);
        let by_property = [own.properties.get("type"), template.properties.get("type")];
        let shape = self.shape(&own, &template, shaped, offset);
        let object = Object {
            id: own.id.map(|id| id as u64),
            name: shortened(own.name.as_ref().or(base.name.as_ref()).map_or("", |name| name), MAX_NAME),
            class: class(stated.into_iter().chain(by_property)),
            patch: shape.patch(),
            shape,
            layer: layer.clone(),
            fault,
            properties: [Rc::new(own.properties), template.properties.clone(), defaults.clone()],
        };
        self.map.objects.push(object);
        Ok(())
    }

    fn shape(&self, own: &raw::Object, template: &Template, shaped: &raw::Object, offset: Vec2) -> Shape {
        let number =
            |field: fn(&raw::Object) -> Option<f32>| field(own).or(field(&template.object)).unwrap_or(0.0);
        let size = Vec2::new(number(|object| object.width), number(|object| object.height));
        let turn = direction(number(|object| object.rotation));
        let origin = Vec2::new(own.x, own.y) + self.to_ground(offset);
        let turned = |step: Vec2| self.to_ground(turn.rotate(self.to_screen(step)));
        let patch = |centre: Vec2, place: &dyn Fn(Vec2) -> Vec2| {
            Patch::new(origin + place(centre), place(size.with_y(0.0) / 2.0), place(size.with_x(0.0) / 2.0))
        };

        if let Some(points) = shaped.polyline.as_ref().or(shaped.polygon.as_ref()) {
            let mut points: Vec<_> =
                points.iter().map(|point| origin + turned(Vec2::new(point.x, point.y))).collect();
            points.dedup();
            return match points.len() {
                0 | 1 => Shape::Point(points.first().copied().unwrap_or(origin)),
                3.. if shaped.polygon.is_some() => Shape::Polygon(points),
                _ => Shape::Polyline(points),
            };
        }
        if shaped.point || size == Vec2::ZERO {
            Shape::Point(origin)
        } else if let Some(gid) = shaped.gid {
            let tileset =
                self.alignments.partition_point(|&(first, _)| first <= gid as u32 & TILE_BITS).checked_sub(1);
            let stated = if own.gid.is_some() {
                tileset.map(|at| &self.alignments[at].1)
            } else {
                Some(&template.alignment)
            };
            let anchor = self.anchor(stated.and_then(Option::as_deref));
            Shape::Tile(patch((0.5 - anchor) * size, &|step| self.to_ground(turn.rotate(step))))
        } else if shaped.ellipse || shaped.capsule {
            Shape::Ellipse(patch(size / 2.0, &turned))
        } else {
            Shape::Rectangle(patch(size / 2.0, &turned))
        }
    }

    /// Where in a tile its position is, as shares of its size from the top left.
    fn anchor(&self, alignment: Option<&str>) -> Vec2 {
        let default = if self.stretch.is_some() { "bottom" } else { "bottomleft" };
        let name = alignment.filter(|&name| name != "unspecified").unwrap_or(default);
        let share = |low, high| 0.5 + 0.5 * (f32::from(name.contains(high)) - f32::from(name.contains(low)));
        Vec2::new(share("left", "right"), share("top", "bottom"))
    }

    fn to_screen(&self, step: Vec2) -> Vec2 {
        self.stretch.map_or(step, |stretch| Vec2::new((step.x - step.y) * stretch, step.x + step.y) / 2.0)
    }

    fn to_ground(&self, step: Vec2) -> Vec2 {
        self.stretch.map_or(step, |stretch| Vec2::new(step.y + step.x / stretch, step.y - step.x / stretch))
    }
}

/// The first that is stated.
fn class<'a>(classes: impl IntoIterator<Item = Option<&'a str>>) -> String {
    shortened(classes.into_iter().flatten().find(|class| !class.is_empty()).unwrap_or_default(), MAX_NAME)
}
