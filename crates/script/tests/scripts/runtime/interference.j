// Scripts that interfere with what units are doing.
globals
    unit actor = null
endglobals

function On takes playerunitevent what, integer owner, code action returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(owner), what, null)
    call TriggerAddAction(t, action)
endfunction

function AttackAgain takes nothing returns nothing
    call IssueTargetOrder(actor, "attack", subject)
endfunction

function test_repeating_an_attack_order_costs_no_blows takes nothing returns nothing
    set actor = Spawn(0, 'hfoo', 0, 0)
    set subject = Statue(1, 'hfoo', 100, 0)
    call TriggerRegisterUnitEvent(Counter(), subject, EVENT_UNIT_DAMAGED)
    call TimerStart(CreateTimer(), 0.25, true, function AttackAgain)
    call Wait(5)
    call Same(fired, 4, "blows, 1.35 s apart")
endfunction

function test_a_cancelled_swing_costs_no_cooldown takes nothing returns nothing
    set actor = Spawn(0, 'hfoo', 0, 0)
    set subject = Statue(1, 'hfoo', 100, 0)
    call AttackAgain()
    call Wait(0.3)
    call IssueImmediateOrder(actor, "stop")
    call AttackAgain()
    call Wait(0.6)
    call Assert(Lost(subject) > 0, "no blow")
endfunction

function StopAndAttack takes nothing returns nothing
    call Count()
    call IssueImmediateOrder(actor, "stop")
    call AttackAgain()
endfunction

function test_an_order_inside_a_blow_does_not_give_its_cooldown_back takes nothing returns nothing
    set actor = Spawn(0, 'hfoo', 0, 0)
    set subject = Statue(1, 'hfoo', 100, 0)
    call On(EVENT_PLAYER_UNIT_DAMAGED, 1, function StopAndAttack)
    call AttackAgain()
    call Wait(3)
    call Same(fired, 2, "blows")
endfunction

function test_a_tower_gives_up_an_ordered_target_that_has_left takes nothing returns nothing
    set actor = Spawn(0, 'hgtw', 0, 0)
    set subject = Statue(1, 'hfoo', 500, 0)
    call Wait(0.5)
    call AttackAgain()
    call SetUnitX(subject, 5000)
    set subject = Statue(1, 'hfoo', 300, 0)
    call Wait(3)
    call Assert(Lost(subject) > 0, "the newcomer is unhurt")
endfunction

function test_a_unit_that_a_script_moved_goes_back_to_its_new_place takes nothing returns nothing
    set actor = Spawn(0, 'hfoo', -3000, 0)
    call SetWidgetLife(Statue(1, 'hpea', 3300, 0), 5)
    call SetUnitX(actor, 3000)
    call Wait(6)
    call Near(GetUnitX(actor), 3000, 50, "x")
endfunction

function test_a_hidden_unit_stops_a_fight_that_it_chose takes nothing returns nothing
    set actor = Spawn(0, 'hfoo', 0, 0)
    call TriggerRegisterUnitEvent(Counter(), Statue(1, 'hfoo', 100, 0), EVENT_UNIT_ATTACKED)
    call Spawn(0, 'hhou', 0, 400)
    call Wait(1)
    call ShowUnit(actor, false)
    call Wait(3)
    call Same(fired, 1, "swings")
endfunction

function test_a_removed_unit_crosses_no_limit_and_gains_no_level takes nothing returns nothing
    set actor = Spawn(0, 'Hpal', 0, 0)
    call TriggerRegisterUnitStateEvent(Counter(), actor, UNIT_STATE_LIFE, LESS_THAN, 100)
    call TriggerRegisterUnitEvent(Counter(), actor, EVENT_UNIT_HERO_LEVEL)
    call RemoveUnit(actor)
    call SetWidgetLife(actor, 50)
    call SetHeroLevel(actor, 3, false)
    call Same(fired, 0, "events")
endfunction

function test_handicaps_cross_life_limits takes nothing returns nothing
    set actor = Spawn(0, 'hfoo', 0, 0)
    call TriggerRegisterUnitStateEvent(Counter(), actor, UNIT_STATE_LIFE, LESS_THAN, 300)
    call SetPlayerHandicap(Player(0), 0.5)
    call SetUnitOwner(actor, Player(1), true)
    call Near(Life(actor), 420, 0, "life without a handicap")
    call SetUnitOwner(actor, Player(0), true)
    call Same(fired, 2, "events")
endfunction

function NoteUnit takes nothing returns nothing
    call Note("unit ")
endfunction

function NotePlayer takes nothing returns nothing
    call Note("player")
endfunction

function test_a_units_own_event_comes_before_its_players takes nothing returns nothing
    local trigger t = CreateTrigger()
    set actor = Spawn(0, 'hfoo', 0, 0)
    call On(EVENT_PLAYER_UNIT_DEATH, 0, function NotePlayer)
    call TriggerRegisterUnitEvent(t, actor, EVENT_UNIT_DEATH)
    call TriggerAddAction(t, function NoteUnit)
    call KillUnit(actor)
    call Traced("unit player")
endfunction

function Bolt takes nothing returns nothing
    set actor = Spawn(0, 'Hmkg', 0, 0)
    call UnitAddAbility(actor, 'AHtb')
    call IssueTargetOrder(actor, "thunderbolt", subject)
endfunction

function Revive takes nothing returns nothing
    call ReviveHero(GetTriggerUnit(), 0, 2000, false)
endfunction

function test_a_hero_revived_inside_its_death_has_no_buffs takes nothing returns nothing
    set subject = Statue(1, 'Hpal', 400, 0)
    call SetWidgetLife(subject, 20)
    call On(EVENT_PLAYER_UNIT_DEATH, 1, function Revive)
    call Bolt()
    call Wait(1.5)
    call Near(GetUnitY(subject), 2000, 50, "y")
    call Same(GetUnitAbilityLevel(subject, 'BPSE'), 0, "the stun")
endfunction

function Pause takes nothing returns nothing
    call PauseUnit(actor, true)
endfunction

function test_a_pause_holds_a_cast_and_a_stun_ends_it takes nothing returns nothing
    set subject = Statue(1, 'hfoo', 400, 0)
    call On(EVENT_PLAYER_UNIT_SPELL_CHANNEL, 0, function Pause)
    call On(EVENT_PLAYER_UNIT_SPELL_CAST, 0, function Count)
    call On(EVENT_PLAYER_UNIT_SPELL_ENDCAST, 0, function NoteUnit)
    call Bolt()
    call Wait(1)
    call Same(fired, 0, "cast events")
    call BlzPauseUnitEx(actor, true)
    call Traced("unit ")
endfunction

function test_autocast_passes_over_what_it_cannot_reach takes nothing returns nothing
    local unit farm = Hurt(0, 'hhou', 0, -512, 100)
    call Spawn(0, 'hcas', 384, 0)
    call SetWidgetLife(Statue(0, 'hgyr', 384, 0), 50)
    call Fund(0, 1000)
    call IssueImmediateOrder(Spawn(0, 'hpea', 0, 0), "repairon")
    call Wait(10)
    call Assert(Life(farm) > 110, "the farm was not repaired")
endfunction

function test_autocast_is_ready_when_the_cooldown_ends takes nothing returns nothing
    call SetWidgetLife(Statue(0, 'hkni', 200, 0), 100)
    call SetUnitState(Spawn(0, 'hmpr', 0, 0), UNIT_STATE_MANA, 200)
    call On(EVENT_PLAYER_UNIT_SPELL_EFFECT, 0, function Count)
    call Wait(9)
    call Same(fired, 6, "heals, 1.5 s apart")
endfunction

function Replace takes nothing returns nothing
    call Count()
    call UnitApplyTimedLife(Spawn(0, 'hfoo', 0, 0), 'BTLF', 0)
endfunction

function test_a_timed_life_of_nothing_lasts_a_step takes nothing returns nothing
    call On(EVENT_PLAYER_UNIT_DEATH, 0, function Replace)
    call Replace()
    call Wait(0.25)
    call Same(fired, 11, "units")
endfunction

function EvaluateDoubled takes nothing returns nothing
    local boolexpr doubled = null
    local trigger t = CreateTrigger()
    loop
        exitwhen fired == 60
        set doubled = And(doubled, doubled)
        call Count()
    endloop
    call TriggerAddCondition(t, doubled)
    call TriggerEvaluate(t)
    call Note("!")
endfunction

function test_an_enormous_expression_ends_its_thread takes nothing returns nothing
    call ExecuteFunc("EvaluateDoubled")
    call Traced("")
endfunction

function test_a_widget_loads_only_as_its_own_kind takes nothing returns nothing
    local hashtable table = InitHashtable()
    call SaveWidgetHandle(table, 0, 0, CreateItem('ratf', 0, 0))
    call Assert(LoadUnitHandle(table, 0, 0) == null and LoadItemHandle(table, 0, 0) != null, "an item")
endfunction

function test_an_ordered_attack_ends_where_its_target_was_last_seen takes nothing returns nothing
    set actor = Spawn(0, 'hfoo', 0, 0)
    set subject = Statue(1, 'hfoo', 800, 0)
    call Wait(0.5)
    call AttackAgain()
    call Wait(0.5)
    call SetUnitY(subject, 5000)
    call Wait(4)
    call Near(Gap(actor, 800, 0), 0, 16, "distance from where it was seen")
    call Same(GetUnitCurrentOrder(actor), 0, "order")
endfunction
