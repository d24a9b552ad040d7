@tool
extends RefCounted
# Reads and moves any kind of body.

const Space := preload("space.gd")

# In 3D a body is put down this share of its length above the road.
const DROP := 0.02

var node: Node
# In the body's own space.
var nose: Variant
var velocity := Vector2.ZERO
# Upward, in 3D.
var climb := 0.0

var _last := Vector2.INF
var _last_height := 0.0


func _init(body: Node, own_nose: Variant) -> void:
	node = body
	nose = own_nose


func place() -> Vector3:
	return Space.place_of(node.global_position)


func facing() -> Vector2:
	return Space.flat(Space.turned(node, nose)).normalized()


# Where its nose points and where its roof does, each as a place.
func nose_and_roof() -> Array[Vector3]:
	if node is Node2D:
		return [Vector3(facing().x, facing().y, 0.0), Vector3.ZERO]
	var turn: Basis = node.global_basis
	return [Space.place_of((turn * nose).normalized()), Space.place_of(turn.y.normalized())]


# Brings the velocity up to date, once a tick.
func feel(delta: float) -> void:
	var at := Space.flat(node.global_position)
	var height: float = node.global_position.y if node is Node3D else 0.0
	if node is RigidBody2D or node is RigidBody3D:
		velocity = Space.flat(node.linear_velocity)
		climb = node.linear_velocity.y if node is Node3D else 0.0
	else:
		velocity = (at - _last) / delta if _last.is_finite() else Vector2.ZERO
		climb = (height - _last_height) / delta if _last.is_finite() else 0.0
	_last = at
	_last_height = height


func forget_motion() -> void:
	_last = Vector2.INF


# Each is a list of three numbers on the plane.
func put(at: Array, heading: Array, roof: Array = [0.0, 0.0, 1.0]) -> void:
	forget_motion()
	var point: Variant = Space.point_of(at, node is Node3D)
	var forward: Variant = Space.point_of(heading, node is Node3D)
	if node is Node2D:
		node.global_position = point
		node.global_rotation = forward.angle() - nose.angle()
	else:
		var turn := Basis.looking_at(forward, Space.point_of(roof, true)) * Basis.looking_at(nose).inverse()
		var box := bounds()
		var lift := turn.y * (DROP * box.get_longest_axis_size() - box.position.y)
		node.global_transform = Transform3D(turn * Basis.from_scale(node.scale), point + lift)
	_stop(point * 0.0)
	if node.has_method("reset_physics_interpolation"):
		node.reset_physics_interpolation()


# Its length and its width.
func size() -> Vector2:
	var extent := bounds().size
	var along: Vector3 = nose.abs() if nose is Vector3 else Vector3(nose.x, 0.0, nose.y).abs()
	return Vector2(extent.dot(along), extent.dot(Vector3(along.z, 0.0, along.x)))


# The box round its collision shapes and wheels. In 2D, y is the box's z.
func bounds() -> AABB:
	var boxes: Array[AABB] = []
	for child in node.get_children():
		if child is CollisionShape3D and child.shape:
			boxes.append(child.transform * child.shape.get_debug_mesh().get_aabb())
		elif child is VehicleWheel3D:
			var reach: float = child.wheel_rest_length + child.wheel_radius
			boxes.append(AABB(child.position + Vector3.DOWN * reach, Vector3.ZERO))
		elif child is CollisionShape2D and child.shape:
			boxes.append(_box(child.transform * child.shape.get_rect()))
		elif child is CollisionPolygon2D:
			for corner: Vector2 in child.polygon:
				boxes.append(_box(Rect2(child.transform * corner, Vector2.ZERO)))
	if boxes.is_empty():
		return AABB()
	var scale: Vector3 = node.scale if node is Node3D else Vector3(node.scale.x, 1.0, node.scale.y)
	var all: AABB = boxes.reduce(func(one: AABB, other: AABB) -> AABB: return one.merge(other))
	return Transform3D(Basis.from_scale(scale)) * all


func _box(rectangle: Rect2) -> AABB:
	var corner := Vector3(rectangle.position.x, 0.0, rectangle.position.y)
	return AABB(corner, Vector3(rectangle.size.x, 0.0, rectangle.size.y))


func _stop(zero: Variant) -> void:
	if node is RigidBody2D or node is RigidBody3D:
		node.linear_velocity = zero
		node.angular_velocity *= 0.0
	elif node is CharacterBody2D or node is CharacterBody3D:
		node.velocity = zero
	# The physics would otherwise write its own idea of the place back.
	if node is RigidBody2D:
		PhysicsServer2D.body_set_state(node.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, node.global_transform)
	elif node is RigidBody3D:
		PhysicsServer3D.body_set_state(node.get_rid(), PhysicsServer3D.BODY_STATE_TRANSFORM, node.global_transform)
