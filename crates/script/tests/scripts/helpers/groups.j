// Unit group helpers.

globals
    group inner = null
endglobals

function Squad takes integer size returns group
    call CreateNUnitsAtLoc(size, 'hfoo', Player(0), Location(0, 0), 0)
    return GetLastCreatedGroup()
endfunction

function CountInner takes nothing returns nothing
    set fired = fired + CountUnitsInGroup(inner)
endfunction

function test_the_last_created_group_is_copied takes nothing returns nothing
    local group earlier = Squad(3)
    call Same(CountUnitsInGroup(Squad(2)), 2, "later")
    call Same(CountUnitsInGroup(earlier), 3, "earlier")
    call Assert(IsUnitInGroup(GetLastCreatedUnit(), bj_lastCreatedGroup), "last unit")
endfunction

function test_want_destroy_applies_to_the_outer_group_only takes nothing returns nothing
    local group outer = Squad(2)
    set inner = Squad(3)
    set bj_wantDestroyGroup = true
    call ForGroupBJ(outer, function CountInner)
    call Same(fired, 6, "the inner group survives")
    call Assert(FirstOfGroup(outer) == null and not bj_wantDestroyGroup, "the outer group is gone")
endfunction

function test_a_random_subgroup_has_the_size_asked_for takes nothing returns nothing
    local group all = Squad(6)
    local integer size = 0
    loop
        exitwhen size > 8
        call Same(CountUnitsInGroup(GetRandomSubGroup(size, all)), IMinBJ(size, 6), "size")
        set size = size + 1
    endloop
    call Assert(IsUnitInGroup(GroupPickRandomUnit(all), all), "the pick is a member")
endfunction

function test_units_are_found_by_type_and_owner takes nothing returns nothing
    call KillUnit(FirstOfGroup(Squad(3)))
    call Statue(1, 'hfoo', 3000, 0)
    call Statue(1, 'hpea', 3000, 500)
    call Same(CountUnitsInGroup(GetUnitsOfTypeIdAll('hfoo')), 4, "all owners, dead or alive")
    call Same(CountLivingPlayerUnitsOfTypeId('hfoo', Player(0)), 2, "living")
    call Same(CountUnitsInGroup(GetUnitsInRectOfPlayer(GetEntireMapRect(), Player(1))), 2, "one owner")
endfunction

function test_taking_a_whole_group_draws_no_random_number takes nothing returns nothing
    local group all = Squad(3)
    local integer first
    call SetRandomSeed(5)
    set first = GetRandomInt(0, 99999)
    call SetRandomSeed(5)
    call GetRandomSubGroup(3, all)
    call Same(GetRandomInt(0, 99999), first, "the next number")
endfunction
