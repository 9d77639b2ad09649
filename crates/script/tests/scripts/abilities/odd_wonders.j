// Rows of items, tavern heroes and creeps whose numbers are huge, negative or zero.

// The casters stand apart, and all cast at once.
function Try takes integer first, integer n, integer order returns nothing
    local real x = ModuloInteger(n, 6) * 800 - 2500
    local real y = n / 6 * 800 - 2500
    local unit caster = Hurt(0, 'Xher', x, y, 300)
    local unit other = Statue(1, 'hfoo', x + 80, y)
    call Assert(UnitAddAbility(caster, first + n), I2S(n))
    if not IssueImmediateOrderById(caster, order) and not IssueTargetOrderById(caster, order, other) then
        if not IssueTargetOrderById(caster, order, caster) then
            call IssuePointOrderById(caster, order, x + 200, y)
        endif
    endif
endfunction

function CheckSanity takes nothing returns nothing
    local unit u = GetEnumUnit()
    call Assert(Gap(u, 0, 0) < 12000 and Life(u) >= 0 and GetUnitState(u, UNIT_STATE_MANA) >= 0, "a number is lost")
endfunction

function TryAll takes integer first returns nothing
    call Spawn(0, 'htow', 3000, 3000)
    call Try(first, 0, 852619)
    call Try(first, 1, 852187)
    call Try(first, 2, 852564)
    call Try(first, 3, 852621)
    call Try(first, 4, 852284)
    call Try(first, 5, 852620)
    call Try(first, 6, 852274)
    call Try(first, 7, 852574)
    call Try(first, 8, 852569)
    call Try(first, 9, 852279)
    call Try(first, 10, 852572)
    call Try(first, 11, 852667)
    call Try(first, 12, 852593)
    call Try(first, 13, 852669)
    call Try(first, 14, 852182)
    call Try(first, 15, 852500)
    call Try(first, 16, 852615)
    call Try(first, 17, 852502)
    call Try(first, 18, 852508)
    call Try(first, 19, 0)
    call Try(first, 20, 0)
    call Try(first, 21, 851983)
    call Try(first, 22, 851983)
    call Try(first, 23, 0)
    call Wait(0.3)
    call ForGroup(GetUnitsInRectAll(GetWorldBounds()), function CheckSanity)
    call Assert(GetTimeOfDay() >= 0 and GetTimeOfDay() <= 24, "the hour is lost")
endfunction

function test_huge_numbers_are_survived takes nothing returns nothing
    call TryAll('YHAA')
endfunction

function test_negative_numbers_are_survived takes nothing returns nothing
    call TryAll('YNAA')
endfunction

function test_zero_numbers_are_survived takes nothing returns nothing
    call TryAll('YZAA')
endfunction
