// The columns that refine a spell, each set so that it shows.

function Caster takes integer id, integer spell returns unit
    local unit u = Spawn(0, id, 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Foe takes real x, real y returns unit
    return Statue(1, 'xmag', x, y)
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function Do takes unit u, string order returns nothing
    call Assert(IssueImmediateOrder(u, order), order)
    call Wait(0.15)
endfunction

function At takes unit u, string order, widget target returns nothing
    call Assert(IssueTargetOrder(u, order, target), order)
    call Wait(0.15)
endfunction

function On takes unit u, string order, real x returns nothing
    call Assert(IssuePointOrder(u, order, x, 0), order)
    call Wait(0.15)
endfunction

function Zap takes unit victim, real amount returns nothing
    call UnitDamageTarget(victim, victim, amount, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_MAGIC, null)
endfunction

function test_a_share_of_magic_damage_gets_past_immunity takes nothing returns nothing
    local unit avatar = Caster('xmag', 'Xava')
    local unit golem = Caster('xmag', 'Xmim')
    call Do(avatar, "avatar")
    call Zap(avatar, 100)
    call Zap(golem, 100)
    call Near(Lost(avatar), 25, 0.1, "the avatar")
    call Near(Lost(golem), 50, 0.1, "the golem")
endfunction

function test_a_shell_softens_each_spell_before_it_absorbs takes nothing returns nothing
    local unit friend = Spawn(0, 'xmag', 200, 0)
    call At(Caster('xmag', 'Xams'), "antimagicshell", friend)
    call Zap(friend, 100)
    call Near(Lost(friend), 35, 0.1, "what is left")
endfunction

function test_an_ultimate_takes_hold_of_the_spell_immune_but_does_not_hurt_them takes nothing returns nothing
    local unit foe = Foe(300, 0)
    call UnitAddAbility(foe, 'Amim')
    call At(Caster('xmag', 'Xult'), "thunderbolt", foe)
    call Assert(IsUnitType(foe, UNIT_TYPE_STUNNED) and Lost(foe) == 0, "stunned and unhurt")
endfunction

function test_a_chain_dispel_leaps_beyond_its_first_area takes nothing returns nothing
    local unit third = Foe(660, 0)
    local unit fourth = Foe(840, 0)
    call Foe(480, 0)
    call IssueTargetOrderById(Caster('xmag', 'Xchd'), 852615, Foe(300, 0))
    call Wait(0.15)
    call Near(Mana(fourth) - Mana(third), 40, 0.1, "three and no more")
endfunction

function test_oil_burns_where_a_shot_at_the_ground_lands takes nothing returns nothing
    local unit foe = Foe(400, 150)
    call On(Caster('xgun', 'Xoil'), "attackground", 400)
    call Wait(0.1)
    call Assert(Lost(foe) >= 6, "burnt")
endfunction

function test_rockets_take_time_to_arrive takes nothing returns nothing
    local unit other = Foe(0, 500)
    call At(Caster('xbow', 'Xroc'), "attackonce", Foe(300, 0))
    call Near(Lost(other), 0, 0, "in flight")
    call Wait(0.5)
    call Near(Lost(other), 17, 0.1, "landed")
endfunction

function test_knives_fly_faster_by_their_spread takes nothing returns nothing
    local unit foe = Foe(500, 0)
    call Do(Caster('xmag', 'Xfan'), "fanofknives")
    call Wait(0.5)
    call Near(Lost(foe), 30, 0.1, "long before five seconds")
endfunction

function test_a_hexed_unit_has_its_animals_speed_and_gives_no_aura takes nothing returns nothing
    local unit foe = Spawn(1, 'xmag', 300, 0)
    local unit mate = Foe(400, 0)
    call At(Caster('xmag', 'Xhex'), "hex", foe)
    call UnitAddAbility(foe, 'Xaur')
    call Wait(0.2)
    call Assert(GetUnitMoveSpeed(foe) == 170 and BlzGetUnitArmor(mate) == 0, "a pig")
    call Wait(0.5)
    call Near(BlzGetUnitArmor(mate), 4, 0, "itself again")
endfunction

function test_the_frost_of_two_archers_adds_up takes nothing returns nothing
    local unit foe = Foe(300, 0)
    local unit first = Caster('xbow', 'Xcol')
    call At(first, "coldarrowstarg", foe)
    call At(first, "coldarrowstarg", foe)
    call Near(GetUnitMoveSpeed(foe), 240, 0.1, "one archer")
    call At(Caster('xbow', 'Xcol'), "coldarrowstarg", foe)
    call Near(GetUnitMoveSpeed(foe), 180, 0.1, "two")
endfunction

function test_loot_is_paid_in_steps takes nothing returns nothing
    local unit hut = Spawn(1, 'xhut', 320, 0)
    local unit raider = Caster('xbow', 'Xpil')
    call At(raider, "attack", hut)
    call Wait(0.2)
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 0, "forty are owed")
    call Wait(0.2)
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 50, "a step")
endfunction

function test_a_building_in_liquid_fire_cannot_be_repaired takes nothing returns nothing
    local unit hut = Spawn(1, 'xhut', 320, 0)
    local unit worker = Spawn(1, 'hpea', 600, 0)
    call Fund(1, 500)
    call At(Caster('xbow', 'Xliq'), "attackonce", hut)
    call Assert(not IssueTargetOrder(worker, "repair", hut), "while it burns")
    call Wait(0.7)
    call Assert(IssueTargetOrder(worker, "repair", hut), "afterwards")
endfunction

function test_a_batrider_dives_and_its_splash_is_capped takes nothing returns nothing
    local unit target = Statue(1, 'xfly', 350, 0)
    local unit left = Statue(1, 'xfly', 350, 100)
    local unit rider = Caster('xfly', 'Xcoc')
    call Statue(1, 'xfly', 350, -100)
    call At(rider, "unstableconcoction", target)
    call Assert(GetUnitMoveSpeed(rider) == 400 and Lost(target) == 0, "diving")
    call Wait(0.8)
    call Assert(Dead(rider), "spent")
    call Near(Lost(target), 300, 0.1, "the target")
    call Near(Lost(left), 30, 0.1, "half of the cap")
endfunction

function test_a_lava_spawn_splits_once_for_each_generation takes nothing returns nothing
    local unit foe = Foe(400, 0)
    call Do(Caster('xmag', 'Xlav'), "lavamonster")
    call Living(0, 'xbow')
    call SetWidgetLife(subject, 400)
    call At(subject, "attack", foe)
    call Same(Living(0, 'xbow'), 1, "after one blow")
    call Wait(0.5)
    call Same(Living(0, 'xbow'), 2, "after two")
    call Near(Life(subject), 650, 0.1, "life")
    call IssueTargetOrder(subject, "attack", foe)
    call Wait(0.9)
    call Same(Living(0, 'xbow'), 2, "older than the row's duration, and of the last generation")
endfunction

function test_siphoned_mana_overflows_and_ebbs takes nothing returns nothing
    local unit u = Caster('xmag', 'Xsip')
    call SetUnitState(u, UNIT_STATE_MANA, 950)
    call At(u, "drain", Foe(300, 0))
    call Wait(0.15)
    call Near(Mana(u), 1075, 0.1, "half of what does not fit")
    call Wait(0.25)
    call Near(Mana(u), 1050, 0.1, "ebbing")
    call Wait(0.6)
    call Assert(Mana(u) == 1000 and GetUnitState(u, UNIT_STATE_MAX_MANA) == 1000, "back to its own")
endfunction

function test_drained_life_overflows_and_ebbs takes nothing returns nothing
    local unit u = Caster('xmag', 'Xlif')
    call At(u, "drain", Foe(300, 0))
    call Wait(0.15)
    call Near(Life(u), 1100, 0.1, "all of it")
    call Wait(0.25)
    call Near(Life(u), 1050, 0.1, "ebbing")
endfunction

function test_melding_takes_longer_at_dusk takes nothing returns nothing
    local unit u = Caster('xmag', 'Xmel')
    call Foe(300, 0)
    call Wait(0.1)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 20)
    call Wait(2.2)
    call Assert(not IsUnitInvisible(u, Player(1)), "fading")
    call Wait(0.3)
    call Assert(IsUnitInvisible(u, Player(1)), "gone")
endfunction

function test_a_unit_that_is_sent_to_a_well_drinks takes nothing returns nothing
    local unit u = Hurt(0, 'xmag', 0, 0, 100)
    call At(u, "smart", Spawn(0, 'xwel', 256, 0))
    call Wait(0.4)
    call Near(Life(u), 300, 0.1, "all of the water")
endfunction

function test_an_owl_sees_the_invisible_until_a_newer_one_is_sent takes nothing returns nothing
    local unit u = Caster('xmag', 'Xowl')
    local unit spy = Foe(2800, 0)
    call UnitAddAbility(spy, 'Agho')
    call At(u, "sentinel", CreateDestructable('LTlt', 3000, 0, 0, 1, 0))
    call Wait(0.2)
    call Assert(IsVisibleToPlayer(2400, 0, Player(0)) and not IsUnitVisible(spy, Player(0)), "in flight")
    call Wait(0.6)
    call Assert(IsUnitVisible(spy, Player(0)), "perched")
    call At(u, "sentinel", CreateDestructable('LTlt', 600, 0, 0, 1, 0))
    call Wait(0.7)
    call Assert(not IsUnitVisible(spy, Player(0)), "sent away")
endfunction

function test_a_rooted_ancient_turns_if_its_row_says_so takes nothing returns nothing
    local unit tree = Spawn(0, 'xent', 0, 0)
    call At(tree, "attackonce", Foe(0, 300))
    call Near(GetUnitFacing(tree), 90, 1, "facing")
endfunction

function test_a_phoenix_burns_out_and_falls_before_it_is_an_egg takes nothing returns nothing
    local unit bird = Spawn(0, 'xphx', 0, 0)
    call Wait(0.7)
    call Assert(GetUnitTypeId(bird) == 'xphx' and Life(bird) == 0, "falling")
    call Wait(0.4)
    call Same(GetUnitTypeId(bird), 'xegg', "the egg")
endfunction

function Mount takes integer spell returns real
    call Spawn(0, 'xpig', 300, 0)
    call Do(Caster('xmag', spell), "coupleinstant")
    call Same(Living(0, 'xrid'), 0, "still apart")
    call Wait(1.6)
    call Same(Living(0, 'xrid'), 1, "joined")
    return GetUnitX(subject)
endfunction

function test_a_rider_goes_to_its_partner takes nothing returns nothing
    call Assert(Mount('Xgoe') > 100, "at the partner")
endfunction

function test_a_rider_waits_for_its_partner takes nothing returns nothing
    call Near(Mount('Xwai'), 0, 20, "where it stood")
endfunction

function test_a_tornado_spares_what_it_has_just_lifted takes nothing returns nothing
    local unit foe = Foe(100, 0)
    call Caster('xfly', 'Xtsp')
    call Wait(0.7)
    call Assert(not IsUnitType(foe, UNIT_TYPE_STUNNED), "spared")
    call Wait(0.5)
    call Assert(IsUnitType(foe, UNIT_TYPE_STUNNED), "lifted again")
endfunction

function test_a_volcano_stands_while_it_is_channelled_and_its_last_ring_is_weak takes nothing returns nothing
    local unit third = Foe(512, 550)
    local unit last = Foe(512, 700)
    local destructable tree = CreateDestructable('LTlt', 832, 0, 0, 1, 0)
    call On(Caster('xmag', 'Xvol'), "volcano", 512)
    call Assert(Lost(third) == 50 and Lost(last) == 10 and Life(tree) == 0, "rings, and trees")
    call EnumDestructablesInRect(Rect(400, -100, 600, 100), null, function Count)
    call Wait(0.5)
    call EnumDestructablesInRect(Rect(400, -100, 600, 100), null, function Count)
    call Same(fired, 1, "a mountain, and then none")
endfunction

function test_a_beast_runs_and_bursts_after_a_delay takes nothing returns nothing
    local unit foe = Foe(500, 0)
    call On(Caster('xmag', 'Xstm'), "stampede", 300)
    call Wait(0.6)
    call Near(Lost(foe), 0, 0, "not yet")
    call Wait(0.6)
    call Near(Lost(foe), 30, 0.1, "burst")
endfunction

function test_a_stomach_takes_nothing_larger_than_itself takes nothing returns nothing
    local unit u = Caster('xmag', 'Xdev')
    call UnitAddAbility(u, 'Xgut')
    call Assert(not IssueTargetOrder(u, "devour", Statue(1, 'xbig', 100, 0)), "too large")
    call Assert(IssueTargetOrder(u, "devour", Foe(0, 100)), "small enough")
endfunction

function test_ghosts_keep_their_shape_and_give_way_to_buildings takes nothing returns nothing
    local unit seen = Foe(0, 300)
    call UnitAddAbility(seen, 'Xeth')
    call Assert(not IssueTargetOrder(Caster('xmag', 'Xhex'), "hex", seen), "hexed")
    call UnitAddAbility(Foe(640, 0), 'Xgho')
    call Fund(0, 2000)
    call IssueBuildOrderById(Spawn(0, 'xwor', 540, 0), 'xhut', 640, 0)
    call Wait(0.3)
    call Same(Living(0, 'xhut'), 1, "founded")
endfunction

function test_flares_run_out takes nothing returns nothing
    local unit u = Caster('xmag', 'Xfla')
    call On(u, "flare", 300)
    call On(u, "flare", 300)
    call Assert(not IssuePointOrder(u, "flare", 300, 0), "a third")
endfunction

function test_a_phase_shift_slows_by_its_row takes nothing returns nothing
    local unit u = Caster('xmag', 'Xpha')
    call Do(u, "phaseshift")
    call Near(GetUnitMoveSpeed(u), 210, 0.1, "speed")
endfunction
