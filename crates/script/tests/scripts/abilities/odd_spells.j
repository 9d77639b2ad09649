// Spells and passive abilities whose numbers are huge, negative or zero.

globals
    // Turns a code into the id of its odd row.
    integer shift = 0
endglobals

// Whatever the spell does, the game goes on and both units stay on the map.
function Try takes integer spell, string order returns nothing
    local unit caster = Spawn(0, 'xbow', 0, 0)
    local unit foe = Spawn(1, 'xbow', 100, 0)
    local group all = CreateGroup()
    call Assert(UnitAddAbility(caster, spell + shift), "the ability")
    if not IssueImmediateOrder(caster, order) and not IssueTargetOrder(caster, order, foe) then
        call IssuePointOrder(caster, order, 100, 0)
    endif
    call IssueTargetOrder(foe, "attack", caster)
    call Wait(0.1)
    call Assert(Gap(caster, 0, 0) < 12000 and Gap(foe, 0, 0) < 12000, order + " left the map")
    call GroupEnumUnitsInRange(all, 0, 0, 20000, null)
    loop
        exitwhen FirstOfGroup(all) == null
        set subject = FirstOfGroup(all)
        call GroupRemoveUnit(all, subject)
        call RemoveUnit(subject)
    endloop
endfunction

function TryAll takes integer letter returns nothing
    set shift = (letter - 'A') * 0x1000000
    call Try('AHhb', "holybolt")
    call Try('AHds', "divineshield")
    call Try('AHre', "resurrection")
    call Try('AHmt', "massteleport")
    call Try('AHtc', "thunderclap")
    call Try('AHfs', "flamestrike")
    call Try('AHbn', "banish")
    call Try('AOhx', "hex")
    call Try('ANsi', "silence")
    call Try('Aclf', "cloudoffog")
    call Try('ANso', "soulburn")
    call Try('Adis', "dispel")
    call Try('Adef', "defend")
    call Try('AOwk', "windwalk")
    call Try('AOww', "whirlwind")
    call Try('AOcl', "chainlightning")
    call Try('AOhw', "healingwave")
    call Try('AOsh', "shockwave")
    call Try('AUim', "impale")
    call Try('ANfl', "forkedlightning")
    call Try('AOeq', "earthquake")
    call Try('AOvd', "voodoo")
    call Try('AOsf', "spiritwolf")
    call Try('AOwd', "ward")
    call Try('Asta', "stasistrap")
    call Try('AOfs', "farsight")
    call Try('Afla', "flare")
    call Try('AEer', "entanglingroots")
    call Try('Amls', "magicleash")
    call Try('Absk', "berserk")
    call Try('Aprg', "purge")
    call Try('Alsh', "lightningshield")
    call Try('Aspl', "spiritlink")
    call Try('Auco', "unstableconcoction")
    call Try('AOcr', "attack")
    call Try('AHbh', "attack")
    call Try('Awar', "attack")
    call Try('ANca', "attack")
    call Try('Asal', "attack")
    call Try('Afbk', "attack")
    call Try('Aflk', "attack")
    call Try('Aroc', "attack")
    call Try('Abof', "attack")
    call Try('AUts', "attack")
    call Try('AEah', "attack")
    call Try('AOae', "attack")
    call Try('AUau', "attack")
    call Try('Apxf', "attack")
    call Try('Abun', "attack")
    call Try('ANcs', "clusterrockets")
    call Try('ANhs', "healingspray")
    call Try('ANmo', "monsoon")
    call Try('ANvc', "volcano")
    call Try('ANst', "stampede")
    call Try('ANto', "tornado")
    call Try('ANdp', "darkportal")
    call Try('Atdg', "attack")
    call Try('Atsp', "attack")
    call Try('Amin', "attack")
endfunction

function test_huge_numbers_are_survived takes nothing returns nothing
    call TryAll('H')
endfunction

function test_negative_numbers_are_survived takes nothing returns nothing
    call TryAll('N')
endfunction

function test_zero_numbers_are_survived takes nothing returns nothing
    call TryAll('Z')
endfunction
