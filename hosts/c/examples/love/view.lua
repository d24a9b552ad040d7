-- Draws the track, the cars and the standings.

local ffi = require("ffi")

local COLOURS = {
    [0] = { 0.95, 0.3, 0.25 }, { 0.3, 0.6, 1 }, { 0.4, 0.85, 0.4 }, { 0.85, 0.5, 1 }, { 1, 0.6, 0.2 }, { 1, 0.95, 0.3 },
}

local View = {}
View.__index = View

function View.new(game, player)
    local view = setmetatable({ game = game, player = player }, View)
    view.road, view.road_count = game.chicane.list("ChicaneRoadPoint", game.chicane.track_road, game.track)
    view.line, view.line_count = game.chicane.list("ChicaneLinePoint", game.chicane.line_points, game.line)
    view.start = game.chicane.get("ChicaneSection", game.chicane.track_section, game.track, 0)
    love.graphics.setNewFont(14)
    love.graphics.setBackgroundColor(0.13, 0.26, 0.18)
    return view
end

function View:draw_track()
    for _, layer in ipairs({ { shade = 0.85, extra = 3 }, { shade = 0.22, extra = 0 } }) do
        love.graphics.setColor(layer.shade, layer.shade, layer.shade)
        for i = 0, self.road_count - 1 do
            local from, to = self.road[i], self.road[(i + 1) % self.road_count]
            love.graphics.setLineWidth(from.left + from.right + 2 * layer.extra)
            love.graphics.line(from.at.x, from.at.y, to.at.x, to.at.y)
            love.graphics.circle("fill", from.at.x, from.at.y, from.left + layer.extra)
        end
    end
    for i = 0, self.line_count - 1 do
        local share = self.line[i].speed / self.game.handling.top_speed
        love.graphics.setColor(1.4 - share, share, 0.3, 0.7)
        love.graphics.circle("fill", self.line[i].at.x, self.line[i].at.y, 1.5)
    end
    local at, way, half = self.start.at, self.start.direction, self.start.left
    love.graphics.setColor(1, 1, 1)
    love.graphics.setLineWidth(4)
    love.graphics.line(at.x - way.y * half, at.y + way.x * half, at.x + way.y * half, at.y - way.x * half)
end

function View:draw_cars()
    local length, width = self.game.handling.length / 2, self.game.handling.width / 2
    for racer, car in pairs(self.game.cars) do
        love.graphics.setColor(COLOURS[racer])
        love.graphics.polygon("fill", car.body:getWorldPoints(
            -length, -width, length / 2, -width, length, 0, length / 2, width, -length, width
        ))
    end
end

function View:draw_standings()
    local game, own = self.game, self.game:standing(self.player)
    for racer = 0, game.FIELD - 1 do
        local standing = game:standing(racer)
        local name = racer == self.player and "you" or "car " .. racer
        local gap = standing.has_gap_to_leader and ("+%.1f"):format(standing.gap_to_leader.seconds) or ""
        love.graphics.setColor(COLOURS[racer])
        love.graphics.print(("%d  %s  %s"):format(standing.place, name, gap), 16, 30 + 20 * standing.place)
    end
    local clock = game.chicane.format_time(game:info().time)
    local warning = own.wrong_way and "WRONG WAY" or own.missed_gate and "MISSED A GATE" or ""
    love.graphics.setColor(1, 1, 1)
    love.graphics.print(("lap %d/%d   %s   %s"):format(own.lap, game.LAPS, ffi.string(clock.text), warning), 16, 16)
    love.graphics.print("arrows: take over the yellow car\nR: respawn", 16, 590)
end

function View:draw()
    self:draw_track()
    self:draw_cars()
    self:draw_standings()
end

return View
