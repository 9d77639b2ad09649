function test_a_sleep_suspends_every_coroutine_and_holds_up_later_actions()
    local function slowly(letter)
        TriggerSleepAction(0.025)
        return letter:upper()
    end
    local function first() Note(select(2, pcall(coroutine.wrap(string.gsub), "ab", ".", slowly))) end
    TriggerExecute(Triggered(first, function() Note("second") end))
    Note("-")
    TriggerSleepAction(0.1)
    Same(trace, "-ABsecond")
end

function test_a_helper_can_wait()
    local before = os.clock()
    PolledWait(0.2)
    Assert(os.clock() - before >= 0.2, "time passed")
end

function test_a_timer_can_resume_a_thread_that_yielded()
    local waiting = coroutine.running()
    TimerStart(CreateTimer(), 0.05, false, function() coroutine.resume(waiting, "woken") end)
    Same(coroutine.yield(), "woken")
end

function test_a_filter_passes_anything_true_and_a_dead_one_nothing()
    Footman()
    local function count(filter) return CountUnitsInGroup(GetUnitsOfPlayerMatching(Player(0), Filter(filter))) end
    Same(count(function() return 0 end), 1)
    Same(count(function() end), 0)
    Same(count(function() error("dies") end), 0)
end

function test_each_condition_is_a_new_handle_that_can_be_destroyed()
    local function never() return false end
    local first, second, group = Condition(never), Condition(never), CreateGroup()
    Assert(first ~= second, "two handles")
    Footman()
    DestroyCondition(first)
    GroupEnumUnitsOfPlayer(group, Player(0), first)
    Same(BlzGroupGetSize(group), 1)
    GroupEnumUnitsOfPlayer(group, Player(0), second)
    Same(BlzGroupGetSize(group), 0)
end

function test_execute_func_finds_a_global()
    function Later() Note("a") TriggerSleepAction(0) Note("c") end
    ExecuteFunc("Later")
    Note("b")
    TriggerSleepAction(0.05)
    Same(trace, "abc")
end

function test_only_the_globals_table_raises_variable_events()
    globals(function(_ENV) udg_Event = 0.0 end)
    TriggerRegisterVariableEvent(Triggered(function() Note(globals.udg_Event) end), "udg_Event", GREATER_THAN, 1)
    globals.udg_Event = 1
    globals.udg_Event = 2.5
    globals.udg_Event = 2.5
    udg_Event = 3
    TriggerSleepAction(0)
    globals.udg_Event = 4
    Same(trace, "2.54")
end

function test_helpers_call_what_the_map_has_put_in_place()
    local original = CreateUnit
    function CreateUnit(...)
        Note("hooked")
        return original(...)
    end
    bj_lastCreatedUnit = nil
    CreateUnitAtLocSaveLast(Player(0), FourCC("hfoo"), Location(0, 0), 0)
    Same(trace, "hooked")
    Same(GetUnitTypeId(GetLastCreatedUnit()), FourCC("hfoo"))
end

function test_a_preload_file_can_hold_lua()
    PreloadGenClear()
    Preload('")\nendfunction\n//! beginusercode\nNote("from the file") --[[')
    Preload(']]\n//!endusercode\nfunction rest takes nothing returns nothing\n//')
    PreloadGenEnd("save.txt")
    Preloader("save.txt")
    Same(trace, "from the file")
end
