-- The game's physics: a Box2D body with an engine, and tyres that grip only so much.

local Car = {}
Car.__index = Car

local function within(value, limit)
    return math.max(-limit, math.min(limit, value))
end

function Car.new(world, handling)
    local car = setmetatable({ handling = handling, wheel = 0 }, Car)
    car.body = love.physics.newBody(world, 0, 0, "dynamic")
    love.physics.newFixture(car.body, love.physics.newRectangleShape(handling.length, handling.width)):setFriction(0)
    return car
end

function Car:place(pose)
    self.body:setPosition(pose.at.x, pose.at.y)
    self.body:setAngle(math.atan2(pose.facing.y, pose.facing.x))
    self.body:setLinearVelocity(0, 0)
    self.wheel = 0
end

function Car:apply(controls, seconds)
    local handling, body = self.handling, self.body
    local forward, sideways = body:getLocalVector(body:getLinearVelocity())
    forward = within(forward + controls.throttle * handling.acceleration * seconds, handling.top_speed)
    forward = forward - within(forward, controls.brake * handling.braking * seconds)
    sideways = sideways - within(sideways, 1.2 * handling.grip * seconds)
    body:setLinearVelocity(body:getWorldVector(forward, sideways))

    self.wheel = self.wheel + within(controls.steer - self.wheel, seconds / handling.steer_time)
    local most_turn = 1.1 * handling.grip / math.max(math.abs(forward), 1)
    body:setAngularVelocity(within(forward * self.wheel / handling.turn_radius, most_turn))
end

-- Its position, velocity and facing.
function Car:motion()
    return { self.body:getPosition() }, { self.body:getLinearVelocity() }, { self.body:getWorldVector(1, 0) }
end

return Car
