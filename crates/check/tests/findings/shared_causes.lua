-- Faults that share a source or a wrapper are found one by one.
local me, made = GetLocalPlayer(), Location
function Location(x, y) return made(x, y) end

local function tick()
    Location(0, 0) -- FINDING leak
    Location(1, 1) -- FINDING leak
    for _, gold in pairs({ a = 1, b = 2, c = 3 }) do
        AdjustPlayerStateBJ(gold, Player(0), PLAYER_STATE_RESOURCE_GOLD)
    end
end

function main()
    local group = CreateGroup()
    GroupAddUnit(group, CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0))
    if me == Player(1) then
        GroupPickRandomUnit(group) -- FINDING desync
    end
    if me == Player(0) then
        SetRandomSeed(1) -- FINDING desync
    end
    TimerStart(CreateTimer(), 0.1, true, tick)
end
