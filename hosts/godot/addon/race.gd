@tool
class_name ChicaneRace
extends "generated/rules.gd"
## The referee and the drivers of one race. It steps on each physics tick, before the bodies do.
##
## Give it a [ChicaneTrack] as its child, and put a [ChicaneRacer] under each vehicle's body. Its rules are read when
## it starts. Times are seconds.

## The countdown has ended.
signal started
## A racer took a gate, so long into its lap.
signal gate_taken(racer: ChicaneRacer, gate: int, split: float)
## A racer passed a gate by, and has to go back for it.
signal gate_missed(racer: ChicaneRacer, gate: int)
## A racer completed a sector, counted from 1.
signal sector_completed(racer: ChicaneRacer, sector: int, time: float, is_best: bool)
## A racer completed a lap, counted from 1.
signal lap_completed(racer: ChicaneRacer, lap: int, time: float, is_best: bool)
## A racer has another place, counted from 1.
signal place_changed(racer: ChicaneRacer, place: int)
## A racer began to go the wrong way, or stopped.
signal wrong_way_changed(racer: ChicaneRacer, is_wrong_way: bool)
## A racer collected a pickup. The node is null for one of a file.
signal pickup_collected(racer: ChicaneRacer, pickup: Node, tag: int)
## A racer was put back on the road.
signal respawned(racer: ChicaneRacer)
## A driver fires its weapon. Make the projectile yourself.
signal fired(racer: ChicaneRacer, target: ChicaneRacer)
## A racer's race has ended with a time, penalties included.
signal finished(racer: ChicaneRacer, time: float)
## Every racer's race has ended. See [method results].
signal ended
## Any event, those above too, with its [code]kind[/code] and all its details. The racer is null if it was freed.
signal happened(racer: ChicaneRacer, event: Dictionary)

const Prop := preload("prop.gd")
const Space := preload("space.gd")

## The group of every race.
const GROUP := &"chicane_races"

## Where it is run. By default, the first [ChicaneTrack] among its children.
@export var track: ChicaneTrack
## Whether it starts by itself. Otherwise call [method start].
@export var autostart := true
## Ends it when every player's race has ended, with estimated times for the others.
@export var ends_with_players := false
## Another number gives other drivers.
@export var field_seed := 0
## Whether racers tow each other. See [method ChicaneRacer.tow].
@export var slipstream := false
## Ranks by best valid lap, for the [member duration].
@export var qualifying := false

var _field: ChicaneNativeField
var _is_3d := false
var _has_started := false
var _has_ended := false
# By the library's number. One that was freed keeps its place.
var _racers := []
var _names: Array[String] = []
var _waiting := []
var _props: Array[Prop] = []


func _enter_tree() -> void:
	add_to_group(GROUP)
	process_physics_priority = -100


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _find_track() else ["It needs a ChicaneTrack as its child."]


func _physics_process(delta: float) -> void:
	if Engine.is_editor_hint():
		return
	if autostart and not _field:
		autostart = false
		start()
	if not _field:
		return
	_admit_waiting()
	_props.assign(_props.filter(func(prop: Prop) -> bool: return prop.tell(_field, delta)))
	for id in _racers.size():
		if _is_present(id):
			_racers[id]._tell(delta)
		elif not is_instance_valid(_racers[id]) and _field.is_running(id):
			_announce(_field.retire(id))
	_announce(_field.step())
	for id in _racers.size():
		if _is_present(id):
			_racers[id]._obey(delta)
	if ends_with_players and _players_are_done():
		end_early()


## Starts the countdown, with everyone on the grid. Call it again for another race. Says whether it could.
func start() -> bool:
	track = _find_track()
	var course: Variant = track._native() if track else "it needs a ChicaneTrack as its child"
	if Space.refused(course, track if track else self):
		return false
	var field: Variant = "qualifying needs a duration"
	if duration > 0.0 or not qualifying:
		field = ChicaneNativeField.create(course, _settings())
	if Space.refused(field, self):
		return false
	_field = field
	_field.set_slipstream({} if slipstream else null)
	_is_3d = track.is_3d()
	_has_started = false
	_has_ended = false
	_waiting = _racers + _waiting
	_racers = []
	_names = []
	return true


## Ends it now, with an estimated result for whoever is still racing.
func end_early() -> void:
	if _field and not _field.is_over():
		_announce(_field.end_early())


## Takes a racer out of the race. Its driver gets it out of the way.
func retire(racer: ChicaneRacer) -> void:
	if racer in _racers:
		_announce(_field.retire(racer._id))


## Has drivers keep clear of a node of yours, at rest or moving, until it is freed.
func add_hazard(node: Node, radius: float) -> void:
	_props.append(Prop.new(node, radius, 0.0))


## Has drivers swerve for a node of yours that is worth so many seconds, until it is freed.
func add_prize(node: Node, radius: float, worth: float) -> void:
	_props.append(Prop.new(node, radius, worth))


## Since the start: negative in the countdown.
func time() -> float:
	return _field.time() if _field else -countdown


## Whether every racer's race has ended.
func is_over() -> bool:
	return _has_ended


## Each racer's [method ChicaneRacer.standing], the leader first, with its body's [code]name[/code] and its
## [code]racer[/code], which is null if it was freed.
func results() -> Array[Dictionary]:
	var rows: Array[Dictionary] = []
	rows.resize(_racers.size())
	for id in _racers.size():
		var row: Dictionary = _field.standing(id)
		row.merge(_field.timing(id))
		row.merge({"name": _names[id], "racer": _racer(id)})
		rows[row.place - 1] = row
	return rows


## A time as text, such as [code]1:23.456[/code].
static func format_time(seconds: float) -> String:
	return ChicaneNative.format_time(seconds)


func _find_track() -> ChicaneTrack:
	var tracks := get_children().filter(func(child: Node) -> bool: return child is ChicaneTrack)
	return track if is_instance_valid(track) or tracks.is_empty() else tracks[0]


func _settings() -> Dictionary:
	var settings := to_dictionary()
	if qualifying:
		settings.merge({"laps": null, "ranking": "best_lap", "timed_from_line": true}, true)
	settings.tick_rate = Engine.physics_ticks_per_second
	return settings


func _welcome(racer: ChicaneRacer) -> void:
	_waiting.append(racer)


func _admit_waiting() -> void:
	for racer: Variant in _waiting:
		if is_instance_valid(racer) and racer.is_inside_tree():
			_admit(racer)
	_waiting = []


func _admit(racer: ChicaneRacer) -> void:
	var number := field_seed * 256 + _racers.size()
	var style := (racer.style if racer.style else ChicaneStyle.varied(number)).to_dictionary()
	var facing := Vector2.ZERO if racer.starts_on_grid else racer._body.facing()
	var id: Variant = "its body is 2D and the track is 3D, or the other way round"
	if racer._body.node is Node3D == _is_3d:
		id = _field.enter(racer.handling.to_dictionary(), style, number, racer._body.place(), facing)
	racer._field = null
	if Space.refused(id, racer):
		return
	racer._field = _field
	racer._id = id
	_field.set_auto_respawn(id, racer.auto_respawn)
	_racers.append(racer)
	_names.append(str(racer.get_parent().name))
	if racer.is_player:
		_field.hand_to_player(id)
		_field.set_catch_up(id)


func _racer(id: Variant) -> ChicaneRacer:
	return _racers[id] if id != null and id < _racers.size() and is_instance_valid(_racers[id]) else null


# A handler of a signal may have started another race.
func _is_present(id: int) -> bool:
	return _racer(id) != null and _racers[id].is_inside_tree()


func _players_are_done() -> bool:
	var players := _racers.filter(func(racer: Variant) -> bool: return is_instance_valid(racer) and racer.is_player)
	return not players.is_empty() and not players.any(func(racer: ChicaneRacer) -> bool: return racer.is_racing())


func _announce(events: Variant) -> void:
	var field := _field
	if Space.refused(events, self):
		return
	for event: Dictionary in events:
		if _field == field:
			happened.emit(_racer(event.racer), event)
		if _field == field and _racer(event.racer):
			_signal(_racer(event.racer), event)
	if _field == field and not _has_started and field.time() >= 0.0:
		_has_started = true
		started.emit()
	if _field == field and not _has_ended and field.is_over():
		_has_ended = true
		ended.emit()


func _signal(racer: ChicaneRacer, event: Dictionary) -> void:
	match event.kind:
		"gate":
			gate_taken.emit(racer, event.gate, event.split)
		"missed_gate":
			gate_missed.emit(racer, event.gate)
		"sector":
			sector_completed.emit(racer, event.sector, event.sector_time, event.best)
		"lap":
			lap_completed.emit(racer, event.lap, event.lap_time, event.best)
		"place":
			place_changed.emit(racer, event.to)
		"wrong_way", "right_way":
			wrong_way_changed.emit(racer, event.kind == "wrong_way")
		"pickup":
			pickup_collected.emit(racer, track.pickup(event.pickup) if is_instance_valid(track) else null, event.tag)
		"respawn":
			respawned.emit(racer)
		"fire":
			fired.emit(racer, _racer(event.other))
		"finish":
			finished.emit(racer, event.race_time)
