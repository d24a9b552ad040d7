-- A race in pixels, with y down: chicane's "left" is then a turn to the right on the screen.

local ffi = require("ffi")
local Car = require("car")

local FIELD, LAPS, TICK_RATE, PIXELS_PER_METRE = 6, 3, 60, 9

local Game = { TIME_STEP = 1 / TICK_RATE, FIELD = FIELD, LAPS = LAPS }
Game.__index = Game

local function build_track(chicane)
    local layout, points = chicane.layout_circuit(), 120
    local road = ffi.new("ChicaneRoadPoint[?]", points)
    for i = 0, points - 1 do
        local angle = 2 * math.pi * i / points
        local dip = 150 * math.max(0, -math.cos(angle)) ^ 6
        road[i] = chicane.road_point_new({ 570 + 360 * math.sin(angle), 320 + 245 * math.cos(angle) + dip }, 42, 42)
    end
    layout.road, layout.road_count = road, points
    local track = chicane.make("ChicaneTrack", chicane.track_free, chicane.layout_build, layout)
    return track, road -- A pointer in the layout does not keep `road` from being collected; returning it does.
end

function Game.new(chicane)
    local handling = chicane.handling_scaled(chicane.handling_kart(), PIXELS_PER_METRE)
    local track, plan, rules = build_track(chicane), chicane.optimiser_plan_new(), chicane.rules_laps(LAPS)
    rules.tick_rate, rules.countdown = TICK_RATE, 3
    local game = setmetatable({
        chicane = chicane,
        handling = handling,
        track = track,
        line = chicane.make("ChicaneLine", chicane.line_free, chicane.optimiser_plan_build, plan, track, handling),
        field = chicane.make("ChicaneField", chicane.field_free, chicane.field_new, track, rules),
        world = love.physics.newWorld(),
        cars = {},
        keyboard = chicane.keyboard_new(),
        finishes = {},
        conditions = ffi.new("ChicaneCondition[?]", FIELD),
    }, Game)
    game.race, game.lines = chicane.field_race(game.field), ffi.new("const ChicaneLine*[1]", game.line)
    -- LuaJIT has only so many callbacks and never collects one, so this is made once.
    game.on_event = ffi.cast("ChicaneOnEvent", function(event)
        if event.kind == chicane.EVENT_KIND_FINISH then
            table.insert(game.finishes, { racer = event.racer, time = event.race_time })
        end
    end)

    for racer = 0, FIELD - 1 do
        local style = chicane.style_varied(racer)
        local driver = chicane.make("ChicaneDriver", chicane.driver_free, chicane.driver_new, handling, style, racer)
        chicane.field_enter(game.field, track, driver, chicane.contender_new(), nil)
        game.cars[racer] = Car.new(game.world, handling)
    end
    return game
end

function Game:standing(racer)
    return self.chicane.get("ChicaneStanding", self.chicane.race_standing, self.race, racer)
end

function Game:info()
    return self.chicane.get("ChicaneRaceInfo", self.chicane.race_info, self.race)
end

-- `pedal` and `turn` are the player's keys, each -1, 0 or 1.
function Game:step(pedal, turn)
    local chicane = self.chicane
    local commands = chicane.list("ChicaneCommand", chicane.field_commands, self.field)
    for racer = 0, FIELD - 1 do
        local car, command = self.cars[racer], commands[racer]
        if command.kind == chicane.COMMAND_KIND_PLACE then
            car:place(command.pose)
        elseif command.kind == chicane.COMMAND_KIND_PLAYER then
            local motion = chicane.motion_new(car:motion())
            car:apply(chicane.get(
                "ChicaneControls", chicane.keyboard_controls, self.keyboard, pedal, turn, motion, self.handling,
                Game.TIME_STEP
            ), Game.TIME_STEP)
        else
            car:apply(command.controls, Game.TIME_STEP)
        end
    end
    self.world:update(Game.TIME_STEP)

    for racer = 0, FIELD - 1 do
        self.conditions[racer] = chicane.condition_new(chicane.motion_new(self.cars[racer]:motion()))
    end
    chicane.field_step(self.field, self.track, self.lines, 1, self.conditions, FIELD, nil, self.on_event, nil)
end

return Game
