//! Which objects play which part: by the layers that the user names, or by the usual names.

use std::collections::HashSet;

use super::map::{Layer, Map};
use super::names::{self, Match, Role};
use super::object::{Object, flag};
use super::shape::Shape;
use crate::ReadOptions;
use crate::error::{Error, Result, refuse};
use crate::text::{key, listed, quoted};

/// The objects of one layer that play one role.
pub(super) struct Troupe<'a> {
    pub role: Role,
    pub layer: &'a Layer,
    /// The layer or group whose name gave the role; none where the objects' own classes or names did.
    pub named_by: Option<usize>,
    pub objects: Vec<&'a Object>,
}

pub(super) struct Cast<'a> {
    troupes: Vec<Troupe<'a>>,
    members: HashSet<*const Object>,
    options: &'a ReadOptions,
}

impl<'a> Cast<'a> {
    pub fn new(map: &'a Map, options: &'a ReadOptions, warnings: &mut Vec<String>) -> Result<Self> {
        let chosen = chosen_layers(map, options)?;
        let mut roles = usual_layers(map, options, &chosen, warnings);
        for &(index, role) in &chosen {
            roles[index] = Some((role, index));
        }
        for (index, layer) in map.layers.iter().enumerate() {
            roles[index] = roles[index].or(layer.group.and_then(|group| roles[group]));
        }

        // Once a layer holds the gates or the waypoints, a stray object called "gate" is scenery.
        let has_layer = |role| roles.iter().flatten().any(|&(given, _)| given == role);
        let mut settled: Vec<_> =
            [Role::Gates, Role::Waypoints].into_iter().filter(|&role| has_layer(role)).collect();
        settled.extend(
            [Role::Gates, Role::Waypoints, Role::Obstacles]
                .into_iter()
                .filter(|&role| is_chosen(role, options)),
        );

        let mut troupes: Vec<Troupe> = Vec::new();
        for (layer, given) in map.layers.iter().zip(roles).filter(|(layer, _)| !layer.is_group) {
            let first = troupes.len();
            for object in &map.objects[layer.objects.clone()] {
                let own =
                    own_role(object, given.map(|(role, _)| role)).filter(|role| !settled.contains(role));
                let Some(role) = own.or(given.map(|(role, _)| role)) else { continue };
                let named_by = given.filter(|&(given, _)| given == role).map(|(_, by)| by);
                match troupes[first..].iter_mut().find(|troupe| troupe.role == role) {
                    Some(troupe) => troupe.objects.push(object),
                    None => troupes.push(Troupe { role, layer, named_by, objects: vec![object] }),
                }
            }
        }
        troupes.sort_by_cached_key(|troupe| {
            chosen.iter().position(|&(index, _)| Some(index) == troupe.named_by)
        });
        let members =
            troupes.iter().flat_map(|troupe| &troupe.objects).map(|&it| std::ptr::from_ref(it)).collect();
        let cast = Self { troupes, members, options };
        cast.require_templates(map, warnings)?;
        if options.road.is_none() && cast.of(Role::Gates).chain(cast.of(Role::Waypoints)).next().is_none() {
            refuse!(
                "no layer is named like gates or waypoints: choose with --gates, --waypoints or --road; {}",
                contents(map)
            );
        }
        Ok(cast)
    }

    /// In the order that the user gave, or else the file's.
    pub fn of(&self, role: Role) -> impl Iterator<Item = &Troupe<'a>> {
        self.troupes.iter().filter(move |troupe| troupe.role == role)
    }

    pub fn objects(&self, role: Role) -> impl Iterator<Item = &'a Object> {
        self.of(role).flat_map(|troupe| troupe.objects.iter().copied())
    }

    pub fn has(&self, object: &Object) -> bool {
        self.members.contains(&std::ptr::from_ref(object))
    }

    /// Whether the user named the layers for a part.
    pub fn is_chosen(&self, role: Role) -> bool {
        is_chosen(role, self.options)
    }

    fn require_templates(&self, map: &Map, warnings: &mut Vec<String>) -> Result<()> {
        let fault = |object: &Object| Some(object.fault.clone()?.at(object.place()));
        if let Some(error) =
            self.troupes.iter().flat_map(|troupe| &troupe.objects).find_map(|object| fault(object))
        {
            return Err(error);
        }
        warnings.extend(map.objects.iter().find_map(fault).as_ref().map(Error::to_string));
        Ok(())
    }
}

fn is_chosen(role: Role, options: &ReadOptions) -> bool {
    match role {
        Role::Gates => !options.gates.is_empty(),
        Role::Waypoints => options.waypoints.is_some(),
        Role::Obstacles => options.obstacles.is_some(),
        _ => false,
    }
}

/// The layers that the user names. `none` names none, unless a layer is called that.
fn chosen_layers(map: &Map, options: &ReadOptions) -> Result<Vec<(usize, Role)>> {
    let wanted = (options.gates.iter().map(|name| (name, Role::Gates)))
        .chain(options.waypoints.iter().map(|name| (name, Role::Waypoints)))
        .chain(options.obstacles.iter().flatten().map(|name| (name, Role::Obstacles)));
    let mut chosen: Vec<(usize, Role)> = Vec::new();
    for (name, role) in wanted {
        let found = layers_called(map, name);
        if found.is_empty() && key(name) != "none" {
            refuse!("no object layer called {} holds anything; {}", quoted(name), contents(map));
        }
        if chosen.iter().any(|(index, _)| found.contains(index)) {
            refuse!("the layer {} is chosen twice", quoted(name));
        }
        if role != Role::Obstacles && found.len() > 1 {
            let paths: Vec<_> = found.iter().map(|&index| path(map, index)).collect();
            refuse!(
                "{} could be {}: write group/layer, or rename one",
                quoted(name),
                listed(paths.iter().map(|p| &**p))
            );
        }
        chosen.extend(found.into_iter().map(|index| (index, role)));
    }
    Ok(chosen)
}

/// By name or as `group/layer`; as written if that finds one, else without case and punctuation.
fn layers_called(map: &Map, name: &str) -> Vec<usize> {
    let matching = |same: &dyn Fn(&str) -> bool| -> Vec<usize> {
        let filled = (0..map.layers.len()).filter(|&index| !map.layers[index].objects.is_empty());
        filled
            .filter(|&index| same(&map.layers[index].name) || (name.contains('/') && same(&path(map, index))))
            .collect()
    };
    let exact = matching(&|other| other == name.trim());
    if exact.is_empty() { matching(&|other| key(other) == key(name)) } else { exact }
}

fn path(map: &Map, index: usize) -> String {
    let layer = &map.layers[index];
    layer.group.map_or(layer.name.to_string(), |group| format!("{}/{}", path(map, group), layer.name))
}

/// The role of each layer that has a usual name, with its own index. An exact name wins over a part of one.
fn usual_layers(
    map: &Map,
    options: &ReadOptions,
    chosen: &[(usize, Role)],
    warnings: &mut Vec<String>,
) -> Vec<Option<(Role, usize)>> {
    let usual = |(index, layer): (usize, &Layer)| {
        let matches = [names::role(&layer.class), names::role(&layer.name)];
        let best = matches.into_iter().flatten().max_by_key(|&(_, how)| how)?;
        let is_free = !is_chosen(best.0, options) && chosen.iter().all(|&(taken, _)| taken != index);
        (is_free && !layer.objects.is_empty()).then_some(best)
    };
    let found: Vec<_> = map.layers.iter().enumerate().map(usual).collect();
    let mut exact: Vec<Role> =
        found.iter().flatten().filter(|(_, how)| *how == Match::Exact).map(|found| found.0).collect();
    exact.sort_by_key(|&role| role as u8);
    exact.dedup();
    let kept = |(index, found): (usize, Option<(Role, Match)>)| {
        let (role, how) = found.filter(|(role, how)| *how == Match::Exact || !exact.contains(role))?;
        if how == Match::Part {
            let part = match role {
                Role::Gates => "gates (see --gates)",
                Role::Waypoints => "waypoints (see --waypoints)",
                Role::Obstacles => "obstacles (see --obstacles)",
                Role::Start => "start (if it is not, rename it)",
                Role::Finish => "finish (if it is not, rename it)",
                Role::Grid => "grid (if it is not, rename it)",
                Role::Pickups => "pickups (if it is not, rename it)",
            };
            warnings.push(format!("layer {} is taken for the {part}", quoted(&map.layers[index].name)));
        }
        Some((role, index))
    };
    found.into_iter().enumerate().map(kept).collect()
}

/// The role that an object's class, name or properties give it, where its layer's role leaves room for that.
fn own_role(object: &Object, layer: Option<Role>) -> Option<Role> {
    let by_name =
        exact_role(&object.name).filter(|_| !matches!(layer, Some(Role::Obstacles | Role::Pickups)));
    let by_freeze = object.find(&["freeze"]).map(|_| Role::Pickups).filter(|_| layer.is_none());
    let role = names::role(&object.class).map(|(role, _)| role).or(by_name).or(by_freeze)?;
    let is_line = matches!(role, Role::Start | Role::Finish);
    match layer {
        Some(Role::Gates | Role::Waypoints | Role::Obstacles) if is_line => None,
        // A banner or a chequered flag is only a picture.
        None if is_line && matches!(object.shape, Shape::Tile(_)) => None,
        _ => Some(role),
    }
}

fn exact_role(name: &str) -> Option<Role> {
    names::role(name).filter(|&(_, how)| how == Match::Exact).map(|(role, _)| role)
}

/// Whether one of the gates is marked as the start or the finish.
pub(super) fn marked_line(object: &Object) -> Option<Role> {
    let has = |keys: [&str; 4]| {
        keys.iter().any(|key| object.own(key).and_then(|it| flag(it.text()?)) == Some(true))
    };
    let by_flag = [
        has(["finish", "isfinish", "finishline", "isfinishline"]).then_some(Role::Finish),
        has(["start", "isstart", "startline", "isstartline"]).then_some(Role::Start),
    ];
    let by_name = [&object.class, &object.name].map(|name| names::role(name).map(|(role, _)| role));
    by_flag.into_iter().chain(by_name).flatten().find(|role| matches!(role, Role::Start | Role::Finish))
}

/// What there is to choose from.
fn contents(map: &Map) -> String {
    let filled = map.layers.iter().filter(|layer| !layer.is_group && !layer.objects.is_empty());
    let mut text = format!("the layers with objects are {}", listed(filled.map(|layer| &*layer.name)));
    let painted = |name: &&String| matches!(names::role(name), Some((Role::Gates | Role::Waypoints, _)));
    if let Some(name) = map.tile_layers.iter().map(|layer| &layer.name).find(painted) {
        text += &format!("; {} is a tile layer, and only a road is read from one", quoted(name));
    }
    text
}
