@tool
class_name ChicaneWaypoint3D
extends Marker3D
## A waypoint of a [ChicaneTrack]. Drivers follow them in the order of the tree.
##
## With none, drivers work out the quickest line along the road.

## The speed to arrive at. With 0, it follows from the bend and the vehicle.
@export_range(0.0, 100.0, 0.1, "or_greater") var speed := 0.0
## How near counts as arriving. With 0, it follows from the vehicle's size.
@export_range(0.0, 100.0, 0.1, "or_greater") var radius := 0.0
