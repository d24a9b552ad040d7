//! What a picture shows of a road's height and bank: its colours from above, and a profile along the lap.

use chicane::Section;
use glam::{Vec2, Vec3};

use super::frame::{Frame, outline};
use super::scenery::{EDGE, Track, branches};
use super::theme::{FAINT_TEXT, MARGIN};

/// The lowest and the highest road, as red, green and blue.
const LOW: Vec3 = Vec3::new(54.0, 59.0, 67.0);
const HIGH: Vec3 = Vec3::new(120.0, 160.0, 215.0);
const HEIGHT: &str = "#78a0d7";
const BANK: &str = "#f0b45a";

/// Pixels between two sections, and the most sections of one road.
const STEP: f32 = 6.0;
const MOST_STEPS: f32 = 2000.0;
/// Degrees from which a bank is marked, and the pixels of a mark at 90.
const LEAST_BANK: f32 = 3.0;
const LONGEST_MARK: f32 = 14.0;
/// The pixels that each of the profile's two graphs takes, and that its curve takes of those.
const ROW: f32 = 70.0;
const CURVE: f32 = 44.0;

/// A track's roads, as sections close together: the main road first.
pub struct Relief {
    roads: Vec<Vec<Section>>,
    lowest: f32,
    highest: f32,
}

/// Degrees by which the left edge is higher than the right.
fn bank(section: &Section) -> f32 {
    section.leftward[2].clamp(-1.0, 1.0).asin().to_degrees()
}

impl Relief {
    /// None for a flat track.
    pub fn of(track: &Track, frame: &Frame) -> Option<Self> {
        let sections = |from: f32, to: f32, section: &dyn Fn(f32) -> Section| {
            let steps = ((to - from) * frame.zoom / STEP).ceil().clamp(1.0, MOST_STEPS) as u16;
            (0..=steps).map(|step| section(from + (to - from) * f32::from(step) / f32::from(steps))).collect()
        };
        let mut roads: Vec<Vec<_>> = vec![sections(0.0, track.length(), &|at| track.section(at))];
        roads.extend(
            branches(track)
                .map(|it| sections(it.distances().start, it.distances().end, &|at| it.section(at))),
        );
        let heights = roads.iter().flatten().map(|section| section.z);
        let (lowest, highest) = (heights.clone().fold(f32::MAX, f32::min), heights.fold(f32::MIN, f32::max));
        (track.is_in_space() || (track.has_heights() && lowest < highest)).then_some(Self {
            roads,
            lowest,
            highest,
        })
    }

    fn share_of_height(&self, z: f32) -> f32 {
        if self.lowest < self.highest { (z - self.lowest) / (self.highest - self.lowest) } else { 0.0 }
    }

    /// The surface, lighter where it is higher, with marks along the high side of a bank.
    pub fn seen_from_above(&self, frame: &Frame) -> String {
        let mut pieces: Vec<_> = self.roads.iter().flat_map(|road| road.array_windows::<2>()).collect();
        pieces.sort_by(|[a, _], [b, _]| a.z.total_cmp(&b.z));
        let edges = |it: &Section| [it.left, -it.right].map(|offset| frame.place(it.beside(offset)));
        let piece = |[from, to]: &[Section; 2]| {
            let ([a, b], [d, c]) = (edges(from), edges(to));
            let [red, green, blue] =
                LOW.lerp(HIGH, self.share_of_height(from.z)).to_array().map(|part| part as u8);
            let colour = format!("#{red:02x}{green:02x}{blue:02x}");
            let (high, side) = if bank(from) > 0.0 { (a, 1.0) } else { (b, -1.0) };
            let mark = frame.turn(Vec2::from(from.direction).perp())
                * (side * LONGEST_MARK * bank(from).abs() / 90.0);
            let mark = (bank(from).abs() >= LEAST_BANK).then(|| {
                format!("<path class=\"bank\" d=\"{}\" stroke=\"{BANK}\"/>", outline([high, high + mark]))
            });
            format!(
                "<path d=\"{}z\" fill=\"{colour}\" stroke=\"{colour}\"/><path d=\"{}{}\" stroke=\"{EDGE}\"/>{}\n",
                outline([a, b, c, d]),
                outline([a, d]),
                outline([b, c]),
                mark.unwrap_or_default()
            )
        };
        pieces.into_iter().map(piece).collect()
    }

    /// The main road's height and bank from the start to the finish: how tall that is in pixels, and its elements.
    pub fn profile(&self, width: f32) -> (f32, String) {
        let road = &self.roads[0];
        let graph = |row: f32, label: String, colour: &str, share: &dyn Fn(&Section) -> f32| {
            let (top, step) = (row * ROW, (width - 2.0 * MARGIN) / (road.len() - 1) as f32);
            let point = |(index, section)| {
                Vec2::new(MARGIN + step * index as f32, top + 16.0 + CURVE * (1.0 - share(section)))
            };
            format!(
                "<text x=\"{MARGIN}\" y=\"{}\" fill=\"{FAINT_TEXT}\">{label}</text>\
                 <path class=\"profile\" d=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\"/>\n",
                top + 10.0,
                outline(road.iter().enumerate().map(point))
            )
        };
        let heights = format!("height along the lap, {:.0} to {:.0} m", self.lowest + 0.0, self.highest);
        let mut svg = graph(0.0, heights, HEIGHT, &|section| self.share_of_height(section.z));
        let steepest = road.iter().map(|section| bank(section).abs()).fold(0.0, f32::max);
        if steepest < LEAST_BANK {
            return (ROW, svg);
        }
        svg += &graph(1.0, format!("bank, up to {steepest:.0}°"), BANK, &|section| {
            bank(section).abs() / steepest
        });
        (2.0 * ROW, svg)
    }
}
