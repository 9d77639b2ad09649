local hero
local kept = {}
local limits = { hfoo = 1, hpea = 2, hkni = 3, hrif = 4, ogru = 5, opeo = 6 }

local function harmless()
    for kind, limit in pairs(limits) do
        SetPlayerTechMaxAllowed(Player(0), FourCC(kind), limit)
    end
    local names = {}
    for kind in pairs(limits) do
        names[#names + 1] = kind
    end
    table.sort(names)
    SetUnitUserData(hero, FourCC(names[1]))
    print(os.clock(), tostring(names))
    kept[#kept + 1] = GetUnitLoc(hero)
    local group, watcher = CreateGroup(), CreateTrigger()
    TriggerRegisterUnitEvent(watcher, hero, EVENT_UNIT_DEATH)
    TriggerAddCondition(watcher, Condition(function() return true end))
    TriggerAddAction(watcher, function() DestroyGroup(group) end)
end

local function leak()
    local here = GetUnitLoc(hero) -- FINDING leak
    local timer = CreateTimer() -- FINDING leak
    TimerStart(timer, 0.01, false, function() PauseTimer(timer) end)
    AddLightning("CLPB", false, 0, 0, GetLocationX(here), 100) -- FINDING leak
end

local function die()
    return kept.absent.field -- FINDING dead-thread
end

function main()
    hero = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
    for _, action in ipairs({ harmless, leak, die }) do
        TimerStart(CreateTimer(), 0.1, true, action)
    end
end
