// Trees, crates and gates.

function EnumDestructablesInCircleBJFilter takes nothing returns boolean
    local real dx = GetDestructableX(GetFilterDestructable()) - GetLocationX(bj_enumDestructableCenter)
    local real dy = GetDestructableY(GetFilterDestructable()) - GetLocationY(bj_enumDestructableCenter)
    return muster_Length(dx, dy) <= bj_enumDestructableRadius
endfunction

function EnumDestructablesInCircleBJ takes real radius, location loc, code actionFunc returns nothing
    local rect square
    if radius < 0 then
        return
    endif
    set square = GetRectFromCircleBJ(loc, radius)
    set bj_enumDestructableRadius = radius
    set bj_enumDestructableCenter = loc
    call EnumDestructablesInRect(square, filterEnumDestructablesInCircleBJ, actionFunc)
    call RemoveRect(square)
endfunction

function RandomDestructableInRectBJEnum takes nothing returns nothing
    set bj_destRandomConsidered = bj_destRandomConsidered + 1
    if GetRandomInt(1, bj_destRandomConsidered) == 1 then
        set bj_destRandomCurrentPick = GetEnumDestructable()
    endif
endfunction

function RandomDestructableInRectBJ takes rect r, boolexpr filter returns destructable
    set bj_destRandomCurrentPick = null
    set bj_destRandomConsidered = 0
    call EnumDestructablesInRect(r, filter, function RandomDestructableInRectBJEnum)
    call DestroyBoolExpr(filter)
    return bj_destRandomCurrentPick
endfunction

function RandomDestructableInRectSimpleBJ takes rect r returns destructable
    return RandomDestructableInRectBJ(r, null)
endfunction

// Gates and elevator walls block the way while they live.
function muster_SetBlocking takes destructable barrier, boolean blocking, boolean animate returns nothing
    if blocking and IsDestructableDeadBJ(barrier) then
        call DestructableRestoreLife(barrier, GetDestructableMaxLife(barrier), animate)
    elseif not blocking and IsDestructableAliveBJ(barrier) then
        call KillDestructable(barrier)
    endif
endfunction

function ModifyGateBJ takes integer gateOperation, destructable d returns nothing
    local string animation
    if gateOperation == bj_GATEOPERATION_CLOSE then
        set animation = "stand"
    elseif gateOperation == bj_GATEOPERATION_OPEN then
        set animation = "death alternate"
    elseif gateOperation == bj_GATEOPERATION_DESTROY then
        set animation = "death"
    else
        return
    endif
    call muster_SetBlocking(d, gateOperation == bj_GATEOPERATION_CLOSE, true)
    call SetDestructableAnimation(d, animation)
endfunction
