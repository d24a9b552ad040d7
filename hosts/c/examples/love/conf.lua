function love.conf(settings)
    local is_headless = false
    for _, argument in pairs(arg) do
        is_headless = is_headless or argument == "--headless"
    end
    settings.window.title, settings.window.width, settings.window.height = "chicane", 1000, 640
    settings.window.msaa = 4
    for _, module in ipairs({ "window", "graphics", "mouse" }) do
        settings.modules[module] = not is_headless
    end
    settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
end
