function test_a_destroyed_handle_keeps_its_number_only_while_lua_holds_it()
    local held, dropped = CreateGroup(), CreateGroup()
    local number = GetHandleId(dropped)
    DestroyGroup(held)
    DestroyGroup(dropped)
    local wrappers = setmetatable({ [dropped] = "stale" }, { __mode = "k" })
    dropped = nil
    Recycle()
    Same(next(wrappers), nil)
    local reused = false
    for _ = 1, 100 do
        local new = GetHandleId(CreateGroup())
        Assert(new ~= GetHandleId(held), "a held number is not used again")
        reused = reused or new == number
    end
    Same(reused, true)
end

function test_a_live_handle_stays_in_a_weak_table()
    local wrappers = setmetatable({ [Player(3)] = { name = "kept" } }, { __mode = "k" })
    Recycle()
    Same(wrappers[Player(3)].name, "kept")
end

function test_the_engine_keeps_its_functions_and_then_lets_them_go()
    local weak, timer = setmetatable({}, { __mode = "v" }), CreateTimer()
    local function noting(name)
        weak[name] = function() Note(name) return true end
        return weak[name]
    end
    local trigger = Triggered(noting("action"))
    TriggerAddCondition(trigger, Condition(noting("condition")))
    TimerStart(timer, 9, false, noting("replaced"))
    TimerStart(timer, 0.125, false, noting("timer"))
    ForForce(bj_FORCE_PLAYER[0], noting("visited"))
    local sleeping = Triggered(function() TriggerSleepAction(0.1) end, noting("pending"))
    TriggerExecute(sleeping)
    TriggerClearActions(sleeping)
    trace = ""
    Recycle()
    Same(weak.replaced or weak.visited, nil)
    ConditionalTriggerExecute(trigger)
    TriggerSleepAction(0.1)
    Same(trace, "conditionactionpendingtimer")
end

function test_finalisers_run_between_steps_and_can_call_natives()
    local unit = Footman()
    local function abandon() setmetatable({}, { __gc = function() KillUnit(unit) end }) end
    coroutine.wrap(abandon)()
    Recycle()
    Same(UnitAlive(unit), false)
end
