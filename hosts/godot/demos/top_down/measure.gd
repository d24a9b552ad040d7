extends SceneTree
# After a change to the car: godot --headless --script measure.gd


func _initialize() -> void:
	var handling := await ChicaneShakedown.measure(load("res://car.tscn"))
	quit(ResourceSaver.save(handling, "res://car_handling.tres") if handling else FAILED)
