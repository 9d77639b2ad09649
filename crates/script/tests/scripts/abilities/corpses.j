// Spells that use corpses.

function Caster takes integer spell returns unit
    local unit u = Spawn(0, 'xmag', 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Corpse takes integer id, real x returns unit
    return CreateCorpse(Player(1), id, x, 0, 0)
endfunction

function test_raise_dead_uses_up_one_corpse_for_two_kinds takes nothing returns nothing
    local unit necro = Caster('Xrai')
    local unit body = null
    call Assert(not IssueImmediateOrder(necro, "raisedead"), "no corpse")
    set body = Corpse('xmag', 200)
    call IssueImmediateOrder(necro, "raisedead")
    call Wait(0.3)
    call Same(Living(0, 'xpet') * 10 + Living(0, 'xund'), 21, "raised")
    call Same(GetUnitTypeId(body), 0, "the corpse")
    call Wait(1)
    call Same(Living(0, 'xpet'), 0, "expired")
endfunction

function test_raise_dead_autocasts_only_near_enemies takes nothing returns nothing
    local unit necro = Caster('Xrai')
    call Corpse('xmag', 200)
    call IssueImmediateOrder(necro, "raisedeadon")
    call Wait(0.6)
    call Same(Living(0, 'xpet'), 0, "at peace")
    call Statue(1, 'xmag', 300, 100)
    call Wait(0.8)
    call Same(Living(0, 'xpet'), 2, "at war")
endfunction

function test_beetles_keep_to_their_limit takes nothing returns nothing
    local unit lord = Caster('Xbee')
    call Corpse('xmag', 200)
    call Corpse('xmag', 220)
    call Corpse('xmag', 240)
    call IssueImmediateOrder(lord, "carrionscarabson")
    call Wait(1.7)
    call Same(Living(0, 'xpet'), 2, "by autocast")
    call Assert(IssueImmediateOrder(lord, "carrionscarabs"), "autocast left a corpse")
    call Wait(0.2)
    call Same(Living(0, 'xpet'), 2, "one has made room")
endfunction

function test_spirits_die_with_their_avatar takes nothing returns nothing
    local unit avatar = Caster('Xven')
    call IssueTargetOrder(avatar, "vengeance", Corpse('xmag', 200))
    call Wait(0.2)
    call Same(Living(0, 'xpet'), 1, "raised")
    call KillUnit(avatar)
    call Same(Living(0, 'xpet'), 0, "gone")
endfunction

function test_animate_dead_takes_the_mightiest takes nothing returns nothing
    local unit knight = Caster('Xani')
    call Corpse('xpet', 100)
    call Corpse('xbig', 300)
    call IssueImmediateOrder(knight, "animatedead")
    call Wait(0.2)
    call Same(Living(0, 'xpet'), 0, "the weaker")
    call Same(Living(0, 'xbig'), 1, "the mightier")
    call Assert(BlzIsUnitInvulnerable(subject) and IsUnitType(subject, UNIT_TYPE_SUMMONED), "invulnerable")
    call Wait(0.5)
    call Same(Living(0, 'xbig'), 0, "expired")
endfunction

function test_creeps_and_items_animate_the_dead_too takes nothing returns nothing
    call Corpse('xpet', 100)
    call IssueImmediateOrder(Caster('Xan2'), "creepanimatedead")
    call Wait(0.2)
    call Corpse('xpet', 200)
    call IssueImmediateOrder(Caster('Xan3'), "animatedead")
    call Wait(0.2)
    call Same(Living(0, 'xpet'), 2, "raised")
    call Assert(not BlzIsUnitInvulnerable(subject), "vulnerable")
endfunction

function test_a_ghoul_walks_to_a_corpse_and_eats_its_fill takes nothing returns nothing
    local unit ghoul = Caster('Xcan')
    call Corpse('xmag', 200)
    call Assert(not IssueImmediateOrder(ghoul, "cannibalize"), "unhurt")
    call SetWidgetLife(ghoul, 100)
    call IssueImmediateOrder(ghoul, "cannibalize")
    call Wait(1.6)
    call Near(Life(ghoul), 200, 0.01, "life")
    call Assert(GetUnitX(ghoul) > 80, "it walked")
    call Assert(not IssueImmediateOrder(ghoul, "cannibalize"), "eaten")
endfunction

function test_a_wagon_carts_corpses takes nothing returns nothing
    local unit wagon = Caster('Xcrt')
    call UnitAddAbility(wagon, 'Xget')
    call UnitAddAbility(wagon, 'Xtip')
    call UnitAddAbility(wagon, 'Xan2')
    call Corpse('xpet', 100)
    call IssueImmediateOrder(wagon, "loadcorpse")
    call Wait(0.2)
    call Assert(not IssueImmediateOrder(wagon, "creepanimatedead"), "it is aboard")
    call IssueImmediateOrder(wagon, "unloadallcorpses")
    call Wait(0.2)
    call IssueImmediateOrder(wagon, "creepanimatedead")
    call Wait(0.2)
    call Same(Living(0, 'xpet'), 1, "it was tipped out")
endfunction

function test_exhumed_corpses_fall_from_a_broken_wagon takes nothing returns nothing
    local unit wagon = Caster('Xcrt')
    call UnitAddAbility(wagon, 'Xexh')
    call Wait(0.5)
    call KillUnit(wagon)
    call RemoveUnit(wagon)
    call IssueImmediateOrder(Caster('Xan2'), "creepanimatedead")
    call Wait(0.2)
    call Same(Living(0, 'xund'), 1, "its limit")
endfunction

function test_a_graveyard_keeps_its_number_of_corpses takes nothing returns nothing
    local unit yard = Caster('Xgyd')
    call Wait(0.8)
    call UnitRemoveAbility(yard, 'Xgyd')
    call UnitAddAbility(yard, 'Xan2')
    call IssueImmediateOrder(yard, "creepanimatedead")
    call Wait(0.2)
    call Same(Living(0, 'xund'), 2, "dug up")
    call Assert(not IssueImmediateOrder(yard, "creepanimatedead"), "and no more")
endfunction
