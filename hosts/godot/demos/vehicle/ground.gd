extends StaticBody3D
# Builds the track's road, with a verge and a bank to each side.

# Across the road from its left edge: shares of its width, shares of its height, and the colour from there on.
const PROFILE := [
	[-1.6, 0.0, Color(0.25, 0.46, 0.27)],
	[-0.6, 1.0, Color(0.29, 0.52, 0.31)],
	[0.0, 1.0, Color(0.25, 0.27, 0.3)],
	[1.0, 1.0, Color(0.29, 0.52, 0.31)],
	[1.6, 1.0, Color(0.25, 0.46, 0.27)],
	[2.6, 0.0, Color.BLACK],
]

@export var track: ChicaneTrack


func _ready() -> void:
	var edges := track.edges()
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for index in edges.size():
		for strip in PROFILE.size() - 1:
			surface.set_color(PROFILE[strip][2])
			for corner: Array in [[-1, 0], [0, 0], [0, 1], [-1, 0], [0, 1], [-1, 1]]:
				surface.add_vertex(_point(edges[index + corner[0]], PROFILE[strip + corner[1]]))
	surface.generate_normals()
	$Mesh.mesh = surface.commit()
	$Shape.shape = $Mesh.mesh.create_trimesh_shape()


func _point(edges: Array, across: Array) -> Vector3:
	return edges[0].lerp(edges[1], across[0]) * Vector3(1.0, across[1], 1.0)
