// Numbers, strings and shapes.

function Reads takes string actual, string expected returns nothing
    call Assert(actual == expected, "expected " + expected + ", got " + actual)
endfunction

function test_numbers_and_strings_convert takes nothing returns nothing
    call Same(S2I("-123abc") + S2I("abc") + S2I(null), -123, "S2I")
    call Same(S2I("99999999999999999999"), 2147483647, "S2I saturates")
    call Near(S2R("-12.5e3") + S2R(".25") + S2R(" 1"), -12.25, 0, "S2R")
    call Reads(R2SW(1, 5, 0) + R2SW(0.25, 0, 1) + R2S(-2), "  1.00.3-2.000")
    call Reads(I2S(-2147483647 - 1), "-2147483648")
    call Reads(StringCase("aB1", true) + StringCase("aB1", false), "AB1ab1")
endfunction

function test_substrings_at_the_edges takes nothing returns nothing
    call Reads(SubString("abcdef", 2, 0) + SubString("abcdef", 4, 99) + SubString("abc", 3, 4), "cdefef")
    call Assert(SubString("abc", 4, 5) == null and SubString(null, 0, 1) == null, "beyond the end")
    call Assert(SubString("a", 0, 0) == "" and SubString("", 0, -1) == null, "of the empty string")
    call Same(StringLength("é"), 2, "length in bytes")
    call Same(StringHash("a"), -1587459251, "hash")
    call Same(StringHash("a/b"), -2092314359, "hash")
endfunction

function test_maths_out_of_range_gives_zero takes nothing returns nothing
    call Near(SquareRoot(-4) + Asin(2) + Acos(-2) + Pow(0, -1) + Pow(-8, 0.5), 0, 0, "undefined results")
    call Near(Pow(2, 10) + SquareRoot(16) + Sin(Deg2Rad(30)) + Cos(0) + Tan(0), 1029.5, 0.001, "results")
    call Near(Rad2Deg(Atan2(1, -1) + Atan(1)), 180, 0.001, "angles")
    call Same(MathRound(2.5) + BlzBitAnd(6, 3) + BlzBitOr(8, 1) + BlzBitXor(5, 1), 18, "rounding and bits")
endfunction

function test_random_numbers_keep_their_bounds_and_follow_the_seed takes nothing returns nothing
    local integer i = 0
    local integer seen = 0
    local integer first
    loop
        exitwhen i == 200
        set seen = BlzBitOr(seen, R2I(Pow(2, GetRandomInt(1, 3))))
        call Near(GetRandomReal(-1, 1), 0, 1, "a random real")
        set i = i + 1
    endloop
    call Same(seen, 14, "bits of the numbers seen")
    call SetRandomSeed(7)
    set first = GetRandomInt(0, 1000000)
    call SetRandomSeed(7)
    call Same(GetRandomInt(0, 1000000), first, "after the same seed")
endfunction

function test_rects_and_locations takes nothing returns nothing
    local rect r = Rect(100, 50, -100, -50)
    local location l = Location(1, 2)
    call MoveLocation(l, 300, 400)
    call MoveRectToLoc(r, l)
    call Near(GetRectMinX(r) + GetRectMaxY(r) + GetRectCenterX(r), 950, 0, "a moved rect")
    call SetRect(r, 0, 0, 99999, 99999)
    call Near(GetRectMaxX(r), 8160, 0, "a rect stays on the map")
    call RemoveLocation(l)
    call Near(GetLocationY(l), 0, 0, "a removed location")
endfunction

function test_a_region_is_a_set_of_cells takes nothing returns nothing
    local region r = CreateRegion()
    call RegionAddRect(r, Rect(0, 0, 320, 320))
    call RegionClearRect(r, Rect(96, 96, 128, 128))
    call RegionAddCell(r, -500, -500)
    call Assert(IsPointInRegion(r, 351, 351) and not IsPointInRegion(r, 353, 0), "one more row and column")
    call Assert(not IsPointInRegion(r, 100, 150), "in the hole")
    call Assert(IsPointInRegion(r, 90, 100) and IsPointInRegion(r, 170, 100), "beside the hole")
    call Assert(IsPointInRegion(r, 100, 90) and IsPointInRegion(r, 100, 170), "below and above the hole")
    call Assert(IsLocationInRegion(r, Location(-490, -490)), "a single cell")
endfunction
