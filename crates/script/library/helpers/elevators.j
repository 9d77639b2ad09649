// Elevators, which have three floors and an invisible wall on each side.

// The floor is kept in the occluder height.
function GetElevatorHeight takes destructable d returns integer
    local integer floor = R2I(GetDestructableOccluderHeight(d) / bj_CLIFFHEIGHT) + 1
    return IntegerTertiaryOp(floor >= 1 and floor <= 3, floor, 1)
endfunction

function muster_ElevatorAnimation takes string action, integer variant returns string
    if variant == 2 then
        return action + " second"
    elseif variant == 3 then
        return action + " third"
    endif
    return action
endfunction

// The model calls rising "death" and sinking "birth". Its variants are the trips 1-2, 2-3 and 1-3.
function ChangeElevatorHeight takes destructable d, integer newHeight returns nothing
    local integer start = GetElevatorHeight(d)
    local integer goal = muster_ClampInteger(newHeight, 1, 3)
    local integer trip = IntegerTertiaryOp(IAbsBJ(goal - start) == 2, 3, IMinBJ(start, goal))
    call SetDestructableOccluderHeight(d, (goal - 1) * bj_CLIFFHEIGHT)
    if goal == start then
        call SetDestructableAnimation(d, muster_ElevatorAnimation("stand", goal))
        return
    elseif goal > start then
        call SetDestructableAnimation(d, muster_ElevatorAnimation("death", trip))
    else
        call SetDestructableAnimation(d, muster_ElevatorAnimation("birth", trip))
    endif
    call QueueDestructableAnimation(d, muster_ElevatorAnimation("stand", goal))
endfunction

// Placing a thing where it already is moves it off blocked ground.
function NudgeUnitsInRectEnum takes nothing returns nothing
    call SetUnitPosition(GetEnumUnit(), GetUnitX(GetEnumUnit()), GetUnitY(GetEnumUnit()))
endfunction

function NudgeItemsInRectEnum takes nothing returns nothing
    call SetItemPosition(GetEnumItem(), GetItemX(GetEnumItem()), GetItemY(GetEnumItem()))
endfunction

function NudgeObjectsInRect takes rect nudgeArea returns nothing
    call muster_Consume(GetUnitsInRectAll(nudgeArea), function NudgeUnitsInRectEnum)
    call EnumItemsInRect(nudgeArea, null, function NudgeItemsInRectEnum)
endfunction

function muster_ForDestructablesAt takes real x, real y, code action returns nothing
    local rect spot = muster_RectAround(x, y, 32, 32)
    call EnumDestructablesInRect(spot, null, action)
    call RemoveRect(spot)
endfunction

function NearbyElevatorExistsEnum takes nothing returns nothing
    local integer kind = GetDestructableTypeId(GetEnumDestructable())
    if kind == bj_ELEVATOR_CODE01 or kind == bj_ELEVATOR_CODE02 then
        set bj_elevatorNeighbor = GetEnumDestructable()
    endif
endfunction

function NearbyElevatorExists takes real x, real y returns boolean
    set bj_elevatorNeighbor = null
    call muster_ForDestructablesAt(x, y, function NearbyElevatorExistsEnum)
    return bj_elevatorNeighbor != null
endfunction

function FindElevatorWallBlockerEnum takes nothing returns nothing
    set bj_elevatorWallBlocker = GetEnumDestructable()
endfunction

// Any other destructable standing in the wall's place is left alone.
function ChangeElevatorWallBlocker takes real x, real y, real facing, boolean open returns nothing
    local real along = 2.125 * bj_CELLWIDTH
    local real across = 0.625 * bj_CELLWIDTH
    local rect covered
    set bj_elevatorWallBlocker = null
    call muster_ForDestructablesAt(x, y, function FindElevatorWallBlockerEnum)
    if bj_elevatorWallBlocker == null then
        set bj_elevatorWallBlocker = CreateDeadDestructable(bj_ELEVATOR_BLOCKER_CODE, x, y, facing, 1, 0)
    elseif GetDestructableTypeId(bj_elevatorWallBlocker) != bj_ELEVATOR_BLOCKER_CODE then
        return
    endif
    call muster_SetBlocking(bj_elevatorWallBlocker, not open, false)
    if open then
        return
    elseif facing == 0 then
        set covered = muster_RectAround(x, y, across, along)
    else
        set covered = muster_RectAround(x, y, along, across)
    endif
    call NudgeObjectsInRect(covered)
    call RemoveRect(covered)
endfunction

// Adjoining elevators form one platform, with no wall between them.
function muster_ChangeElevatorSide takes destructable elevator, boolean open, integer east, integer north returns nothing
    local real x = GetDestructableX(elevator)
    local real y = GetDestructableY(elevator)
    if not NearbyElevatorExists(x + 256 * east, y + 256 * north) then
        call ChangeElevatorWallBlocker(x + 192 * east, y + 192 * north, 90 * IAbsBJ(north), open)
    endif
endfunction

function ChangeElevatorWalls takes boolean open, integer walls, destructable d returns nothing
    local boolean all = walls == bj_ELEVATOR_WALL_TYPE_ALL
    if all or walls == bj_ELEVATOR_WALL_TYPE_EAST then
        call muster_ChangeElevatorSide(d, open, 1, 0)
    endif
    if all or walls == bj_ELEVATOR_WALL_TYPE_NORTH then
        call muster_ChangeElevatorSide(d, open, 0, 1)
    endif
    if all or walls == bj_ELEVATOR_WALL_TYPE_SOUTH then
        call muster_ChangeElevatorSide(d, open, 0, -1)
    endif
    if all or walls == bj_ELEVATOR_WALL_TYPE_WEST then
        call muster_ChangeElevatorSide(d, open, -1, 0)
    endif
endfunction
