// Gates and elevators.

function test_a_gate_lives_while_closed takes nothing returns nothing
    local destructable gate = CreateDestructable('LTg1', 0, 0, 270, 1, 0)
    call ModifyGateBJ(bj_GATEOPERATION_OPEN, gate)
    call Assert(IsDestructableDeadBJ(gate), "open")
    call ModifyGateBJ(bj_GATEOPERATION_CLOSE, gate)
    call Near(GetDestructableLife(gate), GetDestructableMaxLife(gate), 0.01, "closed")
endfunction

function test_a_circle_leaves_out_the_corners takes nothing returns nothing
    call CreateDestructable('LTlt', 320, 64, 0, 1, 0)
    call CreateDestructable('LTlt', 320, 320, 0, 1, 0)
    call EnumDestructablesInCircleBJ(400, Location(0, 0), function Count)
    call Same(fired, 1, "trees")
endfunction

function test_an_elevator_has_three_floors takes nothing returns nothing
    local destructable lift = CreateDestructable(bj_ELEVATOR_CODE01, 0, 0, 0, 1, 0)
    call ChangeElevatorHeight(lift, 2)
    call Same(GetElevatorHeight(lift), 2, "middle")
    call ChangeElevatorHeight(lift, 9)
    call Same(GetElevatorHeight(lift), 3, "top")
endfunction

function CountWall takes nothing returns nothing
    if GetDestructableTypeId(GetEnumDestructable()) == bj_ELEVATOR_BLOCKER_CODE and IsDestructableAliveBJ(GetEnumDestructable()) then
        call Count()
    endif
endfunction

function test_no_wall_stands_between_elevators takes nothing returns nothing
    local destructable lift = CreateDestructable(bj_ELEVATOR_CODE01, 0, 0, 0, 1, 0)
    call CreateDestructable(bj_ELEVATOR_CODE01, 256, 0, 0, 1, 0)
    call ChangeElevatorWalls(false, bj_ELEVATOR_WALL_TYPE_ALL, lift)
    call ChangeElevatorWalls(true, bj_ELEVATOR_WALL_TYPE_NORTH, lift)
    call EnumDestructablesInRectAll(GetEntireMapRect(), function CountWall)
    call Same(fired, 2, "south and west")
endfunction
