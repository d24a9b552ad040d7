@tool
class_name ChicaneStyle
extends Resource
## How a computer driver drives. Where a setting is 0, as it says, it has none.

## How much the front of the field is held back.
enum Difficulty { EASY, MEDIUM, HARD }

const Space := preload("space.gd")

## At 1 it drives at the limit, at 0 a tenth slower.
@export_range(0.0, 1.0) var skill := 0.95
## At 1 it makes no mistakes, at 0 about one in ten seconds.
@export_range(0.0, 1.0) var consistency := 0.95
## Shorter margins in traffic, earlier passes and firmer defence.
@export_range(0.0, 1.0) var aggression := 0.3
## How far its own path strays from the line.
@export_range(0.0, 1.0) var jitter := 0.3
## Seconds that it takes to get going, and that it adds to its gap in traffic.
@export_range(0.0, 5.0) var reaction_time := 0.2

@export_group("Pace")
## The share of the ideal speeds that it drives at.
@export_range(0.01, 2.0) var pace := 1.0
## The limiter on the front of the field.
@export var difficulty := Difficulty.HARD
## Seconds that a lap should take, or 0.
@export var target_lap := 0.0
## How strongly it waits for the player, or catches up.
@export_range(0.0, 1.0) var catch_up := 0.0
## The most of its speed that waiting takes off.
@export_range(0.0, 0.9) var hold_back := 0.15
## Whether it pushes or eases off by its gaps and the laps left.
@export var strategy := true
## Whether it picks one of the lines for each lap.
@export var line_choice := true
## Whether it slows where it ran wide, and speeds up where it had room.
@export var learning := false

@export_group("Waypoints")
## The waypoint that it heads for first, or -1 for the next one ahead.
@export var start_waypoint := -1
## How near counts as reaching one that has no radius, or 0.
@export var arrival_radius := 0.0
## Whether it stops at the last.
@export var stop_at_end := false

@export_group("Weapon", "weapon_")
## The farthest that a target may be, or 0. See [signal ChicaneRace.fired].
@export var weapon_range := 0.0
## The nearest.
@export var weapon_min_range := 0.0
## The shot's speed, on top of the shooter's.
@export var weapon_shot_speed := 50.0
## The least number of seconds between shots.
@export var weapon_cooldown := 3.0


## One member of a mixed field of good drivers. Each number gives another.
static func varied(number: int) -> ChicaneStyle:
	var style := ChicaneStyle.new()
	var settings: Dictionary = ChicaneNative.varied_style(number)
	for setting: String in settings:
		if settings[setting] is float or settings[setting] is bool:
			style.set(setting, settings[setting])
	return style


## All of its settings, under the library's names.
func to_dictionary() -> Dictionary:
	var settings := Space.exports_of(self, ChicaneStyle)
	var weapon := {}
	for setting: String in settings.keys():
		if setting.begins_with("weapon_"):
			weapon[setting.trim_prefix("weapon_")] = settings[setting]
			settings.erase(setting)
	settings.weapon = weapon
	settings.difficulty = Space.variant_name(Difficulty, difficulty)
	var is_set := {
		"weapon": weapon_range > 0.0,
		"target_lap": target_lap > 0.0,
		"arrival_radius": arrival_radius > 0.0,
		"start_waypoint": start_waypoint >= 0,
	}
	for setting: String in is_set:
		if not is_set[setting]:
			settings[setting] = null
	return settings
