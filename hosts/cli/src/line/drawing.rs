//! A line coloured by speed, over a trace of the speed against distance.

use chicane::{Line, LinePoint};
use chicane_files::TrackFile;

use crate::picture::{FAINT_TEXT, Picture};

/// From slow to quick, rising in lightness so that it reads without colour too.
const RAMP: [[f32; 3]; 5] = [
    [214.0, 48.0, 96.0],
    [247.0, 112.0, 60.0],
    [250.0, 190.0, 60.0],
    [150.0, 230.0, 130.0],
    [170.0, 240.0, 255.0],
];
const SHADES: f32 = 32.0;

/// In pixels: the panel's height, and the room round its plot.
const PANEL: f32 = 190.0;
const LEFT: f32 = 72.0;
const RIGHT: f32 = 28.0;
const TOP: f32 = 8.0;
const BOTTOM: f32 = 36.0;

pub fn draw(file: &TrackFile, line: &Line<Vec<u32>>, caption: &str) -> String {
    let mut picture = Picture::new(file);
    let points = path(line);
    let speeds = points.iter().map(|point| point.speed);
    let range = [speeds.clone().fold(f32::MAX, f32::min), speeds.fold(0.0, f32::max)];
    let plot = Plot { width: picture.width(), length: line.length(), top_speed: range[1] };

    let mut panel = plot.axes();
    for (shade, run) in runs(&points, range) {
        let colour = colour(shade);
        picture.stroke(&run.iter().map(|point| point.at).collect::<Vec<_>>(), &colour, 3.0);
        panel += &plot.trace(run, &colour);
    }
    picture.panel(PANEL, panel);
    picture.finish(caption)
}

/// The line's points, and on a loop the first again.
fn path(line: &Line<Vec<u32>>) -> Vec<LinePoint> {
    let again = line.point(0).filter(|_| line.is_closed()).map(|mut first| {
        first.distance = line.length();
        first
    });
    line.points().chain(again).collect()
}

/// The stretches of one shade. Each ends at the point where the next begins.
fn runs(points: &[LinePoint], [slowest, quickest]: [f32; 2]) -> impl Iterator<Item = (f32, &[LinePoint])> {
    // A line of nearly one speed should look it.
    let span = (quickest - slowest).max(0.2 * quickest);
    let shade = move |point: &LinePoint| ((1.0 - (quickest - point.speed) / span) * SHADES).round() / SHADES;
    let mut start = 0;
    points.chunk_by(move |a, b| shade(a) == shade(b)).map(move |chunk| {
        let run = &points[start..points.len().min(start + chunk.len() + 1)];
        start += chunk.len();
        (shade(&chunk[0]), run)
    })
}

fn colour(shade: f32) -> String {
    let place = shade * (RAMP.len() - 1) as f32;
    let below = (place as usize).min(RAMP.len() - 2);
    let mix = |channel: usize| {
        let (from, to) = (RAMP[below][channel], RAMP[below + 1][channel]);
        (from + (to - from) * (place - below as f32)) as u8
    };
    format!("#{:02x}{:02x}{:02x}", mix(0), mix(1), mix(2))
}

struct Plot {
    width: f32,
    length: f32,
    top_speed: f32,
}

impl Plot {
    fn x(&self, distance: f32) -> f32 {
        LEFT + (self.width - LEFT - RIGHT) * distance / self.length
    }

    fn y(&self, speed: f32) -> f32 {
        TOP + (PANEL - TOP - BOTTOM) * (1.0 - speed / self.top_speed)
    }

    fn axes(&self) -> String {
        let levels = ticks(self.top_speed, 5.0).map(|speed| {
            let (y, right, label) = (self.y(speed), self.x(self.length), LEFT - 8.0);
            format!(
                "<path d=\"M{LEFT} {y:.1}H{right:.1}\" stroke=\"{FAINT_TEXT}\" opacity=\".25\"/>\
                 <text x=\"{label}\" y=\"{y:.1}\" dy=\"4\" text-anchor=\"end\">{speed} m/s</text>\n"
            )
        });
        let distances = ticks(self.length, self.width / 80.0).map(|distance| {
            let (x, y) = (self.x(distance), self.y(0.0) + 18.0);
            format!("<text x=\"{x:.1}\" y=\"{y}\" text-anchor=\"middle\">{distance} m</text>\n")
        });
        format!("<g fill=\"{FAINT_TEXT}\">\n{}</g>\n", levels.chain(distances).collect::<String>())
    }

    fn trace(&self, run: &[LinePoint], colour: &str) -> String {
        let place = |point: &LinePoint| format!("{:.1},{:.1}", self.x(point.distance), self.y(point.speed));
        let places = run.iter().map(place).collect::<Vec<_>>().join(" ");
        format!(
            "<polyline points=\"{places}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\" stroke-linecap=\"round\"/>\n"
        )
    }
}

/// Round whole numbers from 0 up to `end`, in at most `most` steps.
fn ticks(end: f32, most: f32) -> impl Iterator<Item = f32> {
    let mut steps = (0..12).flat_map(|power| [1u64, 2, 5].map(|lead| (lead * 10u64.pow(power)) as f32));
    let step = steps.find(|step| end / step <= most).unwrap_or(end);
    (0..=(end / step) as u32).map(move |tick| tick as f32 * step)
}
