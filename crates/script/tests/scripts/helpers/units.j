// Unit, hero and item helpers.

function test_a_replacement_keeps_its_share_of_life takes nothing returns nothing
    local unit old = Spawn(0, 'hfoo', 0, 0)
    call SetUnitLifePercentBJ(old, 50)
    call Near(GetUnitLifePercent(ReplaceUnitBJ(old, 'hkni', bj_UNIT_STATE_METHOD_RELATIVE)), 50, 0.1, "life")
    call Same(Living(0, 'hfoo'), 0, "the old unit is gone")
endfunction

function test_a_replaced_hero_keeps_level_and_items takes nothing returns nothing
    local unit old = Spawn(0, 'Hpal', 0, 0)
    call SetHeroLevelBJ(old, 5, false)
    call SetHeroLevelBJ(old, 3, false)
    call UnitAddItemByIdSwapped('stwp', old)
    call ReplaceUnitBJ(old, 'Hamg', bj_UNIT_STATE_METHOD_DEFAULTS)
    call Same(GetHeroLevel(GetLastReplacedUnitBJ()), 3, "level")
    call Same(GetInventoryIndexOfItemTypeBJ(GetLastReplacedUnitBJ(), 'stwp'), 1, "slots count from one")
endfunction

function test_an_attribute_is_never_set_below_one takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    call ModifyHeroStat(bj_HEROSTAT_AGI, hero, bj_MODIFYMETHOD_SET, 10)
    call ModifyHeroStat(bj_HEROSTAT_AGI, hero, bj_MODIFYMETHOD_ADD, 5)
    call ModifyHeroStat(bj_HEROSTAT_AGI, hero, bj_MODIFYMETHOD_SUB, 15)
    call Same(GetHeroAgi(hero, false), 15, "agility")
endfunction

function test_a_permanent_corpse_does_not_rot_away takes nothing returns nothing
    local unit corpse = CreatePermanentCorpseLocBJ(bj_CORPSETYPE_BONE, 'hfoo', Player(0), Location(0, 0), 0)
    call Wait(150)
    call Same(GetUnitTypeId(corpse), 'hfoo', "still there")
endfunction

function test_a_rescuable_unit_joins_its_rescuer takes nothing returns nothing
    local unit captive = Spawn(PLAYER_NEUTRAL_PASSIVE, 'hpea', 0, 0)
    call MakeUnitRescuableToForceBJ(captive, true, bj_FORCE_PLAYER[0])
    call Spawn(0, 'hfoo', 100, 0)
    call Wait(2)
    call Assert(GetOwningPlayer(captive) == Player(0), "rescued")
endfunction
