//! Shapes as pixels, for a road that is no plain stroke.

use glam::Vec2;
use tiny_skia::{FillRule, Path, Stroke, Transform};

use super::drawing::{Drawing, Shape, corners};
use super::plain::Stencil;
use crate::error::{Error, Result, refuse};
use crate::painted::{Mask, Placing};

/// Pixels along the longer side, and round the road.
const SIDE: f32 = 2048.0;
const MARGIN: f32 = 4.0;
/// The most points of outline that are painted in all, and what painting one shape counts as.
const MAX_POINTS: usize = 100_000;
const POINTS_A_SHAPE: usize = 500;

/// A pixel is 0 where nothing is painted.
pub(super) type Sheet = tiny_skia::Mask;

pub(super) struct Canvas {
    pub placing: Placing,
    blank: Sheet,
    points: usize,
}

impl Canvas {
    /// For a path and all within `reach` of it.
    pub fn round(path: &Path, reach: f32) -> Result<Self> {
        let [low, high] = corners(path.compute_tight_bounds().unwrap_or(path.bounds()));
        let extent = high - low + 2.0 * reach;
        let size = extent.max_element() / SIDE;
        let [width, height] = (extent / size + 2.0 * MARGIN).to_array().map(|side| side as u32);
        let blank = size.is_normal().then(|| Sheet::new(width, height)).flatten();
        let blank = blank.ok_or_else(|| Error::new("it is too small or too large to be measured"))?;
        Ok(Self { placing: Placing { origin: low - reach - MARGIN * size, size }, blank, points: 0 })
    }

    pub fn fill(&mut self, path: &Path, rule: FillRule) -> Result<Sheet> {
        self.points += POINTS_A_SHAPE + path.points().len();
        if self.points > MAX_POINTS {
            refuse!(
                "with its clip paths and masks, it has more detail than the limit of {MAX_POINTS} points"
            );
        }
        let (Placing { origin, size }, mut sheet) = (self.placing, self.blank.clone());
        let transform =
            Transform::from_translate(-origin.x, -origin.y).post_scale(size.recip(), size.recip());
        sheet.fill_path(path, rule, false, transform);
        Ok(sheet)
    }

    pub fn stroke(&mut self, path: &Path, stroke: &Stroke) -> Result<Sheet> {
        match path.stroke(stroke, self.placing.size.recip()) {
            Some(outline) => self.fill(&outline, FillRule::Winding),
            None => Ok(self.blank.clone()),
        }
    }

    /// What a shape's clip paths and masks hide. None if it has neither.
    pub fn hidden(&mut self, drawing: &Drawing, shape: &Shape) -> Result<Option<Sheet>> {
        let mut hidden = None;
        for (stencil, shapes) in drawing.stencils(shape) {
            if stencil == Stencil::Unknown {
                refuse!(
                    "a clip path or a mask in shares of its box may change its width: take that off, or use --width"
                );
            }
            let mut shown = self.blank.clone();
            for Shape { path, fill, stroke, .. } in shapes {
                let fill = fill.map(|(colour, rule)| (colour, self.fill(path, rule)));
                let stroke = stroke.as_ref().map(|(colour, stroke)| (*colour, self.stroke(path, stroke)));
                for (colour, sheet) in fill.into_iter().chain(stroke) {
                    let is_light = colour.map(u32::from).iter().sum::<u32>() > 3 * 127;
                    paint(&mut shown, &sheet?, stencil == Stencil::Covered || is_light);
                }
            }
            shown.invert();
            paint(hidden.get_or_insert_with(|| self.blank.clone()), &shown, true);
        }
        Ok(hidden)
    }

    pub fn is_painted(&self, sheet: &Sheet, at: Vec2) -> bool {
        let pixel = (at - self.placing.origin) / self.placing.size;
        let row = sheet.data().chunks(sheet.width() as usize).nth(pixel.y as usize);
        row.and_then(|row| row.get(pixel.x as usize)).is_some_and(|&level| level > 0)
    }
}

/// Paints or erases one sheet wherever another is painted.
pub(super) fn paint(sheet: &mut Sheet, shape: &Sheet, is_painted: bool) {
    for (pixel, _) in sheet.data_mut().iter_mut().zip(shape.data()).filter(|(_, level)| **level > 0) {
        *pixel = if is_painted { u8::MAX } else { 0 };
    }
}

pub(super) fn mask(sheet: &Sheet) -> Mask {
    let width = sheet.width() as usize;
    Mask::new(width, sheet.height() as usize, |x, y| sheet.data()[y * width + x] > 0)
}
