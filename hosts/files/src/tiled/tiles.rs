//! A road that is painted on a tile layer.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::Vec2;
use ruzstd::decoding::StreamingDecoder;

use super::map::{Map, TileLayer};
use super::raw::Chunk;
use super::tileset::TILE_BITS;
use crate::ReadOptions;
use crate::error::{Error, Result, refuse};
use crate::painted::{self, MAX_MASK_PIXELS, Mask, Placing};
use crate::text::{key, listed, quoted};
use crate::track::draft::Draft;

/// A tile becomes up to so many cells of a mask each way, and no fewer than so many.
const MOST_CELLS: f32 = 8.0;
const LEAST_CELLS: u64 = 4;
/// The most tiles in the box round a layer: 1,024 by 1,024.
const MAX_TILES: u64 = MAX_MASK_PIXELS / (LEAST_CELLS * LEAST_CELLS);
/// The most times that large tiles may cover so many cells over.
const MAX_OVERLAP: u64 = 64;

pub(super) fn pave(draft: &mut Draft, map: &Map, name: &str, options: &ReadOptions) -> Result<()> {
    let matching =
        |same: &dyn Fn(&str) -> bool| map.tile_layers.iter().filter(|layer| same(&layer.name)).collect();
    let exact: Vec<_> = matching(&|other| other == name);
    let [layer] = (if exact.is_empty() { matching(&|other| key(other) == key(name)) } else { exact })[..]
    else {
        let names = listed(map.tile_layers.iter().map(|layer| layer.name.as_str()));
        refuse!("--road has to name one tile layer, and {} does not; there are {names}", quoted(name));
    };
    let Some(tile) = map.tile_size else {
        refuse!("a road is read from the tiles of an orthogonal, isometric or oblique map only");
    };
    let mut paint = || {
        let grid = Grid::read(layer)?;
        let ground = grid.ground(&layer.name, &mut draft.warnings);
        let grid = grid.covered(ground, |number| map.cells_of_tile(number))?;
        let (mask, size) = grid.mask(tile, ground);
        let placing = Placing { origin: layer.offset + grid.corner * tile, size };
        painted::pave(draft, &mask, placing, options)
    };
    paint().map_err(|error| error.at(format_args!("layer {}", quoted(&layer.name))))
}

/// A layer's tiles, with 0 for none.
struct Grid {
    corner: Vec2,
    columns: usize,
    tiles: Vec<u32>,
}

impl Grid {
    fn read(layer: &TileLayer) -> Result<Self> {
        let corners = |chunk: &Chunk| {
            [Vec2::new(chunk.x, chunk.y), Vec2::new(chunk.x + chunk.width, chunk.y + chunk.height)]
        };
        let (low, high) = (layer.chunks.iter().flat_map(corners))
            .fold((Vec2::MAX, Vec2::MIN), |(low, high), corner| {
                (low.min(corner.floor()), high.max(corner.ceil()))
            });
        let size = (high - low).max(Vec2::ONE);
        let stated: f32 = layer.chunks.iter().map(|chunk| (chunk.width * chunk.height).abs()).sum();
        if !(0.0..=MAX_TILES as f32).contains(&size.element_product().max(stated)) {
            refuse!("it is {} by {}, and the limit is as many tiles as 1024 by 1024", size.x, size.y);
        }
        let columns = size.x as usize;
        let mut tiles = vec![0; columns * size.y as usize];
        for chunk in &layer.chunks {
            let [x, y] = (corners(chunk)[0] - low).to_array().map(|at| at as usize);
            let (width, height) = (chunk.width as usize, chunk.height as usize);
            let numbers = decode(layer, &chunk.data, width * height)?;
            for (row, numbers) in tiles.chunks_mut(columns).skip(y).zip(numbers.chunks(width.max(1))) {
                row.iter_mut().skip(x).zip(numbers).for_each(|(tile, number)| *tile = number & TILE_BITS);
            }
        }
        Ok(Self { corner: low, columns, tiles })
    }

    /// No tile; or where the layer is full, the commonest one round its rim.
    fn ground(&self, layer: &str, warnings: &mut Vec<String>) -> u32 {
        if self.tiles.contains(&0) {
            return 0;
        }
        let is_on_rim = |at: usize| {
            (at + 1) % self.columns < 2 || at < self.columns || at + self.columns >= self.tiles.len()
        };
        let mut counts = BTreeMap::<u32, usize>::new();
        (0..self.tiles.len())
            .filter(|&at| is_on_rim(at))
            .for_each(|at| *counts.entry(self.tiles[at]).or_default() += 1);
        let ground = counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(tile, _)| tile);
        warnings.push(format!(
            "layer {} is full, so every tile but number {ground} is taken for road",
            quoted(layer)
        ));
        ground
    }

    /// With each tile on all the cells that it covers. `cells_of` gives those, from the tile's own.
    fn covered(self, ground: u32, cells_of: impl Fn(u32) -> [Vec2; 2]) -> Result<Self> {
        let cell = |at: usize| Vec2::new((at % self.columns) as f32, (at / self.columns) as f32);
        let placed = self.tiles.iter().enumerate().filter(|&(_, &number)| number != ground);
        let placed: Vec<_> =
            placed.map(|(at, &number)| (number, cells_of(number).map(|it| it + cell(at)))).collect();
        let own = (Vec2::ZERO, Vec2::new(self.columns as f32, (self.tiles.len() / self.columns) as f32));
        let (low, high) =
            placed.iter().fold(own, |(low, high), (_, [from, to])| (low.min(*from), high.max(*to)));
        let area = |from: Vec2, to: Vec2| (to.x - from.x) as u64 * (to.y - from.y) as u64;
        let painted: u64 = placed.iter().map(|&(_, [from, to])| area(from, to)).sum();
        if area(low, high) > MAX_TILES || painted > MAX_OVERLAP * MAX_TILES {
            refuse!("its tiles are so large that they cover more cells than the limit of 1024 by 1024");
        }
        let (columns, mut tiles) = ((high.x - low.x) as usize, vec![ground; area(low, high) as usize]);
        for (number, corners) in placed {
            let [from, to] = corners.map(|corner| corner - low);
            for row in tiles.chunks_mut(columns).take(to.y as usize).skip(from.y as usize) {
                row[from.x as usize..to.x as usize].fill(number);
            }
        }
        Ok(Self { corner: self.corner + low, columns, tiles })
    }

    /// With square cells; and the side of one.
    fn mask(&self, tile: Vec2, ground: u32) -> (Mask, f32) {
        let rows = self.tiles.len() / self.columns;
        let extent = tile * Vec2::new(self.columns as f32, rows as f32);
        let size =
            (tile.min_element() / MOST_CELLS).max((extent.element_product() / MAX_MASK_PIXELS as f32).sqrt());
        let [width, height] =
            (extent / size).to_array().map(|cells| (cells as usize).clamp(1, MAX_MASK_PIXELS as usize));
        let is_road = |x: usize, y: usize| {
            let at = (Vec2::new(x as f32, y as f32) + 0.5) * size / tile;
            self.tiles[(at.y as usize).min(rows - 1) * self.columns + (at.x as usize).min(self.columns - 1)]
                != ground
        };
        (Mask::new(width, height, is_road), size)
    }
}

fn decode(layer: &TileLayer, data: &str, count: usize) -> Result<Vec<u32>> {
    let damaged =
        |why: &dyn std::fmt::Display| Error::new(format_args!("its tiles cannot be decoded: {why}"));
    let numbers: Vec<u32> = if layer.encoding == "base64" {
        let text: String = data.replace("\\/", "/").replace('"', "").split_whitespace().collect();
        let packed = base64::prelude::BASE64_STANDARD.decode(text).map_err(|why| damaged(&why))?;
        let reader: Box<dyn Read> = match layer.compression.as_str() {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(GzDecoder::new(&packed[..])),
            "zstd" => Box::new(StreamingDecoder::new(&packed[..]).map_err(|why| damaged(&why))?),
            other => refuse!("its compression, {}, is not known", quoted(other)),
        };
        let mut bytes = Vec::new();
        reader.take(4 * count as u64 + 4).read_to_end(&mut bytes).map_err(|why| damaged(&why))?;
        bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
    } else {
        let cells = data.split([',', '[', ']']).map(str::trim).filter(|cell| !cell.is_empty());
        cells.take(count + 1).map(|cell| cell.parse().map_err(|why| damaged(&why))).collect::<Result<_>>()?
    };
    if numbers.len() != count {
        refuse!("its data does not hold the {count} tiles that its size says");
    }
    Ok(numbers)
}
