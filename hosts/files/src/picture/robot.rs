//! A robot's map, as ROS saves one: YAML that names a picture, and gives its scale and origin.

use std::collections::HashMap;
use std::path::Path;

use glam::{Affine2, Vec2};
use yaml_rust2::parser::{Event, Parser};

use super::choice::Chooser;
use super::pixels::{Colour, Pixels, is_clear, lightness};
use super::{Backdrop, point};
use crate::ReadOptions;
use crate::error::{Error, Result, refuse};
use crate::painted::{Flaw, Mask, Placing, Stuff};
use crate::source::{self, MAX_TRACK_BYTES};
use crate::text::quoted;
use crate::track::draft::Draft;

const MAX_BYTES: usize = 64 << 10;
/// The occupancy below which a cell is free, where the map does not say.
const FREE: f32 = 0.196;
/// The grey in which what was never seen is saved. Some maps state a threshold that would make it free.
const UNSEEN: Colour = [205, 205, 205, 255];

pub(crate) fn is_map(text: &str) -> bool {
    let has = |key: &str| {
        text.lines().any(|line| line.strip_prefix(key).is_some_and(|it| it.trim_start().starts_with(':')))
    };
    has("image") && has("resolution")
}

pub(crate) fn read(text: &str, folder: Option<&Path>, options: &ReadOptions) -> Result<Draft> {
    let map = Map::parse(text)?;
    let Some(folder) = folder else {
        refuse!("a robot's map names its picture, so it has to be read from a file")
    };
    let path = folder.join(&map.image);
    let in_image = |error: Error| error.at(format_args!("image {}", quoted(&map.image)));
    if !path.is_file() {
        return Err(in_image(Error::new("there is no such file")));
    }
    let bytes = source::read(&path, MAX_TRACK_BYTES).map_err(in_image)?;
    map.draft(&bytes, options).map_err(in_image)
}

struct Map {
    image: String,
    /// Metres for each pixel.
    resolution: f32,
    /// Where the picture's bottom left corner is, and by how many radians it is turned.
    origin: [f32; 3],
    negate: bool,
    free: f32,
}

impl Map {
    fn parse(text: &str) -> Result<Self> {
        let fields = fields(text)?;
        let number = |key: &str, index: usize, default: Option<f32>| {
            let cell = fields.get(key).and_then(|cells| cells.get(index));
            let number =
                cell.map_or(default, |cell| cell.parse().ok().filter(|number: &f32| number.is_finite()));
            number.ok_or_else(|| Error::new("a number is missing").at(key))
        };
        let word = |key: &str| fields.get(key).and_then(|cells| cells.first()).cloned().unwrap_or_default();
        let map = Self {
            image: word("image"),
            resolution: number("resolution", 0, None)?,
            origin: [number("origin", 0, None)?, number("origin", 1, None)?, number("origin", 2, Some(0.0))?],
            negate: ["1", "true"].contains(&&*word("negate").to_lowercase()),
            free: number("free_thresh", 0, Some(FREE))?,
        };
        if map.resolution <= 0.0 {
            refuse!("the resolution must be above 0");
        }
        Ok(map)
    }

    fn is_free(&self, colour: Colour) -> bool {
        let level = lightness(colour) as f32 / 765.0;
        (if self.negate { level } else { 1.0 - level }) < self.free && colour != UNSEEN && !is_clear(colour)
    }

    fn draft(&self, bytes: &[u8], options: &ReadOptions) -> Result<Draft> {
        let pixels = Pixels::decode(bytes)?;
        let ([x, y, yaw], size) = (self.origin, self.resolution);
        let right = Vec2::new(libm::cosf(yaw), libm::sinf(yaw)) * size;
        let to_map =
            Affine2::from_cols(right, -right.perp(), Vec2::new(x, y) + right.perp() * pixels.size().y);
        let seed = match options.road.as_deref().map(point) {
            Some(None) => {
                refuse!("in a robot's map, --road is a point on the road in metres, such as 1.5,-2")
            }
            seed => seed.flatten().map(|at| to_map.inverse().transform_point2(at)),
        };
        let mut chooser = Chooser::new(seed, true, options.closed);
        let is_free = |x, y| self.is_free(pixels.colours[y * pixels.width + x]);
        chooser.offer(0, [u8::MAX; 4], Mask::new(pixels.width, pixels.height, is_free));
        let reading =
            chooser.choose(|_, _| Stuff::Solid, false).map_or(Err(Flaw::Unpainted), |it| it.reading);

        let mut draft = Draft { backdrop: Some(Backdrop::new(bytes, pixels.size())), ..Draft::new() };
        reading.map_err(|flaw| flaw.explain(Placing::PIXELS))?.pave(&mut draft, Placing::PIXELS, options);
        let place = |at: &mut [f32; 2]| *at = to_map.transform_point2((*at).into()).into();
        draft.backdrop.iter_mut().flat_map(|backdrop| &mut backdrop.corners).for_each(place);
        for point in &mut draft.road {
            place(&mut point.at);
            // With y turned over, so are the sides.
            (point.left, point.right) = (point.right * size, point.left * size);
        }
        for obstacle in &mut draft.obstacles {
            [&mut obstacle.at].into_iter().chain(&mut obstacle.to).for_each(place);
            obstacle.radius *= size;
        }
        draft.begin(
            options.start.map(Vec2::from),
            options.heading.map(|[right, down]| Vec2::new(right, -down)),
        )?;
        Ok(draft)
    }
}

/// Each key of the outermost mapping, with the scalars of its value. Aliases are not followed, so nothing expands.
fn fields(text: &str) -> Result<HashMap<String, Vec<String>>> {
    if text.len() > MAX_BYTES {
        refuse!("the file is larger than the limit of {} KiB for a robot's map", MAX_BYTES >> 10);
    }
    let (mut parser, mut fields) = (Parser::new_from_str(text), HashMap::<_, Vec<_>>::new());
    let (mut depth, mut key) = (0, None);
    loop {
        let (event, _) =
            parser.next_token().map_err(|why| Error::new(format_args!("this is no sound YAML: {why}")))?;
        match (event, key.clone()) {
            (Event::StreamEnd, _) => return Ok(fields),
            (Event::MappingStart(..) | Event::SequenceStart(..), _) => depth += 1,
            (Event::MappingEnd | Event::SequenceEnd, _) => depth -= 1,
            (Event::Scalar(name, ..), None) => {
                key = Some(crate::text::shortened(&name, 40));
                continue;
            }
            (Event::Scalar(value, ..), Some(key)) => fields.entry(key).or_default().push(value),
            _ => {}
        }
        key = key.filter(|_| depth > 1);
    }
}
