-- Loads chicane's shared library into LuaJIT, from the same header that C uses.
--
--   local chicane = require("chicane").load(header_path, library_path)
--
-- `chicane.race_step` is then `chicane_race_step`, and `chicane.MAX_RACERS` is `CHICANE_MAX_RACERS`. A call that
-- fails raises an error with the library's message.

local ffi = require("ffi")

local loader = {}

-- The header as LuaJIT can read it, which is with no preprocessor.
function loader.declarations(header_path)
    local file = assert(io.open(header_path))
    local text = file:read("*a"):gsub("\r", "")
    file:close()
    text = text:gsub("#ifdef __cplusplus.-#endif", ""):gsub("//[^\n]*", "")
    return (text:gsub("#define (%S+) (%d+)", "enum { %1 = %2 };"):gsub("#[^\n]*", ""))
end

function loader.load(header_path, library_path)
    ffi.cdef(loader.declarations(header_path))
    local library = ffi.load(library_path)
    local chicane = { library = library }

    local function checked(result)
        if ffi.istype("ChicaneResult", result) and result ~= library.CHICANE_RESULT_OK then
            error(ffi.string(library.chicane_error_message()), 2)
        end
        return result
    end

    checked(library.chicane_use_header(library.CHICANE_HEADER_ID))

    -- Calls a function whose last argument is where it puts a value of `type`, and returns that value.
    function chicane.get(type, call, ...)
        local arguments, count = { ... }, select("#", ...) + 1
        arguments[count] = ffi.new(type .. "[1]")
        call(unpack(arguments, 1, count))
        return ffi.new(type, arguments[count][0])
    end

    -- The same for a handle, which is freed when it is collected.
    function chicane.make(type, free, call, ...)
        return ffi.gc(chicane.get(type .. "*", call, ...), free)
    end

    -- The same for a list. Returns it, counted from 0, and its length.
    function chicane.list(type, call, handle)
        local count = ffi.new("size_t[1]")
        call(handle, nil, 0, count)
        local items = ffi.new(type .. "[?]", count[0])
        call(handle, items, count[0], count)
        return items, tonumber(count[0])
    end

    -- LuaJIT cannot pass so large a struct by value.
    function chicane.handling_scaled(handling, factor)
        return chicane.get("ChicaneHandling", chicane.handling_copy_scaled, handling, factor)
    end

    return setmetatable(chicane, {
        __index = function(_, name)
            if name:match("^%u") then
                chicane[name] = library["CHICANE_" .. name]
            else
                local call = library["chicane_" .. name]
                chicane[name] = function(...)
                    return checked(call(...))
                end
                -- Compiled code may not call a C function that calls back into Lua.
                jit.off(chicane[name])
            end
            return chicane[name]
        end,
    })
end

return loader
