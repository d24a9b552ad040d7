//! Pictures of a road: a pixel for a unit, with y down.

mod backdrop;
mod choice;
mod contrast;
mod palette;
mod pixels;
pub(crate) mod robot;

pub use backdrop::Backdrop;
use choice::{Choice, Chooser};
use glam::Vec2;
use palette::Palette;
pub(crate) use pixels::is_picture;
use pixels::{Colour, Pixels, hex};

use crate::ReadOptions;
use crate::error::{Result, refuse};
use crate::painted::{Flaw, Placing, Reading, Style};
use crate::text::{key, quoted, shown};
use crate::track::draft::Draft;

/// What the user says that the road is.
#[derive(Clone, Copy, PartialEq)]
enum Hint {
    None,
    Light,
    Dark,
    Colour(Colour),
    Point(Vec2),
}

impl Hint {
    fn parse(text: Option<&str>) -> Result<Self> {
        let Some(text) = text.map(str::trim) else { return Ok(Self::None) };
        let colour = || text.parse::<svgtypes::Color>().or_else(|_| format!("#{text}").parse()).ok();
        Ok(match (&*key(text), point(text), colour()) {
            ("light", ..) => Self::Light,
            ("dark", ..) => Self::Dark,
            ("clear", ..) => Self::Colour([0; 4]),
            (_, Some(at), _) => Self::Point(at),
            (.., Some(it)) => Self::Colour(pixels::faded([it.red, it.green, it.blue, it.alpha])),
            _ => refuse!(
                "a picture's --road is light, dark, clear, a colour such as #555555 or a point such as 120,45, and not {}",
                quoted(text)
            ),
        })
    }
}

fn point(text: &str) -> Option<Vec2> {
    let (x, y) = text.split_once(',')?;
    Some(Vec2::new(x.trim().parse().ok()?, y.trim().parse().ok()?)).filter(|at| at.is_finite())
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Draft> {
    let (pixels, hint) = (Pixels::decode(bytes)?, Hint::parse(options.road.as_deref())?);
    let backdrop = Backdrop::new(bytes, pixels.size());
    let mut draft = Draft { y_down: true, backdrop: Some(backdrop), ..Draft::new() };
    let reading = find_road(&pixels, hint, options.closed, &mut draft.warnings)?;
    reading.pave(&mut draft, Placing::PIXELS, options);
    draft.begin(options.start.map(Vec2::from), options.heading.map(Vec2::from))?;
    Ok(draft)
}

/// The road is one surface of the picture or, where none makes a road alone, all that differs from the ground.
fn find_road(
    pixels: &Pixels,
    hint: Hint,
    closed: Option<bool>,
    warnings: &mut Vec<String>,
) -> Result<Reading> {
    let (named, seed) = match hint {
        Hint::Colour(colour) => (Some(colour), None),
        Hint::Point(at) => match pixels.at(at) {
            Some(colour) => (Some(colour), Some(at)),
            None => refuse!("the road's point, {}, is outside the picture", shown(at)),
        },
        _ => (None, None),
    };
    let palette = Palette::of(pixels, named);
    let mut chooser = Chooser::new(seed, hint != Hint::None, closed);
    for surface in palette.surfaces(hint, named) {
        chooser.offer(surface, palette.colour(surface), palette.mask(surface));
    }
    let choice = chooser.choose(|surface, at| palette.stuff(surface, at), true);

    let painted = named.is_none().then(|| contrast::mask(pixels, hint));
    let is_settled = choice.as_ref().is_some_and(Choice::is_round);
    let whole = painted
        .as_ref()
        .filter(|_| !is_settled)
        .map(|mask| Reading::of(mask.sealed(), &Style::plain(closed)));
    let mut reading = match (choice, whole) {
        (Some(choice), Some(Ok(whole))) if choice.is_part_of(&whole) => {
            if choice.reading.is_ok() || palette.count() > 2 {
                warnings.push(
                    "all that differs from the ground is taken for road, whatever its colour (see --road)"
                        .into(),
                );
            }
            whole
        }
        (Some(choice), _) => {
            let (colour, is_guess) =
                (hex(palette.colour(choice.surface)), palette.count() > 2 || choice.is_ground);
            let reading = choice.reading.map_err(|flaw| {
                let error = flaw.explain(Placing::PIXELS);
                if is_guess { error.at(format_args!("the road of colour {colour}")) } else { error }
            })?;
            if is_guess && hint == Hint::None {
                let at = shown(reading.somewhere());
                warnings.push(format!(
                    "the road is taken to be the surface at {at}, which is {colour} (see --road)"
                ));
            }
            reading
        }
        (None, whole) => {
            whole.unwrap_or(Err(Flaw::Unpainted)).map_err(|flaw| flaw.explain(Placing::PIXELS))?
        }
    };
    if let Some(mask) = &painted {
        reading.prefer_smooth(mask, closed);
    }
    Ok(reading)
}
