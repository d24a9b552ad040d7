@tool
extends RefCounted
# A node of the game's that drivers keep clear of or, if it is worth something, go for.

const Body := preload("body.gd")

var _body: Body
var _radius: float
var _worth: float


func _init(node: Node, radius: float, worth: float) -> void:
	_body = Body.new(node, null)
	_radius = radius
	_worth = worth


# Says whether the node is still there.
func tell(field: ChicaneNativeField, delta: float) -> bool:
	if not is_instance_valid(_body.node) or not (_body.node is Node2D or _body.node is Node3D):
		return false
	if _body.node.is_inside_tree() and _worth > 0.0:
		field.tell_prize(_body.place(), _radius, _worth)
	elif _body.node.is_inside_tree():
		_body.feel(delta)
		field.tell_hazard(_body.place(), _body.velocity, _radius)
	return true
