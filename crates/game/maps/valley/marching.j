// How a computer's units find their way to the enemy's hall.

globals
    constant real WAYPOINT_RADIUS = 400
    // For units that stay where they are put.
    constant integer NO_ROAD = -1

    group array armies

    // A road is a run of waypoints, known by the first. A marching unit's user data is its next waypoint.
    real array waypointColumns
    real array waypointRows
    boolean array endsRoad
    integer waypoints = 0
    integer middleRoad
    integer leftRoad
    integer rightRoad
endglobals

function AddWaypoint takes real column, real row returns nothing
    set waypointColumns[waypoints] = column
    set waypointRows[waypoints] = row
    set waypoints = waypoints + 1
endfunction

function EndRoadAtEnemyHall takes nothing returns nothing
    set endsRoad[waypoints] = true
    call AddWaypoint(68, 23)
endfunction

function LayRoads takes nothing returns nothing
    set middleRoad = waypoints
    call AddWaypoint(27, 39)
    call AddWaypoint(40, 32)
    call AddWaypoint(53, 25)
    call EndRoadAtEnemyHall()

    set leftRoad = waypoints
    call AddWaypoint(13, 23)
    call AddWaypoint(23, 16)
    call AddWaypoint(36, 15)
    call AddWaypoint(49, 16)
    call AddWaypoint(53, 24)
    call EndRoadAtEnemyHall()

    set rightRoad = waypoints
    call AddWaypoint(27, 40)
    call AddWaypoint(31, 48)
    call AddWaypoint(44, 49)
    call AddWaypoint(57, 48)
    call AddWaypoint(67, 41)
    call EndRoadAtEnemyHall()
endfunction

function MarchTo takes unit who, integer waypoint returns nothing
    local integer side = SideOf(who)
    call SetUnitUserData(who, waypoint)
    call IssuePointOrder(who, "attack", PlaceX(side, waypointColumns[waypoint]), PlaceY(side, waypointRows[waypoint]))
endfunction

function UrgeUnit takes nothing returns nothing
    local unit who = GetEnumUnit()
    local integer waypoint = GetUnitUserData(who)
    local real x = PlaceX(SideOf(who), waypointColumns[waypoint])
    local real y = PlaceY(SideOf(who), waypointRows[waypoint])
    if not endsRoad[waypoint] and IsUnitInRangeXY(who, x, y, WAYPOINT_RADIUS) then
        call MarchTo(who, waypoint + 1)
    elseif GetUnitCurrentOrder(who) == 0 then
        call MarchTo(who, waypoint)
    endif
    set who = null
endfunction

function UrgeArmies takes nothing returns nothing
    call ForGroup(armies[WEST], function UrgeUnit)
    call ForGroup(armies[EAST], function UrgeUnit)
endfunction

function Enlist takes unit who, integer road returns nothing
    if road != NO_ROAD and not IsPerson(SideOf(who)) then
        call GroupAddUnit(armies[SideOf(who)], who)
        call MarchTo(who, road)
    endif
endfunction
