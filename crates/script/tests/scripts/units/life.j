// Creating, owning, pausing and removing units.

function Food takes integer owner returns integer
    return GetPlayerState(Player(owner), PLAYER_STATE_RESOURCE_FOOD_USED)
endfunction

function test_every_way_of_creating_makes_the_same_unit takes nothing returns nothing
    local unit u = CreateUnitAtLoc(Player(1), 'hpea', Location(512, -256), 90)
    call Near(Gap(u, 512, -256), 0, 32, "position")
    call Near(GetUnitFacing(u), 90, 0.01, "facing")
    call CreateUnitByName(Player(1), "peasant", 0, 0, 0)
    call CreateUnitAtLocByName(Player(1), "Peasant", Location(0, 0), 0)
    call BlzCreateUnitWithSkin(Player(1), 'hpea', 0, 0, 0, 'hfoo')
    call Same(Living(1, 'hpea'), 4, "peasants")
    call Assert(CreateUnit(Player(1), 0, 0, 0, 0) == null, "id 0")
    call Assert(CreateUnitByName(Player(1), "", 0, 0, 0) == null, "no name")
endfunction

function test_a_mine_starts_with_the_gold_of_its_ability takes nothing returns nothing
    local unit mine = Spawn(PLAYER_NEUTRAL_PASSIVE, 'ngol', 0, 0)
    call Same(GetResourceAmount(mine), 12500, "ordinary")
    call SetResourceAmount(mine, 100)
    call AddResourceAmount(mine, 50)
    call Same(GetResourceAmount(mine), 150, "changed")
    set mine = CreateBlightedGoldmine(Player(0), 2048, 0, 270)
    call Same(GetUnitTypeId(mine), 'ugol', "type")
    call Same(GetResourceAmount(mine), 12500, "haunted")
endfunction

function test_only_what_decays_leaves_a_corpse takes nothing returns nothing
    call Assert(IsUnitType(CreateCorpse(Player(0), 'hfoo', 0, 0, 0), UNIT_TYPE_DEAD), "a footman")
    call Same(Food(0), 0, "the dead do not eat")
    call Assert(CreateCorpse(Player(0), 'hgry', 0, 0, 0) == null, "a gryphon")
    call Assert(CreateCorpse(Player(0), 'Hpal', 0, 0, 0) == null, "a hero")
endfunction

function test_food_follows_the_unit takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call Same(Food(0), GetFoodUsed('hfoo'), "created")
    call SetUnitOwner(u, Player(1), true)
    call Assert(IsUnitOwnedByPlayer(u, Player(1)) and IsUnitEnemy(u, Player(0)) and IsUnitAlly(u, Player(1)), "sides")
    call Same(Food(0) * 10 + Food(1), 2, "given away")
    call SetUnitUseFood(u, false)
    call Same(Food(1) + GetUnitFoodUsed(u), 0, "fasting")
    call SetUnitUseFood(u, true)
    call RemoveUnit(u)
    call Same(Food(1), 0, "removed")
    call Same(GetUnitFoodMade(Spawn(0, 'hhou', 512, 0)), GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP), "a farm")
endfunction

function test_a_removed_unit_reads_as_nothing_after_the_step takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call SetUnitUserData(u, 7)
    call RemoveUnit(u)
    call Same(GetUnitUserData(u), 7, "at once")
    call Wait(0.1)
    call Same(GetUnitUserData(u) + GetUnitTypeId(u), 0, "later")
    call Assert(u != null and not UnitAlive(u), "the handle stays")
endfunction

function test_life_and_mana_keep_within_bounds takes nothing returns nothing
    local unit u = Spawn(0, 'hmpr', 0, 0)
    call SetUnitState(u, UNIT_STATE_MAX_LIFE, 9999)
    call SetUnitState(u, UNIT_STATE_LIFE, 9999)
    call SetUnitState(u, UNIT_STATE_MANA, -5)
    call Near(Life(u), 290, 0, "life")
    call Near(GetUnitState(u, UNIT_STATE_MANA), 0, 0, "mana")
    call SetWidgetLife(u, 0.41)
    call Assert(UnitAlive(u), "0.41 lives")
    call SetWidgetLife(u, 0.4)
    call Assert(not UnitAlive(u), "0.4 dies")
endfunction

function test_the_shortest_timed_life_counts_and_can_be_held takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call UnitApplyTimedLife(u, 'BTLF', 10)
    call UnitApplyTimedLife(u, 'Bxyz', 2)
    call UnitApplyTimedLife(u, 'BTLF', 20)
    call Same(GetUnitAbilityLevel(u, 'BTLF'), 1, "its buff")
    call Wait(1)
    call UnitPauseTimedLife(u, true)
    call Wait(15)
    call UnitPauseTimedLife(u, false)
    call Wait(0.9)
    call Assert(UnitAlive(u), "before the end")
    call Wait(0.2)
    call Assert(not UnitAlive(u), "after the end")
endfunction

function test_taking_away_a_timed_life_kills takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call BlzUnitCancelTimedLife(u)
    call Assert(UnitAlive(u), "it had none")
    call UnitApplyTimedLife(u, 'BTLF', 10)
    call BlzUnitCancelTimedLife(u)
    call Assert(not UnitAlive(u), "cancelled")
    set u = Spawn(0, 'hfoo', 0, 0)
    call UnitApplyTimedLife(u, 'BHwe', 10)
    call Assert(UnitRemoveAbility(u, 'BHwe') and not UnitAlive(u), "removed as a buff")
endfunction

function test_a_pause_and_each_stun_are_lifted_separately takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call IssuePointOrder(u, "move", 500, 0)
    call BlzPauseUnitEx(u, true)
    call BlzPauseUnitEx(u, true)
    call Assert(not IsUnitPaused(u) and IsUnitType(u, UNIT_TYPE_STUNNED), "stunned, not paused")
    call PauseUnit(u, true)
    call Assert(IsUnitPaused(u), "paused")
    call PauseUnit(u, false)
    call BlzPauseUnitEx(u, false)
    call Wait(1)
    call Near(GetUnitX(u), 0, 20, "one stun is left")
    call BlzPauseUnitEx(u, false)
    call Wait(3)
    call Near(GetUnitX(u), 500, 20, "it kept its order")
endfunction

function test_the_hidden_and_the_invulnerable_are_left_alone takes nothing returns nothing
    local unit hidden = Statue(1, 'hfoo', 100, 0)
    local unit shielded = Statue(1, 'hfoo', -100, 0)
    local unit attacker = Spawn(0, 'hfoo', 0, 0)
    call ShowUnit(hidden, false)
    call SetUnitInvulnerable(shielded, true)
    call Assert(IsUnitHidden(hidden) and BlzIsUnitInvulnerable(shielded), "the getters")
    call UnitDamageTarget(attacker, shielded, 50, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Wait(3)
    call Near(Lost(hidden) + Lost(shielded), 0, 0, "harm")
    call ShowUnit(hidden, true)
    call Wait(3)
    call Assert(Lost(hidden) > 0, "shown again")
endfunction

function test_rescue_needs_the_rescuer_in_range takes nothing returns nothing
    local unit captive = Spawn(PLAYER_NEUTRAL_PASSIVE, 'hpea', 0, 0)
    call SetUnitRescuable(captive, Player(0), true)
    call SetUnitRescueRange(captive, 100)
    call Spawn(0, 'hfoo', 250, 0)
    call Wait(2)
    call Assert(GetOwningPlayer(captive) != Player(0), "too far")
    call SetUnitRescueRange(captive, 300)
    call Wait(1)
    call Assert(GetOwningPlayer(captive) == Player(0), "near enough")
endfunction
