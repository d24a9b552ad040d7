//! From the track's plane to pixels.

use chicane_files::TrackFile;
use glam::Vec2;

use super::theme::{FAINT_TEXT, MARGIN};

/// The most room that the track takes, the clear border round it, and the least size of the two, in pixels.
const ROOM: Vec2 = Vec2::new(900.0, 720.0);
const BORDER: f32 = 40.0;
const LEAST: Vec2 = Vec2::new(560.0, 160.0);

pub struct Frame {
    /// In pixels.
    pub size: Vec2,
    /// Pixels for each metre.
    pub zoom: f32,
    centre: Vec2,
    /// Turns y over, unless it points down already.
    flip: Vec2,
}

impl Frame {
    pub fn around(file: &TrackFile) -> Self {
        let track = &file.track;
        let roads = track.road().chain(super::scenery::branches(track).flat_map(|branch| branch.road()));
        let discs = roads
            .map(|point| (point.at, point.left.max(point.right)))
            .chain(super::scenery::every_gate(track).flat_map(|gate| [(gate.a, 0.0), (gate.b, 0.0)]))
            .chain(track.pickups().map(|pickup| (pickup.at, pickup.radius)))
            .chain(track.grid().map(|slot| (slot.at, 0.0)));
        let (low, high) = discs.fold((Vec2::MAX, Vec2::MIN), |(low, high), (at, radius)| {
            (low.min(Vec2::from(at) - radius), high.max(Vec2::from(at) + radius))
        });
        let zoom = (ROOM / (high - low)).min_element();
        Self {
            size: ((high - low) * zoom + 2.0 * BORDER).ceil().max(LEAST),
            zoom,
            centre: low.midpoint(high),
            flip: Vec2::new(1.0, if file.y_down { 1.0 } else { -1.0 }),
        }
    }

    pub fn place(&self, at: impl Into<Vec2>) -> Vec2 {
        (at.into() - self.centre) * self.flip * self.zoom + self.size / 2.0
    }

    /// A direction of the plane, as the picture shows it.
    pub fn turn(&self, direction: Vec2) -> Vec2 {
        direction * self.flip
    }

    /// Path data for a line through points of the plane.
    pub fn path(&self, points: impl IntoIterator<Item = impl Into<Vec2>>) -> String {
        outline(points.into_iter().map(|point| self.place(point)))
    }

    /// A bar of a round length, in the bottom left corner.
    pub fn scale_bar(&self) -> String {
        let most = 120.0 / f64::from(self.zoom);
        let decade = 10f64.powf(most.log10().floor());
        let metres = [5.0, 2.0].into_iter().map(|step| step * decade).find(|&length| length <= most);
        let metres = metres.unwrap_or(decade) as f32;
        let (length, y) = (metres * self.zoom, self.size.y - 16.0);
        format!(
            "<path d=\"M{MARGIN} {}v4h{length:.1}v-4\" stroke=\"{FAINT_TEXT}\"/>\
             <text x=\"{:.1}\" y=\"{y}\" fill=\"{FAINT_TEXT}\">{metres} m</text>\n",
            y - 4.0,
            MARGIN + length + 6.0
        )
    }
}

/// Path data for a line through pixels.
pub fn outline(pixels: impl IntoIterator<Item = Vec2>) -> String {
    let step = |(index, Vec2 { x, y })| format!("{}{x:.1},{y:.1}", if index == 0 { 'M' } else { ' ' });
    pixels.into_iter().enumerate().map(step).collect()
}
