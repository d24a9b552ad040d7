//! A centre line and edges that keep to the painted road, pixel by pixel.

use chicane::RoadPoint;
use glam::Vec2;

use super::Mask;
use super::ridge::Ridge;
use super::smooth::Chain;

/// Points are this share of the usual half width apart, and no nearer than so many cells.
const SPACING: f32 = 0.25;
const LEAST_SPACING: f32 = 2.0;
/// Rounds of smoothing, in which a point keeps this share of its distance from the ground, less half a cell.
const ROUNDS: usize = 12;
const KEPT_DEPTH: f32 = 0.8;
/// An edge is looked for up to so many times the ridge's distance from the ground.
const REACH: f32 = 1.5;
/// Pixels between the rays that look for an edge, and between the steps of one. No wall slips through.
const STEP: f32 = 0.5;
/// A notch is grain if it is no longer and no deeper than this many pixels.
const GRAIN: f32 = 2.0;
/// An edge keeps to a tip for this share of the half width to each side, and so many points are looked at for one.
const TIP: f32 = 0.5;
const TIP_POINTS: isize = 6;
/// The inside of a corner is a tip too. Where the road turns by this sine, it gives up this share of that side.
const SHARP: f32 = 0.5;
const CORNER_ROOM: f32 = 0.1;
/// A smooth road has a sharp corner where three legs turn by this sine, and may reach so many pixels into its tip.
const SHARP_BEND: f32 = 0.85;
const TIP_SLACK: f32 = 1.0;

/// The road along a ridge whose cells are `factor` pixels of `floor` each way.
pub(super) fn fitted(ridge: &Ridge, factor: f32, floor: &Mask) -> Vec<RoadPoint> {
    let (centres, depths) = centre_line(ridge);
    let chain = Chain { items: &centres, is_loop: ridge.is_loop };
    let leftward = |index: usize| (chain.get(index, 1) - chain.get(index, -1)).normalize_or_zero().perp();
    let point = |(&at, depth): (&Vec2, f32)| {
        RoadPoint::new(at * factor, REACH * depth * factor, REACH * depth * factor)
    };
    let mut road: Vec<_> = centres.iter().zip(depths).map(point).collect();
    for (from, to) in legs(road.len(), ridge.is_loop) {
        let (ends, normals) = ([road[from], road[to]], [leftward(from), leftward(to)]);
        let ([start, end], most) =
            (ends.map(|it| Vec2::from(it.at)), ends[0].left.max(ends[0].right).max(ends[1].left));
        let [left, right] = [1.0, -1.0].map(|side| {
            let run = |share| {
                clear_run(floor, start.lerp(end, share), side * normals[0].lerp(normals[1], share), most)
            };
            shares(start.distance(end) + most * normals[0].distance(normals[1])).map(run).fold(most, f32::min)
        });
        for index in [from, to] {
            (road[index].left, road[index].right) =
                (road[index].left.min(left), road[index].right.min(right));
        }
    }
    blunted(&road, ridge.is_loop, ridge.half_width * factor)
}

/// A line's points are several metres apart, and would straddle a thin wall. So an edge keeps to a tip for a while.
fn blunted(road: &[RoadPoint], is_loop: bool, half_width: f32) -> Vec<RoadPoint> {
    let chain = Chain { items: road, is_loop };
    let blunt = |(index, &point): (usize, &RoadPoint)| {
        let [behind, ahead] =
            [-1, 1].map(|way| Vec2::from(chain.get(index, way * TIP_POINTS / 2).at) - Vec2::from(point.at));
        let leftward = ahead.normalize_or_zero().perp_dot(behind.normalize_or_zero());
        let kept = |turn: f32| if turn > SHARP { 1.0 - CORNER_ROOM } else { 1.0 };
        let point = RoadPoint::new(point.at, point.left * kept(leftward), point.right * kept(-leftward));
        (-TIP_POINTS..=TIP_POINTS).map(|offset| chain.get(index, offset)).fold(point, |point, other| {
            let beyond = (Vec2::from(point.at).distance(other.at.into()) - TIP * half_width).max(0.0);
            let narrowed =
                |own: f32, other: f32| if own - other > GRAIN { own.min(other + beyond) } else { own };
            RoadPoint::new(point.at, narrowed(point.left, other.left), narrowed(point.right, other.right))
        })
    };
    road.iter().enumerate().map(blunt).collect()
}

/// A place where a road reaches more than `slack` pixels beyond the floor. Its units are `unit` pixels long.
pub(super) fn overreach(
    road: &[RoadPoint],
    is_loop: bool,
    unit: f32,
    floor: &Mask,
    slack: f32,
) -> Option<Vec2> {
    let mut lengths_over = [0.0; 2];
    for (from, to) in legs(road.len(), is_loop).map(|(from, to)| (road[from], road[to])) {
        let [start, end] = [from, to].map(|point| Vec2::from(point.at) * unit);
        let leftward = (end - start).normalize_or_zero().perp();
        for share in shares(start.distance(end)) {
            let at = start.lerp(end, share);
            let widths = Vec2::new(from.left, from.right).lerp(Vec2::new(to.left, to.right), share) * unit;
            for ((way, width), length) in
                [(leftward, widths.x), (-leftward, widths.y)].into_iter().zip(&mut lengths_over)
            {
                let run = clear_run(floor, at, way, width);
                *length = if width - run > slack { *length + STEP } else { 0.0 };
                if width - run > slack + GRAIN || *length > GRAIN + STEP || !floor.is_road_at(at) {
                    return Some(at + way * run);
                }
            }
        }
    }
    None
}

/// Whether a road takes in the ground inside a sharp corner, which is just where a line runs.
pub(super) fn covers_tip(road: &[RoadPoint], is_loop: bool, unit: f32, floor: &Mask) -> bool {
    let chain = Chain { items: road, is_loop };
    let covers = |(from, to): (usize, usize)| {
        let [before, start, end, after] =
            [-1, 0, 1, 2].map(|offset| Vec2::from(chain.get(from, offset).at) * unit);
        let turn = (start - before).normalize_or_zero().perp_dot((after - end).normalize_or_zero());
        let half = unit
            * if turn > 0.0 {
                road[from].left.min(road[to].left)
            } else {
                road[from].right.min(road[to].right)
            };
        let inward = (end - start).normalize_or_zero().perp() * turn.signum();
        let is_over = |share| half - clear_run(floor, start.lerp(end, share), inward, half) > TIP_SLACK;
        turn.abs() > SHARP_BEND && shares(start.distance(end)).any(is_over)
    };
    legs(road.len(), is_loop).any(covers)
}

/// The indices at the two ends of each leg of a road.
pub(super) fn legs(points: usize, is_loop: bool) -> impl Iterator<Item = (usize, usize)> {
    (0..points.saturating_sub(usize::from(!is_loop))).map(move |index| (index, (index + 1) % points))
}

/// From 0 to 1, a [`STEP`] apart on a line of this length.
fn shares(length: f32) -> impl Iterator<Item = f32> {
    let steps = (length / STEP) as usize + 1;
    (0..=steps).map(move |step| step as f32 / steps as f32)
}

/// How far the floor goes on, up to `most`.
fn clear_run(floor: &Mask, from: Vec2, way: Vec2, most: f32) -> f32 {
    let mut steps = (1..).map(|step| step as f32 * STEP).take_while(|&away| away < most + STEP);
    steps.find(|away| !floor.is_road_at(from + way * away)).map_or(most, |away| most.min(away - STEP / 2.0))
}

/// Points along the ridge without its stairs, and the ridge's distance from the ground at each.
fn centre_line(ridge: &Ridge) -> (Vec<Vec2>, Vec<f32>) {
    let spans = (ridge.cells.len() as f32 / (SPACING * ridge.half_width).max(LEAST_SPACING)).ceil() as usize;
    let last = ridge.cells.len() - usize::from(!ridge.is_loop);
    let sample = |index: usize| ridge.cells[index * last / spans];
    let (mut points, depths): (Vec<_>, Vec<f32>) =
        (0..spans + usize::from(!ridge.is_loop)).map(sample).unzip();
    let distances = ridge.mask.distances(true);
    for _ in 0..ROUNDS {
        let chain = Chain { items: &points, is_loop: ridge.is_loop };
        let smoothed = |(index, &at): (usize, &Vec2)| {
            let is_end = !ridge.is_loop && (index == 0 || index == spans);
            let toward = chain.get(index, -1).midpoint(chain.get(index, 1));
            let depth = |at: Vec2| ridge.mask.cell_at(at).map_or(0.0, |cell| distances.at(cell));
            let has_room =
                |&moved: &Vec2| !is_end && depth(moved) >= (KEPT_DEPTH * depths[index] - 0.5).max(1.0);
            [0.5, 0.2].map(|share| at.lerp(toward, share)).into_iter().find(has_room).unwrap_or(at)
        };
        points = points.iter().enumerate().map(smoothed).collect();
    }
    (points, depths)
}
