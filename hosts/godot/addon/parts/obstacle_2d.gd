@tool
class_name ChicaneObstacle2D
extends Marker2D
## Something on a [ChicaneTrack] that drivers go round. Give it a body of your own to make it solid.

## Of a circle, or half the thickness of a wall.
@export_range(0.0, 100.0, 0.1, "or_greater") var radius := 16.0
## Of a wall, along the node's own y axis. With 0 it is a circle.
@export_range(0.0, 100.0, 0.1, "or_greater") var length := 0.0
