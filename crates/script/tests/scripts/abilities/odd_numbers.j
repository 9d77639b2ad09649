// Rows whose numbers are huge, negative or zero.

// Whatever the spell does, the game goes on and its caster stays on the map.
function Try takes integer spell, string order returns nothing
    local unit caster = Spawn(0, 'xmag', 0, 0)
    local unit friend = Hurt(0, 'xmag', 70, 0, 100)
    call UnitAddAbility(caster, spell)
    call WaygateActivate(caster, true)
    if not IssueImmediateOrder(caster, order) and not IssueTargetOrder(caster, order, friend) then
        call IssuePointOrder(caster, order, 10, 0)
    endif
    call IssuePointOrder(friend, "move", 3000, 0)
    call Wait(1.5)
    call Assert(Gap(caster, 0, 0) < 12000, order + " left the map")
    call RemoveUnit(caster)
    call RemoveUnit(friend)
endfunction

function TryAll takes integer first returns nothing
    call Try(first, "avatar")
    call Try(first + 1, "mirrorimage")
    call Try(first + 2, "elementalfury")
    call Try(first + 3, "rainoffire")
    call Try(first + 4, "spellsteal")
    call Try(first + 5, "stop")
    call Try(first + 6, "manaflareon")
    call Try(first + 7, "recharge")
    call Try(first + 8, "invisibility")
    call Try(first + 9, "stop")
    call Try(first + 0x100, "stop")
    call Try(first + 0x101, "stop")
endfunction

function test_huge_numbers_are_survived takes nothing returns nothing
    call TryAll('XH00')
endfunction

function test_negative_numbers_are_survived takes nothing returns nothing
    call TryAll('XN00')
endfunction

function test_zero_numbers_are_survived takes nothing returns nothing
    call TryAll('XZ00')
endfunction
