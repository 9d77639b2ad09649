-- Desyncs that start from the ways in which Lua VMs differ, and from GetLocalPlayer.
local hero
local state = {}

local function after(seconds, action)
    TimerStart(CreateTimer(), seconds, false, action)
end

local function branch()
    if state.isHost then -- CAUSE
        KillUnit(CreateUnit(Player(0), FourCC("hpea"), 0, 0, 0)) -- FINDING desync
    end
end

local function order()
    local kinds = { hfoo = 1, hpea = 2, hkni = 3, hrif = 4, ogru = 5, opeo = 6 }
    for kind in pairs(kinds) do -- CAUSE
        CreateUnit(Player(0), FourCC(kind), 500, 500, 0) -- FINDING desync
    end
end

local function clock()
    local now = os.clock() -- CAUSE
    SetUnitFacing(hero, now) -- FINDING desync
end

local function collection()
    setmetatable({}, {
        __gc = function()
            GetRandomInt(1, 6) -- FINDING desync
        end,
    })
end

function main()
    hero = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
    state.isHost = GetLocalPlayer() == Player(0) -- CAUSE
    after(0.05, branch)
    after(0.1, order)
    after(0.15, clock)
    after(0.2, collection)
end
