// Groups, forces, hashtables, and the recycling of handles and strings.
globals
    group outer = null
    hashtable table = null
    location array kept
endglobals

function IsFootman takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == 'hfoo'
endfunction

function Nested takes nothing returns nothing
    local unit mine = GetEnumUnit()
    call ForGroup(outer, function Count)
    call Assert(GetEnumUnit() == mine, "an inner loop changed the outer one's unit")
endfunction

function test_enumerating_replaces_the_members takes nothing returns nothing
    local unit far = Statue(1, 'hfoo', 1000, 0)
    set outer = CreateGroup()
    call Statue(0, 'hfoo', 0, 0)
    call Statue(0, 'hpea', 100, 0)
    call GroupEnumUnitsInRange(outer, 0, 0, 500, null)
    call ForGroup(outer, function Nested)
    call Same(fired, 4, "inner visits")
    call GroupEnumUnitsInRect(outer, Rect(50, -50, 2000, 50), Filter(function IsFootman))
    call Assert(FirstOfGroup(outer) == far and BlzGroupGetSize(outer) == 1, "filtered")
    call GroupEnumUnitsOfType(outer, "footman", null)
    call Same(BlzGroupGetSize(outer), 2, "by type")
    call GroupEnumUnitsInRangeCounted(outer, 0, 0, 5000, null, 2)
    call Same(BlzGroupGetSize(outer), 2, "counted")
endfunction

function test_hidden_units_are_found_by_owner_but_not_by_area takes nothing returns nothing
    local group g = CreateGroup()
    local unit u = Statue(0, 'hfoo', 0, 0)
    call ShowUnit(u, false)
    call GroupEnumUnitsInRange(g, 0, 0, 500, null)
    call Assert(not IsUnitInGroup(u, g), "by area")
    call GroupEnumUnitsOfPlayer(g, Player(0), null)
    call Assert(not GroupAddUnit(g, u), "by owner")
    call RemoveUnit(u)
    call Assert(FirstOfGroup(g) == null, "a removed unit is no member")
endfunction

function NotePlayer takes nothing returns nothing
    call Note(I2S(GetPlayerId(GetEnumPlayer())))
endfunction

function IsLow takes nothing returns boolean
    return GetPlayerId(GetFilterPlayer()) < 4
endfunction

function test_forces takes nothing returns nothing
    local force f = CreateForce()
    call SetPlayerAlliance(Player(1), Player(2), ALLIANCE_PASSIVE, true)
    call ForceEnumAllies(f, Player(1), null)
    call ForForce(f, function NotePlayer)
    call ForceEnumEnemies(f, Player(1), Filter(function IsLow))
    call ForceRemovePlayer(f, Player(0))
    call ForceAddPlayer(f, Player(7))
    call ForForce(f, function NotePlayer)
    call Traced("1237")
    call Assert(IsPlayerInForce(Player(7), f) and not IsPlayerInForce(Player(1), f), "membership")
endfunction

function test_a_hashtable_holds_one_value_of_each_kind takes nothing returns nothing
    local timer t = CreateTimer()
    set table = InitHashtable()
    call SaveInteger(table, 1, -2, 5)
    call SaveReal(table, 1, -2, 0.5)
    call SaveStr(table, 1, -2, "s")
    call SaveTimerHandle(table, 1, -2, t)
    call SaveBoolean(table, 2, 0, true)
    call Near(LoadInteger(table, 1, -2) + LoadReal(table, 1, -2), 5.5, 0, "numbers")
    call Assert(LoadStr(table, 1, -2) == "s" and LoadTimerHandle(table, 1, -2) == t, "a string and a handle")
    call RemoveSavedInteger(table, 1, -2)
    call Assert(HaveSavedReal(table, 1, -2) and not HaveSavedInteger(table, 1, -2), "after removing one")
    call DestroyTimer(t)
    call Assert(LoadTimerHandle(table, 1, -2) == null, "a destroyed object")
    call FlushChildHashtable(table, 1)
    call Assert(LoadStr(table, 1, -2) == null and LoadBoolean(table, 2, 0), "after flushing one parent")
endfunction

function Churn takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i == 100
        call RemoveLocation(Location(0, 0))
        set i = i + 1
    endloop
endfunction

function test_handle_numbers_are_reused_but_never_while_held takes nothing returns nothing
    local location mine = Location(0, 0)
    local integer i = 0
    set kept[9] = Location(0, 0)
    call RemoveLocation(mine)
    call RemoveLocation(kept[9])
    call TimerStart(CreateTimer(), 0.05, true, function Churn)
    call Wait(5)
    call Assert(GetHandleId(Location(0, 0)) - 0x100000 < 2000, "10,000 short-lived handles used up the numbers")
    loop
        exitwhen i == 2000
        call Location(1, 1)
        set i = i + 1
    endloop
    call Near(GetLocationX(mine) + GetLocationX(kept[9]), 0, 0, "a stale handle reached a new location")
endfunction

function Babble takes nothing returns nothing
    local string s = I2S(fired)
    local integer i = 0
    call Count()
    loop
        exitwhen i == 300
        set s = s + "0123456789"
        set i = i + 1
    endloop
endfunction

function test_stored_strings_outlive_collections takes nothing returns nothing
    set table = InitHashtable()
    call SaveStr(table, 0, 0, "number " + I2S(12345))
    call TimerStart(CreateTimer(), 0.05, true, function Babble)
    call Wait(1.5)
    call Same(S2I(SubString(LoadStr(table, 0, 0), 7, 12)), 12345, "the stored string")
endfunction

// Makes most of a megabyte of strings that nothing keeps, without waiting.
function Litter takes nothing returns string
    local string s
    local integer i = 0
    loop
        exitwhen i == 8000
        set s = "a line that is thrown away at once, number " + I2S(i)
        set i = i + 1
    endloop
    return s
endfunction

function LitterInside takes nothing returns nothing
    call Litter()
endfunction

function test_a_long_thread_keeps_the_strings_that_it_still_holds takes nothing returns nothing
    local string array list
    local string held = "in a local, " + I2S(11)
    set list[3] = "in an array, " + I2S(22)
    set table = InitHashtable()
    call SaveStr(table, 0, 0, "in a table, " + I2S(33))
    call Note("in a global, " + I2S(44))
    call Assert(I2S(55) + Litter() == "55a line that is thrown away at once, number 7999", "an operand")
    call ExecuteFunc("LitterInside")
    call Assert(held == "in a local, 11" and list[3] == "in an array, 22", "variables")
    call Assert(LoadStr(table, 0, 0) == "in a table, 33", "a hashtable")
    call Traced("in a global, 44")
endfunction

function test_small_and_large_child_keys_behave_alike takes nothing returns nothing
    local integer key = -3
    set table = InitHashtable()
    loop
        exitwhen key == 70
        call Assert(not HaveSavedInteger(table, 7, key), "before saving " + I2S(key))
        call SaveInteger(table, 7, key, key)
        if ModuloInteger(key, 3) == 0 then
            call RemoveSavedInteger(table, 7, key)
            call RemoveSavedInteger(table, 7, key)
        endif
        set key = key + 1
    endloop
    call Wait(0.1)
    loop
        set key = key - 1
        exitwhen key < -3
        call Assert(HaveSavedInteger(table, 7, key) == (ModuloInteger(key, 3) != 0), "having " + I2S(key))
        call Same(LoadInteger(table, 7, key), IntegerTertiaryOp(ModuloInteger(key, 3) == 0, 0, key), "the value")
    endloop
endfunction
