//! Pictures in the styles that people draw, each read and then driven.

use std::io::Cursor;

use chicane::{Driver, Entrant, Line, Rules, Sim, Style, Vehicle, VehicleKind};
use chicane_files::{ReadOptions, TrackFile};
use glam::Vec2;
use image::{DynamicImage, ImageFormat, RgbaImage};

use crate::assert_says;

type Colour = [u8; 4];

const BLACK: Colour = [0, 0, 0, 255];
const WHITE: Colour = [255; 4];
const CLEAR: Colour = [0; 4];
const GRASS: Colour = [60, 140, 60, 255];
const SAND: Colour = [215, 195, 130, 255];
const TARMAC: Colour = [85, 85, 90, 255];
const RED: Colour = [210, 30, 30, 255];
const UNSEEN: Colour = [205, 205, 205, 255];

const SIZE: [u32; 2] = [360, 260];
const HALF_WIDTH: f32 = 14.0;
/// Metres for each pixel.
const SCALE: f32 = 0.45;
/// The centre line. Its two middle legs are so near that their kerbs touch.
const CORNERS: [[f32; 2]; 8] = [
    [40.0, 40.0],
    [320.0, 40.0],
    [320.0, 112.0],
    [150.0, 112.0],
    [150.0, 150.0],
    [320.0, 150.0],
    [300.0, 220.0],
    [40.0, 220.0],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Extra {
    Kerbs,
    Verge,
    Walls,
    Scenery,
    Markings,
    Grain,
    /// Thin walls that reach past the middle of the road.
    Stubs,
    Block,
    Jpeg,
}
use Extra::*;

fn off_centre(at: Vec2) -> f32 {
    let leg = |index: usize| {
        let [from, to] = [index, index + 1].map(|index| Vec2::from(CORNERS[index % CORNERS.len()]));
        at.distance(from.lerp(to, ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0)))
    };
    (0..CORNERS.len()).map(leg).fold(f32::MAX, f32::min)
}

fn is_blocked(at: Vec2, extras: &[Extra]) -> bool {
    let is_in = |middle: [f32; 2], half: [f32; 2]| (at - Vec2::from(middle)).abs().cmplt(half.into()).all();
    (extras.contains(&Stubs) && (is_in([120.0, 33.0], [1.0, 9.0]) || is_in([220.0, 47.0], [1.0, 9.0])))
        || (extras.contains(&Block) && is_in([160.0, 220.0], [5.0, 5.0]))
}

fn colour(at: Vec2, [road, ground]: [Colour; 2], extras: &[Extra]) -> Colour {
    let (beyond, has) = (off_centre(at) - HALF_WIDTH, |extra| extras.contains(&extra));
    let is_odd = |size: f32| (at / size).floor().element_sum() % 2.0 == 1.0;
    let is_start = (at.y - 130.0).abs() < 4.0 && at.x < 100.0;
    let plain = match beyond {
        _ if is_blocked(at, extras) => {
            if has(Walls) {
                BLACK
            } else {
                ground
            }
        }
        ..0.0 if has(Markings) && is_start => {
            if is_odd(4.0) {
                WHITE
            } else {
                BLACK
            }
        }
        ..-13.0 if has(Markings) && is_odd(12.0) => WHITE,
        ..0.0 => road,
        ..2.0 if has(Walls) => BLACK,
        ..6.0 if has(Kerbs) => {
            if is_odd(9.0) {
                RED
            } else {
                WHITE
            }
        }
        ..12.0 if has(Verge) => SAND,
        _ if has(Scenery) && ((at / 47.0).fract() - 0.5).length() < 0.3 => {
            if is_odd(47.0) {
                [20, 80, 30, 255]
            } else {
                [70, 120, 200, 255]
            }
        }
        _ => ground,
    };
    let grain = if has(Grain) { crate::masks::noise(at) as u8 / 10 } else { 0 };
    std::array::from_fn(|channel| plain[channel].saturating_add(if channel < 3 { grain } else { 0 }))
}

fn picture(colours: [Colour; 2], extras: &[Extra], format: ImageFormat) -> Vec<u8> {
    let pixel = |x, y| colour(Vec2::new(x as f32, y as f32) + 0.5, colours, extras).into();
    let (image, mut bytes) =
        (DynamicImage::from(RgbaImage::from_fn(SIZE[0], SIZE[1], pixel)), Cursor::new(Vec::new()));
    let image = if format == ImageFormat::Png { image } else { image.into_rgb8().into() };
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn a_steady_driver_keeps_to_the_painted_road() {
    let styles: [([Colour; 2], &[Extra]); 20] = [
        ([WHITE, BLACK], &[]),
        ([WHITE, BLACK], &[Stubs]),
        ([WHITE, BLACK], &[Block]),
        ([BLACK, WHITE], &[Jpeg]),
        ([BLACK, WHITE], &[Stubs, Block, Grain]),
        ([WHITE, WHITE], &[Walls]),
        ([WHITE, WHITE], &[Walls, Stubs]),
        ([WHITE, WHITE], &[Walls, Jpeg]),
        ([WHITE, UNSEEN], &[Walls]),
        ([WHITE, UNSEEN], &[Walls, Stubs, Block]),
        ([CLEAR, GRASS], &[Scenery]),
        ([CLEAR, GRASS], &[Scenery, Verge, Block]),
        ([TARMAC, CLEAR], &[Kerbs, Markings]),
        ([TARMAC, GRASS], &[Kerbs]),
        ([TARMAC, GRASS], &[Kerbs, Verge, Scenery, Markings]),
        ([TARMAC, GRASS], &[Kerbs, Scenery, Jpeg]),
        ([TARMAC, GRASS], &[Verge, Grain, Markings]),
        ([TARMAC, GRASS], &[Block, Markings]),
        ([TARMAC, SAND], &[Walls, Scenery, Stubs]),
        ([[140, 100, 60, 255], SAND], &[Scenery, Grain]),
    ];
    for (colours, extras) in styles {
        let what = format!("{colours:?} with {extras:?}");
        let bytes = picture(
            colours,
            extras,
            if extras.contains(&Jpeg) { ImageFormat::Jpeg } else { ImageFormat::Png },
        );
        let file = TrackFile::parse(&bytes, &ReadOptions::default().scale(SCALE.into()));
        let track = file.unwrap_or_else(|why| panic!("{what}: {why}")).track;
        assert!((1100.0..1280.0).contains(&(track.length() / SCALE)), "{what}: {}", track.length());
        assert_eq!(track.obstacles().next().is_some(), extras.contains(&Block), "{what}");

        let car = Vehicle::new(VehicleKind::Sport);
        let lines: Vec<_> = Line::for_track(&track, &car.handling(), |words| vec![0; words]).unwrap();
        let mut sim = Sim::<1>::new(&track, Rules::laps(1)).unwrap();
        let driver = Driver::new(car.handling(), Style::steady(), 1).unwrap();
        let racer = sim.enter(&track, Entrant::new(car, driver)).unwrap();
        while !sim.race().is_over() {
            sim.step(&track, &lines, |_| {}).unwrap();
            let at = Vec2::from(sim.motion(racer).unwrap().position) / SCALE;
            assert!(off_centre(at) < HALF_WIDTH && !is_blocked(at, extras), "{what}: off at {at}");
            assert!(sim.race().ticks() < 60 * 60, "{what}: stuck at {at}");
        }
    }
}

#[test]
fn the_road_may_be_named_by_its_colour_or_a_point() {
    let bytes = picture([SAND, GRASS], &[Kerbs, Scenery], ImageFormat::Bmp);
    let read = |road: &str| TrackFile::parse(&bytes, &ReadOptions::default().road(road));
    for road in ["#d7c382", "d7c382", "100,40"] {
        let spot = read(road).unwrap().track.locate([100.0, 40.0]);
        assert!((spot.left() + spot.right() - 2.0 * HALF_WIDTH).abs() < 2.0, "{road}: {spot:?}");
    }
    assert_says(&read("900,40").unwrap_err().to_string(), &["(900, 40)", "outside"]);
    assert_says(&read("tarmac").unwrap_err().to_string(), &["\"tarmac\"", "a colour"]);
}

#[test]
fn a_thin_infield_leaves_a_circuit_closed() {
    let apart = |at: Vec2| Vec2::new(((at.x - 180.0).abs() - 120.0).max(0.0), at.y - 130.0).length();
    let bytes = crate::masks::png(SIZE, |at| if (1.0..30.0).contains(&apart(at)) { WHITE } else { BLACK });
    let track = crate::track(bytes).track;
    assert!(track.is_closed() && track.road().all(|point| (apart(point.at.into()) - 15.5).abs() < 4.0));
}

#[test]
fn a_robots_map_is_read_in_its_own_frame() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.yaml");
    std::fs::write(&path, "image: map.pgm\nresolution: 0.05\norigin: [-2.0, 1.0, 0.0]\nfree_thresh: 0.25\n")
        .unwrap();
    let read = || TrackFile::read(&path, &ReadOptions::default());
    assert_says(&read().unwrap_err().to_string(), &["map.pgm", "no such file"]);

    let level = |index: u32| {
        let at = Vec2::new((index % SIZE[0]) as f32, (index / SIZE[0]) as f32) + 0.5;
        colour(at, [WHITE, UNSEEN], &[Walls, Block])[0]
    };
    let pgm: Vec<u8> =
        b"P5\n# a map\n360 260\n255\n".iter().copied().chain((0..360 * 260).map(level)).collect();
    std::fs::write(folder.path().join("map.pgm"), pgm).unwrap();
    let track = read().unwrap().track;
    // The pixel (100, 40) is 220 above the bottom edge.
    let spot = track.locate([-2.0 + 0.05 * 100.0, 1.0 + 0.05 * 220.0]);
    assert!(spot.offset().abs() < 0.1 && (spot.left() + spot.right() - 1.4).abs() < 0.1, "{spot:?}");
    assert!(Vec2::from(track.obstacles().next().unwrap().at).distance([6.0, 3.0].into()) < 0.4);
}
