//! Circuit CSV: a centre line and the road's width, to each side or in all.

use chicane::RoadPoint;

use super::draft::Draft;
use crate::error::Result;
use crate::line::{X, Y, ends_where_it_starts};
use crate::table::{Column, Table, UNIT};

const RIGHT: Column =
    Column::number("w_tr_right_m", &["wtrrightm", "wtrright", "widthright", "rightwidth", "right"]);
const LEFT: Column =
    Column::number("w_tr_left_m", &["wtrleftm", "wtrleft", "widthleft", "leftwidth", "left"]);
const WIDTH: Column =
    Column::number("w_tr_m", &["wtrm", "wtr", "widthm", "width", "trackwidth", "roadwidth", "w"]);
const Z: Column = Column::number("z_m", &["zm", "z"]).optional();

const BY_SIDE: [Column; 6] = [X, Y, RIGHT, LEFT, Z, UNIT];
const IN_ALL: [Column; 7] = [X, Y, WIDTH, Z, UNIT, RIGHT.optional(), LEFT.optional()];

pub(super) fn read(text: &str, scale: f64) -> Result<Draft> {
    let table = Table::new(text, &BY_SIDE, Some(4)).or_else(|why| {
        let with_total = Table::new(text, &IN_ALL, None);
        with_total.ok().filter(|table| !table.has(RIGHT) && !table.has(LEFT)).ok_or(why)
    })?;
    let mut rows: Vec<(RoadPoint, u64)> = Vec::new();
    table.each_row(|row| {
        let at = [row.metres(X, scale)?, row.metres(Y, scale)?];
        let z = if table.has(Z) { row.metres(Z, scale)? } else { 0.0 };
        let edge = |side| {
            if table.has(side) { row.metres(side, scale) } else { Ok(row.metres(WIDTH, scale)? / 2.0) }
        };
        let point = RoadPoint::new(at, edge(LEFT)?, edge(RIGHT)?).z(z);
        if rows.last().is_none_or(|(last, _)| last.at != at) {
            rows.push((point, row.line));
        }
        Ok(())
    })?;
    if ends_where_it_starts(&rows, |(point, _)| point.at) {
        rows.pop();
    }

    let mut draft = Draft::new();
    (draft.road, draft.road_lines) = rows.into_iter().unzip();
    if !table.has_header() {
        draft.warnings.push("there is no header: reading x_m, y_m, w_tr_right_m, w_tr_left_m".into());
    }
    Ok(draft)
}
