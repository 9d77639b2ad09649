// Trees and crates.

function test_a_tree_dies_and_grows_back takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 320, 64, 0, 1, 0)
    call TriggerRegisterDeathEvent(Counter(), tree)
    call KillDestructable(tree)
    call KillDestructable(tree)
    call SetDestructableLife(tree, 10)
    call Assert(fired == 1 and GetDestructableLife(tree) == 0, "dead once")
    call DestructableRestoreLife(tree, 10, true)
    call Near(Life(tree), 10, 0, "restored")
    call SetDestructableMaxLife(tree, GetDestructableMaxLife(tree) * 3)
    call Near(Life(tree), 30, 0.01, "life keeps its share")
    call RemoveDestructable(tree)
    call Same(GetDestructableTypeId(tree), 0, "removed")
endfunction

function test_every_way_of_creating_places_it takes nothing returns nothing
    local destructable raised = CreateDestructableZ('LTbr', 64, 128, 500, 0, 1, 0)
    local destructable stump = BlzCreateDeadDestructableZWithSkin('LTlt', 320, 64, 0, 0, 1, 0, 'LTlt')
    call Assert(GetDestructableX(raised) == 64 and GetDestructableY(raised) == 128 and Life(raised) == 20, "a barrel")
    call Assert(GetDestructableName(stump) == "Summer Tree Wall" and Life(stump) == 0, "a stump")
endfunction

function test_a_barrel_can_be_smashed_unless_protected takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    local destructable barrel = CreateDestructable('LTbr', 320, 64, 0, 1, 0)
    call SetDestructableInvulnerable(barrel, true)
    call Assert(IsDestructableInvulnerable(barrel) and not IssueTargetOrder(u, "attack", barrel), "invulnerable")
    call SetDestructableInvulnerable(barrel, false)
    call ShowDestructable(barrel, false)
    call Assert(not IssueTargetOrder(u, "attack", barrel), "hidden")
    call ShowDestructable(barrel, true)
    call IssueTargetOrder(u, "attack", barrel)
    call Wait(5)
    call Near(Life(barrel), 0, 0, "smashed")
endfunction

function IsTree takes nothing returns boolean
    return GetDestructableTypeId(GetFilterDestructable()) == 'LTlt'
endfunction

function Uproot takes nothing returns nothing
    call RemoveDestructable(GetEnumDestructable())
endfunction

function ClearAll takes nothing returns nothing
    call Count()
    call EnumDestructablesInRect(GetWorldBounds(), null, function Uproot)
endfunction

function test_an_enumeration_filters_and_skips_what_is_removed takes nothing returns nothing
    call CreateDestructable('LTlt', 64, 64, 0, 1, 0)
    call CreateDeadDestructable('LTlt', 320, 64, 0, 1, 0)
    call CreateDestructable('LTlt', 1088, 64, 0, 1, 0)
    call CreateDestructable('LTbr', 64, 320, 0, 1, 0)
    call EnumDestructablesInRect(Rect(0, 0, 512, 512), Filter(function IsTree), function Count)
    call Same(fired, 2, "trees within")
    call EnumDestructablesInRect(Rect(0, 0, 512, 512), null, function ClearAll)
    call Same(fired, 3, "after the first, all are gone")
endfunction
