// Players, research and outcomes.

function test_slots_and_neutrals_are_numbered_together takes nothing returns nothing
    local integer playable = GetBJMaxPlayers()
    call Same(GetBJMaxPlayerSlots(), playable + 4, "slots")
    call Same(GetPlayerNeutralAggressive(), playable, "hostile")
    call Same(GetBJPlayerNeutralVictim(), playable + 1, "victim")
    call Same(GetBJPlayerNeutralExtra(), playable + 2, "extra")
    call Same(GetPlayerId(Player(GetPlayerNeutralPassive())), playable + 3, "passive")
    call Assert(Player(-1) == null and Player(playable + 4) == null, "a player beyond the slots")
    call Assert(GetLocalPlayer() == Player(0), "the local player")
    call Assert(GetPlayerController(Player(playable)) == MAP_CONTROL_CREEP, "the creeps' controller")
endfunction

function test_an_alliance_goes_one_way takes nothing returns nothing
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call Assert(IsPlayerAlly(Player(0), Player(1)) and not IsPlayerEnemy(Player(0), Player(1)), "granted")
    call Assert(IsPlayerEnemy(Player(1), Player(0)), "returned")
    call Assert(GetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE), "passive")
    call Assert(not GetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_XP), "another kind")
endfunction

function test_resources_are_clamped_and_watched takes nothing returns nothing
    call TriggerRegisterPlayerStateEvent(Counter(), Player(0), PLAYER_STATE_RESOURCE_GOLD, GREATER_THAN, 10)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, -5)
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 0, "debt")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 50)
    call Same(fired, 1, "events")
    call SetPlayerState(Player(1), PLAYER_STATE_OBSERVER, 1)
    call Assert(IsPlayerObserver(Player(1)) and not IsPlayerObserver(Player(0)), "observers")
endfunction

function test_a_name_a_colour_and_a_tax_belong_to_one_player takes nothing returns nothing
    call SetPlayerName(Player(1), "Ada")
    call SetPlayerColor(Player(1), PLAYER_COLOR_PINK)
    call SetPlayerTaxRate(Player(1), Player(2), PLAYER_STATE_RESOURCE_GOLD, 150)
    call Assert(GetPlayerName(Player(1)) == "Ada" and GetPlayerName(Player(2)) == "Player 3", "names")
    call Assert(GetPlayerColor(Player(1)) == PLAYER_COLOR_PINK and GetPlayerColor(Player(0)) == PLAYER_COLOR_RED, "colours")
    call Same(GetPlayerTaxRate(Player(1), Player(2), PLAYER_STATE_RESOURCE_GOLD), 100, "gold")
    call Same(GetPlayerTaxRate(Player(1), Player(2), PLAYER_STATE_RESOURCE_LUMBER), 0, "lumber")
    call Assert(GetPlayerRace(Player(1)) != null and GetPlayerRace(Player(PLAYER_NEUTRAL_PASSIVE)) == null, "races")
endfunction

function test_a_handicap_scales_life takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    local real full = Life(u)
    call SetPlayerHandicap(Player(0), 0.5)
    call Near(GetPlayerHandicap(Player(0)), 0.5, 0, "handicap")
    call Near(Life(u), full / 2, 0.1, "life")
endfunction

function test_a_damage_handicap_scales_blows takes nothing returns nothing
    local unit farm = Statue(1, 'hhou', 200, 0)
    call SetPlayerHandicapDamage(Player(0), 0)
    call TriggerRegisterUnitEvent(Counter(), farm, EVENT_UNIT_ATTACKED)
    call IssueTargetOrder(Spawn(0, 'hfoo', 0, 0), "attack", farm)
    call Wait(4)
    call Assert(fired > 1 and Lost(farm) == 0 and GetPlayerHandicapDamage(Player(0)) == 0, "the blows did harm")
endfunction

function ExperienceForAKill takes integer owner returns integer
    local unit hero = Statue(owner, 'Hpal', 3000 * owner, 0)
    call UnitDamageTarget(hero, Statue(5, 'hfoo', 3000 * owner, 200), 9999, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    return GetHeroXP(hero)
endfunction

function test_an_experience_handicap_scales_what_kills_give takes nothing returns nothing
    local integer usual = ExperienceForAKill(0)
    call SetPlayerHandicapXP(Player(1), 2)
    call Assert(usual > 0 and GetPlayerHandicapXP(Player(1)) == 2, "the rate")
    call Same(ExperienceForAKill(1), 2 * usual, "experience")
endfunction

function test_research_stays_within_its_levels takes nothing returns nothing
    call Assert(not GetPlayerTechResearched(Player(0), 'Rhme', true), "at first")
    call SetPlayerTechResearched(Player(0), 'Rhme', 1)
    call AddPlayerTechResearched(Player(0), 'Rhme', 2147483647)
    call Same(GetPlayerTechCount(Player(0), 'Rhme', true), 3, "at most")
    call BlzDecPlayerTechResearched(Player(0), 'Rhme', 1)
    call Same(GetPlayerTechCount(Player(0), 'Rhme', true), 2, "one less")
    call BlzDecPlayerTechResearched(Player(0), 'Rhme', 9)
    call Assert(not GetPlayerTechResearched(Player(0), 'Rhme', true), "at least")
endfunction

function test_a_negative_limit_is_none takes nothing returns nothing
    call SetPlayerTechMaxAllowed(Player(0), 'hfoo', 2)
    call Same(GetPlayerTechMaxAllowed(Player(0), 'hfoo'), 2, "limited")
    call SetPlayerTechMaxAllowed(Player(0), 'hfoo', -1)
    call Same(GetPlayerTechMaxAllowed(Player(0), 'hfoo'), 2147483647, "lifted")
endfunction

function test_counts_take_the_living_and_follow_upgrades takes nothing returns nothing
    call Spawn(0, 'htow', 0, 0)
    call Spawn(0, 'hcas', 1000, 0)
    call Spawn(0, 'halt', 2000, 0)
    call Spawn(0, 'Hpal', 0, 1000)
    call Spawn(0, 'hfoo', 0, 1000)
    call KillUnit(Spawn(0, 'hfoo', 0, 1000))
    call KillUnit(Spawn(0, 'hkee', 3000, 0))
    call Same(GetPlayerUnitCount(Player(0), true), 2, "units")
    call Same(GetPlayerStructureCount(Player(0), true), 3, "structures")
    call Same(BlzGetPlayerTownHallCount(Player(0)), 4, "tiers")
    call Same(GetPlayerTechCount(Player(0), 'htow', true), 1, "town halls")
    call Same(GetPlayerTechCount(Player(0), 'htow', false), 2, "with their upgrades")
    call Same(GetPlayerTechCount(Player(0), 'TWN2', false), 1, "tier two or better")
    call Same(GetPlayerTechCount(Player(0), 'HERO', true), 1, "heroes")
    call Same(GetPlayerTechCount(Player(0), 'TALT', true), 1, "altars")
    call Same(GetPlayerTypedUnitCount(Player(0), "footman", true, true), 1, "by name")
endfunction

function test_a_players_first_outcome_stands takes nothing returns nothing
    call TriggerRegisterPlayerEvent(Counter(), Player(1), EVENT_PLAYER_DEFEAT)
    call TriggerRegisterPlayerEvent(Counter(), Player(1), EVENT_PLAYER_VICTORY)
    call RemovePlayer(Player(1), PLAYER_GAME_RESULT_DEFEAT)
    call RemovePlayer(Player(1), PLAYER_GAME_RESULT_VICTORY)
    call Same(fired, 1, "events")
    call Assert(GetPlayerSlotState(Player(1)) == PLAYER_SLOT_STATE_LEFT, "the loser's slot")
endfunction

function NoteWinner takes nothing returns nothing
    call Note(I2S(GetPlayerId(GetWinningPlayer())))
endfunction

function test_a_victory_is_told_to_the_game takes nothing returns nothing
    local trigger t = Counter()
    call TriggerAddAction(t, function NoteWinner)
    call TriggerRegisterGameEvent(t, EVENT_GAME_VICTORY)
    call TriggerRegisterPlayerEvent(Counter(), Player(2), EVENT_PLAYER_VICTORY)
    call RemovePlayer(Player(2), PLAYER_GAME_RESULT_VICTORY)
    call Same(fired, 2, "events")
    call Traced("2")
endfunction
