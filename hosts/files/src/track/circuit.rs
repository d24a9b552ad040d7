//! Circuit CSV: a centre line and the road's width, to each side or in all.

use chicane::RoadPoint;
use glam::{Vec2, Vec3};

use super::draft::Draft;
use crate::ReadOptions;
use crate::earth::{self, Origin};
use crate::error::{Result, refuse};
use crate::line::{X, Y, ends_where_it_starts};
use crate::table::axes::{Axes, Y_IS_HEIGHT, Z, y_is_height};
use crate::table::{Column, Table, UNIT};

const RIGHT: Column =
    Column::number("w_tr_right_m", &["wtrrightm", "wtrright", "widthright", "rightwidth", "right"]);
const LEFT: Column =
    Column::number("w_tr_left_m", &["wtrleftm", "wtrleft", "widthleft", "leftwidth", "left"]);
const WIDTH: Column =
    Column::number("w_tr_m", &["wtrm", "wtr", "widthm", "width", "trackwidth", "roadwidth", "w"]).optional();

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Draft> {
    let (table, axes) = open(text, options)?;
    let (mut draft, scale) = (Draft::new(), options.scale);
    let has_widths = table.has(LEFT) || table.has(WIDTH);
    let stated = || options.width.map(|width| width * scale);
    let width =
        if has_widths { 0.0 } else { stated().unwrap_or_else(|| earth::circuit::assumed_width(&mut draft)) };

    let mut rows: Vec<(RoadPoint, u64)> = Vec::new();
    table.each_row(|row| {
        if axes.is_degrees() && draft.origin.is_none() {
            draft.origin = Some(Origin::near(axes.fix(row)?));
        }
        let z = if axes.has_z(&table) { row.metres(Z, scale)? } else { 0.0 };
        let edge = |side| match (table.has(side), table.has(WIDTH)) {
            (true, _) => row.metres(side, scale),
            (_, true) => Ok(row.metres(WIDTH, scale)? / 2.0),
            _ => Ok(width as f32 / 2.0),
        };
        rows.push((
            RoadPoint::new(axes.at(row, scale, draft.origin)?, edge(LEFT)?, edge(RIGHT)?).z(z),
            row.line,
        ));
        Ok(())
    })?;
    if let Some(origin) = draft.origin {
        draft.road = rows.into_iter().map(|(point, _)| point).collect();
        return earth::circuit::shape(&mut draft, origin, None, options).map(|()| draft);
    }

    let is_y_up =
        y_is_height(&Vec::from_iter(rows.iter().map(|(point, _)| Vec3::from((point.at.into(), point.z)))));
    if is_y_up {
        rows.iter_mut().for_each(|(point, _)| std::mem::swap(&mut point.at[1], &mut point.z));
    }
    rows.dedup_by_key(|(point, _)| point.at);
    if ends_where_it_starts(&rows, |(point, _)| point.at) {
        rows.pop();
    }
    (draft.road, draft.road_lines) = rows.into_iter().unzip();
    refuse_unnamed_degrees(&draft.road)?;
    draft.warnings.extend((is_y_up || axes.lacks_y()).then(|| Y_IS_HEIGHT.into()));
    if !table.has_header() {
        let widths = if has_widths { ", w_tr_right_m, w_tr_left_m" } else { "" };
        draft.warnings.push(format!("there is no header: reading x_m, y_m{widths}"));
    }
    if has_widths && options.width.is_some() {
        draft.warnings.push("the width given is not used, for the table has its own".into());
    }
    Ok(draft)
}

/// A table has a width to each side, or one in all, or else the options state one.
fn open<'a>(text: &'a str, options: &ReadOptions) -> Result<(Table<'a>, Axes)> {
    Axes::table(text, [X, Y], &[RIGHT, LEFT, UNIT, WIDTH], Some(4), false).or_else(|why| {
        let others = [WIDTH, UNIT, RIGHT.optional(), LEFT.optional()];
        match Axes::table(text, [X, Y], &others, options.width.map(|_| 2), false) {
            Ok((table, _)) if table.has(RIGHT) || table.has(LEFT) => Err(why),
            Ok((table, axes)) if table.has(WIDTH) || axes.is_degrees() || options.width.is_some() => {
                Ok((table, axes))
            }
            Ok(_) => Err(why.advising("add the road's width, or give it with --width")),
            Err(_) => Err(why),
        }
    })
}

/// Maps export longitude and latitude as x and y too. Read as metres, such a road is far wider than it is long.
fn refuse_unnamed_degrees(road: &[RoadPoint]) -> Result<()> {
    let [first, _, _, ..] = road else { return Ok(()) };
    let is_near = |point: &RoadPoint| {
        Vec2::from(point.at).distance(first.at.into()) < 0.05 * (first.left + first.right)
    };
    if road.iter().all(is_near) {
        refuse!(
            "the road is far wider than it is long: if x and y are degrees, name them longitude and latitude"
        );
    }
    Ok(())
}
