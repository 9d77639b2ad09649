// How players treat each other.

function muster_SetCooperation takes player giver, player taker, boolean peaceful, boolean helpful returns nothing
    call SetPlayerAlliance(giver, taker, ALLIANCE_PASSIVE, peaceful)
    call SetPlayerAlliance(giver, taker, ALLIANCE_HELP_REQUEST, helpful)
    call SetPlayerAlliance(giver, taker, ALLIANCE_HELP_RESPONSE, helpful)
    call SetPlayerAlliance(giver, taker, ALLIANCE_SHARED_XP, helpful)
    call SetPlayerAlliance(giver, taker, ALLIANCE_SHARED_SPELLS, helpful)
endfunction

function muster_SetSharing takes player giver, player taker, boolean vision, boolean control, boolean spending returns nothing
    call SetPlayerAllianceStateVisionBJ(giver, taker, vision)
    call SetPlayerAllianceStateControlBJ(giver, taker, control)
    call SetPlayerAllianceStateFullControlBJ(giver, taker, spending)
endfunction

function SetPlayerAllianceStateAllyBJ takes player sourcePlayer, player otherPlayer, boolean flag returns nothing
    call muster_SetCooperation(sourcePlayer, otherPlayer, flag, flag)
endfunction

function SetPlayerAllianceStateBJ takes player sourcePlayer, player otherPlayer, integer allianceState returns nothing
    local boolean spending = allianceState == bj_ALLIANCE_ALLIED_ADVUNITS
    local boolean control = spending or allianceState == bj_ALLIANCE_ALLIED_UNITS
    local boolean allied = control or allianceState == bj_ALLIANCE_ALLIED or allianceState == bj_ALLIANCE_ALLIED_VISION
    local boolean neutral = allianceState == bj_ALLIANCE_NEUTRAL or allianceState == bj_ALLIANCE_NEUTRAL_VISION
    local boolean blind = allianceState == bj_ALLIANCE_UNALLIED or allianceState == bj_ALLIANCE_ALLIED or allianceState == bj_ALLIANCE_NEUTRAL
    if sourcePlayer != otherPlayer and allianceState >= bj_ALLIANCE_UNALLIED and allianceState <= bj_ALLIANCE_NEUTRAL_VISION then
        call muster_SetCooperation(sourcePlayer, otherPlayer, allied or neutral, allied)
        call muster_SetSharing(sourcePlayer, otherPlayer, not blind, control, spending)
    endif
endfunction

function muster_SetAllianceWithForce takes player giver, force takers, integer state returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        if IsPlayerInForce(Player(slot), takers) then
            call SetPlayerAllianceStateBJ(giver, Player(slot), state)
        endif
        set slot = slot + 1
    endloop
endfunction

function SetForceAllianceStateBJ takes force sourceForce, force targetForce, integer allianceState returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        if IsPlayerInForce(Player(slot), sourceForce) then
            call muster_SetAllianceWithForce(Player(slot), targetForce, allianceState)
        endif
        set slot = slot + 1
    endloop
endfunction

function ShareEverythingWithTeam takes player whichPlayer returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if muster_IsTeammate(whichPlayer, Player(slot)) then
            call muster_SetSharing(whichPlayer, Player(slot), true, true, true)
            call SetPlayerAllianceStateControlBJ(Player(slot), whichPlayer, true)
        endif
        set slot = slot + 1
    endloop
endfunction

function ShareEverythingWithTeamAI takes player whichPlayer returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if muster_IsTeammate(whichPlayer, Player(slot)) and GetPlayerController(Player(slot)) == MAP_CONTROL_COMPUTER then
            call muster_SetSharing(whichPlayer, Player(slot), true, true, true)
        endif
        set slot = slot + 1
    endloop
endfunction

// The neutral victim attacks no one, and only the creeps spare it.
function ConfigureNeutralVictim takes nothing returns nothing
    local player victim = Player(bj_PLAYER_NEUTRAL_VICTIM)
    local integer slot = 0
    call SetPlayerState(victim, PLAYER_STATE_GIVES_BOUNTY, 0)
    call SetPlayerAlliance(victim, Player(PLAYER_NEUTRAL_AGGRESSIVE), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(PLAYER_NEUTRAL_AGGRESSIVE), victim, ALLIANCE_PASSIVE, true)
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        call SetPlayerAlliance(victim, Player(slot), ALLIANCE_PASSIVE, true)
        call SetPlayerAlliance(Player(slot), victim, ALLIANCE_PASSIVE, false)
        set slot = slot + 1
    endloop
endfunction

function MakeUnitsPassiveForPlayer takes player whichPlayer returns nothing
    call CachePlayerHeroData(whichPlayer)
    call muster_ForUnitsOf(whichPlayer, function MakeUnitsPassiveForPlayerEnum)
endfunction

function MakeUnitsPassiveForTeam takes player whichPlayer returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if PlayersAreCoAllied(whichPlayer, Player(slot)) then
            call MakeUnitsPassiveForPlayer(Player(slot))
        endif
        set slot = slot + 1
    endloop
endfunction
