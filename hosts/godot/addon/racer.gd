@tool
class_name ChicaneRacer
extends Node
## Makes the body above it a racer, with a player or a computer driver at the wheel.
##
## On each physics tick it sets [member throttle], [member brake] and [member steering] for the body's script to apply.
## A [VehicleBody3D] needs no script. It joins a [ChicaneRace] when it is ready, before the start or later, and retires
## when it is freed.

## The body was put on the grid, or back on the road. Reset whatever speed your script keeps.
signal placed

## Where a body's nose is, in its own space.
enum Nose {
	USUAL,  ## +X in 2D, +Z for a [VehicleBody3D], and -Z for any other in 3D.
	PLUS_X,  ## To the right, in 2D.
	MINUS_Y,  ## Up, in 2D.
	PLUS_Z,  ## As a model faces, in 3D.
	MINUS_Z,  ## As a camera faces, in 3D.
}

const Body := preload("body.gd")
const Chassis := preload("chassis.gd")
const Space := preload("space.gd")

const NOSES := {
	Nose.PLUS_X: Vector2.RIGHT, Nose.MINUS_Y: Vector2.UP, Nose.PLUS_Z: Vector3.BACK, Nose.MINUS_Z: Vector3.FORWARD
}

## What the vehicle can do, from [method ChicaneShakedown.measure].
@export var handling: ChicaneHandling:
	set(value):
		handling = value
		update_configuration_warnings()
## How its driver drives. By default, each is another good driver.
@export var style: ChicaneStyle
## Whether a player drives. It may change in mid-race, and a driver takes over after the finish.
@export var is_player := false:
	set(value):
		is_player = value
		_order("hand_to_player" if value else "hand_to_driver", [])
## Whether it is put back on the road when it has fallen off or overturned. Either way, a "mishap" event tells of it.
@export var auto_respawn := true:
	set(value):
		auto_respawn = value
		_order("set_auto_respawn", [value])
## The race to join. By default, the one in the scene.
@export var race: ChicaneRace
## Whether it is put on the grid, in the order of joining. Otherwise it starts where it stands.
@export var starts_on_grid := true
## Where the body's nose is.
@export var nose := Nose.USUAL

@export_group("Player's actions", "action_")
## For the throttle.
@export var action_go := &"ui_up"
## For the brake, which is reverse at a standstill.
@export var action_brake := &"ui_down"
## For steering left.
@export var action_left := &"ui_left"
## For steering right.
@export var action_right := &"ui_right"

@export_group("VehicleBody3D")
## Whether it works the engine, brakes and steering of a [VehicleBody3D] above it.
@export var drives_vehicle_body := true
## What the engine gives, in m/s².
@export var engine_power := 6.0
## What the brakes give, in m/s².
@export var brake_power := 10.0
## The angle of the wheels at full lock.
@export_range(0.0, 60.0, 0.1, "radians_as_degrees") var steering_lock := 0.5

## From -1 to 1, as a share of the engine. Negative reverses.
var throttle := 0.0
## From 0 to 1, as a share of the brakes.
var brake := 0.0
## From -1 to 1, as a share of full lock. Positive is a positive rotation: of [member Node2D.rotation], or about y.
var steering := 0.0
## Tell the driver what you do to the grip: below 1 on oil.
var grip_factor := 1.0
## Tell the driver what you do to the speed: above 1 on a boost pad.
var speed_factor := 1.0
## Set it to false while the controls do nothing, as in a stun or a jump.
var in_control := true
## Whether the weapon of its style can fire.
var armed := true

var _body: Body
var _chassis: Chassis
var _field: ChicaneNativeField
var _id := -1
var _has_teleported := false
var _is_on_trial := false


func _ready() -> void:
	if not Engine.is_editor_hint() and not _is_on_trial:
		_join.call_deferred()


func _get_configuration_warnings() -> PackedStringArray:
	var problem := _problem(true)
	return [problem] if problem else []


## Its place, laps, gaps and times, under the names in the manual. Empty until it has joined a race.
func standing() -> Dictionary:
	var facts: Dictionary = _field.standing(_id) if _field else {}
	facts.merge(_field.timing(_id) if _field else {})
	return facts


## Whether it is in a race that has not ended for it.
func is_racing() -> bool:
	return _field != null and _field.is_running(_id)


## Whether its centre is beyond the road's edge.
func is_off_road() -> bool:
	return _field != null and _field.is_off_road(_id)


## The share of extra engine and top speed that the slipstream gives it. Apply it to your vehicle.
func tow() -> float:
	return _field.tow(_id) if _field else 0.0


## Has it put back on the road as soon as there is room. A driver asks for this itself.
func respawn() -> void:
	_order("respawn", [])


## Call this when you have moved the body yourself, so that it crosses no gate on the way.
func note_teleport() -> void:
	_has_teleported = true


## Adds seconds to its time.
func add_penalty(seconds: float) -> void:
	_order("add_penalty", [seconds])


## Makes the lap that it is on count, but not as a best lap.
func invalidate_lap() -> void:
	_order("invalidate_lap", [])


## Sends its driver down a branch of a track from a file, such as the pit lane.
func take_branch(branch: int) -> void:
	_order("send", [{"branch": branch}])


func _order(method: String, arguments: Array) -> void:
	if _field:
		Space.refused(_field.callv(method, [_id] + arguments), self)


func _join() -> void:
	if not is_inside_tree():
		return
	if not race:
		race = get_tree().get_first_node_in_group(ChicaneRace.GROUP)
	var problem := _problem(true) if race else "there is no ChicaneRace in the scene"
	for action: StringName in [action_go, action_brake, action_left, action_right]:
		if is_player and not InputMap.has_action(action):
			problem = 'the action "%s" is not in the input map' % action
	if problem:
		Space.complain(self, problem)
	else:
		_take_body()
		race._welcome(self)


func _own_nose() -> Variant:
	var usual := Nose.PLUS_X if get_parent() is Node2D else Nose.MINUS_Z
	return NOSES.get(nose, NOSES[Nose.PLUS_Z if get_parent() is VehicleBody3D else usual])


func _problem(needs_handling: bool) -> String:
	if not (get_parent() is Node2D or get_parent() is Node3D):
		return "its parent has to be the vehicle's body: a Node2D or a Node3D"
	if _own_nose() is Vector2 != get_parent() is Node2D:
		return "its nose is one for 2D and its body is 3D, or the other way round"
	if _drives_body() and not Chassis.new(get_parent(), _own_nose()).is_drivable():
		return 'its body needs wheels with "use as traction", and wheels with "use as steering"'
	if needs_handling and not handling:
		return "it has no handling: get one from ChicaneShakedown.measure"
	return ""


func _drives_body() -> bool:
	return drives_vehicle_body and get_parent() is VehicleBody3D


func _take_body() -> void:
	_body = Body.new(get_parent(), _own_nose())
	_chassis = Chassis.new(get_parent(), _own_nose()) if _drives_body() else null


func _tell(delta: float) -> void:
	if _has_teleported:
		_body.forget_motion()
	_body.feel(delta)
	var velocity := Vector3(_body.velocity.x, _body.velocity.y, _body.climb)
	var axes := _body.nose_and_roof()
	_field.tell_motion(_id, _body.place(), velocity, axes[0], axes[1], _has_teleported)
	_field.tell_condition(_id, grip_factor, speed_factor, in_control, armed)
	_has_teleported = false


func _obey(delta: float) -> void:
	var keys := Vector2.ZERO
	if is_player:
		# With y down, a positive rotation is a turn to the right.
		var turn := Input.get_axis(action_right, action_left) * (-1.0 if _body.node is Node2D else 1.0)
		keys = Vector2(Input.get_axis(action_brake, action_go), turn)
	var command: Variant = _field.command(_id, keys)
	if command is Vector3:
		_apply(command, delta)
	else:
		_apply(Vector3(0.0, 1.0, 0.0), delta)
		_body.put(command.at, command.nose, command.up)
		placed.emit()


func _apply(controls: Vector3, delta: float) -> void:
	throttle = controls.x
	brake = controls.y
	steering = controls.z
	if _chassis:
		var push := (throttle if brake < absf(throttle) else 0.0) * (1.0 + tow())
		_chassis.apply(push * engine_power, brake * brake_power, steering * steering_lock, delta)
