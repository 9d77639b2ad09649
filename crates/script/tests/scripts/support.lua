-- Runs before every Lua test file: muster test support.lua FILE
trace = ""

function Note(mark)
    trace = trace .. tostring(mark)
end

function Same(actual, expected)
    Assert(actual == expected, "expected " .. tostring(expected) .. ", got " .. tostring(actual))
end

function Refused(part, call, ...)
    local succeeded, message = pcall(call, ...)
    Assert(not succeeded and message:find(part, 1, true), "expected the error " .. part .. ", got " .. tostring(message))
end

function Footman()
    return CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
end

function Triggered(...)
    local trigger = CreateTrigger()
    for _, action in ipairs { ... } do TriggerAddAction(trigger, action) end
    return trigger
end

-- Makes enough handles that their numbers are recycled, and waits for that.
function Recycle()
    for _ = 1, 5000 do RemoveLocation(Location(0, 0)) end
    TriggerSleepAction(0.05)
end
