// Making, counting and picking from unit groups.

// Setting bj_wantDestroyGroup hands the next group over, to be destroyed after use.
// The flag is cleared first because the callback may go through groups of its own.
function ForGroupBJ takes group whichGroup, code callback returns nothing
    if bj_wantDestroyGroup then
        set bj_wantDestroyGroup = false
        call ForGroup(whichGroup, callback)
        call DestroyGroup(whichGroup)
    else
        call ForGroup(whichGroup, callback)
    endif
endfunction

function GroupAddGroup takes group sourceGroup, group destGroup returns nothing
    set bj_groupAddGroupDest = destGroup
    call ForGroupBJ(sourceGroup, function GroupAddGroupEnum)
endfunction

function GroupRemoveGroup takes group sourceGroup, group destGroup returns nothing
    set bj_groupRemoveGroupDest = destGroup
    call ForGroupBJ(sourceGroup, function GroupRemoveGroupEnum)
endfunction

function CountUnitsInGroup takes group g returns integer
    set bj_groupCountUnits = 0
    call ForGroupBJ(g, function CountUnitsInGroupEnum)
    return bj_groupCountUnits
endfunction

function IsUnitGroupEmptyBJ takes group g returns boolean
    set bj_isUnitGroupEmptyResult = true
    call ForGroupBJ(g, function IsUnitGroupEmptyBJEnum)
    return bj_isUnitGroupEmptyResult
endfunction

function IsUnitGroupDeadBJ takes group g returns boolean
    set bj_isUnitGroupDeadResult = true
    call ForGroupBJ(g, function IsUnitGroupDeadBJEnum)
    return bj_isUnitGroupDeadResult
endfunction

function IsUnitGroupInRectBJ takes group g, rect r returns boolean
    set bj_isUnitGroupInRectResult = true
    set bj_isUnitGroupInRectRect = r
    call ForGroup(g, function IsUnitGroupInRectBJEnum)
    return bj_isUnitGroupInRectResult
endfunction

// Keeping the nth candidate with a chance of one in n picks evenly in a single pass.
function GroupPickRandomUnitEnum takes nothing returns nothing
    set bj_groupRandomConsidered = bj_groupRandomConsidered + 1
    if GetRandomInt(1, bj_groupRandomConsidered) == 1 then
        set bj_groupRandomCurrentPick = GetEnumUnit()
    endif
endfunction

function GroupPickRandomUnit takes group whichGroup returns unit
    set bj_groupRandomCurrentPick = null
    set bj_groupRandomConsidered = 0
    call ForGroupBJ(whichGroup, function GroupPickRandomUnitEnum)
    return bj_groupRandomCurrentPick
endfunction

// As in the game, the odds do not change as units are taken, so the choice is uneven.
function GetRandomSubGroupEnum takes nothing returns nothing
    local boolean isNeeded = bj_randomSubGroupWant >= bj_randomSubGroupTotal
    if bj_randomSubGroupWant > 0 and (isNeeded or GetRandomReal(0, 1) < bj_randomSubGroupChance) then
        call GroupAddUnit(bj_randomSubGroupGroup, GetEnumUnit())
        set bj_randomSubGroupWant = bj_randomSubGroupWant - 1
    endif
    set bj_randomSubGroupTotal = bj_randomSubGroupTotal - 1
endfunction

function GetRandomSubGroup takes integer count, group sourceGroup returns group
    set bj_groupCountUnits = 0
    call ForGroup(sourceGroup, function CountUnitsInGroupEnum)
    set bj_randomSubGroupTotal = bj_groupCountUnits
    set bj_randomSubGroupWant = count
    set bj_randomSubGroupChance = I2R(count) / IMaxBJ(bj_groupCountUnits, 1)
    set bj_randomSubGroupGroup = CreateGroup()
    call ForGroupBJ(sourceGroup, function GetRandomSubGroupEnum)
    return bj_randomSubGroupGroup
endfunction

// A copy, which the caller owns.
function GetLastCreatedGroup takes nothing returns group
    set bj_groupLastCreatedDest = CreateGroup()
    call ForGroup(bj_lastCreatedGroup, function GetLastCreatedGroupEnum)
    return bj_groupLastCreatedDest
endfunction

// The "Matching" helpers destroy the filter that they are given.
function GetUnitsInRectMatching takes rect r, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsInRect(found, r, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction

function GetUnitsInRangeOfLocMatching takes real radius, location whichLocation, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsInRangeOfLoc(found, whichLocation, radius, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction

function GetUnitsOfPlayerMatching takes player whichPlayer, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsOfPlayer(found, whichPlayer, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction

function GetUnitsInRectAll takes rect r returns group
    return GetUnitsInRectMatching(r, null)
endfunction

function GetUnitsInRangeOfLocAll takes real radius, location whichLocation returns group
    return GetUnitsInRangeOfLocMatching(radius, whichLocation, null)
endfunction

function GetUnitsOfPlayerAll takes player whichPlayer returns group
    return GetUnitsOfPlayerMatching(whichPlayer, null)
endfunction

function GetUnitsInRectOfPlayer takes rect r, player whichPlayer returns group
    local group found = CreateGroup()
    set bj_groupEnumOwningPlayer = whichPlayer
    call GroupEnumUnitsInRect(found, r, filterGetUnitsInRectOfPlayer)
    return found
endfunction

function GetUnitsOfPlayerAndTypeId takes player whichPlayer, integer unitid returns group
    local group found = CreateGroup()
    set bj_groupEnumTypeId = unitid
    call GroupEnumUnitsOfPlayer(found, whichPlayer, filterGetUnitsOfPlayerAndTypeId)
    return found
endfunction

// Goes player by player, since that also finds hidden units and locusts.
function GetUnitsOfTypeIdAll takes integer unitid returns group
    local group found = CreateGroup()
    local group owned = CreateGroup()
    local integer slot = 0
    set bj_groupEnumTypeId = unitid
    set bj_groupAddGroupDest = found
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        call GroupEnumUnitsOfPlayer(owned, Player(slot), filterGetUnitsOfTypeIdAll)
        call ForGroup(owned, function GroupAddGroupEnum)
        set slot = slot + 1
    endloop
    call DestroyGroup(owned)
    return found
endfunction

function GetUnitsSelectedAll takes player whichPlayer returns group
    local group found = CreateGroup()
    call SyncSelections()
    call GroupEnumUnitsSelected(found, whichPlayer, null)
    return found
endfunction

function muster_Consume takes group members, code action returns nothing
    call ForGroup(members, action)
    call DestroyGroup(members)
endfunction

function muster_ForUnitsOf takes player owner, code action returns nothing
    call muster_Consume(GetUnitsOfPlayerAll(owner), action)
endfunction

function EnumUnitsSelected takes player whichPlayer, boolexpr enumFilter, code enumAction returns nothing
    local group found = CreateGroup()
    call SyncSelections()
    call GroupEnumUnitsSelected(found, whichPlayer, enumFilter)
    call DestroyBoolExpr(enumFilter)
    call muster_Consume(found, enumAction)
endfunction

function CountLivingPlayerUnitsOfTypeId takes integer unitId, player whichPlayer returns integer
    local group found = CreateGroup()
    set bj_livingPlayerUnitsTypeId = unitId
    call GroupEnumUnitsOfPlayer(found, whichPlayer, filterLivingPlayerUnitsOfTypeId)
    set bj_groupCountUnits = 0
    call muster_Consume(found, function CountUnitsInGroupEnum)
    return bj_groupCountUnits
endfunction
