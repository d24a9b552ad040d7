extends Label
# The player's place, lap and time; then the results.

@export var race: ChicaneRace
@export var player: ChicaneRacer


func _process(_delta: float) -> void:
	var standing := player.standing()
	if race.is_over():
		text = "\n".join(race.results().map(_result)) + "\n\nEnter: race again"
	elif race.time() < 0.0:
		text = "%d\n\nArrows: drive\nSpace: respawn" % ceili(-race.time())
	elif standing:
		var clock := ChicaneRace.format_time(standing.time)
		text = "Place %d\nLap %d of %d\n%s" % [standing.place, standing.lap, race.laps, clock]
		text += "\nMissed a gate" if standing.missed_gate else "\nWrong way" if standing.wrong_way else ""


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_select") and player.is_racing():
		player.respawn()
	elif event.is_action_pressed(&"ui_text_newline") and race.is_over():
		race.start()


func _result(row: Dictionary) -> String:
	var result: String = ChicaneRace.format_time(row.time) if row.status == "finished" else row.status
	return "%d. %s  %s%s" % [row.place, row.name, result, " (estimated)" if row.estimated else ""]
