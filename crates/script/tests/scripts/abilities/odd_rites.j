// Undead and night elf rows whose numbers are huge, negative or zero.

// The casters stand apart, and all cast at once.
function Try takes integer first, integer n, string order returns nothing
    local real x = ModuloInteger(n, 8) * 700 - 2500
    local real y = n / 8 * 700 - 2500
    local unit caster = Hurt(0, 'xarm', x, y, 500)
    local unit other = Hurt(1, 'xmag', x + 70, y, 500)
    local integer spell = first + n / 26 * 256 + ModuloInteger(n, 26)
    call CreateCorpse(Player(1), 'xmag', x, y, 0)
    call Assert(UnitAddAbility(caster, spell), order)
    if not IssueImmediateOrder(caster, order) and not IssueTargetOrder(caster, order, other) then
        call IssuePointOrder(caster, order, x + 10, y)
    endif
endfunction

function CheckSanity takes nothing returns nothing
    local unit u = GetEnumUnit()
    call Assert(Gap(u, 0, 0) < 12000 and Life(u) >= 0 and GetUnitState(u, UNIT_STATE_MANA) >= 0, "a number is lost")
endfunction

function TryAll takes integer first returns nothing
    call Try(first, 0, "deathcoil")
    call Try(first, 1, "deathpact")
    call Try(first, 2, "sleep")
    call Try(first, 3, "frostnova")
    call Try(first, 4, "frostarmor")
    call Try(first, 5, "deathanddecay")
    call Try(first, 6, "locustswarm")
    call Try(first, 7, "carrionscarabs")
    call Try(first, 8, "animatedead")
    call Try(first, 9, "cannibalize")
    call Try(first, 10, "stop")
    call Try(first, 11, "stop")
    call Try(first, 12, "cripple")
    call Try(first, 13, "unholyfrenzy")
    call Try(first, 14, "antimagicshell")
    call Try(first, 15, "possession")
    call Try(first, 16, "drain")
    call Try(first, 17, "absorb")
    call Try(first, 18, "replenishlife")
    call Try(first, 19, "devourmagic")
    call Try(first, 20, "stop")
    call Try(first, 21, "doom")
    call Try(first, 22, "parasite")
    call Try(first, 23, "acidbomb")
    call Try(first, 24, "manaburn")
    call Try(first, 25, "immolation")
    call Try(first, 26, "stop")
    call Try(first, 27, "manashieldon")
    call Try(first, 28, "blink")
    call Try(first, 29, "fanofknives")
    call Try(first, 30, "shadowstrike")
    call Try(first, 31, "starfall")
    call Try(first, 32, "tranquility")
    call Try(first, 33, "cyclone")
    call Try(first, 34, "faeriefire")
    call Try(first, 35, "rejuvination")
    call Try(first, 36, "roar")
    call Try(first, 37, "phaseshift")
    call Try(first, 38, "taunt")
    call Try(first, 39, "attack")
    call Try(first, 40, "attack")
    call Try(first, 41, "flamingattacktarg")
    call Try(first, 42, "attack")
    call Try(first, 43, "attack")
    call Try(first, 44, "attack")
    call Try(first, 45, "ravenform")
    call Try(first, 46, "metamorphosis")
    call Try(first, 47, "robogoblin")
    call Try(first, 48, "unroot")
    call Try(first, 49, "stop")
    call Try(first, 50, "stop")
    call Wait(0.3)
    call ForGroup(GetUnitsInRectAll(GetWorldBounds()), function CheckSanity)
endfunction

function test_huge_numbers_are_survived takes nothing returns nothing
    call TryAll('XHAA')
endfunction

function test_negative_numbers_are_survived takes nothing returns nothing
    call TryAll('XNAA')
endfunction

function test_zero_numbers_are_survived takes nothing returns nothing
    call TryAll('XZAA')
endfunction
