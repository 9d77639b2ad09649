// The start and the end of a melee game.

function Base takes race people returns unit
    local unit mine = Spawn(PLAYER_NEUTRAL_PASSIVE, 'ngol', 1024, 0)
    call MeleeStartingUnitsForPlayer(people, Player(0), Location(0, 0), true)
    return mine
endfunction

function test_humans_start_with_workers_by_the_mine takes nothing returns nothing
    call Base(RACE_HUMAN)
    call Same(Living(0, 'htow'), 1, "hall")
    call Same(Living(0, 'hpea'), 5, "workers")
    call Assert(Gap(subject, 704, 0) < 200, "between hall and mine")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_HERO_TOKENS), 1, "hero token")
endfunction

function test_the_undead_start_with_a_haunted_mine takes nothing returns nothing
    call Base(RACE_UNDEAD)
    call Same(Living(0, 'uaco'), 3, "acolytes")
    call Same(Living(0, 'ugho'), 1, "ghoul")
    call Same(Living(0, 'ugol'), 1, "mine")
endfunction

function test_the_tree_starts_within_reach_of_the_mine takes nothing returns nothing
    call Base(RACE_NIGHTELF)
    call Same(Living(0, 'etol'), 1, "tree")
    call Near(Gap(subject, 1024, 0), 448, 65, "distance")
endfunction

function test_creeps_are_cleared_but_mines_stay takes nothing returns nothing
    call Spawn(PLAYER_NEUTRAL_PASSIVE, 'ngol', 1024, 0)
    call Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'hfoo', 0, 500)
    call Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'hfoo', 0, 3000)
    call MeleeClearNearbyUnits(0, 0, 1500)
    call Same(Living(PLAYER_NEUTRAL_AGGRESSIVE, 'hfoo'), 1, "creeps")
    call Same(Living(PLAYER_NEUTRAL_PASSIVE, 'ngol'), 1, "mine")
endfunction

// Player 2 stays in the game, so that it does not end under the test.
function test_a_player_loses_with_the_last_building takes nothing returns nothing
    local unit hall = Spawn(1, 'htow', 4000, 0)
    local unit survivor = Statue(1, 'hpea', 4000, 1000)
    call Spawn(0, 'htow', 0, 0)
    call Spawn(2, 'htow', -4000, 0)
    call MeleeInitVictoryDefeat()
    call Wait(3)
    call Assert(bj_meleeDefeated[3] and not bj_meleeDefeated[1], "those without buildings lose at once")
    call KillUnit(hall)
    call Assert(bj_meleeDefeated[1] and not bj_meleeGameOver, "defeated")
    call Same(GetPlayerId(GetOwningPlayer(survivor)), bj_PLAYER_NEUTRAL_VICTIM, "what is left turns neutral")
endfunction

function test_allies_win_together_only_by_choice takes nothing returns nothing
    local integer slot = 2
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        set bj_meleeDefeated[slot] = true
        set slot = slot + 1
    endloop
    call SetForceAllianceStateBJ(GetPlayersAll(), GetPlayersAll(), bj_ALLIANCE_ALLIED)
    call SetPlayerFlagBJ(PLAYER_STATE_ALLIED_VICTORY, true, Player(0))
    call Same(CountPlayersInForceBJ(MeleeCheckForVictors()), 0, "one has not chosen")
    call SetPlayerFlagBJ(PLAYER_STATE_ALLIED_VICTORY, true, Player(1))
    call Same(CountPlayersInForceBJ(MeleeCheckForVictors()), 2, "both have")
endfunction

function test_a_player_without_a_hall_is_revealed takes nothing returns nothing
    call Spawn(0, 'htow', 0, 0)
    call Spawn(1, 'hhou', 4000, 0)
    call MeleeInitVictoryDefeat()
    call Wait(3)
    call Assert(bj_playerIsCrippled[1] and not bj_playerIsExposed[1], "counting down")
    call Wait(bj_MELEE_CRIPPLE_TIMEOUT)
    call Assert(bj_playerIsExposed[1] and not bj_playerIsExposed[0], "revealed")
endfunction

function test_a_custom_result_removes_the_player takes nothing returns nothing
    call TriggerRegisterPlayerEventDefeat(Counter(), Player(1))
    call CustomDefeatBJ(Player(1), "Overrun")
    call Wait(0.1)
    call Same(fired, 1, "defeat events")
endfunction
