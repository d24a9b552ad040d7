-- Six karts with Box2D physics. With --headless it races at full speed and prints the results; with
-- --screenshot it draws one frame from mid-race into LÖVE's save folder.

local ffi = require("ffi")
local Game = require("game")
local View = require("view")

local PLAYER = Game.FIELD - 1
local LONGEST_RACE = 300

local game, view, time_owed

local function load_chicane()
    local host = love.filesystem.getSource() .. "/../.."
    local name = ({ Windows = "chicane.dll", OSX = "libchicane.dylib" })[ffi.os] or "libchicane.so"
    local library = os.getenv("CHICANE_LIBRARY") or host .. "/target/release/" .. name
    return require("chicane").load(host .. "/include/chicane.h", library)
end

local function run_until(seconds)
    while not game:info().is_over and game:info().time < seconds do
        game:step(0, 0)
    end
end

local function print_results()
    for place, finish in ipairs(game.finishes) do
        local time = game.chicane.format_time(finish.time)
        print(("%d. racer %d in %s"):format(place, finish.racer, ffi.string(time.text)))
    end
end

local function key(name)
    return love.keyboard.isDown(name) and 1 or 0
end

function love.load(arguments)
    game, time_owed = Game.new(load_chicane()), 0
    if not love.graphics then
        run_until(LONGEST_RACE)
        print_results()
        return love.event.quit(#game.finishes == Game.FIELD and 0 or 1)
    end
    view = View.new(game, PLAYER)
    if arguments[1] == "--screenshot" then
        run_until(18)
        love.graphics.captureScreenshot(function(image)
            image:encode("png", "chicane.png")
            love.event.quit(0)
        end)
    end
end

function love.update(seconds)
    time_owed = math.min(time_owed + seconds, 0.25)
    while view and time_owed >= Game.TIME_STEP do
        game:step(key("up") - key("down"), key("right") - key("left"))
        time_owed = time_owed - Game.TIME_STEP
    end
end

function love.keypressed(name)
    if name == "r" then
        game.chicane.field_respawn(game.field, PLAYER)
    elseif name == "up" or name == "down" or name == "left" or name == "right" then
        game.chicane.field_hand_to_player(game.field, PLAYER)
    elseif name == "escape" then
        love.event.quit()
    end
end

function love.draw()
    view:draw()
end

-- LÖVE's own handler waits for a person, and exits with 0 when there is no window.
function love.errorhandler(message)
    io.stderr:write(debug.traceback("error: " .. tostring(message), 2), "\n")
    os.exit(1)
end
