//! A map with its groups flattened, its templates filled in and its objects put in their places.

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use glam::Vec2;

use super::linked::Linked;
use super::object::Object;
use super::projection::Projection;
use super::properties::Properties;
use super::raw::{self, Chunk, Document, MAX_POINTS};
use super::shape::{Patch, Shape, direction};
use super::tileset::{Tile, Tileset, Tilesets};
use crate::error::{Result, refuse};
use crate::text::{quoted, shortened};

/// The most letters of a name that are kept.
const MAX_NAME: usize = 100;
/// The most cells that a tile covers each way.
const MAX_TILE_CELLS: f32 = 1024.0;

pub(super) struct Map {
    pub properties: Properties,
    /// Object layers and groups, in the file's order. A group stands before what it holds.
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
    pub tile_layers: Vec<TileLayer>,
    /// On the ground. None where tiles are not in rows and columns.
    pub tile_size: Option<Vec2>,
    tilesets: Tilesets,
    /// Where the ground is seen at a slant, a tile's picture is larger than what it covers.
    is_seen_from_above: bool,
}

pub(super) struct TileLayer {
    pub name: String,
    pub offset: Vec2,
    pub encoding: String,
    pub compression: String,
    pub chunks: Vec<Chunk>,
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
        let projection = Projection::of(&document);
        let tile_size = match projection {
            _ if ["staggered", "hexagonal"].contains(&document.orientation.as_str()) => Vec2::ZERO,
            Projection::Isometric(_) => Vec2::splat(document.tileheight),
            _ => Vec2::new(document.tilewidth, document.tileheight),
        };
        let map = Self {
            properties: document.properties,
            layers: vec![],
            objects: vec![],
            tile_layers: vec![],
            tile_size: tile_size.cmpgt(Vec2::ZERO).all().then_some(tile_size),
            tilesets: linked.tilesets(document.tilesets),
            is_seen_from_above: ["orthogonal", ""].contains(&document.orientation.as_str()),
        };
        let mut flattener = Flattener { map, linked, projection, points: 0 };
        flattener.layers(document.layers, None, &Inherited::default())?;
        Ok(flattener.map)
    }

    /// The cells that a tile of a layer covers, from its own: the first, and one past the last. A tile that is
    /// larger than its cell stands on the cell's bottom left corner.
    pub fn cells_of_tile(&self, number: u32) -> [Vec2; 2] {
        let cells = || {
            let ((set, tile), cell) = (self.tilesets.tile(number.into())?, self.tile_size?);
            let size = (tile.size / cell).round().clamp(Vec2::ONE, Vec2::splat(MAX_TILE_CELLS));
            let offset = (set.offset / cell).round().clamp(-size, size);
            let first = offset + Vec2::new(0.0, 1.0 - size.y);
            let is_large = self.is_seen_from_above && !set.is_fitted_to_grid && size.max_element() > 1.0;
            is_large.then_some([first, first + size])
        };
        cells().unwrap_or([Vec2::ZERO, Vec2::ONE])
    }
}

struct Flattener<'a> {
    map: Map,
    linked: Linked<'a>,
    projection: Projection,
    points: usize,
}

/// What a layer and its groups give to what is in them.
#[derive(Default)]
struct Inherited {
    name: Rc<str>,
    offset: Vec2,
    /// The innermost first.
    properties: Rc<[Rc<Properties>]>,
}

impl Flattener<'_> {
    fn layers(&mut self, layers: Vec<raw::Layer>, group: Option<usize>, outer: &Inherited) -> Result<()> {
        for layer in layers {
            let (is_group, offset) =
                (layer.kind == "group", outer.offset + Vec2::new(layer.offsetx, layer.offsety));
            if !is_group && layer.kind != "objectgroup" {
                self.map.tile_layers.push(TileLayer::new(layer, self.projection.to_ground(offset)));
                continue;
            }
            let (index, first) = (self.map.layers.len(), self.map.objects.len());
            let name: Rc<str> = shortened(&layer.name, MAX_NAME).into();
            let class =
                class([Some(&*layer.class), layer.properties.get("type"), layer.properties.get("class")]);
            self.map.layers.push(Layer { name: name.clone(), class, group, is_group, objects: first..first });
            let properties =
                [layer.properties.into()].into_iter().chain(outer.properties.iter().cloned()).collect();
            let inherited = Inherited { name, offset, properties };
            if is_group {
                self.layers(layer.layers, Some(index), &inherited)?;
            } else {
                layer.objects.into_iter().try_for_each(|object| self.object(object, &inherited))?;
            }
            self.map.layers[index].objects.end = self.map.objects.len();
        }
        Ok(())
    }

    fn object(&mut self, own: raw::Object, layer: &Inherited) -> Result<()> {
        let found = own.template.as_ref().map(|name| self.linked.template(name)).transpose();
        let fault = found.as_ref().err().cloned();
        let template = found.ok().flatten().unwrap_or_default();
        let (base, is_own_shape) = (&template.object, own.states_shape() || own.gid.is_some());
        let (shaped, tilesets) =
            if is_own_shape { (&own, &self.map.tilesets) } else { (base, &template.tilesets) };
        if shaped.text.is_some() {
            return Ok(());
        }
        self.points += shaped.polyline.as_ref().or(shaped.polygon.as_ref()).map_or(0, Vec::len) + 1;
        if self.points > MAX_POINTS {
            refuse!("the map has more than the limit of {MAX_POINTS} objects and points");
        }
        let (tileset, tile) = shaped.gid.and_then(|gid| tilesets.tile(gid)).unwrap_or_default();
        let stated = [&own.kind, &own.class, &base.kind, &base.class].map(Option::as_deref);
        let by_property = [&own.properties, &template.properties, &tile.properties].map(|it| it.get("type"));
        let shape = self.shape([&own, base, shaped], (&tileset, &tile), layer.offset);
        let object = Object {
            id: own.id.map(|id| id as u64),
            name: shortened(own.name.as_ref().or(base.name.as_ref()).map_or("", |name| name), MAX_NAME),
            class: class(stated.into_iter().chain([tile.class.as_deref()]).chain(by_property)),
            patch: shape.patch(),
            shape,
            layer: layer.name.clone(),
            fault,
            absent_tileset: tileset.absent.as_deref().map(|name| shortened(name, MAX_NAME)),
            properties: [
                Rc::new(own.properties.typed(&own.propertytypes)),
                template.properties.clone(),
                tile.properties,
            ],
            inherited: layer.properties.clone(),
        };
        self.map.objects.push(object);
        Ok(())
    }

    /// From an object, its template's, and the one of those that says what shape it is.
    fn shape(
        &self,
        [own, base, shaped]: [&raw::Object; 3],
        (set, tile): (&Tileset, &Tile),
        offset: Vec2,
    ) -> Shape {
        let number = |field: fn(&raw::Object) -> Option<f32>| field(own).or(field(base)).unwrap_or(0.0);
        let size = Vec2::new(number(|object| object.width), number(|object| object.height));
        let size = Vec2::select(size.cmpeq(Vec2::ZERO), tile.size, size);
        let (turn, view) = (direction(number(|object| object.rotation)), self.projection);
        let origin = Vec2::new(own.x, own.y) + view.to_ground(offset);
        let turned = |step: Vec2| view.to_ground(turn.rotate(view.to_screen(step)));
        let patch = |centre: Vec2, size: Vec2, place: &dyn Fn(Vec2) -> Vec2| {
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
        } else if shaped.gid.is_some() {
            let scale = Some(size / tile.size).filter(|scale| scale.is_finite()).unwrap_or(Vec2::ONE);
            let fitted = set.keeps_shape.then(|| Vec2::splat(scale.min_element()));
            let centre =
                (0.5 - view.anchor(set.alignment.as_deref())) * size + set.offset * fitted.unwrap_or(scale);
            let drawn = fitted.map_or(size, |scale| scale * tile.size);
            Shape::Tile(patch(centre, drawn, &|step| view.to_ground(turn.rotate(step))))
        } else if shaped.ellipse || shaped.capsule {
            Shape::Ellipse(patch(size / 2.0, size, &turned))
        } else {
            Shape::Rectangle(patch(size / 2.0, size, &turned))
        }
    }
}

impl TileLayer {
    fn new(layer: raw::Layer, offset: Vec2) -> Self {
        let whole = Chunk { x: 0.0, y: 0.0, width: layer.width, height: layer.height, data: layer.data };
        Self {
            name: layer.name,
            offset,
            encoding: layer.encoding.unwrap_or_default(),
            compression: layer.compression.unwrap_or_default(),
            chunks: if layer.chunks.is_empty() { vec![whole] } else { layer.chunks },
        }
    }
}

/// The first that is stated.
fn class<'a>(classes: impl IntoIterator<Item = Option<&'a str>>) -> String {
    shortened(classes.into_iter().flatten().find(|class| !class.is_empty()).unwrap_or_default(), MAX_NAME)
}
