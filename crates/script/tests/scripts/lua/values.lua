function test_numbers_are_converted_or_refused()
    Same(I2S(3.0), "3")
    Same(I2S("12"), "12")
    Same(math.type(I2R(2)), "float")
    Same(math.type(R2I(2)), "integer")
    Refused("bad argument #1 to 'I2S' (number has no integer representation)", I2S, 1.5)
    Refused("bad argument #1 to 'I2S' (number expected, got nil)", I2S, nil)
    Refused("bad argument #2 to 'SetUnitX' (number expected, got no value)", SetUnitX, Footman())
    Refused("values.lua:9: bad argument #1 to 'R2S' (number expected, got unit)", function() R2S(Footman()) end)
end

function test_strings_are_bytes_and_null_is_empty()
    Same(StringLength("\xff\0a"), 3)
    Same(SubString(1234, 1, 3), "23")
    Same(StringLength(nil), 0)
    Same(LoadStr(InitHashtable(), 0, 0), "")
    Refused("string expected, got nil", S2I, nil)
end

function test_a_native_that_returns_nothing_has_no_results()
    Same(select("#", KillUnit(nil)), 0)
    Same(select("#", GetTriggerUnit()), 1)
    Same(GetTriggerUnit(), nil)
    Same(GetUnitTypeId("not a unit"), 0)
end

function test_a_handle_is_the_same_value_under_any_type()
    local unit, store = Footman(), InitHashtable()
    SaveWidgetHandle(store, 0, 0, unit)
    Same(LoadWidgetHandle(store, 0, 0), unit)
    Same(({ [unit] = "found" })[LoadUnitHandle(store, 0, 0)], "found")
    Same(type(unit), "userdata")
    Same(tostring(unit), ("unit: %016X"):format(GetHandleId(unit)))
    local trigger = Triggered(function() Note(GetTriggerEventId() == EVENT_UNIT_DEATH) end)
    TriggerRegisterUnitEvent(trigger, unit, EVENT_UNIT_DEATH)
    KillUnit(unit)
    Same(trace, "true")
end

function test_the_constant_numbered_zero_is_not_nil()
    Same(GetHandleId(PLAYER_COLOR_RED), 0)
    Same(ConvertPlayerColor(0), PLAYER_COLOR_RED)
    Assert(PLAYER_COLOR_RED ~= nil and PLAYER_COLOR_RED ~= ATTACK_TYPE_NORMAL, "constants of two types differ")
end

function test_the_games_own_globals()
    Same(FourCC("hfoo"), 0x68666f6f)
    Refused("data string too short", FourCC, "abc")
    local counts = __jarray(7)
    counts[1] = 1
    Same(counts[1] + counts[100000], 8)
    Same(rawget(counts, 100000), nil)
    Same(_DEBUG, false)
    Same(UnitAlive(Footman()), true)
end

function test_random_numbers_come_from_the_games_generator()
    SetRandomSeed(5)
    local expected = { GetRandomInt(1, 1000), GetRandomInt(-9, 9), GetRandomReal(0, 1) }
    math.randomseed(5)
    Same(math.random(1000), expected[1])
    Same(math.random(-9, 9), expected[2])
    Same(math.random(), expected[3])
    Refused("interval is empty", math.random, 0)
end

function test_the_clock_is_game_time()
    local before = os.clock()
    TriggerSleepAction(0.25)
    Same(os.clock() - before, 0.25)
end
