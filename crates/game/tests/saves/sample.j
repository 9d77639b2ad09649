// A little of everything that a save must hold, all of it under way two seconds in.
globals
    integer entered = 0
endglobals

function IsFootman takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == 'hfoo'
endfunction

function Enter takes nothing returns nothing
    set entered = entered + 1
endfunction

function main takes nothing returns nothing
    local hashtable table = InitHashtable()
    local region zone = CreateRegion()
    local trigger watcher = CreateTrigger()
    local unit caster = CreateUnit(Player(0), 'Hamg', -1200, 900, 0)
    local string word = "ke" + "pt"
    call InitBlizzard()
    call SaveInteger(table, 1, 2, 42)
    call RegionAddRect(zone, Rect(700, -1500, 1500, -900))
    call TriggerRegisterEnterRegion(watcher, zone, Filter(function IsFootman))
    call TriggerAddAction(watcher, function Enter)
    call IssuePointOrder(CreateUnit(Player(0), 'hfoo', -500, -1200, 0), "move", 1000, -1200)
    call CreateUnit(Player(0), 'hrif', -1500, -600, 0)
    call CreateUnit(Player(1), 'hhou', -1200, -600, 0)
    call UnitAddAbility(caster, 'ANrc')
    call IssuePointOrder(caster, "rainofchaos", -300, 900)
    call TriggerSleepAction(8)
    set word = word + " " + I2S(LoadInteger(table, 1, 2)) + ", " + I2S(entered) + " entered, "
    set word = word + I2S(CountLivingPlayerUnitsOfTypeId('ninf', Player(0))) + " infernals"
    call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, "woke with " + word)
endfunction
