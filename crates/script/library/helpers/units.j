// A unit's life, mana, looks and state.

function GetUnitStatePercent takes unit whichUnit, unitstate whichState, unitstate whichMaxState returns real
    local real most = GetUnitState(whichUnit, whichMaxState)
    if most == 0 then
        return 0.0
    endif
    return GetUnitState(whichUnit, whichState) / most * 100
endfunction

function GetUnitLifePercent takes unit whichUnit returns real
    return GetUnitStatePercent(whichUnit, UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE)
endfunction

function GetUnitManaPercent takes unit whichUnit returns real
    return GetUnitStatePercent(whichUnit, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA)
endfunction

function ExplodeUnitBJ takes unit whichUnit returns nothing
    call SetUnitExploded(whichUnit, true)
    call KillUnit(whichUnit)
endfunction

function SetUnitPositionLocFacingBJ takes unit whichUnit, location loc, real facing returns nothing
    call SetUnitPositionLoc(whichUnit, loc)
    call SetUnitFacing(whichUnit, facing)
endfunction

function SetUnitPositionLocFacingLocBJ takes unit whichUnit, location loc, location lookAt returns nothing
    call SetUnitPositionLocFacingBJ(whichUnit, loc, AngleBetweenPoints(loc, lookAt))
endfunction

// A window of zero would stop the unit from ever moving.
function SetUnitPropWindowBJ takes unit whichUnit, real propWindow returns nothing
    local real degrees = propWindow
    if degrees <= 0 then
        set degrees = 1
    elseif degrees >= 360 then
        set degrees = 359
    endif
    call SetUnitPropWindow(whichUnit, degrees * bj_DEGTORAD)
endfunction

function EnableCreepSleepBJ takes boolean enable returns nothing
    call SetPlayerFlagBJ(PLAYER_STATE_NO_CREEP_SLEEP, not enable, Player(PLAYER_NEUTRAL_AGGRESSIVE))
    if not enable then
        call WakePlayerUnits(Player(PLAYER_NEUTRAL_AGGRESSIVE))
    endif
endfunction

function PauseAllUnitsBJ takes boolean pause returns nothing
    local integer slot = 0
    set bj_pauseAllUnitsFlag = pause
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        if GetPlayerController(Player(slot)) == MAP_CONTROL_COMPUTER then
            call PauseCompAI(Player(slot), pause)
        endif
        call muster_ForUnitsOf(Player(slot), function PauseAllUnitsBJEnum)
        set slot = slot + 1
    endloop
endfunction
