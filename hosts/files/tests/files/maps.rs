//! The many ways in which designers draw one track in Tiled.

use chicane::Obstacle;
use chicane_files::{Error, ReadOptions, TrackFile};

use crate::assert_says;

/// The gates' centres, clockwise round a rectangle.
const CENTRES: [[f32; 2]; 4] = [[300.0, 100.0], [500.0, 200.0], [300.0, 300.0], [100.0, 200.0]];
const CORNERS: &str = "500,100 500,300 100,300 100,100";

/// Gate `index` as a thin rectangle. `properties` are such as `order=2 speed=9`.
fn gate(index: usize, attributes: &str, properties: &str) -> String {
    let ([x, y], (width, height)) =
        (CENTRES[index], if index.is_multiple_of(2) { (4.0, 80.0) } else { (80.0, 4.0) });
    let size = format!("width='{width}' height='{height}' {attributes}");
    object([x - width / 2.0, y - height / 2.0], &size, properties, "")
}

fn object([x, y]: [f32; 2], attributes: &str, properties: &str, shape: &str) -> String {
    let property = |(name, value)| format!("<property name='{name}' value='{value}'/>");
    let properties: String =
        properties.split(' ').filter_map(|pair| pair.split_once('=')).map(property).collect();
    format!("<object x='{x}' y='{y}' {attributes}><properties>{properties}</properties>{shape}</object>")
}

fn drawn(kind: &str, points: &str) -> String {
    object([0.0, 0.0], "", "", &format!("<{kind} points='{points}'/>"))
}

fn layer(name: &str, objects: impl IntoIterator<Item = String>) -> String {
    format!("<objectgroup name='{name}'>{}</objectgroup>", objects.into_iter().collect::<String>())
}

/// All four gates, out of order in the file.
fn shuffled(object: impl Fn(usize) -> String) -> [String; 4] {
    [2, 0, 3, 1].map(object)
}

fn named(index: usize) -> String {
    gate(index, &format!("name='{index}'"), "")
}

fn gates() -> String {
    layer("gates", shuffled(named))
}

fn read_with(layers: &[String], options: ReadOptions) -> Result<TrackFile, Error> {
    TrackFile::parse(format!("<map>{}</map>", layers.concat()).as_bytes(), &options)
}

fn read(layers: &[String]) -> TrackFile {
    read_with(layers, ReadOptions::default()).unwrap()
}

fn refusal(layers: &[String]) -> String {
    read_with(layers, ReadOptions::default()).unwrap_err().to_string()
}

fn centres(file: &TrackFile) -> Vec<[f32; 2]> {
    file.track.gates().map(|gate| [0, 1].map(|axis| gate.a[axis].midpoint(gate.b[axis]).round())).collect()
}

/// The usual four gates, and just these warnings.
#[track_caller]
fn assert_usual(file: TrackFile, warnings: &[&str]) {
    assert_eq!((centres(&file), file.track.is_closed()), (CENTRES.to_vec(), true));
    assert_eq!(file.warnings.len(), warnings.len(), "{:?}", file.warnings);
    assert_says(&file.warnings.join("\n"), warnings);
}

#[test]
fn order_comes_from_a_property_a_name_or_the_file() {
    let by = |object: &dyn Fn(usize) -> String| read(&[layer("cp", shuffled(object))]);
    assert_usual(by(&|i| gate(i, &format!("name='c{}'", ["2", "6", "6.5", "10"][i]), "")), &[]);
    assert_usual(by(&|i| gate(i, "name='cp1'", &format!("cpIndex={} h={}", i + 8, 9 - i))), &[]);
    assert_usual(by(&|i| gate(i, "", &format!("value={i} lap=1"))), &[]);
    assert_usual(by(&|i| gate(i, "", &format!("rang={i}"))), &["\"rang\""]);
    assert_usual(by(&|i| gate(i, &format!("name='{}'", 9 - i), &format!("order={i}"))), &["names disagree"]);
    assert_usual(
        by(&|i| gate(i, "", &if i == 0 { String::new() } else { format!("order={i}") })),
        &["put first"],
    );
    assert_usual(read(&[layer("cp", (0..4).map(|i| gate(i, "", "")))]), &["file's order"]);
}

#[test]
fn an_unclear_order_is_refused_and_a_flag_settles_it() {
    let rivals = [layer("gates", shuffled(|i| gate(i, "", &format!("order={i} index={}", 9 - i))))];
    assert_says(&refusal(&rivals), &["\"index\", \"order\"", "--order"]);
    assert_usual(read_with(&rivals, ReadOptions::default().order("Order")).unwrap(), &[]);

    let twins = [layer("gates", (0..4).map(|i| gate(i, &format!("id='{i}' name='{}'", i.min(2)), "")))];
    assert_says(&refusal(&twins), &["object 3", "object 2", "--order"]);
    assert_usual(read_with(&twins, ReadOptions::default().order("file")).unwrap(), &[]);
    assert_says(
        &refusal(&[layer("gates", [named(0), named(1), gate(2, "", ""), gate(3, "", "")])]),
        &["no number"],
    );
}

#[test]
fn an_exact_name_wins_and_rivals_are_refused() {
    let spare = |name| layer(name, [named(2), named(1), named(0)]);
    assert_usual(read(&[spare("aiCheckpoints"), gates(), layer("checkpoints", [])]), &["aiCheckpoints"]);
    assert_usual(read(&[spare("gates 2"), gates()]), &["not of \"gates 2\""]);
    assert_usual(read(&[layer("Lap gates", shuffled(named))]), &["--gates"]);

    let rivals = [spare("Sections"), gates()];
    assert_says(&refusal(&rivals), &["\"Sections\", \"gates\"", "--gates"]);
    assert_usual(read_with(&rivals, ReadOptions::default().gates(["GATES"])).unwrap(), &[]);
    let absent = read_with(&rivals, ReadOptions::default().gates(["gatez"])).unwrap_err();
    assert_says(absent.cause(), &["\"gatez\"", "\"Sections\", \"gates\""]);
    assert_says(
        &refusal(&[spare("Sensors"), "<layer name='cp'/>".into()]),
        &["--gates", "\"Sensors\"", "tile layer"],
    );
}

#[test]
fn each_gate_may_have_a_layer_of_its_own() {
    let layers = |name: &dyn Fn(usize) -> String| shuffled(|i| layer(&name(i), [gate(i, "", "")]));
    assert_usual(read(&layers(&|i| format!("Checkpoint{}", i + 8))), &[]);
    assert_usual(
        read(&[format!("<group name='Gates'>{}</group>", layers(&|i| i.to_string()).concat())]),
        &[],
    );
    let names = ["north", "east", "south", "west"];
    assert_usual(read_with(&layers(&|i| names[i].into()), ReadOptions::default().gates(names)).unwrap(), &[]);
}

#[test]
fn objects_of_one_layer_are_told_apart_by_type_class_or_name() {
    for class in ["type", "class"] {
        let gates = [3, 1, 2].map(|i| gate(i, &format!("{class}='Checkpoint'"), &format!("order={i}")));
        let others = [
            gate(0, "name='finish_line'", ""),
            object([280.0, 90.0], &format!("{class}='start_pos'"), "", "<point/>"),
            object([0.0, 0.0], "name='finish' gid='3' width='200' height='20'", "", ""),
        ];
        let file = read(&[layer("objects", gates.into_iter().chain(others))]);
        assert_eq!(file.track.grid().map(|slot| slot.at).collect::<Vec<_>>(), [[280.0, 90.0]]);
        assert_usual(file, &[]);
    }
    let spawn = object([280.0, 90.0], "name='sp1' type='spawn'", "", "<point/>");
    assert_usual(read(&[layer("cp", shuffled(named).into_iter().chain([spawn]))]), &[]);
}

#[test]
fn the_line_is_gate_0_wherever_it_is_drawn() {
    let rest = || layer("checkpoints", (1..4).map(named));
    for name in ["start", "Finish", "startgrid", "start/finish"] {
        assert_usual(read(&[rest(), layer(name, [gate(0, "", "")])]), &[]);
    }
    assert_usual(read(&[layer("cp", (1..4).map(named).chain([gate(0, "name='FL'", "")]))]), &[]);
    assert_usual(read(&[layer("cp", (1..4).map(named).chain([gate(0, "name='4'", "isFinish=true")]))]), &[]);
    assert_usual(read(&[layer("cp", (0..4).map(named).chain([gate(0, "name='4'", "")]))]), &[]);
    let marked = [layer("beams", (1..4).map(named).chain([gate(0, "name='4' type='finish'", "")]))];
    assert_usual(read_with(&marked, ReadOptions::default().gates(["beams"])).unwrap(), &[]);
    let last = layer("cp", (1..4).map(named).chain([gate(0, "name='4'", "")]));
    assert_usual(read(&[last, layer("start", [gate(0, "", "")]), layer("finish", [gate(0, "", "")])]), &[]);
    assert_says(
        &refusal(&[rest(), layer("start", [gate(0, "", ""), gate(2, "", "")])]),
        &["start line", "--gates"],
    );
}

#[test]
fn small_shapes_in_a_start_layer_are_the_grid() {
    let slot = |x: f32, name: &str, facing| {
        object([x, 85.0], &format!("name='{name}' width='20' height='10'"), facing, "")
    };
    let start = layer("start", [slot(240.0, "2", "facing=90"), gate(0, "", ""), slot(270.0, "1", "")]);
    let file = read(&[gates(), start, layer("route", [drawn("polygon", CORNERS)])]);
    let grid: Vec<_> = file.track.grid().map(|slot| (slot.at, slot.facing)).collect();
    assert_eq!(grid, [([280.0, 90.0], [1.0, 0.0]), ([250.0, 90.0], [0.0, 1.0])]);
    assert_usual(file, &[]);

    let lone_car = read(&[gates(), layer("start", [slot(240.0, "", "")])]);
    assert_eq!(lone_car.track.grid().len(), 1);
    assert_usual(lone_car, &[]);
}

#[test]
fn a_layer_that_is_found_by_part_of_its_name_is_warned_of() {
    let rest = || layer("checkpoints", (1..4).map(named));
    let slot = object([280.0, 90.0], "", "", "<point/>");
    let pickup = object([400.0, 100.0], "width='10' height='10'", "", "<ellipse/>");
    assert_usual(read(&[rest(), layer("finish banners", [gate(0, "", "")])]), &["taken for the finish"]);
    assert_usual(read(&[rest(), layer("start lights", [gate(0, "", "")])]), &["taken for the start"]);
    assert_usual(read(&[gates(), layer("enemy spawns", [slot])]), &["taken for the grid"]);
    assert_usual(read(&[gates(), layer("pickup trucks", [pickup])]), &["taken for the pickups"]);
}

#[test]
fn a_grid_slot_with_no_number_is_warned_of() {
    let slot = |(x, name)| object([x, 90.0], &format!("name='{name}'"), "", "<point/>");
    let file = read(&[gates(), layer("grid", [(280.0, "1"), (260.0, "2"), (240.0, "spare")].map(slot))]);
    assert_eq!(file.track.grid().map(|slot| slot.at[0]).collect::<Vec<_>>(), [240.0, 280.0, 260.0]);
    assert!(!file.warnings.concat().contains("--order"));
    assert_usual(file, &["spare"]);
}

#[test]
fn a_start_and_a_finish_far_apart_make_an_open_course() {
    let sprint = [
        layer("finish", [gate(3, "", "")]),
        layer("gates", [named(1), named(2)]),
        layer("start", [gate(0, "", "")]),
    ];
    let far = sprint.clone().map(|layer| layer.replace("x='60'", "x='-40'"));
    let file = read(&far);
    assert_eq!(
        (file.track.is_closed(), file.track.gate_count(), centres(&file)[3]),
        (false, 4, [0.0, 200.0])
    );
    assert_says(&file.warnings[0], &["open", "--closed"]);

    assert_says(&read(&sprint).warnings[0], &["layer \"start\"", "left out", "--open"]);
    let stated = "<properties><property name='closed' type='bool' value='false'/></properties>".to_owned();
    let file = read(&[stated, sprint.concat()]);
    assert_eq!((file.track.is_closed(), centres(&file), file.warnings), (false, CENTRES.to_vec(), vec![]));
}

#[test]
fn squares_circles_and_points_lie_across_the_direction_of_travel() {
    let shapes = [
        ("width='60' height='60'", "", 30.0),
        ("width='60' height='60'", "<ellipse/>", 30.0),
        ("", "<point/>", 0.0),
    ];
    for (size, shape, half) in shapes {
        let one = |i: usize| {
            object(CENTRES[i].map(|centre| centre - half), &format!("name='{i}' {size}"), "", shape)
        };
        for route in [vec![], vec![drawn("polygon", CORNERS)]] {
            let options = ReadOptions::default().width(60.0);
            let file = read_with(&[layer("cp", shuffled(one)), layer("route", route)], options).unwrap();
            let spans: Vec<_> =
                file.track.gates().map(|gate| [0, 1].map(|axis| gate.b[axis] - gate.a[axis])).collect();
            assert_eq!(spans, [[0.0, 60.0], [-60.0, 0.0], [0.0, -60.0], [60.0, 0.0]], "{shape}");
            assert_usual(file, &[]);
        }
    }
}

#[test]
fn a_gate_may_be_any_thin_shape_and_state_its_way() {
    let shapes = [
        object([300.0, 60.0], "height='80'", "forward=1,0", ""),
        object([460.0, 202.0], "width='4' height='80' rotation='-90'", "forward=south optional=true", ""),
        drawn("polygon", "298,260 302,260 302,340 298,340"),
        object([60.0, 202.0], "gid='1' width='80' height='4'", "forward=270", ""),
    ];
    let file = read_with(&[layer("gates", shapes)], ReadOptions::default().order("file")).unwrap();
    let ways: Vec<_> = file.track.gates().map(|gate| (gate.forward.unwrap(), gate.optional)).collect();
    assert_eq!(ways, [([1.0, 0.0], false), ([0.0, 1.0], true), ([-1.0, 0.0], false), ([0.0, -1.0], false)]);
    assert_usual(file, &[]);
    let confused = layer("gates", shuffled(|i| gate(i, &format!("id='{i}' name='{i}'"), "forward=onward")));
    assert_says(&refusal(&[confused]), &["layer \"gates\", object 0", "\"onward\""]);
}

#[test]
fn the_gates_settle_a_routes_order_and_direction() {
    let corners = [[500.0, 100.0], [500.0, 300.0], [100.0, 300.0], [100.0, 100.0]];
    let route =
        |file: &TrackFile| file.track.route(0).unwrap().map(|waypoint| waypoint.at).collect::<Vec<_>>();
    let jumbled =
        read(&[gates(), layer("waypoints", [0, 2, 1, 3].map(|i| object(corners[i], "", "", "<ellipse/>")))]);
    let backward =
        read(&[gates(), layer("waypoints", [drawn("polyline", "100,100 100,300 500,300 500,100 100,100")])]);
    assert_eq!([route(&jumbled), route(&backward)], [corners; 2]);
    assert_usual(jumbled, &["sorted along the gates"]);
    assert_usual(backward, &["turned round"]);
}

#[test]
fn a_route_settles_the_order_of_unnumbered_gates() {
    let jumbled = layer("gates", [0, 2, 1, 3].map(|i| gate(i, "", "")));
    assert_usual(
        read(&[jumbled, layer("route", [drawn("polygon", CORNERS)])]),
        &["file's order", "sorted along"],
    );
}

#[test]
fn a_route_is_enough_with_or_without_a_line() {
    let route = layer("Waypoints", [drawn("polyline", CORNERS)]);
    assert_eq!(read(std::slice::from_ref(&route)).track.section(0.0).at, [500.0, 100.0]);
    let lined = read(&[route, layer("finish", [gate(2, "", "")])]);
    assert_eq!((centres(&lined)[0], lined.track.gate_count(), lined.track.length()), (CENTRES[2], 8, 1200.0));
}

#[test]
fn a_wall_becomes_capsules_inside_its_outline() {
    let obstacles =
        |object| read(&[gates(), layer("Obstacles", [object])]).track.obstacles().collect::<Vec<_>>();
    let at = |size: &str, shape| object([200.0, 160.0], size, "", shape);
    assert_eq!(
        obstacles(at("width='200' height='10'", "")),
        [Obstacle::new([205.0, 165.0], 5.0).to([395.0, 165.0])]
    );
    assert_eq!(obstacles(at("width='20' height='20'", "<ellipse/>")), [Obstacle::new([210.0, 170.0], 10.0)]);
    let block = obstacles(at("width='64' height='32'", ""));
    assert_eq!((block.len(), block[0]), (4, Obstacle::new([262.0, 190.0], 2.0).to([262.0, 162.0])));
    assert_eq!(obstacles(drawn("polyline", "0,0 9,0 9,9")).len(), 2);
    assert_eq!(obstacles(drawn("polygon", "0,0 9,0 9,9"))[2], Obstacle::new([9.0, 9.0], 0.0).to([0.0, 0.0]));
}

#[test]
fn collision_shapes_give_way_to_a_road_that_is_only_a_guess() {
    let [infield, on_road] =
        [[250.0, 195.0], [330.0, 100.0]].map(|at| object(at, "width='100' height='10'", "", ""));
    let cone = object([350.0, 100.0], "width='8' height='8'", "", "<ellipse/>");
    let map = [gates(), layer("Collision", [infield, on_road, cone])];
    let count = |layers: &[String], options| read_with(layers, options).unwrap().track.obstacles().len();
    assert_eq!(count(&map, ReadOptions::default()), 2);
    assert_eq!(count(&map, ReadOptions::default().obstacles(["collision"])), 3);
    assert_eq!(count(&map, ReadOptions::default().obstacles(["none"])), 0);
    assert_usual(read(&map), &["the road is a guess"]);
}

#[test]
fn a_route_may_pass_a_wall_and_go_through_loose_tyres() {
    let barrier = |class: &str, points: &str| {
        object([0.0, 0.0], &format!("type='{class}'"), "", &format!("<polyline points='{points}'/>"))
    };
    let barriers = [
        barrier("block", "330,105 430,105"),
        barrier("tyres", "400,60 400,140"),
        barrier("", "200,60 200,140"),
    ];
    let file = read(&[gates(), layer("route", [drawn("polygon", CORNERS)]), layer("Obstacles", barriers)]);
    assert_eq!(file.track.obstacles().map(|obstacle| obstacle.at[0]).collect::<Vec<_>>(), [330.0, 200.0]);
    assert_usual(file, &["the route runs into it"]);
}

#[test]
fn a_pit_lane_is_no_route() {
    let file =
        read(&[gates(), layer("route", [drawn("polyline", "200,80 400,80"), drawn("polygon", CORNERS)])]);
    assert_eq!((file.track.route_count(), file.track.length()), (1, 1200.0));
    assert_usual(file, &["under half as long"]);
}

#[test]
fn a_fault_in_the_track_names_the_object() {
    let pickup = object([0.0, 0.0], "id='9' name='clock\u{9b}'", "freeze=-1", "<point/>");
    assert_says(
        &refusal(&[gates(), layer("things", [pickup])]),
        &[r#"layer "things", object 9 "clock\u{9b}""#, "freeze"],
    );
}

#[test]
fn an_isometric_offset_is_in_the_plane_of_the_screen() {
    let shifted = gates().replace("<objectgroup", "<objectgroup offsetx='32' offsety='16'");
    let map = format!("<map orientation='isometric' tilewidth='64' tileheight='32'>{shifted}</map>");
    assert_eq!(centres(&crate::track(map)), CENTRES.map(|[x, y]| [x + 32.0, y]));
}

#[test]
fn json_from_before_tiled_1_2_is_read() {
    let object = |i: usize| {
        let ([x, y], [dx, dy]) = (CENTRES[i], if i.is_multiple_of(2) { [0, 40] } else { [40, 0] });
        format!(
            r#"{{"x": {x}, "y": {y}, "properties": {{"order": "{i}"}}, "polyline": [{{"x": {dx}, "y": {dy}}}, {{"x": -{dx}, "y": -{dy}}}]}}"#
        )
    };
    let layer =
        format!(r#"{{"type": "objectgroup", "name": "gates", "objects": [{}]}}"#, shuffled(object).join(","));
    assert_usual(crate::track(format!(r#"{{"version": 1, "layers": [{layer}]}}"#)), &[]);
}
