extends SceneTree
# Run in a demo: measures its car afresh, and has six drivers race three laps.

const MOST_OFF_ROAD := 0.01
const LONGEST := 600.0


func _initialize() -> void:
	var handling := await ChicaneShakedown.measure(load("res://car.tscn"))
	var main: Node = load("res://main.tscn").instantiate()
	var race: ChicaneRace = main.get_node("Race")
	var racers := main.find_children("Racer", "", true, false)
	for racer in racers:
		racer.handling = handling
		racer.is_player = false
	race.field_seed = OS.get_environment("SEED").to_int()
	var kinds := []
	race.happened.connect(func(_racer: ChicaneRacer, event: Dictionary) -> void: kinds.append(event.kind))
	root.add_child(main)

	var on_and_off := [0, 0]
	while handling and not race.is_over() and race.time() < LONGEST:
		await physics_frame
		for racer in racers:
			on_and_off[int(racer.is_off_road())] += int(racer.is_racing() and race.time() > 0.0)
	var off_road: float = on_and_off[1] / float(on_and_off[0] + on_and_off[1])
	var laps := race.results().map(
		func(row: Dictionary) -> String: return "%.1f" % row.best_lap if row.best_lap else "-"
	)
	var counts := [kinds.count("finish"), kinds.count("respawn")]
	print("%d finished, %d respawns, %.2f%% off the road; best laps %s" % (counts + [100.0 * off_road, " ".join(laps)]))
	quit(OK if counts == [6, 0] and kinds.count("lap") == 18 and off_road < MOST_OFF_ROAD else FAILED)
