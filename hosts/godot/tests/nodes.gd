extends SceneTree
# Run in the top-down demo: every method whose name starts with "test_".

const CORNERS: Array[Vector2] = [Vector2(0, 0), Vector2(900, 0), Vector2(900, 600), Vector2(0, 600)]

var _errors := Errors.new()
var _failures := 0
var _main: Node2D
var _race: ChicaneRace
var _track: ChicaneTrack
var _kinds := []


class Errors:
	extends Logger

	var texts := []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notifies_editor: bool,
		_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		texts.append(code + rationale)


func _initialize() -> void:
	OS.add_logger(_errors)
	for method in get_method_list():
		if method.name.begins_with("test_"):
			_set_up()
			await call(method.name)
			_main.free()
			_expect(_errors.texts, [])
			_errors.texts = []
			print(method.name)
	print("godot ", ChicaneNative.determinism_hash())
	OS.remove_logger(_errors)
	quit(_failures)


func test_a_race_signals_its_events_and_can_be_run_again() -> void:
	_add_road()
	_add(ChicaneGate2D.new(), Vector2(450, -90))
	_add(ChicaneGate2D.new(), Vector2(450, 690)).ends_sector = true
	var pickup := _add(ChicanePickup2D.new(), Vector2(1010, 300))
	pickup.radius = 90.0
	pickup.tag = 7
	_race.add_child(ChicaneDebugView.new())
	var racer := _add_car()
	var heard := []
	_race.pickup_collected.connect(func(by: Node, node: Node, tag: int) -> void: heard.append([by, node, tag]))
	_race.sector_completed.connect(func(_by: Node, sector: int, _t: float, _b: bool) -> void: heard.append(sector))
	_race.finished.connect(func(by: Node, _time: float) -> void: heard.append(by))
	await _run(40.0)
	_expect(heard, [[racer, pickup, 7], 1, 2, racer])
	_expect([_race.is_over(), _race.results()[0].name], [true, "Car"])

	_expect([_race.start(), _race.is_over()], [true, false])
	await _run(40.0)
	_expect(_kinds.count("finish"), 2)


func test_a_racer_may_be_freed_in_mid_race() -> void:
	_add_road()
	var racers := [_add_car(), _add_car()]
	await _run(3.0)
	racers[0].get_parent().queue_free()
	await _run(40.0)
	var rows := _race.results().map(func(row: Dictionary) -> Array: return [row.status, row.racer])
	_expect(rows, [["finished", racers[1]], ["retired", null]])


func test_waypoints_are_enough_and_drivers_go_round_an_obstacle() -> void:
	for corner in CORNERS:
		_add(ChicaneWaypoint2D.new(), corner)
	var rock := _add(ChicaneObstacle2D.new(), Vector2(900, 300))
	rock.radius = 20.0
	var car: Node2D = _add_car().get_parent()
	var nearest := INF
	for _tick in 1500:
		await _run(0.0)
		nearest = minf(nearest, car.position.distance_to(rock.position))
	_expect([_race.is_over(), nearest > 25.0, nearest < 150.0], [true, true, true])


func test_a_track_comes_from_a_file() -> void:
	var road := CORNERS.map(func(at: Vector2) -> Dictionary: return {"at": [at.x, at.y], "left": 60, "right": 60})
	FileAccess.open("user://square.json", FileAccess.WRITE).store_string(JSON.stringify({"spline": road}))
	_track.file = "user://square.json"
	_track.reversed = true
	_add_car()
	await _run(40.0)
	_expect(_kinds.count("finish"), 1)


func test_a_player_turns_left_on_the_screen_and_respawns() -> void:
	_add_road()
	var racer := _add_car()
	racer.is_player = true
	await _run(0.1)
	var before: float = racer.get_parent().rotation
	Input.action_press(&"ui_up")
	Input.action_press(&"ui_left")
	await _run(1.0)
	Input.action_release(&"ui_left")
	_expect(angle_difference(before, racer.get_parent().rotation) < -0.3, true)
	await _run(2.0)
	Input.action_release(&"ui_up")
	_expect(racer.is_off_road(), true)
	racer.respawn()
	await _run(0.5)
	_expect([racer.is_off_road(), _kinds.count("respawn")], [false, 1])


func test_findings_are_warnings_that_name_the_node() -> void:
	_add_road()
	await _run(0.0)
	_expect(_track._get_configuration_warnings(), PackedStringArray())
	var gate := _add(ChicaneGate2D.new(), Vector2(900, 0))
	gate.name = "Stub"
	gate.length = 30.0
	gate.rotation = PI / 4.0
	_expect(" ".join(_track._get_configuration_warnings()).contains('gate 0 ("Stub")'), true)


func test_a_wrong_set_up_names_the_node() -> void:
	await _run(0.1)
	_expect_error("Race/Track: it needs a Path2D")
	_add_road()
	_track.width = 0.0
	_expect(_race.start(), false)
	_expect_error("Race/Track: ")
	_track.width = 130.0
	_race.qualifying = true
	_expect(_race.start(), false)
	_expect_error("Main/Race: qualifying needs a duration")

	_race.qualifying = false
	_race.start()
	_add_car().handling = null
	await _run(0.1)
	_expect_error("Car/Racer: it has no handling")
	var racer := _add_car()
	racer.style = ChicaneStyle.new()
	racer.style.reaction_time = 9.0
	await _run(0.1)
	_expect_error("reaction_time")
	var body := Node3D.new()
	_main.add_child(body)
	var stranger := ChicaneRacer.new()
	stranger.handling = ChicaneHandling.new()
	body.add_child(stranger)
	await _run(0.1)
	_expect_error("the other way round")


func test_a_style_has_each_of_the_librarys_settings() -> void:
	var names := [ChicaneStyle.new().to_dictionary().keys(), ChicaneNative.varied_style(1).keys()]
	var texts := names.map(func(keys: Array) -> PackedStringArray: return PackedStringArray(keys))
	texts[0].sort()
	texts[1].sort()
	_expect(texts[0], texts[1])


func _set_up() -> void:
	_main = Node2D.new()
	_main.name = "Main"
	_race = ChicaneRace.new()
	_race.name = "Race"
	_race.laps = 1
	_race.countdown = 0.0
	_track = ChicaneTrack.new()
	_track.name = "Track"
	_track.width = 130.0
	_track.smooth = true
	_race.add_child(_track)
	_main.add_child(_race)
	_kinds = []
	_race.happened.connect(func(_racer: Node, event: Dictionary) -> void: _kinds.append(event.kind))


func _add_road() -> void:
	var path := _add(Path2D.new(), Vector2.ZERO)
	path.curve = Curve2D.new()
	for corner in CORNERS:
		path.curve.add_point(corner)


func _add(part: Node2D, at: Vector2) -> Node2D:
	part.position = at
	_track.add_child(part)
	return part


func _add_car() -> ChicaneRacer:
	var car: Node = load("res://car.tscn").instantiate()
	_main.add_child(car, true)
	return car.get_node("Racer")


# For at least one tick, and until the race is over.
func _run(seconds: float) -> void:
	if not _main.is_inside_tree():
		root.add_child(_main)
	for _tick in maxi(1, roundi(seconds * Engine.physics_ticks_per_second)):
		await physics_frame
		if _race.is_over():
			return


func _expect(got: Variant, wanted: Variant) -> void:
	if got != wanted:
		print("FAILED at line %d: got %s, not %s" % [get_stack()[1].line if get_stack() else 0, got, wanted])
		_failures += 1


func _expect_error(part: String) -> void:
	_expect(_errors.texts.map(func(text: String) -> String: return part if part in text else text), [part])
	_errors.texts = []
