@tool
class_name ChicanePickup2D
extends Marker2D
## A disc of a [ChicaneTrack] that each racer can collect. See [signal ChicaneRace.pickup_collected].

## How near the centre of a racer has to come.
@export_range(0.0, 100.0, 0.1, "or_greater") var radius := 24.0
## Seconds for which it freezes the collector's chrono. Drivers swerve for one that is worth it.
@export_range(0.0, 10.0, 0.1, "or_greater") var freeze := 0.0
## For your game to tell one kind from another.
@export_range(0, 100, 1, "or_greater") var tag := 0
