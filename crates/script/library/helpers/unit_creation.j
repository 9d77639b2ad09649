// Creating and replacing units and corpses.

// A haunted mine needs a gold mine under it, which only its own native makes.
function muster_CreateUnit takes player owner, integer unitId, real x, real y, real facing returns unit
    if unitId == 'ugol' then
        return CreateBlightedGoldmine(owner, x, y, facing)
    endif
    return CreateUnit(owner, unitId, x, y, facing)
endfunction

function CreateUnitAtLocSaveLast takes player id, integer unitid, location loc, real face returns unit
    set bj_lastCreatedUnit = muster_CreateUnit(id, unitid, GetLocationX(loc), GetLocationY(loc), face)
    return bj_lastCreatedUnit
endfunction

// The result is bj_lastCreatedGroup itself, which the next call empties.
function CreateNUnitsAtLoc takes integer count, integer unitId, player whichPlayer, location loc, real face returns group
    local integer made = 0
    call GroupClear(bj_lastCreatedGroup)
    loop
        exitwhen made >= count
        call GroupAddUnit(bj_lastCreatedGroup, CreateUnitAtLocSaveLast(whichPlayer, unitId, loc, face))
        set made = made + 1
    endloop
    return bj_lastCreatedGroup
endfunction

function CreateNUnitsAtLocFacingLocBJ takes integer count, integer unitId, player whichPlayer, location loc, location lookAt returns group
    return CreateNUnitsAtLoc(count, unitId, whichPlayer, loc, AngleBetweenPoints(loc, lookAt))
endfunction

function BlightGoldMineForPlayerBJ takes unit goldMine, player whichPlayer returns unit
    local real x = GetUnitX(goldMine)
    local real y = GetUnitY(goldMine)
    local integer gold = GetResourceAmount(goldMine)
    local unit haunted
    if GetUnitTypeId(goldMine) != 'ngol' then
        return null
    endif
    call RemoveUnit(goldMine)
    set haunted = CreateBlightedGoldmine(whichPlayer, x, y, bj_UNIT_FACING)
    call SetResourceAmount(haunted, gold)
    return haunted
endfunction

function BlightGoldMineForPlayer takes unit goldMine, player whichPlayer returns unit
    set bj_lastHauntedGoldMine = BlightGoldMineForPlayerBJ(goldMine, whichPlayer)
    return bj_lastHauntedGoldMine
endfunction

function muster_CarryState takes unit old, unit fresh, unitstate current, unitstate most, integer method returns nothing
    local real oldMost = GetUnitState(old, most)
    local real freshMost = GetUnitState(fresh, most)
    if freshMost <= 0 then
        return
    elseif method == bj_UNIT_STATE_METHOD_MAXIMUM then
        call SetUnitState(fresh, current, freshMost)
    elseif method == bj_UNIT_STATE_METHOD_ABSOLUTE then
        call SetUnitState(fresh, current, GetUnitState(old, current))
    elseif method == bj_UNIT_STATE_METHOD_RELATIVE and oldMost > 0 then
        call SetUnitState(fresh, current, GetUnitState(old, current) / oldMost * freshMost)
    endif
endfunction

function muster_CarryHero takes unit old, unit fresh returns nothing
    local item carried
    local integer slot = 0
    call SetHeroXP(fresh, GetHeroXP(old), false)
    loop
        exitwhen slot >= bj_MAX_INVENTORY
        set carried = UnitItemInSlot(old, slot)
        if carried != null then
            call UnitRemoveItem(old, carried)
            call UnitAddItem(fresh, carried)
        endif
        set slot = slot + 1
    endloop
endfunction

function ReplaceUnitBJ takes unit whichUnit, integer newUnitId, integer unitStateMethod returns unit
    local boolean hidden = IsUnitHidden(whichUnit)
    local unit fresh = null
    if whichUnit != null then
        // Hidden, the old unit does not push the new one aside.
        call ShowUnit(whichUnit, false)
        set fresh = muster_CreateUnit(GetOwningPlayer(whichUnit), newUnitId, GetUnitX(whichUnit), GetUnitY(whichUnit), GetUnitFacing(whichUnit))
        call muster_CarryState(whichUnit, fresh, UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE, unitStateMethod)
        call muster_CarryState(whichUnit, fresh, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA, unitStateMethod)
        call SetResourceAmount(fresh, GetResourceAmount(whichUnit))
        if IsUnitType(whichUnit, UNIT_TYPE_HERO) and IsUnitType(fresh, UNIT_TYPE_HERO) then
            call muster_CarryHero(whichUnit, fresh)
        endif
        // Maps see a death event when the replaced unit was already hidden.
        if hidden then
            call KillUnit(whichUnit)
        endif
        call RemoveUnit(whichUnit)
    endif
    set bj_lastReplacedUnit = fresh
    return fresh
endfunction

// Queues the corpse for DelayedSuspendDecay, which stops it from rotting away.
function CreatePermanentCorpseLocBJ takes integer style, integer unitid, player whichPlayer, location loc, real facing returns unit
    local unit corpse = CreateCorpse(whichPlayer, unitid, GetLocationX(loc), GetLocationY(loc), facing)
    call SetUnitBlendTime(corpse, 0)
    if style == bj_CORPSETYPE_FLESH then
        call SetUnitAnimation(corpse, "decay flesh")
        call GroupAddUnit(bj_suspendDecayFleshGroup, corpse)
    else
        call SetUnitAnimation(corpse, "decay bone")
        call GroupAddUnit(bj_suspendDecayBoneGroup, corpse)
    endif
    call TimerStart(bj_delayedSuspendDecayTimer, 0.05, false, null)
    set bj_lastCreatedUnit = corpse
    return corpse
endfunction

function DelayedSuspendDecayBoneEnum takes nothing returns nothing
    if IsUnitDeadBJ(GetEnumUnit()) then
        call UnitSuspendDecay(GetEnumUnit(), true)
    endif
    call DelayedSuspendDecayStopAnimEnum()
endfunction

function DelayedSuspendDecayFleshEnum takes nothing returns nothing
    local unit corpse = GetEnumUnit()
    if IsUnitDeadBJ(corpse) then
        call UnitSuspendDecay(corpse, true)
        call SetUnitAnimation(corpse, "decay flesh")
        call SetUnitTimeScale(corpse, 10)
    endif
endfunction

function muster_TakeUnits takes group source returns group
    set bj_groupAddGroupDest = CreateGroup()
    call ForGroup(source, function GroupAddGroupEnum)
    call GroupClear(source)
    return bj_groupAddGroupDest
endfunction

// Decay can be suspended only once it has begun, which is after the longest death animation.
function DelayedSuspendDecay takes nothing returns nothing
    local group bones = muster_TakeUnits(bj_suspendDecayBoneGroup)
    local group bodies = muster_TakeUnits(bj_suspendDecayFleshGroup)
    call ForGroup(bones, function DelayedSuspendDecayStopAnimEnum)
    call ForGroup(bodies, function DelayedSuspendDecayStopAnimEnum)
    call TriggerSleepAction(bj_CORPSE_MAX_DEATH_TIME)
    call muster_Consume(bones, function DelayedSuspendDecayBoneEnum)
    call ForGroup(bodies, function DelayedSuspendDecayFleshEnum)
    call TriggerSleepAction(0.05)
    call muster_Consume(bodies, function DelayedSuspendDecayStopAnimEnum)
endfunction

function DelayedSuspendDecayCreate takes nothing returns nothing
    set bj_delayedSuspendDecayTrig = muster_TriggerFor(function DelayedSuspendDecay)
    call TriggerRegisterTimerExpireEvent(bj_delayedSuspendDecayTrig, bj_delayedSuspendDecayTimer)
endfunction
