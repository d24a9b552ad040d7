extends CharacterBody2D
# A car that turns at a rate, and slides a little. Units are pixels.

const ENGINE := 380.0
const BRAKES := 700.0
const DRAG := 0.7
const GRASS_DRAG := 2.0
const TURN_RATE := 3.0
const GRIP := 700.0
# It turns less below this speed.
const ROLLING := 120.0

@onready var _racer: ChicaneRacer = $Racer


func _physics_process(delta: float) -> void:
	var speed := velocity.dot(transform.x)
	rotation += _racer.steering * TURN_RATE * clampf(speed / ROLLING, -1.0, 1.0) * delta
	speed = velocity.dot(transform.x)
	speed += (_racer.throttle * ENGINE - speed * (GRASS_DRAG if _racer.is_off_road() else DRAG)) * delta
	speed = move_toward(speed, 0.0, _racer.brake * BRAKES * delta)
	velocity = transform.x * speed + transform.y * move_toward(velocity.dot(transform.y), 0.0, GRIP * delta)
	move_and_slide()
