// The human and orc entries of the stand-in set, with their own numbers.

// A hero of level 10 who has learnt the skill.
function Master takes integer id, integer skill returns unit
    local unit hero = Spawn(0, id, 0, 0)
    call SetHeroLevel(hero, 10, false)
    call SelectHeroSkill(hero, skill)
    call SetUnitState(hero, UNIT_STATE_MANA, 999)
    return hero
endfunction

function test_the_heroes_summon_their_beasts takes nothing returns nothing
    call IssueImmediateOrder(Master('Ofar', 'AOsf'), "spiritwolf")
    call IssueImmediateOrder(Master('Hblm', 'AHpx'), "summonphoenix")
    call IssuePointOrder(Master('Oshd', 'AOsw'), "ward", 300, 0)
    call Wait(1)
    call Same(Living(0, 'osw1'), 2, "wolves")
    call Same(Living(0, 'osp1'), 1, "wards")
    call Same(Living(0, 'hphx'), 1, "phoenixes")
    call KillUnit(subject)
    call Wait(0.5)
    call Same(Living(0, 'hpxe'), 1, "eggs")
endfunction

function test_the_blood_mage_siphons_mana takes nothing returns nothing
    local unit priest = Statue(1, 'hmpr', 300, 0)
    call Assert(IssueTargetOrder(Master('Hblm', 'AHdr'), "drain", priest), "the order")
    call Wait(2)
    call Assert(GetUnitState(priest, UNIT_STATE_MANA) < 70, "drained")
endfunction

function test_research_promotes_units_in_the_field takes nothing returns nothing
    local unit hunter = Spawn(0, 'ohun', 0, 0)
    local unit engine = Spawn(0, 'hmtt', 200, 0)
    call Wait(0.1)
    call Same(GetUnitTypeId(hunter), 'ohun', "before")
    call SetPlayerTechResearched(Player(0), 'Robk', 1)
    call SetPlayerTechResearched(Player(0), 'Rhrt', 1)
    call Wait(1.1)
    call Same(GetUnitTypeId(hunter), 'otbk', "the headhunter")
    call Same(GetUnitTypeId(engine), 'hrtt', "the siege engine")
endfunction

function test_a_right_click_takes_a_peon_into_a_burrow takes nothing returns nothing
    local unit burrow = Spawn(0, 'otrb', 0, 0)
    local unit peon = Spawn(0, 'opeo', -280, 0)
    local unit foe = Statue(1, 'hfoo', 300, 0)
    call IssueTargetOrder(peon, "smart", burrow)
    call Wait(2)
    call Assert(IsUnitLoaded(peon), "inside")
    call Assert(Lost(foe) > 0, "the burrow has shot")
    call KillUnit(burrow)
    call Wait(0.3)
    call Assert(not IsUnitHidden(peon), "out of the ruin")
endfunction

function test_a_keep_arms_a_peasant takes nothing returns nothing
    local unit keep = Spawn(0, 'hkee', 0, 0)
    local unit peasant = Spawn(0, 'hpea', -400, 0)
    call Assert(IssueImmediateOrder(keep, "townbellon"), "the bell")
    call Wait(1.5)
    call Same(GetUnitTypeId(peasant), 'hmil', "its type")
endfunction

function test_a_peasant_who_is_sent_elsewhere_stays_a_worker takes nothing returns nothing
    local unit keep = Spawn(0, 'hkee', 0, 0)
    local unit peasant = Spawn(0, 'hpea', -450, 0)
    call IssueImmediateOrder(peasant, "militia")
    call Wait(0.1)
    call IssueImmediateOrder(peasant, "stop")
    call Wait(0.2)
    call IssueTargetOrder(peasant, "move", keep)
    call Wait(1.5)
    call Same(GetUnitTypeId(peasant), 'hpea', "its type")
endfunction
