// Rescuable units join the player who reaches them.

function SetRescueUnitColorChangeBJ takes boolean changeColor returns nothing
    set bj_rescueChangeColorUnit = changeColor
endfunction

function SetRescueBuildingColorChangeBJ takes boolean changeColor returns nothing
    set bj_rescueChangeColorBldg = changeColor
endfunction

function RescueUnitBJ takes unit whichUnit, player rescuer, boolean changeColor returns nothing
    if IsUnitAliveBJ(whichUnit) and GetOwningPlayer(whichUnit) != rescuer then
        call SetUnitOwner(whichUnit, rescuer, changeColor)
        call StartSound(bj_rescueSound)
        call UnitAddIndicator(whichUnit, 0, 255, 0, 255)
        call PingMinimapForPlayer(rescuer, GetUnitX(whichUnit), GetUnitY(whichUnit), bj_RESCUE_PING_TIME)
    endif
endfunction

function TriggerActionUnitRescuedBJ takes nothing returns nothing
    local boolean recolor = bj_rescueChangeColorUnit
    if IsUnitType(GetTriggerUnit(), UNIT_TYPE_STRUCTURE) then
        set recolor = bj_rescueChangeColorBldg
    endif
    call RescueUnitBJ(GetTriggerUnit(), GetOwningPlayer(GetRescuer()), recolor)
endfunction

function TryInitRescuableTriggersBJ takes nothing returns nothing
    if bj_rescueUnitBehavior == null then
        set bj_rescueUnitBehavior = muster_TriggerFor(function TriggerActionUnitRescuedBJ)
        call TriggerRegisterAnyUnitEventBJ(bj_rescueUnitBehavior, EVENT_PLAYER_UNIT_RESCUED)
    endif
endfunction

function MakeUnitRescuableToForceBJEnum takes nothing returns nothing
    call TryInitRescuableTriggersBJ()
    call SetUnitRescuable(bj_makeUnitRescuableUnit, GetEnumPlayer(), bj_makeUnitRescuableFlag)
endfunction

function MakeUnitRescuableToForceBJ takes unit whichUnit, boolean isRescuable, force whichForce returns nothing
    set bj_makeUnitRescuableFlag = isRescuable
    set bj_makeUnitRescuableUnit = whichUnit
    call ForForce(whichForce, function MakeUnitRescuableToForceBJEnum)
endfunction

function InitRescuableBehaviorBJ takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if GetPlayerController(Player(slot)) == MAP_CONTROL_RESCUABLE then
            call TryInitRescuableTriggersBJ()
        endif
        set slot = slot + 1
    endloop
endfunction
