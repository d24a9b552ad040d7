@tool
class_name ChicaneTrack
extends Node
## A course to race on, in 2D or 3D.
##
## Its road is a [Path2D] or a [Path3D] and a [member width]. Gates, waypoints, pickups and obstacles are nodes below
## it, such as [ChicaneGate3D]. One of a path, gates and waypoints is enough, and what is left out is derived. What
## is wrong or risky in it shows as the node's warnings.

const Layout := preload("layout.gd")
const Space := preload("space.gd")

# Seconds between looks for a change, in the editor.
const EDITOR_INTERVAL := 0.5

## The centre line, in driving order. By default, the first [Path2D] or [Path3D] among its children.
@export var path: Node
## Of the road: metres in 3D, and pixels in 2D.
@export_range(0.0, 200.0, 0.1, "or_greater") var width := 12.0
## Whether it is a circuit, so that the path's last point leads to its first.
@export var closed := true
## Takes a smooth curve through the path's points, whatever their handles are.
@export var smooth := false
## Whether a [Path3D] is at the road's height even if it is flat, so that a racer can fall off.
@export var has_heights := true
## Races it the other way round.
@export var reversed := false
## The vehicle that the warnings are for. By default, one that is a sixth as wide as the road.
@export var checked_for: ChicaneHandling

@export_group("From a file")
## Track JSON, in place of the path and the nodes. Its (x, y) is (x, y) in 2D, and (x, height, -y) in 3D, which is
## where this node is below a [Node3D].
@export_file("*.json") var file := ""
## Units of the scene for each unit of the file.
@export var file_scale := 1.0

var _course: ChicaneNativeCourse
var _layout: Layout
var _problem := ""
var _warnings := []
var _signature := 0
var _since_look := 0.0


func _ready() -> void:
	set_process(Engine.is_editor_hint())
	if Engine.is_editor_hint():
		add_child(ChicaneDebugView.new(), false, INTERNAL_MODE_BACK)


func _process(delta: float) -> void:
	_since_look += delta
	if _since_look >= EDITOR_INTERVAL:
		_since_look = 0.0
		var before := _signature
		_build()
		if _signature != before:
			update_configuration_warnings()


func _get_configuration_warnings() -> PackedStringArray:
	return findings()


## What is wrong or risky in the track, as sentences.
func findings() -> PackedStringArray:
	if not is_inside_tree():
		return []
	_build()
	var found: Variant = _problem if _problem else _course.check(checked_for.to_dictionary() if checked_for else null)
	if found is String:
		return [found]
	var sentences := PackedStringArray(_warnings)
	var in_3d := is_3d()
	for finding: Dictionary in found:
		var at: Variant = Space.point_of([finding.at[0], finding.at[1], 0.0], in_3d)
		sentences.append("Near %s, %s" % [at.round(), _layout.explain(finding.message)])
	return sentences


## Whether the track is in 3D.
func is_3d() -> bool:
	_build()
	if _layout.has_2d or _layout.has_3d:
		return _layout.has_3d
	var above := get_parent()
	while above and not (above is Node2D or above is Node3D):
		above = above.get_parent()
	return above is Node3D


## The road's two edges at each of its points, to build a mesh or a map from: a list of pairs of vectors.
func edges() -> Array:
	var in_3d := is_3d()
	var pair := func(ends: Array) -> Array: return [Space.point_of(ends[0], in_3d), Space.point_of(ends[1], in_3d)]
	return [] if _problem else _course.outline().road.map(pair)


## The node of a pickup, by its number. Null for one of a file.
func pickup(index: int) -> Node:
	var nodes: Array = [] if file else _layout.nodes.pickup
	return nodes[index] if index < nodes.size() and is_instance_valid(nodes[index]) else null


# The built track, or why there is none.
func _native() -> Variant:
	_build()
	if _problem:
		return _problem
	return _course


func _build() -> void:
	var is_path := func(node: Node) -> bool: return node is Path2D or node is Path3D
	var paths := ([path] if is_instance_valid(path) else get_children()).filter(is_path)
	var settings := {"closed": closed, "width": width, "smooth": smooth, "has_heights": has_heights}
	_layout = Layout.new(self, paths[0] if paths else null, settings)
	var is_wrong_path := is_instance_valid(path) and paths.is_empty()
	var stamp := FileAccess.get_modified_time(file) if file and FileAccess.file_exists(file) else 0
	var signature := hash([_layout.json, reversed, file, file_scale, stamp, is_wrong_path, checked_for])
	if signature == _signature:
		return
	_signature = signature
	_course = ChicaneNativeCourse.new()
	var answer: Variant
	if is_wrong_path:
		answer = 'its path, "%s", is no Path2D or Path3D' % path.name
	elif _layout.has_2d and _layout.has_3d:
		answer = "it has both 2D and 3D parts"
	elif file and not FileAccess.file_exists(file):
		answer = "the file %s is missing" % file
	elif file:
		answer = _course.parse(FileAccess.get_file_as_bytes(file), file_scale, reversed)
	elif not (_layout.has_2d or _layout.has_3d):
		answer = "it needs a Path2D or a Path3D as its child, or gates, waypoints or a file"
	else:
		answer = _course.build(_layout.json, reversed)
	_problem = _layout.explain(answer) if answer is String else ""
	_warnings = [] if _problem else answer
