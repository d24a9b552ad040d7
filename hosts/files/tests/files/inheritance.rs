//! Where an object of a Tiled map gets its class, size and properties, and what their types mean.

use std::fs;

use chicane::{Obstacle, Patch, Pickup};
use chicane_files::{ReadOptions, TrackFile};

use crate::{assert_says, track};

const GATES: &str = "<objectgroup name='Gates'>
    <object name='1' x='500' y='50'><polyline points='0,0 0,100'/></object>
    <object name='2' x='850' y='500'><polyline points='0,0 100,0'/></object>
    <object name='3' x='500' y='850'><properties><property name='ends_sector' type='bool' value='true'/></properties><polyline points='0,0 0,100'/></object>
    <object name='4' x='50' y='500'><polyline points='0,0 100,0'/></object></objectgroup>";

fn map(root: &str, body: &str) -> String {
    format!("<map tilewidth='32' tileheight='32' {root}>{GATES}{body}</map>")
}

fn properties(list: &str) -> String {
    let property = |(name, value)| format!("<property name='{name}' value='{value}'/>");
    format!(
        "<properties>{}</properties>",
        list.split(' ').filter_map(|it| it.split_once('=')).map(property).collect::<String>()
    )
}

#[test]
fn a_property_comes_from_the_object_its_template_its_tile_its_layer_or_a_group() {
    let folder = tempfile::tempdir().unwrap();
    for nearest in 0..5 {
        let [own, template, tile, layer, group] = [0, 1, 2, 3, 4].map(|level| {
            if level < nearest { String::new() } else { properties(&format!("freeze={}", level + 1)) }
        });
        let layers = format!(
            "<objectgroup>{layer}<object template='a.tx' x='700' y='200'>{own}</object></objectgroup>"
        );
        let files = [
            (
                "a.tsx",
                format!(
                    "<tileset tilewidth='32' tileheight='32'><tile id='2' type='pickup'>{tile}</tile></tileset>"
                ),
            ),
            (
                "a.tx",
                format!(
                    "<template><tileset firstgid='1' source='a.tsx'/><object gid='3'>{template}</object></template>"
                ),
            ),
            ("a.tmx", map("", &format!("<group>{group}<group>{layers}</group></group>"))),
        ];
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        let file = TrackFile::read(folder.path().join("a.tmx"), &ReadOptions::default()).unwrap();
        assert_eq!(
            file.track.pickups().collect::<Vec<_>>(),
            [Pickup::new([716.0, 184.0], 16.0).freeze(nearest as f32 + 1.0)]
        );
        assert_eq!(file.warnings, [""; 0]);
    }
}

#[test]
fn a_value_replaces_an_inherited_one_whole_and_its_type_counts() {
    let slot = |own: &str| {
        let vector = format!(
            "<property name='facing' type='class' propertytype='V'>{}</property>",
            properties("x=-1")
        );
        let object = format!(
            "<object x='500' y='100'><properties><property name='facing' {own}</property></properties></object>"
        );
        let file = track(map(
            "",
            &format!("<objectgroup name='Grid'><properties>{vector}</properties>{object}</objectgroup>"),
        ));
        (file.track.grid().next().unwrap().facing.map(f32::round), file.warnings.concat())
    };
    assert_eq!(slot("value='down'>"), ([0.0, 1.0], String::new()));
    assert_eq!(slot("propertytype='Way' value='Down'>"), ([0.0, 1.0], String::new()));
    assert_eq!(slot(&format!("type='class'>{}", properties("y=1"))), ([0.0, 1.0], String::new()));
    let unread = [
        ("type='int' propertytype='Way' value='90'>", "an enum"),
        ("type='object' value='90'>", "a reference"),
        ("type='list'><item value='90'/>", "a list"),
        ("type='class' propertytype='V'>", "a class"),
    ];
    for (own, form) in unread {
        let (facing, warning) = slot(own);
        assert_eq!(facing, [1.0, 0.0]);
        assert_says(&warning, &["facing", form]);
    }
}

#[test]
fn a_member_of_a_class_orders_gates_only_if_its_name_says_so() {
    let first_gate = |member: &str| {
        let gate = |(index, [x, y]): (usize, [i32; 2])| {
            let value = format!(
                r#"[{{"name": "link", "type": "class", "value": {{"{member}": {}}}}}]"#,
                (index + 1) % 3
            );
            format!(r#"{{"x": {x}, "y": {y}, "width": 10, "height": 10, "properties": {value}}}"#)
        };
        let objects: Vec<_> = [[0, 0], [200, 0], [100, 200]].into_iter().enumerate().map(gate).collect();
        let layer =
            format!(r#"{{"type": "objectgroup", "name": "gates", "objects": [{}]}}"#, objects.join(","));
        track(format!(r#"{{"layers": [{layer}]}}"#)).track.section(0.0).at.map(f32::round)
    };
    assert_eq!([first_gate("camera"), first_gate("index")], [[5.0, 5.0], [105.0, 205.0]]);
}

#[test]
fn a_tile_is_placed_and_sized_by_its_tileset() {
    let obstacle = |set: &str, size: &str| {
        let body = format!(
            "<tileset firstgid='1' tilewidth='32' tileheight='32' {set}</tileset>
            <objectgroup name='Obstacles'><object gid='1' x='500' y='500' {size}/></objectgroup>"
        );
        track(map("", &body)).track.obstacles().next().unwrap()
    };
    assert_eq!(obstacle(">", ""), Obstacle::new([516.0, 484.0], 16.0));
    assert_eq!(
        obstacle("><tileoffset x='-16' y='16'/>", "width='64' height='64'"),
        Obstacle::new([500.0, 500.0], 32.0)
    );
    assert_eq!(
        obstacle("><tile id='0'><image width='8' height='8'/></tile>", ""),
        Obstacle::new([504.0, 496.0], 4.0)
    );
    assert_eq!(
        obstacle("fillmode='preserve-aspect-fit'>", "width='90' height='20'"),
        Obstacle::new([545.0, 490.0], 10.0)
    );
}

#[test]
fn an_oblique_map_turns_objects_on_the_screen() {
    let wall = "<objectgroup name='Obstacles'><object x='500' y='400' rotation='90'><polyline points='0,0 100,0'/></object></objectgroup>";
    let file = track(map("orientation='oblique' skewx='32'", wall));
    assert!(file.track.obstacles().eq([Obstacle::new([500.0, 400.0], 0.0).to([400.0, 500.0])]));
}

#[test]
fn what_the_map_cannot_tell_is_warned_of() {
    let cases = [
        (
            "<objectgroup><object type='Pickup' x='700' y='200' width='9' height='9'/></objectgroup>",
            ["no freeze", "\"Pickup\""],
        ),
        (
            "<tileset source='a.tsx'/><objectgroup name='Pickups'><object gid='1' width='9' height='9'/></objectgroup>",
            ["a.tsx", "absent"],
        ),
        (
            "<objectgroup name='meta'><object><polyline points='0,0 0,20'/></object></objectgroup>",
            ["\"meta\"", "left out"],
        ),
        (
            "<objectgroup name='Oil'><object type='Oil' width='9' height='9'/></objectgroup>",
            ["no grip", "Tiled project"],
        ),
    ];
    for (body, parts) in cases {
        assert_says(&track(map("", body)).warnings.concat(), &parts);
    }
    let points =
        [[0, 0], [90, 0], [90, 90], [0, 90]].map(|[x, y]| format!("<object x='{x}' y='{y}'/>")).concat();
    assert_says(
        &track(format!("<map><objectgroup name='wp'>{points}</objectgroup></map>")).warnings.concat(),
        &["file's order"],
    );
}

#[test]
fn gates_may_be_derived_in_place_of_the_maps() {
    let route = "<objectgroup name='route'><object><polygon points='100,100 900,100 900,900 100,900'/></object></objectgroup>";
    let file =
        TrackFile::parse(map("", route).as_bytes(), &ReadOptions::default().gates(["none"]).width(30.0))
            .unwrap();
    assert_eq!((file.track.gate_count(), file.warnings), (10, vec![]));
}

#[test]
fn a_map_states_surfaces_patches_jumps_and_sectors() {
    let layer =
        |name, object, list| format!("<objectgroup name='{name}'>{}{object}</objectgroup>", properties(list));
    let body = [
        layer("route", "<object><polygon points='100,100 900,100 900,900 100,900'/></object>", ""),
        layer("Mud", "<object x='450' y='0' width='150' height='200'/>", "grip=0.5"),
        layer(
            "Jumps",
            "<object x='900' y='200'><polyline points='0,0 0,60'/></object>",
            "speed=300 run_up=500",
        ),
        layer(
            "Boost pads",
            "<object x='200' y='890' width='20' height='20'><ellipse/></object>",
            "speed=1.5 lasts=2",
        ),
        layer(
            "Hazards",
            "<object x='300' y='900'/><object x='400' y='900' width='9' height='9'><properties><property name='cost' value='-1'/></properties></object>",
            "cost=3 radius=7",
        ),
    ];
    let file =
        TrackFile::parse(map("", &body.concat()).as_bytes(), &ReadOptions::default().scale(0.1)).unwrap();
    let (surface, jump) = (file.track.surfaces().next().unwrap(), file.track.jumps().next().unwrap());
    assert_eq!(
        [surface.from, surface.to, jump.from, jump.to, jump.speed, jump.run_up].map(f32::round),
        [315.0, 10.0, 50.0, 56.0, 30.0, 50.0]
    );
    let patches =
        [Patch::new([21.0, 90.0], 1.0).speed(1.5).lasts(2.0), Patch::new([30.0, 90.0], 0.7).cost(3.0)];
    assert_eq!((file.track.patches().collect::<Vec<_>>(), surface.grip), (patches.into(), 0.5));
    assert!(file.track.sectors().eq([2]));
    assert_says(&file.warnings.concat(), &["Hazards", "left out", "`cost`"]);
}
