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
        race = chicane.make("ChicaneRace", chicane.race_free, chicane.race_new, track, rules),
        finder = chicane.make(
            "ChicaneNeighbourFinder", chicane.neighbour_finder_free, chicane.neighbour_finder_new, track
        ),
        world = love.physics.newWorld(),
        cars = {},
        drivers = {},
        finishes = {},
        field = ffi.new("ChicaneNeighbour[?]", FIELD),
        neighbours = ffi.new("ChicaneNeighbour[?]", chicane.MAX_NEIGHBOURS),
        positions = ffi.new("ChicanePosition[?]", FIELD),
    }, Game)
    game.lines = ffi.new("const ChicaneLine*[1]", game.line)
    -- LuaJIT has only so many callbacks and never collects one, so this is made once.
    game.on_event = ffi.cast("ChicaneOnEvent", function(event)
        if event.kind == chicane.EVENT_KIND_FINISH then
            table.insert(game.finishes, { racer = event.racer, time = event.race_time })
        end
    end)

    for racer = 0, FIELD - 1 do
        local slot = chicane.get("ChicanePose", chicane.track_grid_slot, track, racer, handling.length)
        chicane.race_enter(game.race, track, chicane.entry_at(slot.at), nil)
        game.cars[racer] = Car.new(game.world, handling, slot)
        local style = chicane.style_varied(racer)
        game.drivers[racer] =
            chicane.make("ChicaneDriver", chicane.driver_free, chicane.driver_new, handling, style, racer)
    end
    return game
end

function Game:standing(racer)
    return self.chicane.get("ChicaneStanding", self.chicane.race_standing, self.race, racer)
end

function Game:info()
    return self.chicane.get("ChicaneRaceInfo", self.chicane.race_info, self.race)
end

function Game:respawn(racer)
    local chicane = self.chicane
    self.cars[racer]:place(chicane.get("ChicanePose", chicane.race_respawn_pose, self.race, self.track, racer))
    chicane.driver_relocate(self.drivers[racer])
end

function Game:survey()
    local chicane = self.chicane
    for racer = 0, FIELD - 1 do
        local motion = chicane.motion_new(self.cars[racer]:motion())
        self.field[racer] = chicane.neighbour_new(racer, motion, self.handling.length, self.handling.width)
        local spot = chicane.get("ChicaneSpot", chicane.race_spot, self.race, self.track, racer)
        chicane.neighbour_finder_update(self.finder, racer, spot.distance)
    end
end

function Game:decide(racer)
    local chicane, driver = self.chicane, self.drivers[racer]
    local situation = chicane.situation_new(self.field[racer].motion, Game.TIME_STEP)
    local info = chicane.get("ChicaneDriverInfo", chicane.driver_info, driver)
    if info.looks_around then
        situation.standing, situation.has_standing = self:standing(racer), true
        situation.neighbours = self.neighbours
        situation.neighbour_count = chicane.get(
            "size_t", chicane.neighbour_finder_neighbours, self.finder, racer, info.sight[0], info.sight[1],
            self.field, FIELD, self.neighbours, chicane.MAX_NEIGHBOURS
        )
    end
    return chicane.get("ChicaneDecision", chicane.driver_drive, driver, self.track, self.lines, 1, situation)
end

-- `players` has the controls of each racer that a person drives.
function Game:step(players)
    self:survey()
    for racer = 0, FIELD - 1 do
        local decision = players[racer] and { controls = players[racer] } or self:decide(racer)
        if decision.wants_respawn then
            self:respawn(racer)
        end
        self.cars[racer]:apply(decision.controls, Game.TIME_STEP)
    end
    self.world:update(Game.TIME_STEP)

    for racer = 0, FIELD - 1 do
        local car = self.cars[racer]
        self.positions[racer] = self.chicane.position_new({ car.body:getPosition() })
        self.positions[racer].teleported, car.was_placed = car.was_placed, false
    end
    self.chicane.race_step(self.race, self.track, self.positions, FIELD, self.on_event, nil)
end

return Game
