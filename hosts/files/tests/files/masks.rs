//! Roads that are painted: PNG masks, and tile layers.

use std::f32::consts::TAU;
use std::io::Write;

use base64::Engine;
use chicane_files::{Error, ReadOptions, TrackFile};
use glam::Vec2;

use crate::assert_says;

const SIZE: [u32; 2] = [360, 260];
const MIDDLE: Vec2 = Vec2::new(180.0, 130.0);
const HALF_WIDTH: f32 = 10.0;

/// To the outside of a stadium whose straights are at y = 50 and y = 210.
fn offset(at: Vec2) -> f32 {
    let apart = at - MIDDLE;
    Vec2::new((apart.x.abs() - 60.0).max(0.0), apart.y).length() - 80.0
}

fn on_road(at: Vec2) -> bool {
    offset(at).abs() <= HALF_WIDTH
}

pub fn noise(at: Vec2) -> u32 {
    let mixed = (at.x as u32 * 7919 + at.y as u32 * 104_729).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24
}

pub fn png([width, height]: [u32; 2], colour: impl Fn(Vec2) -> [u8; 4]) -> Vec<u8> {
    let pixels =
        (0..width * height).flat_map(|at| colour(Vec2::new((at % width) as f32, (at / width) as f32) + 0.5));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(&pixels.collect::<Vec<_>>()).unwrap();
    bytes
}

fn grey(level: u8) -> [u8; 4] {
    [level, level, level, 255]
}

fn read(is_road: impl Fn(Vec2) -> bool, options: ReadOptions) -> Result<TrackFile, Error> {
    TrackFile::parse(&png(SIZE, |at| grey(255 * u8::from(is_road(at)))), &options)
}

fn refusal(is_road: impl Fn(Vec2) -> bool) -> Error {
    read(is_road, ReadOptions::default()).unwrap_err()
}

#[track_caller]
fn assert_stadium(what: &str, file: Result<TrackFile, Error>) {
    let track = file.unwrap_or_else(|why| panic!("{what}: {why}")).track;
    assert!(
        track.is_closed() && (track.length() - (240.0 + 80.0 * TAU)).abs() < 8.0,
        "{what}: {}",
        track.length()
    );
    for point in track.road() {
        let errors = [offset(point.at.into()), point.left - HALF_WIDTH, point.right - HALF_WIDTH];
        assert!(errors.iter().all(|error| error.abs() < 1.5), "{what}: {point:?}");
    }
}

#[test]
fn the_road_may_be_light_dark_coloured_or_opaque() {
    let pairs = [
        [grey(255), grey(0)],
        [grey(0), grey(255)],
        [grey(90), grey(120)],
        [[90, 90, 90, 255], [40, 130, 40, 255]],
        [grey(0), [9, 9, 9, 0]],
        [[255, 255, 255, 0], grey(255)],
    ];
    for [road, ground] in pairs {
        let bytes = png(SIZE, |at| if on_road(at) { road } else { ground });
        assert_stadium(&format!("{road:?}"), TrackFile::parse(&bytes, &ReadOptions::default()));
    }
    let in_frame = |at: Vec2| on_road(at) || at.min_element() < 1.0 || at.x > 359.0 || at.y > 259.0;
    assert_stadium("in a frame", read(in_frame, ReadOptions::default().road("light")));
}

#[test]
fn soft_edges_and_grain_make_no_difference() {
    let level = |at: Vec2| (0.5 + (HALF_WIDTH - offset(at).abs()) / 8.0).clamp(0.0, 1.0);
    let bytes = png(SIZE, |at| grey((30.0 + 170.0 * level(at)) as u8 + (noise(at) / 8) as u8));
    assert_stadium("soft", TrackFile::parse(&bytes, &ReadOptions::default()));
}

#[test]
fn specks_and_markings_make_no_difference() {
    let at_line = |at: Vec2, half: f32| (at.x - 180.0).abs() < half && at.y < 130.0;
    let markings: [(&str, &dyn Fn(Vec2) -> bool); 8] = [
        ("specks", &|at| noise(at) < 12),
        ("blots", &|at| ((at / 37.0).fract() * 37.0 - 9.5).length() < 1.5),
        ("dashes", &|at| offset(at).abs() < 1.5 && (at.x / 12.0) as u32 & 1 == 0),
        ("a centre line", &|at| offset(at).abs() < 1.2),
        ("two lane lines", &|at| (offset(at).abs() - 3.5).abs() < 0.8),
        ("a start line", &|at| on_road(at) && at_line(at, 2.0)),
        ("half a line", &|at| at_line(at, 2.0) && (-10.0..7.0).contains(&offset(at))),
        ("a chequer", &|at| {
            on_road(at) && at_line(at, 4.0) && ((at.x / 4.0) as u32 + (at.y / 4.0) as u32) & 1 == 0
        }),
    ];
    for (what, is_marked) in markings {
        assert_stadium(what, read(|at| on_road(at) != is_marked(at), ReadOptions::default()));
    }
}

#[test]
fn mending_a_start_line_leaves_a_hairpin_as_it_is() {
    let corners = [[30.0, 60.0], [330.0, 130.0], [30.0, 200.0], [30.0, 60.0]].map(Vec2::from);
    let on_side = |at: Vec2, [a, b]: [Vec2; 2]| {
        at.distance(a.lerp(b, ((at - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0))) < 10.0
    };
    let on_road = |at: Vec2| corners.windows(2).any(|side| on_side(at, [side[0], side[1]]));
    let reach = |is_road: &dyn Fn(Vec2) -> bool| {
        read(is_road, ReadOptions::default())
            .unwrap()
            .track
            .road()
            .map(|point| point.at[0])
            .fold(0.0, f32::max)
    };
    assert!(
        (reach(&on_road) - reach(&|at| on_road(at) && (at.x > 60.0 || (at.y - 130.0).abs() > 3.0))).abs()
            < 1.0
    );
}

#[test]
fn the_start_and_direction_are_given_or_warned_of() {
    let guessed = read(on_road, ReadOptions::default()).unwrap();
    assert_says(&guessed.warnings.concat(), &["start is taken to be", "--heading"]);
    let start = guessed.track.section(0.0);
    assert!((Vec2::from(start.at) - MIDDLE).perp_dot(start.direction.into()) > 70.0, "not clockwise");

    for way in [-1.0, 1.0] {
        let given = read(on_road, ReadOptions::default().start([200.0, 52.0]).heading([way, 0.2]).scale(0.5))
            .unwrap();
        let start = given.track.section(0.0);
        assert!(Vec2::from(start.at).distance([100.0, 25.0].into()) < 1.0 && start.direction[0] * way > 0.99);
        assert!(given.warnings.is_empty() && given.y_down);
    }
    let refused = |options| read(on_road, options).unwrap_err().to_string();
    assert_says(&refused(ReadOptions::default().start([180.0, 130.0])), &["(180, 130)", "not on the road"]);
    assert_says(&refused(ReadOptions::default().start([180.0, 50.0]).heading([0.0, 1.0])), &["across"]);
}

#[test]
fn what_cannot_be_settled_is_refused_with_its_place() {
    let fork = refusal(|at| on_road(at) || ((at.x - 180.0).abs() < 8.0 && offset(at) < 0.0 && at.y < 150.0));
    assert_says(&fork.to_string(), &["near (1", ", 5", "forks"]);
    let two_ways = refusal(|at| on_road(at) || ((at.x - 150.0).abs() < 10.0 && offset(at) < 0.0));
    assert_says(two_ways.cause(), &["forks"]);
    let lobes =
        refusal(|at| [110.0, 250.0].iter().any(|&x| (at.distance([x, 130.0].into()) - 70.0).abs() < 8.0));
    assert_says(lobes.cause(), &["crosses"]);
    let has_gap = |at: Vec2| on_road(at) && !((150.0..190.0).contains(&at.x) && at.y > 130.0);
    assert_says(&refusal(has_gap).to_string(), &["near (1", ", 2", "broken", "--open"]);
    assert!(!read(has_gap, ReadOptions::default().closed(false)).unwrap().track.is_closed());
    assert_says(refusal(|_| false).cause(), &["no road"]);
    assert_says(refusal(|at| at.distance(MIDDLE) < 60.0).cause(), &["too short"]);
}

#[test]
fn a_road_with_two_ends_is_an_open_course() {
    let file = read(|at| on_road(at) && at.y < 100.0, ReadOptions::default().start([300.0, 90.0])).unwrap();
    assert_says(&file.warnings.concat(), &["taken to be open"]);
    let (start, end) = (file.track.section(0.0), file.track.section(file.track.length()));
    assert!(start.at[0] > 280.0 && end.at[0] < 70.0, "{start:?} {end:?}");
}

#[test]
fn a_large_picture_is_refused_by_its_header() {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, 4097, 4096)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0])
        .unwrap();
    assert_says(&crate::refusal(&bytes), &["4097 by 4096", "limit"]);
    assert_says(&crate::refusal(&png(SIZE, |_| grey(0))[..60]), &["cannot be decoded"]);
}

/// A ring of tiles, two wide, whose middle runs from (32, 32) to (160, 128).
fn ring(ground: u32) -> Vec<u32> {
    let is_in =
        |at: u32, low: u32| (low..12 - low).contains(&(at % 12)) && (low..10 - low).contains(&(at / 12));
    (0..120).map(|at| if is_in(at, 1) && !is_in(at, 3) { 0x8000_0002 + at % 3 } else { ground }).collect()
}

fn csv(tiles: &[u32]) -> String {
    tiles.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

fn tile_map(data: &str, objects: &str) -> Result<TrackFile, Error> {
    let map = format!(
        "<map tilewidth='16' tileheight='16'><layer name='Road' width='12' height='10'>{data}</layer>{objects}</map>"
    );
    TrackFile::parse(map.as_bytes(), &ReadOptions::default().road("road"))
}

#[test]
fn a_tile_layer_is_the_same_road_however_it_is_saved() {
    let (tiles, plain) = (ring(0), |tiles: &[u32]| format!("<data encoding='csv'>{}</data>", csv(tiles)));
    let track = tile_map(&plain(&tiles), "").unwrap().track;
    let spot = track.locate([96.0, 32.0]);
    assert!(spot.offset().abs() < 1.0 && (spot.left() - 16.0).abs() < 1.0, "{spot:?}");

    let bytes: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packings =
        [("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd), ("", bytes)];
    let base64 = |bytes| base64::prelude::BASE64_STANDARD.encode(bytes);
    let mut forms =
        Vec::from(packings.map(|(how, it)| {
            format!("<data encoding='base64' compression='{how}'>\n {}\n</data>", base64(it))
        }));
    let chunk = |y: usize| {
        format!("<chunk x='0' y='{y}' width='12' height='5'>{}</chunk>", csv(&tiles[12 * y..][..60]))
    };
    forms.push(format!("<data encoding='csv'>{}{}</data>", chunk(5), chunk(0)));
    forms.push(format!(
        "<data>{}</data>",
        tiles.iter().map(|tile| format!("<tile gid='{tile}'/>")).collect::<String>()
    ));
    forms.push(plain(&ring(1)));
    for form in forms {
        assert_eq!(tile_map(&form, "").unwrap().track.id(), track.id(), "{form}");
    }
    let layer =
        format!(r#"{{"type": "tilelayer", "name": "road", "width": 12, "height": 10, "data": {tiles:?}}}"#);
    let json = format!(r#"{{"tilewidth": 16, "tileheight": 16, "layers": [{layer}]}}"#);
    assert_eq!(
        TrackFile::parse(json.as_bytes(), &ReadOptions::default().road("road")).unwrap().track.id(),
        track.id()
    );
    assert_says(
        &tile_map(&plain(&tiles[1..]), "").unwrap_err().to_string(),
        &["layer \"Road\"", "120 tiles"],
    );
}

#[test]
fn a_maps_line_and_grid_say_where_its_painted_road_starts() {
    let data = format!("<data encoding='csv'>{}</data>", csv(&ring(0)));
    for (slot, way) in [(80, 1.0), (120, -1.0)] {
        let objects = format!(
            "<objectgroup name='Start'><object x='99' y='112' width='2' height='32'/></objectgroup>
             <objectgroup name='Grid'><object x='{slot}' y='128'><point/></object></objectgroup>"
        );
        let file = tile_map(&data, &objects).unwrap();
        let line = file.track.gate(0).unwrap();
        assert_eq!((line.a[0], line.forward.unwrap()[0], file.warnings), (100.0, way, vec![]));
    }
}

#[test]
fn a_level_straight_is_preferred_to_a_gentle_bend_on_a_slant() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tracks/dunlin.png");
    let start = TrackFile::read(path, &ReadOptions::default()).unwrap().track.section(0.0);
    assert!(start.at[1] > 400.0 && start.direction[0] < -0.99, "{start:?}");
}

#[test]
fn a_tile_that_is_larger_than_its_cell_covers_what_it_covers() {
    // Each stands on the bottom left corner of its cell, and together they make the same ring.
    let is_corner = |at: u32| at % 2 == 1 && (at / 12).is_multiple_of(2);
    let large: Vec<u32> =
        (0..).zip(ring(0)).map(|(at, tile)| u32::from(tile != 0 && is_corner(at))).collect();
    let data = |tiles: &[u32]| format!("<data encoding='csv'>{}</data>", csv(tiles));
    let set = "<tileset firstgid='1' tilewidth='32' tileheight='32' tilecount='1'/>";
    assert_eq!(
        tile_map(&data(&large), set).unwrap().track.id(),
        tile_map(&data(&ring(0)), "").unwrap().track.id()
    );
}
