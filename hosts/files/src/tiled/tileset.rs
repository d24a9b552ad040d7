//! What a tileset says of the objects that are its tiles.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use glam::Vec2;
use serde::Deserialize;

use super::properties::Properties;
use super::raw::Point;

/// The highest bits of a tile's number say how it is flipped.
pub(super) const TILE_BITS: u32 = 0x0fff_ffff;

/// As it is written, in a map or in a file of its own.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a tileset")]
pub(super) struct RawTileset {
    pub firstgid: f64,
    pub source: Option<String>,
    pub objectalignment: Option<String>,
    pub fillmode: Option<String>,
    pub tilerendersize: Option<String>,
    pub tilewidth: f32,
    pub tileheight: f32,
    pub tileoffset: Option<Point>,
    pub tiles: RawTiles,
    /// Before Tiled 1.2, by each tile's id.
    pub tileproperties: BTreeMap<String, Properties>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a list of tiles")]
pub(super) enum RawTiles {
    List(Vec<RawTile>),
    /// Before Tiled 1.2.
    ById(BTreeMap<String, RawTile>),
}

impl Default for RawTiles {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct RawTile {
    pub id: f64,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    /// In a collection of images: the part of its image that it shows, and all of that.
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub imagewidth: Option<f32>,
    pub imageheight: Option<f32>,
    pub properties: Properties,
}

#[derive(Default)]
pub(super) struct Tileset {
    /// The name of its file, if that is not to be had.
    pub absent: Option<String>,
    /// Which point of a tile its object's position is.
    pub alignment: Option<String>,
    /// How far a tile of its own size is drawn from there.
    pub offset: Vec2,
    /// Whether a tile keeps its proportions inside an object of others.
    pub keeps_shape: bool,
    /// Whether a tile on a layer is drawn as large as its cell, whatever its own size.
    pub is_fitted_to_grid: bool,
    plain: Tile,
    tiles: HashMap<u32, Tile>,
}

#[derive(Clone, Default)]
pub(super) struct Tile {
    pub class: Option<Rc<str>>,
    pub size: Vec2,
    pub properties: Rc<Properties>,
}

impl Tileset {
    pub fn new(raw: RawTileset) -> Self {
        let plain = Tile { size: Vec2::new(raw.tilewidth, raw.tileheight), ..Tile::default() };
        let tile = |raw: RawTile| Tile {
            class: raw.kind.or(raw.class).map(Into::into),
            size: Vec2::new(
                raw.width.or(raw.imagewidth).unwrap_or(plain.size.x),
                raw.height.or(raw.imageheight).unwrap_or(plain.size.y),
            ),
            properties: raw.properties.into(),
        };
        let mut tiles: HashMap<u32, Tile> = match raw.tiles {
            RawTiles::List(list) => list.into_iter().map(|raw| (raw.id as u32, tile(raw))).collect(),
            RawTiles::ById(all) => {
                all.into_iter().filter_map(|(id, raw)| Some((id.parse().ok()?, tile(raw)))).collect()
            }
        };
        for (id, properties) in
            raw.tileproperties.into_iter().filter_map(|(id, it)| Some((id.parse().ok()?, it)))
        {
            tiles.entry(id).or_insert_with(|| plain.clone()).properties = properties.into();
        }
        Self {
            absent: raw.source,
            alignment: raw.objectalignment.filter(|name| name != "unspecified"),
            offset: raw.tileoffset.map_or(Vec2::ZERO, |offset| Vec2::new(offset.x, offset.y)),
            keeps_shape: raw.fillmode.is_some_and(|mode| mode == "preserve-aspect-fit"),
            is_fitted_to_grid: raw.tilerendersize.is_some_and(|size| size == "grid"),
            plain,
            tiles,
        }
    }
}

/// The tilesets of a map or a template, each after the number of its first tile.
#[derive(Default)]
pub(super) struct Tilesets(Vec<(u32, Rc<Tileset>)>);

impl Tilesets {
    pub fn new(mut sets: Vec<(u32, Rc<Tileset>)>) -> Self {
        sets.sort_by_key(|&(first, _)| first);
        Self(sets)
    }

    pub fn tile(&self, gid: f64) -> Option<(Rc<Tileset>, Tile)> {
        let number = gid as u32 & TILE_BITS;
        let (first, set) = &self.0[self.0.partition_point(|&(first, _)| first <= number).checked_sub(1)?];
        Some((set.clone(), set.tiles.get(&(number - first)).unwrap_or(&set.plain).clone()))
    }
}
