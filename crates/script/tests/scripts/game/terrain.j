// The ground.

function test_the_arena_is_flat_and_bounded takes nothing returns nothing
    call Near(GetRectMinX(GetWorldBounds()), -8192, 0, "west")
    call Near(GetRectMaxY(GetWorldBounds()), 8192, 0, "north")
    call Near(GetLocationZ(Location(99999, 0)), 0, 0, "height")
    call Assert(IsTerrainPathable(99999, 0, PATHING_TYPE_FLYABILITY), "off the map")
endfunction

function test_a_bridge_adds_to_the_cliff_level takes nothing returns nothing
    call CreateDestructable('LT00', 0, 0, 0, 1, 0)
    call Same(GetTerrainCliffLevel(2000, 0), 2, "the ground")
    call Same(GetTerrainCliffLevel(0, 0), 4, "the bridge")
endfunction

function test_unwalkable_ground_turns_a_new_unit_away takes nothing returns nothing
    call Assert(not IsTerrainPathable(16, 16, PATHING_TYPE_WALKABILITY), "at first")
    call SetTerrainPathable(16, 16, PATHING_TYPE_WALKABILITY, false)
    call Assert(IsTerrainPathable(16, 16, PATHING_TYPE_WALKABILITY), "the cell")
    call Assert(not IsTerrainPathable(48, 16, PATHING_TYPE_WALKABILITY), "the next cell")
    call Assert(not IsTerrainPathable(16, 16, PATHING_TYPE_FLYABILITY), "the air")
    call Assert(Gap(Spawn(0, 'hfoo', 16, 16), 16, 16) > 16, "a unit stands there")
endfunction

function test_brushes_paint_circles_and_squares takes nothing returns nothing
    call SetTerrainType(0, 0, 'Ldrt', 3, 3, 0)
    call Assert(GetTerrainType(256, 0) == 'Ldrt' and GetTerrainVariance(256, 0) == 3, "the circle's edge")
    call Assert(GetTerrainType(384, 0) == 'Lgrs' and GetTerrainType(256, 256) == 'Lgrs', "beyond the circle")
    call SetTerrainType(0, 0, 'Lrok', -1, 3, 1)
    call Assert(GetTerrainType(256, 256) == 'Lrok' and GetTerrainVariance(0, 0) == 3, "the square")
    call SetTerrainType(0, 0, 'Ldrt', 0, 2147483647, 0)
    call Same(GetTerrainType(-8192, 8192), 'Ldrt', "the largest brush")
endfunction

function test_blight_is_laid_and_cured takes nothing returns nothing
    call SetBlight(Player(0), 0, 0, 300, true)
    call Assert(IsPointBlighted(256, 0) and not IsPointBlighted(256, 256), "a circle")
    call Assert(IsTerrainPathable(300, 0, PATHING_TYPE_BLIGHTPATHING), "its pathing")
    call SetBlightPoint(Player(0), 0, 0, false)
    call Assert(IsPointBlighted(128, 0) and not IsPointBlighted(0, 0), "a point")
    call SetBlightLoc(Player(0), Location(0, 0), 99999999, false)
    call SetBlightRect(Player(0), Rect(1000, 1000, 1200, 1200), true)
    call Assert(IsPointBlighted(1152, 1024) and not IsPointBlighted(1280, 1024) and not IsPointBlighted(128, 0), "a rect")
endfunction
