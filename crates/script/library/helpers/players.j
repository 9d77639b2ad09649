// Players, their resources and technology, and forces.

// Gold and lumber given this way also count as gathered.
function AdjustPlayerStateBJ takes integer delta, player whichPlayer, playerstate whichPlayerState returns nothing
    if delta > 0 and whichPlayerState == PLAYER_STATE_RESOURCE_GOLD then
        call AdjustPlayerStateSimpleBJ(whichPlayer, PLAYER_STATE_GOLD_GATHERED, delta)
    elseif delta > 0 and whichPlayerState == PLAYER_STATE_RESOURCE_LUMBER then
        call AdjustPlayerStateSimpleBJ(whichPlayer, PLAYER_STATE_LUMBER_GATHERED, delta)
    endif
    call AdjustPlayerStateSimpleBJ(whichPlayer, whichPlayerState, delta)
endfunction

function SetPlayerStateBJ takes player whichPlayer, playerstate whichPlayerState, integer value returns nothing
    call AdjustPlayerStateBJ(value - GetPlayerState(whichPlayer, whichPlayerState), whichPlayer, whichPlayerState)
endfunction

// A negative maximum means no limit.
function ReducePlayerTechMaxAllowed takes player whichPlayer, integer techId, integer limit returns nothing
    local integer current = GetPlayerTechMaxAllowed(whichPlayer, techId)
    if current < 0 or limit < current then
        call SetPlayerTechMaxAllowed(whichPlayer, techId, limit)
    endif
endfunction

function SetPlayerColorBJ takes player whichPlayer, playercolor color, boolean changeExisting returns nothing
    call SetPlayerColor(whichPlayer, color)
    if changeExisting then
        set bj_setPlayerTargetColor = color
        call muster_ForUnitsOf(whichPlayer, function SetPlayerColorBJEnum)
    endif
endfunction

function GetForceOfPlayer takes player whichPlayer returns force
    local force found = CreateForce()
    call ForceAddPlayer(found, whichPlayer)
    return found
endfunction

function GetPlayersByMapControl takes mapcontrol whichControl returns force
    local force found = CreateForce()
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        if GetPlayerController(Player(slot)) == whichControl then
            call ForceAddPlayer(found, Player(slot))
        endif
        set slot = slot + 1
    endloop
    return found
endfunction

function GetPlayersAllies takes player whichPlayer returns force
    local force found = CreateForce()
    call ForceEnumAllies(found, whichPlayer, null)
    return found
endfunction

function GetPlayersEnemies takes player whichPlayer returns force
    local force found = CreateForce()
    call ForceEnumEnemies(found, whichPlayer, null)
    return found
endfunction

function GetPlayersMatching takes boolexpr filter returns force
    local force found = CreateForce()
    call ForceEnumPlayers(found, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction

function CountPlayersInForceBJ takes force f returns integer
    set bj_forceCountPlayers = 0
    call ForForce(f, function CountPlayersInForceEnum)
    return bj_forceCountPlayers
endfunction

function ForcePickRandomPlayerEnum takes nothing returns nothing
    set bj_forceRandomConsidered = bj_forceRandomConsidered + 1
    if GetRandomInt(1, bj_forceRandomConsidered) == 1 then
        set bj_forceRandomCurrentPick = GetEnumPlayer()
    endif
endfunction

function ForcePickRandomPlayer takes force whichForce returns player
    set bj_forceRandomCurrentPick = null
    set bj_forceRandomConsidered = 0
    call ForForce(whichForce, function ForcePickRandomPlayerEnum)
    return bj_forceRandomCurrentPick
endfunction
