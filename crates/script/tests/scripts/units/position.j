// Position, facing, speed and height.

function test_setting_a_coordinate_keeps_orders_and_setting_the_position_stops takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call IssuePointOrder(u, "move", 2000, 0)
    call SetUnitX(u, 101)
    call SetUnitY(u, -33)
    call Near(GetLocationX(GetUnitLoc(u)) + GetWidgetY(u), 68, 0, "exact")
    call Same(GetUnitCurrentOrder(u), OrderId("move"), "order kept")
    call SetUnitPositionLoc(u, Location(-512, 512))
    call Wait(1)
    call Near(Gap(u, -512, 512), 0, 32, "stopped there")
    call SetUnitX(u, 999999)
    call Assert(GetUnitX(u) <= 8192, "stays on the map")
endfunction

function test_turning_takes_time takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call SetUnitFacing(u, 170)
    call Near(GetUnitFacing(u), 0, 0.01, "not yet")
    call Wait(0.5)
    call Near(GetUnitFacing(u), 170, 0.01, "turned")
    call SetUnitFacingTimed(u, 70, 2)
    call Wait(1)
    call Near(GetUnitFacing(u), 120, 3, "halfway")
    call BlzSetUnitFacingEx(u, -90)
    call Near(GetUnitFacing(u), 270, 0.01, "at once")
    call Wait(1)
    call Near(GetUnitFacing(u), 270, 0.01, "the slow turn is forgotten")
endfunction

function test_speed_keeps_within_the_gameplay_limits takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    local unit farm = Spawn(0, 'hhou', 0, 1024)
    call SetUnitMoveSpeed(u, 0)
    call Near(GetUnitMoveSpeed(u), 150, 0, "least")
    call SetUnitMoveSpeed(u, 9000)
    call IssuePointOrder(u, "move", 4000, 0)
    call Wait(2)
    call Near(GetUnitX(u), 800, 40, "two seconds at the most")
    call Near(GetUnitDefaultMoveSpeed(u), 270, 0, "default")
    call SetUnitMoveSpeed(farm, 300)
    call Near(GetUnitMoveSpeed(farm), 0, 0, "a farm")
endfunction

function test_a_closed_propulsion_window_holds_a_unit takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call SetUnitPropWindow(u, 0)
    call IssuePointOrder(u, "move", 500, 0)
    call Wait(1)
    call Near(GetUnitX(u), 0, 20, "held")
    call SetUnitPropWindow(u, GetUnitDefaultPropWindow(u) * bj_DEGTORAD)
    call Near(GetUnitPropWindow(u), 1.047, 0.001, "radians")
    call IssuePointOrder(u, "move", 500, 0)
    call Wait(3)
    call Near(GetUnitX(u), 500, 20, "released")
endfunction

function test_fly_height_changes_at_its_rate takes nothing returns nothing
    local unit u = Spawn(0, 'hgry', 0, 0)
    call SetUnitFlyHeight(u, 440, 100)
    call Wait(1)
    call Near(GetUnitFlyHeight(u), GetUnitDefaultFlyHeight(u) + 100, 3, "climbing")
    call Wait(5)
    call Near(GetUnitFlyHeight(u), 440, 0, "arrived")
    call SetUnitFlyHeight(u, 10, 0)
    call Near(GetUnitFlyHeight(u), 10, 0, "at once")
endfunction

function test_ranges_are_measured_to_the_edge takes nothing returns nothing
    local unit u = Statue(0, 'hfoo', 0, 0)
    local unit other = Statue(0, 'hfoo', 300, 0)
    call Near(BlzGetUnitCollisionSize(u), 31, 0, "radius")
    call Assert(IsUnitInRangeXY(u, 130, 0, 100) and not IsUnitInRangeLoc(u, Location(132, 0), 100), "a point")
    call Assert(IsUnitInRange(u, other, 239) and not IsUnitInRange(u, other, 237), "a unit")
endfunction
