extends Camera3D
# Follows a car from behind, and stays level.

@export var car: Node3D


func _process(delta: float) -> void:
	var wanted := car.global_position - car.global_basis.z * 9.0 + Vector3.UP * 4.0
	global_position = global_position.lerp(wanted, minf(6.0 * delta, 1.0))
	look_at(car.global_position + Vector3.UP * 1.5)
