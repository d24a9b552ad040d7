//! Version 1 of track JSON. Users have stored it: a field may be added, but none may change.

use chicane::{Gate, Obstacle, Pickup, Pose, RoadPoint, Waypoint};
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a track")]
pub(super) struct TrackRecord {
    #[serde(default, rename = "version")]
    _version: IgnoredAny,
    #[serde(default, deserialize_with = "nullable")]
    pub name: String,
    pub closed: Option<bool>,
    #[serde(default, deserialize_with = "nullable")]
    pub y_down: bool,
    pub width: Option<f32>,
    #[serde(default, deserialize_with = "nullable")]
    pub gates: Vec<GateRecord>,
    #[serde(default, deserialize_with = "nullable")]
    pub road: Vec<RoadRecord>,
    #[serde(default, deserialize_with = "nullable")]
    pub branches: Vec<BranchRecord>,
    #[serde(default, deserialize_with = "nullable")]
    pub routes: Vec<RouteRecord>,
    #[serde(default, deserialize_with = "nullable")]
    pub pickups: Vec<PickupRecord>,
    #[serde(default, deserialize_with = "nullable")]
    pub obstacles: Vec<ObstacleRecord>,
    #[serde(default, deserialize_with = "nullable")]
    pub grid: Vec<PoseRecord>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a branch")]
pub(super) struct BranchRecord {
    pub from: usize,
    pub to: usize,
    pub gates: Vec<GateRecord>,
    #[serde(default, deserialize_with = "nullable")]
    pub road: Vec<RoadRecord>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a route")]
pub(super) struct RouteRecord {
    #[serde(default, deserialize_with = "nullable")]
    pub name: String,
    pub waypoints: Vec<WaypointRecord>,
}

/// The stored twin of one of the library's parts: the fields that its `new` takes, then the optional ones.
macro_rules! record {
    ($record:ident, $part:ident, $expecting:literal, { $($field:ident: $type:ty),* }, { $($extra:ident: $kind:ty),* }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields, expecting = $expecting)]
        pub(super) struct $record {
            $($field: $type,)*
            $(#[serde(default, deserialize_with = "nullable", skip_serializing_if = "is_default")] $extra: $kind,)*
        }

        impl From<$record> for $part {
            fn from(record: $record) -> Self {
                let mut part = Self::new($(record.$field),*);
                $(part.$extra = record.$extra;)*
                part
            }
        }

        impl From<$part> for $record {
            fn from(part: $part) -> Self {
                Self { $($field: part.$field,)* $($extra: part.$extra,)* }
            }
        }
    };
}

type Pair = [f32; 2];

record!(GateRecord, Gate, "a gate", { a: Pair, b: Pair }, {
    forward: Option<Pair>, optional: bool, finish: bool, height: Option<Pair>
});
record!(RoadRecord, RoadPoint, "a road point", { at: Pair, left: f32, right: f32 }, { z: f32 });
record!(WaypointRecord, Waypoint, "a waypoint", { at: Pair }, { speed: Option<f32>, radius: Option<f32>, z: f32 });
record!(PickupRecord, Pickup, "a pickup", { at: Pair, radius: f32 }, { freeze: f32, height: Option<Pair>, tag: u32 });
record!(ObstacleRecord, Obstacle, "an obstacle", { at: Pair, radius: f32 }, { to: Option<Pair>, z: Option<f32> });
record!(PoseRecord, Pose, "a grid slot", { at: Pair, facing: Pair }, { z: f32 });

/// Many tools write `null` for a field that is not set.
fn nullable<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
