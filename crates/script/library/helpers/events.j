// Registering triggers for events, and reading the event being handled.

function TriggerRegisterAnyUnitEventBJ takes trigger trig, playerunitevent whichEvent returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        call TriggerRegisterPlayerUnitEvent(trig, Player(slot), whichEvent, null)
        set slot = slot + 1
    endloop
endfunction

function muster_RegionOf takes rect area returns region
    local region cells = CreateRegion()
    call RegionAddRect(cells, area)
    return cells
endfunction

function TriggerRegisterEnterRectSimple takes trigger trig, rect r returns event
    return TriggerRegisterEnterRegion(trig, muster_RegionOf(r), null)
endfunction

function TriggerRegisterLeaveRectSimple takes trigger trig, rect r returns event
    return TriggerRegisterLeaveRegion(trig, muster_RegionOf(r), null)
endfunction

function TriggerRegisterPlayerSelectionEventBJ takes trigger trig, player whichPlayer, boolean selected returns event
    if selected then
        return TriggerRegisterPlayerUnitEvent(trig, whichPlayer, EVENT_PLAYER_UNIT_SELECTED, null)
    endif
    return TriggerRegisterPlayerUnitEvent(trig, whichPlayer, EVENT_PLAYER_UNIT_DESELECTED, null)
endfunction

// The arrow events are numbered in a run: left, right, down and up, each pressed and then released.
function TriggerRegisterPlayerKeyEventBJ takes trigger trig, player whichPlayer, integer keType, integer keKey returns event
    local integer first = GetHandleId(EVENT_PLAYER_ARROW_LEFT_DOWN)
    if keType < bj_KEYEVENTTYPE_DEPRESS or keType > bj_KEYEVENTTYPE_RELEASE then
        return null
    elseif keKey < bj_KEYEVENTKEY_LEFT or keKey > bj_KEYEVENTKEY_UP then
        return null
    endif
    return TriggerRegisterPlayerEvent(trig, whichPlayer, ConvertPlayerEvent(first + 2 * keKey + keType))
endfunction

function TriggerRegisterPlayerMouseEventBJ takes trigger trig, player whichPlayer, integer meType returns event
    if meType == bj_MOUSEEVENTTYPE_DOWN then
        return TriggerRegisterPlayerEvent(trig, whichPlayer, EVENT_PLAYER_MOUSE_DOWN)
    elseif meType == bj_MOUSEEVENTTYPE_UP then
        return TriggerRegisterPlayerEvent(trig, whichPlayer, EVENT_PLAYER_MOUSE_UP)
    elseif meType == bj_MOUSEEVENTTYPE_MOVE then
        return TriggerRegisterPlayerEvent(trig, whichPlayer, EVENT_PLAYER_MOUSE_MOVE)
    endif
    return null
endfunction

// Each race builds with an ability of its own.
function TriggerRegisterBuildCommandEventBJ takes trigger trig, integer unitId returns event
    local string order = UnitId2String(unitId)
    call TriggerRegisterCommandEvent(trig, 'AHbu', order)
    call TriggerRegisterCommandEvent(trig, 'AObu', order)
    call TriggerRegisterCommandEvent(trig, 'AUbu', order)
    call TriggerRegisterCommandEvent(trig, 'AEbu', order)
    call TriggerRegisterCommandEvent(trig, 'AGbu', order)
    return TriggerRegisterCommandEvent(trig, 'ANbu', order)
endfunction

function RegisterDestDeathInRegionEnum takes nothing returns nothing
    set bj_destInRegionDiesCount = bj_destInRegionDiesCount + 1
    if bj_destInRegionDiesCount <= bj_MAX_DEST_IN_REGION_EVENTS then
        call TriggerRegisterDeathEvent(bj_destInRegionDiesTrig, GetEnumDestructable())
    endif
endfunction

// Watches only the first bj_MAX_DEST_IN_REGION_EVENTS destructables, as the editor warns.
function TriggerRegisterDestDeathInRegionEvent takes trigger trig, rect r returns nothing
    set bj_destInRegionDiesCount = 0
    set bj_destInRegionDiesTrig = trig
    call EnumDestructablesInRect(r, null, function RegisterDestDeathInRegionEnum)
endfunction
