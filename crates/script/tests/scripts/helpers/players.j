// Resources and alliances.

function test_gifts_count_as_gathered takes nothing returns nothing
    call SetPlayerStateBJ(Player(0), PLAYER_STATE_RESOURCE_GOLD, 100)
    call AdjustPlayerStateBJ(-30, Player(0), PLAYER_STATE_RESOURCE_GOLD)
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 70, "held")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_GOLD_GATHERED), 100, "gathered")
endfunction

function Flag takes alliancetype setting returns nothing
    call Note(I2S(IntegerTertiaryOp(GetPlayerAlliance(Player(0), Player(1), setting), 1, 0)))
endfunction

function test_each_alliance_state_sets_its_flags takes nothing returns nothing
    local integer state = 0
    loop
        exitwhen state > bj_ALLIANCE_NEUTRAL_VISION
        call SetPlayerAllianceStateBJ(Player(0), Player(1), state)
        call Flag(ALLIANCE_PASSIVE)
        call Flag(ALLIANCE_SHARED_XP)
        call Flag(ALLIANCE_SHARED_VISION)
        call Flag(ALLIANCE_SHARED_CONTROL)
        call Flag(ALLIANCE_SHARED_ADVANCED_CONTROL)
        call Note(" ")
        set state = state + 1
    endloop
    call Traced("00000 00100 11000 11100 11110 11111 10000 10100 ")
    call Assert(not PlayersAreCoAllied(Player(0), Player(1)), "it is one-sided")
endfunction

function test_slots_are_dealt_to_teams_in_turn takes nothing returns nothing
    call SetPlayerSlotAvailable(Player(0), MAP_CONTROL_USER)
    call SetPlayerSlotAvailable(Player(2), MAP_CONTROL_USER)
    call SetPlayerSlotAvailable(Player(5), MAP_CONTROL_USER)
    call TeamInitPlayerSlots(2)
    call Same(GetPlayerTeam(Player(2)), 1, "second")
    call Same(GetPlayerTeam(Player(5)), 0, "third")
endfunction
