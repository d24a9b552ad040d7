//! GeoJSON, whose positions have the longitude first.

use geojson::{GeoJson, Geometry, GeometryValue, JsonObject, Position};
use serde::Deserialize;
use serde_json::Value;

use super::{Feature, Features, Fix};
use crate::clock;
use crate::error::{Result, refuse};
use crate::text::{key, shortened};
use crate::track::json;

const TYPES: [&str; 9] = [
    "FeatureCollection",
    "Feature",
    "GeometryCollection",
    "LineString",
    "MultiLineString",
    "Polygon",
    "MultiPolygon",
    "Point",
    "MultiPoint",
];

pub(super) fn is_geojson(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Typed {
        #[serde(rename = "type")]
        kind: String,
    }
    text.trim_start().starts_with('{')
        && serde_json::from_str::<Typed>(text).is_ok_and(|typed| TYPES.contains(&typed.kind.as_str()))
}

pub(super) fn parse(text: &str) -> Result<Features> {
    let parts = |feature: geojson::Feature| Some((feature.geometry?, feature.properties.unwrap_or_default()));
    let described: Vec<_> = match json::parse(text)? {
        GeoJson::Geometry(geometry) => vec![(geometry, JsonObject::new())],
        GeoJson::Feature(feature) => parts(feature).into_iter().collect(),
        GeoJson::FeatureCollection(all) => all.features.into_iter().filter_map(parts).collect(),
    };
    let mut features = Features::default();
    for ((geometry, properties), number) in described.iter().zip(1..) {
        let added = features.add(geometry, &mut Properties::of(properties));
        added.map_err(|error| error.at(format_args!("feature {number}")))?;
    }
    Ok(features)
}

/// What a feature says of its geometry.
struct Properties<'a> {
    name: String,
    width: Option<f64>,
    /// One for each position, in the file's order.
    times: std::vec::IntoIter<&'a Value>,
}

impl<'a> Properties<'a> {
    fn of(all: &'a JsonObject) -> Self {
        let find = |keys: &[&str]| all.iter().find(|(name, _)| keys.contains(&&*key(name))).map(|it| it.1);
        let name = find(&["name", "racer"]).map(|name| name.as_str().map_or(name.to_string(), Into::into));
        let width =
            find(&["width"]).and_then(|width| width.as_f64().or_else(|| width.as_str()?.parse().ok()));
        let times = (find(&["coordinateproperties"]).and_then(|inner| inner.get("times")))
            .or(find(&["coordtimes", "times"]))
            .or(find(&["time", "timestamp"]));
        let items = |value: &'a Value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let times: Vec<_> = times.into_iter().flat_map(items).flat_map(items).collect();
        let name = name.filter(|name| name != "null").unwrap_or_default();
        Self { name: shortened(&name, 100), width, times: times.into_iter() }
    }

    fn feature(&mut self, positions: &[Position]) -> Result<Feature> {
        let fix = |position: &Position| {
            let &[longitude, latitude, ..] = position.as_slice() else {
                refuse!("a position needs two numbers")
            };
            let time =
                self.times.next().and_then(|time| time.as_f64().or_else(|| clock::parse(time.as_str()?)));
            Ok(Fix { time, ..Fix::new(latitude, longitude)? })
        };
        let fixes = positions.iter().map(fix).collect::<Result<_>>()?;
        Ok(Feature { name: self.name.clone(), fixes, width: self.width })
    }
}

impl Features {
    fn add(&mut self, geometry: &Geometry, properties: &mut Properties) -> Result<()> {
        let (list, parts): (_, Vec<&[Position]>) = match &geometry.value {
            GeometryValue::Point { coordinates } => {
                (&mut self.points, vec![std::slice::from_ref(coordinates)])
            }
            GeometryValue::MultiPoint { coordinates } => (&mut self.points, vec![coordinates]),
            GeometryValue::LineString { coordinates } => (&mut self.lines, vec![coordinates]),
            GeometryValue::MultiLineString { coordinates } | GeometryValue::Polygon { coordinates } => {
                (&mut self.lines, coordinates.iter().map(Vec::as_slice).collect())
            }
            GeometryValue::MultiPolygon { coordinates } => {
                (&mut self.lines, coordinates.iter().flatten().map(Vec::as_slice).collect())
            }
            GeometryValue::GeometryCollection { geometries } => {
                return geometries.iter().try_for_each(|inner| self.add(inner, properties));
            }
        };
        for part in parts {
            list.push(properties.feature(part)?);
        }
        Ok(())
    }
}
