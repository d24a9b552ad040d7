//! Warnings of what a map says that the track does not take up.

use std::collections::BTreeSet;

use super::cast::Cast;
use super::map::Map;
use super::names::{self, Going, Role};
use super::object::Object;
use super::properties::Property;
use crate::text::{listed, quoted};

pub(super) fn voice(map: &Map, cast: &Cast, going: &[(Going, &Object)], warnings: &mut Vec<String>) {
    unread_properties(map, cast, warnings);
    class_defaults(cast, warnings);
    for name in
        map.objects.iter().filter_map(|object| object.absent_tileset.as_deref()).collect::<BTreeSet<_>>()
    {
        warnings.push(format!(
            "the tileset {} is absent, so its objects may lack their class, properties, size and alignment",
            quoted(name)
        ));
    }
    lines_left_out(map, cast, going, warnings);
}

fn unread_properties(map: &Map, cast: &Cast, warnings: &mut Vec<String>) {
    let read: [(Role, &[&str]); 7] = [
        (Role::Gates, &["forward", "optional", "radius", "start", "finish", "endssector"]),
        (Role::Start, &["forward", "facing"]),
        (Role::Finish, &["forward"]),
        (Role::Grid, &["facing"]),
        (Role::Waypoints, &["speed", "distance", "radius"]),
        (Role::Pickups, &["freeze", "radius", "tag"]),
        (Role::Obstacles, &["radius"]),
    ];
    for (role, keys) in read {
        cast.objects(role).for_each(|object| object.warn_of_unread(keys, warnings));
    }
    for key in ["name", "closed", "sectors"] {
        if map.properties.find(key).is_some_and(|it| it.text().is_none() && !matches!(it, Property::Empty)) {
            warnings.push(format!("the map's property \"{key}\" is not read, for it is no plain value"));
        }
    }
}

/// Once for each class.
fn class_defaults(cast: &Cast, warnings: &mut Vec<String>) {
    let mut told = BTreeSet::new();
    for troupe in cast.of(Role::Pickups) {
        for object in troupe.objects.iter().filter(|object| object.find(&["freeze"]).is_none()) {
            let class = if object.class.is_empty() { &troupe.layer.class } else { &object.class };
            if !class.is_empty() && told.insert(class) {
                warnings.push(format!(
                    "{}: it has no freeze; if its class {} has one, set that on the object or its layer",
                    object.place(),
                    quoted(class)
                ));
            }
        }
    }
}

/// A layer whose part the user gave to another, or to none, is left out on purpose.
fn lines_left_out(map: &Map, cast: &Cast, going: &[(Going, &Object)], warnings: &mut Vec<String>) {
    let going: BTreeSet<_> = going.iter().map(|&(_, object)| std::ptr::from_ref(object)).collect();
    let is_lost = |object: &Object| {
        object.is_line() && !cast.has(object) && !going.contains(&std::ptr::from_ref(object))
    };
    let layers = map.layers.iter().filter(|layer| {
        let is_overruled = names::role(&layer.name).is_some_and(|(role, _)| cast.is_chosen(role));
        !layer.is_group && !is_overruled && map.objects[layer.objects.clone()].iter().any(is_lost)
    });
    let names: Vec<_> = layers.map(|layer| &*layer.name).collect();
    if !names.is_empty() {
        warnings.push(format!(
            "the lines in {} are left out (see --gates, --waypoints and --obstacles)",
            listed(names)
        ));
    }
}
