class_name ChicaneShakedown
extends SubViewport
## Measures a vehicle by driving it on flat, empty ground, in a world of its own.
##
## [codeblock]
## var handling := await ChicaneShakedown.measure(preload("res://car.tscn"))
## ResourceSaver.save(handling, "res://car_handling.tres")
## [/codeblock]
## Measure it again when you change how it drives, or the rate of the physics.

## For [method measure], which waits for it.
signal measured(handling: ChicaneHandling)

const Space := preload("space.gd")

# The engine runs so many times as fast meanwhile.
const HASTE := 50
# Seconds for the suspension to settle.
const SETTLING := 2.0
# The side of the ground, in vehicle lengths. It moves along under the vehicle.
const GROUND := 100.0

var _racer: ChicaneRacer
var _native: ChicaneNativeShakedown
var _ground: StaticBody3D
var _clock := 0.0


## Drives a vehicle's scene, which has a [ChicaneRacer] and a collision shape under its body. That takes some seconds,
## in which the whole game runs fast: do it in a scene of its own. Gives null, and an error, if it cannot be measured.
## It keeps the vehicle below about [param max_speed], and so do its drivers.
static func measure(scene: PackedScene, max_speed: float = INF) -> ChicaneHandling:
	var tree: SceneTree = Engine.get_main_loop()
	await tree.process_frame
	var shakedown := ChicaneShakedown.new()
	var problem := shakedown._prepare(scene.instantiate(), max_speed)
	if problem:
		push_error("%s: %s" % [scene.resource_path, problem])
		shakedown.free()
		return null
	_hasten(HASTE)
	tree.root.add_child(shakedown)
	var handling: ChicaneHandling = await shakedown.measured
	_hasten(1.0 / HASTE)
	shakedown.queue_free()
	await tree.process_frame
	return handling


# A tick stays as long in the game's time.
static func _hasten(factor: float) -> void:
	Engine.time_scale *= factor
	Engine.physics_ticks_per_second = roundi(Engine.physics_ticks_per_second * factor)
	Engine.max_physics_steps_per_frame = roundi(Engine.max_physics_steps_per_frame * factor)


func _ready() -> void:
	_put(Vector2.ZERO)


func _physics_process(delta: float) -> void:
	var body := _racer._body
	body.feel(delta)
	if _ground and Space.flat(_ground.position).distance_to(Space.flat(body.node.global_position)) > 0.25 * _side():
		_ground.position = body.node.global_position * Vector3(1.0, 0.0, 1.0)
	_clock += delta
	# No brake while it settles, as that may also be reverse.
	var controls: Variant = Vector3.ZERO
	if _clock > SETTLING:
		var axes := body.nose_and_roof()
		var velocity := Vector3(body.velocity.x, body.velocity.y, body.climb)
		controls = _native.drive(body.place(), velocity, axes[0], axes[1], delta)
		if _native.wants_upright():
			_put(Space.flat(body.node.global_position))
	if controls is Vector3:
		_racer._apply(controls, delta)
		return
	set_physics_process(false)
	var figures: Variant = _native.handling()
	if figures is Dictionary and body.node is RigidBody3D:
		figures.gravity = PhysicsServer3D.body_get_direct_state(body.node.get_rid()).total_gravity.length()
	measured.emit(null if Space.refused(figures, body.node) else ChicaneHandling.from_dictionary(figures))


# On its wheels, and at rest.
func _put(at: Vector2) -> void:
	_racer._body.put([at.x, at.y, 0.0], [1.0, 0.0, 0.0])
	_racer.placed.emit()


func _prepare(vehicle: Node, max_speed: float) -> String:
	name = "ChicaneShakedown"
	own_world_3d = true
	render_target_update_mode = UPDATE_DISABLED
	process_physics_priority = -100
	add_child(vehicle)
	var racers := vehicle.find_children("*", "", true, false).filter(
		func(node: Node) -> bool: return node is ChicaneRacer
	)
	if racers.size() != 1:
		return "it needs one ChicaneRacer under its body, and has %d" % racers.size()
	_racer = racers[0]
	_racer._is_on_trial = true
	if _racer._problem(false):
		return "%s: %s" % [_racer.name, _racer._problem(false)]
	_racer._take_body()
	var extent := _racer._body.size()
	if extent.x * extent.y <= 0.0:
		return "its body needs a collision shape, which gives its size"
	_native = ChicaneNativeShakedown.create(extent.x, extent.y)
	var refusal: Variant = _native.set_max_speed(max_speed)
	if refusal is String:
		return refusal
	if _racer.get_parent() is Node3D:
		_lay_ground(GROUND * extent.x)
	return ""


func _lay_ground(side: float) -> void:
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = Vector3(side, 2.0, side)
	shape.position.y = -1.0
	_ground = StaticBody3D.new()
	_ground.collision_layer = 0xFFFFFFFF
	_ground.add_child(shape)
	add_child(_ground)


func _side() -> float:
	return _ground.get_child(0).shape.size.x
