// Giving orders, and converting between their names and ids.

// The order to train or build a unit goes by that unit's name and id.
function String2OrderIdBJ takes string orderIdString returns integer
    local integer order = OrderId(orderIdString)
    if order == 0 then
        return UnitId(orderIdString)
    endif
    return order
endfunction

function OrderId2StringBJ takes integer orderId returns string
    local string name = OrderId2String(orderId)
    if name == null then
        return UnitId2StringBJ(orderId)
    endif
    return name
endfunction

function IssueHauntOrderAtLocBJ takes unit whichPeon, location loc returns boolean
    local group mines = CreateGroup()
    local unit mine
    call GroupEnumUnitsInRangeOfLoc(mines, loc, 2 * bj_CELLWIDTH, filterIssueHauntOrderAtLocBJ)
    set mine = FirstOfGroup(mines)
    call DestroyGroup(mines)
    return mine != null and IssueTargetOrderById(whichPeon, 'ugol', mine)
endfunction

function IssueBuildOrderByIdLocBJ takes unit whichPeon, integer unitId, location loc returns boolean
    if unitId == 'ugol' then
        return IssueHauntOrderAtLocBJ(whichPeon, loc)
    endif
    return IssueBuildOrderById(whichPeon, unitId, GetLocationX(loc), GetLocationY(loc))
endfunction
