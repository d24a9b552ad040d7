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
# Seconds in which a car leans into a bend.
const ROLL_TIME := 0.2
# A wheel that lifts in less cornering than this, in m/s², does so for another reason.
const LEAST_TIPPING := 3.0
# The share of the cornering that lifts a wheel which drivers may use.
const BELOW_TIPPING := 0.75

var _racer: ChicaneRacer
var _native: ChicaneNativeShakedown
var _ground: StaticBody3D
var _clock := 0.0
# Sideways acceleration: of late, and when a wheel first left the ground.
var _cornering := 0.0
var _tipping := INF


## Drives a vehicle's scene, which has a [ChicaneRacer] and a collision shape under its body. That takes some seconds,
## in which the whole game runs fast: do it in a scene of its own. Gives null, and an error, if it cannot be measured.
static func measure(scene: PackedScene) -> ChicaneHandling:
	var tree: SceneTree = Engine.get_main_loop()
	await tree.process_frame
	var shakedown := ChicaneShakedown.new()
	var problem := shakedown._prepare(scene.instantiate())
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
	_racer._body.put([0.0, 0.0, 0.0], [1.0, 0.0, 0.0])
	_racer.placed.emit()


func _physics_process(delta: float) -> void:
	var body := _racer._body
	body.feel(delta)
	if _ground and Space.flat(_ground.position).distance_to(Space.flat(body.node.global_position)) > 0.25 * _side():
		_ground.position = body.node.global_position * Vector3(1.0, 0.0, 1.0)
	_clock += delta
	var controls: Variant = Vector3(0.0, 1.0, 0.0)
	if _clock > SETTLING:
		_watch_wheels(delta)
		controls = _native.drive(body.place(), body.velocity, body.facing(), delta)
	if controls is Vector3:
		_racer._apply(controls, delta)
		return
	set_physics_process(false)
	var figures: Variant = _native.handling()
	if figures is Dictionary and body.node is RigidBody3D:
		figures.gravity = PhysicsServer3D.body_get_direct_state(body.node.get_rid()).total_gravity.length()
		figures.grip = minf(figures.grip, BELOW_TIPPING * _tipping)
	measured.emit(null if Space.refused(figures, body.node) else ChicaneHandling.from_dictionary(figures))


# The library sees only the plane, on which a car that is about to roll over still grips.
func _watch_wheels(delta: float) -> void:
	if _racer._chassis and _tipping == INF:
		var car: VehicleBody3D = _racer._body.node
		_cornering = lerpf(_cornering, absf(car.angular_velocity.y) * car.linear_velocity.length(), delta / ROLL_TIME)
		if _racer._chassis.has_wheel_up() and _cornering > LEAST_TIPPING:
			_tipping = _cornering


func _prepare(vehicle: Node) -> String:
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
