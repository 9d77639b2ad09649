// Arithmetic and geometry helpers.

function test_modulo_is_lifted_by_the_divisor takes nothing returns nothing
    call Same(ModuloInteger(18, 5), 3, "positive")
    call Same(ModuloInteger(-8, 5), 2, "negative dividend")
    call Same(ModuloInteger(-7, -3), -4, "both negative")
    call Near(ModuloReal(-30, 360), 330, 0.01, "real")
endfunction

function test_percentages_are_clamped takes nothing returns nothing
    call Same(PercentTo255(100), 255, "full")
    call Same(PercentTo255(20), 51, "a fifth")
    call Same(PercentTo255(150), 255, "too high")
    call Same(PercentTo255(-5), 0, "too low")
endfunction

function test_angles_are_in_degrees takes nothing returns nothing
    local location origin = Location(0, 0)
    local location north = PolarProjectionBJ(origin, 100, 90)
    call Near(GetLocationY(north), 100, 0.1, "projected")
    call Near(AngleBetweenPoints(origin, north), 90, 0.1, "angle")
    call Near(DistanceBetweenPoints(Location(3, 0), Location(0, 4)), 5, 0.01, "distance")
endfunction

function test_a_rect_includes_its_edges takes nothing returns nothing
    local rect area = RectFromCenterSizeBJ(Location(0, 0), 128, 64)
    call Assert(RectContainsCoords(area, 64, -32), "corner")
    call Assert(not RectContainsCoords(area, 0, 33), "outside")
endfunction

function test_substrings_count_from_one takes nothing returns nothing
    call Assert(SubStringBJ("muster", 2, 4) == "ust", "both ends are included")
endfunction

function test_a_melee_projection_turns_in_radians takes nothing returns nothing
    call Near(GetLocationY(MeleeGetProjectedLoc(Location(0, 0), Location(9, 0), 100, bj_PI / 2)), 100, 0.1, "a quarter turn")
endfunction
