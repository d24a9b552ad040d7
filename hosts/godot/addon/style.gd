@tool
class_name ChicaneStyle
extends "generated/style.gd"
## How a computer driver drives.


## One member of a mixed field of good drivers. Each number gives another.
static func varied(number: int) -> ChicaneStyle:
	var style := ChicaneStyle.new()
	var settings: Dictionary = ChicaneNative.varied_style(number)
	for setting: String in settings:
		if settings[setting] is float or settings[setting] is bool:
			style.set(setting, settings[setting])
	return style
