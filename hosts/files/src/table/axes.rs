//! The columns that hold a position: x and y, an engine's x and z, or latitude and longitude.

use glam::Vec3;

use super::{Column, Row, Table};
use crate::earth::{Fix, Origin};
use crate::error::Result;

pub(crate) const Z: Column = Column::number("z", &["zm", "z"]);
const LATITUDE: Column = Column::number(
    "latitude",
    &[
        "latitude",
        "lat",
        "latitudedeg",
        "latdeg",
        "latitudedegrees",
        "gpslatitude",
        "gpslat",
        "gpslatitudedeg",
    ],
);
const LONGITUDE: Column = Column::number(
    "longitude",
    &[
        "longitude",
        "lon",
        "lng",
        "long",
        "longitudedeg",
        "londeg",
        "longdeg",
        "longitudedegrees",
        "gpslongitude",
        "gpslon",
        "gpslong",
        "gpslongitudedeg",
    ],
);

/// No road climbs by more than this for each unit that it advances, over more than this share of its length.
const STEEP: f32 = 0.5;
const STEEP_SHARE: f32 = 0.05;

pub(crate) const Y_IS_HEIGHT: &str =
    "y is taken to be the height, as Unity and Godot write it, and x and z the ground";

/// The two columns of a table that say where on the ground a row is.
#[derive(Clone, Copy)]
pub(crate) struct Axes(pub [Column; 2]);

impl Axes {
    /// Finds a table with the columns `plane`, or those that stand for them, and `others`. Where it has both
    /// degrees and x and y, `prefers_degrees` decides.
    pub fn table<'a>(
        text: &'a str,
        plane: [Column; 2],
        others: &[Column],
        unnamed: Option<usize>,
        prefers_degrees: bool,
    ) -> Result<(Table<'a>, Self)> {
        let open = |axes: [Column; 2], unnamed| {
            Table::new(text, [&axes, others, &[Z.optional()]].concat(), unnamed)
                .map(|table| (table, Self(axes)))
        };
        let degrees = || open([LONGITUDE, LATITUDE], None);
        if prefers_degrees && let Ok(found) = degrees() {
            return Ok(found);
        }
        open(plane, unnamed).or_else(|why| {
            let has_y = |table: &Table| table.names().any(|name| name.to_lowercase().starts_with('y'));
            let has_one_degree =
                || [LATITUDE, LONGITUDE].into_iter().any(|it| Table::new(text, vec![it], None).is_ok());
            degrees().or_else(|lacking| {
                let on_ground = open([plane[0], Z], None).ok().filter(|it| !has_y(&it.0));
                on_ground.ok_or_else(|| if has_one_degree() { lacking } else { why })
            })
        })
    }

    pub fn is_degrees(self) -> bool {
        self.0[1].name == LATITUDE.name
    }

    /// Whether the table has x and z, and no y.
    pub fn lacks_y(self) -> bool {
        self.0[1].name == Z.name
    }

    /// Whether the table has a third coordinate. A receiver's altitude is too rough to be one.
    pub fn has_z(self, table: &Table) -> bool {
        table.has(Z) && !self.is_degrees() && !self.lacks_y()
    }

    pub fn fix(self, row: &Row) -> Result<Fix> {
        Fix::new(row.number(LATITUDE)?, row.number(LONGITUDE)?)
    }

    /// In metres.
    pub fn at(self, row: &Row, scale: f64, origin: Option<Origin>) -> Result<[f32; 2]> {
        if self.is_degrees() {
            return Origin::of_track(origin)?.place(self.fix(row)?);
        }
        Ok([row.metres(self.0[0], scale)?, row.metres(self.0[1], scale)?])
    }
}

/// Whether a road through these points would be a cliff with z for its height, and is none with y.
pub(crate) fn y_is_height(points: &[Vec3]) -> bool {
    let legs = || points.windows(2).map(|leg| leg[1] - leg[0]);
    let steep_length = |up: Vec3| {
        let is_steep = |leg: &Vec3| leg.dot(up).abs() > STEEP * leg.reject_from_normalized(up).length();
        legs().filter(is_steep).map(Vec3::length).sum::<f32>()
    };
    let allowed = STEEP_SHARE * legs().map(Vec3::length).sum::<f32>();
    steep_length(Vec3::Z) > allowed && steep_length(Vec3::Y) <= allowed
}
