-- What the game adds to the language. It keeps its own references, since maps replace these globals.

---@type fun(name: string, value: number), fun()
local variable_set, test_returned = ...
local error, select, setmetatable, tonumber, tostring, type = error, select, setmetatable, tonumber, tostring, type
local concat, tointeger, unpack_bytes = table.concat, math.tointeger, string.unpack
local GetRandomInt, GetRandomReal, SetRandomSeed = GetRandomInt, GetRandomReal, SetRandomSeed
local DisplayTimedTextToPlayer, GetLocalPlayer = DisplayTimedTextToPlayer, GetLocalPlayer

local PRINTED_SECONDS = 60

_DEBUG = false

---@type fun(code: string): integer
function FourCC(code)
    return (unpack_bytes(">I4", code))
end

---@type fun(default: any): table
function __jarray(default)
    return setmetatable({}, { __index = function() return default end })
end

-- The game's own scripts declare its handle types with this. Ours are fixed, and a script cannot make a
-- handle of another.
---@type fun(name: string, parent: string)
function TypeDefine(name, parent)
    if type(name) ~= "string" or type(parent) ~= "string" then error("TypeDefine takes two type names") end
end

---@type fun(...: any)
function print(...)
    local texts = { ... }
    for index = 1, select("#", ...) do texts[index] = tostring(texts[index]) end
    DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, PRINTED_SECONDS, concat(texts, "    "))
end

---@type fun(value: any, position: integer): integer
local function bound(value, position)
    local problem = tonumber(value) and "number has no integer representation" or "number expected"
    return tointeger(value) or error("bad argument #" .. position .. " to 'random' (" .. problem .. ")")
end

---@type fun(low: integer?, high: integer?): number
function math.random(low, high)
    if low == nil then return GetRandomReal(0, 1) % 1 end
    if high == nil then
        low, high = 1, bound(low, 1)
    else
        low, high = bound(low, 1), bound(high, 2)
    end
    if low > high then error("bad argument to 'random' (interval is empty)") end
    return GetRandomInt(low, high)
end

---@type fun(seed: number)
function math.randomseed(seed)
    SetRandomSeed(tointeger(seed // 1) or 0)
end

-- Only a store through this table raises TriggerRegisterVariableEvent. The editor fills it with
-- `globals(function(_ENV) udg_name = 0.0 end)`.
local watched = {}
globals = setmetatable({}, {
    __index = watched,
    __newindex = function(_, name, value)
        watched[name] = value
        if type(name) == "string" and type(value) == "number" then variable_set(name, value) end
    end,
    __call = function(self, declare) declare(self) end,
})

-- A test that yields leaves its thread, so the thread's end does not show that the test has returned.
---@type fun(test: function)
return function(test)
    test()
    test_returned()
end
