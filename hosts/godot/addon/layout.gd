@tool
extends RefCounted
# A track's nodes, as a dictionary in the shape of track JSON.

const Space := preload("space.gd")

# A gate that spans the road is so many times as long as the road is wide.
const GATE_SPAN := 2.0
# The least upward part of the up vector of a curve that is neither steep nor upside down.
const UPRIGHT := 0.5

var json := {}
# The nodes that the lists of the dictionary came from, by the library's word for an item.
var nodes := {"gate": [], "waypoint": [], "pickup": [], "obstacle": []}
var has_2d := false
var has_3d := false

var _road := ChicaneNativeCourse.new()


func _init(track: Node, path: Node, settings: Dictionary) -> void:
	json = {"closed": settings.closed, "width": settings.width}
	_note_space(path)
	if path and path.curve:
		json.spline = _knots(path, 0.5 * settings.width, settings.smooth)
		json.has_heights = path is Path3D and settings.has_heights
	for node in track.find_children("*", "", true, false):
		_sort(node)
	if nodes.waypoint:
		json.routes = [{"waypoints": nodes.waypoint.map(_waypoint)}]
	if nodes.gate:
		_road.build(json, false)
	json.gates = nodes.gate.map(_gate)
	json.sectors = range(1, nodes.gate.size()).filter(func(index: int) -> bool: return nodes.gate[index].ends_sector)
	json.pickups = nodes.pickup.map(_pickup)
	json.obstacles = nodes.obstacle.map(_obstacle)


# The library's message, with the name of the node beside each item that it counts.
func explain(message: String) -> String:
	var found := RegEx.create_from_string("(gate|waypoint|pickup|obstacle) (\\d+)").search_all(message)
	found.reverse()
	for item in found:
		var list: Array = nodes[item.get_string(1)]
		if item.get_string(2).to_int() < list.size():
			message = message.insert(item.get_end(), ' ("%s")' % list[item.get_string(2).to_int()].name)
	return message


func _sort(node: Node) -> void:
	var kinds := {
		"gate": node is ChicaneGate2D or node is ChicaneGate3D,
		"waypoint": node is ChicaneWaypoint2D or node is ChicaneWaypoint3D,
		"pickup": node is ChicanePickup2D or node is ChicanePickup3D,
		"obstacle": node is ChicaneObstacle2D or node is ChicaneObstacle3D,
	}
	if kinds.find_key(true):
		nodes[kinds.find_key(true)].append(node)
		_note_space(node)


func _note_space(node: Node) -> void:
	has_2d = has_2d or node is Node2D
	has_3d = has_3d or node is Node3D


func _knots(path: Node, half_width: float, smooth: bool) -> Array:
	var knots := []
	for index in range(path.curve.point_count):
		var knot := _at(path.global_transform * path.curve.get_point_position(index), true)
		knot.merge({"left": half_width, "right": half_width})
		if not smooth:
			var before: Variant = Space.turned(path, path.curve.get_point_in(index))
			var after: Variant = Space.turned(path, path.curve.get_point_out(index))
			knot.handles = [Space.flat(before), Space.flat(after)]
			knot.rises = [before.y, after.y] if path is Path3D else null
		if path is Path3D and path.curve.get_point_tilt(index) != 0.0:
			var up := Space.place_of(Space.turned(path, _tilted_up(path.curve, index)))
			knot.up = [up.x, up.y, up.z]
		knots.append(knot)
	return knots


# The road's normal at a point of a curve. Its tilt counts from level or, where it is upside down or steep, from the
# curve's own up vector.
func _tilted_up(curve: Curve3D, index: int) -> Vector3:
	var along := curve.get_closest_offset(curve.get_point_position(index))
	var frame := curve.sample_baked_with_rotation(along).basis
	var untilted := Vector3.UP.slide(frame.z.normalized()) if frame.y.y > UPRIGHT else frame.y
	return untilted.normalized().rotated(-frame.z.normalized(), curve.get_point_tilt(index))


func _at(point: Variant, with_height: bool) -> Dictionary:
	return {"at": Space.flat(point), "z": point.y} if with_height and point is Vector3 else {"at": Space.flat(point)}


# The ends of something that lies across a node's heading.
func _ends(node: Node, length: float) -> Array:
	var across: Variant = Space.turned(node, Vector2.DOWN) if node is Node2D else Space.turned(node, Vector3.RIGHT)
	var half := 0.5 * length * Space.flat(across)
	return [Space.flat(node.global_position) - half, Space.flat(node.global_position) + half]


func _gate(node: Node) -> Dictionary:
	var ends := _ends(node, node.length if node.length > 0.0 else json.width)
	var edges: Variant = _road.section_near(Space.place_of(node.global_position))
	if node.length == 0.0 and edges is Array:
		var left := Vector3(edges[0][0], edges[0][1], edges[0][2])
		var right := Vector3(edges[1][0], edges[1][1], edges[1][2])
		var a := left.lerp(right, 0.5 - 0.5 * GATE_SPAN)
		var b := left.lerp(right, 0.5 + 0.5 * GATE_SPAN)
		var heights: Variant = [a.z, b.z] if json.has("spline") else null
		return {"a": Vector2(a.x, a.y), "b": Vector2(b.x, b.y), "z": heights, "optional": node.optional}
	return {"a": ends[0], "b": ends[1], "optional": node.optional}


func _waypoint(node: Node) -> Dictionary:
	var waypoint := _at(node.global_position, true)
	for setting: String in ["speed", "radius"]:
		waypoint[setting] = node.get(setting) if node.get(setting) > 0.0 else null
	return waypoint


func _pickup(node: Node) -> Dictionary:
	var pickup := _at(node.global_position, false)
	pickup.merge({"radius": node.radius, "freeze": node.freeze, "tag": node.tag})
	if node is Node3D:
		pickup.height = [node.global_position.y - 2.0 * node.radius, node.global_position.y + 2.0 * node.radius]
	return pickup


func _obstacle(node: Node) -> Dictionary:
	var obstacle := _at(node.global_position, true)
	var ends := _ends(node, node.length)
	obstacle.merge({"at": ends[0], "to": ends[1] if node.length > 0.0 else null, "radius": node.radius}, true)
	return obstacle
