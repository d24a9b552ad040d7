@tool
extends RefCounted
# Between Godot's spaces and the library's plane. A place is (x, y, height), with no height in 2D.


static func place_of(point: Variant) -> Vector3:
	if point is Vector2:
		return Vector3(point.x, point.y, NAN)
	return Vector3(point.x, -point.z, point.y)


static func flat(vector: Variant) -> Vector2:
	var place := place_of(vector)
	return Vector2(place.x, place.y)


# From a list of three numbers.
static func point_of(place: Array, is_3d: bool) -> Variant:
	if is_3d:
		return Vector3(place[0], place[2], -place[1])
	return Vector2(place[0], place[1])


# The turn and the scale of a transform, without its move.
static func turned(node: Node, vector: Variant) -> Variant:
	if node is Node2D:
		return node.global_transform.basis_xform(vector)
	return node.global_transform.basis * vector


# Says whether a native call was refused, and if so reports why.
static func refused(answer: Variant, node: Node) -> bool:
	if answer is String:
		complain(node, answer)
	return answer is String


static func complain(node: Node, cause: String) -> void:
	push_error("%s: %s" % [node.get_path() if node.is_inside_tree() else node.name, cause])


# The exported properties that a script declares, by name.
static func exports_of(object: Object, script: Script) -> Dictionary:
	var values := {}
	for property in script.get_script_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_EDITOR:
			values[property.name] = object.get(property.name)
	return values
