extends Line2D
# Paints the track's road.

@export var track: ChicaneTrack


func _ready() -> void:
	width = track.width
	for edges: Array in track.edges():
		add_point(edges[0].lerp(edges[1], 0.5))
