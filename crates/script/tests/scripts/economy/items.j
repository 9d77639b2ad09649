// What items give their carriers, and what using them does. The hero has 600 life and 150 mana.

function Hero takes nothing returns unit
    return Spawn(0, 'H000', 0, 0)
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function Use takes unit u, integer id returns boolean
    return UnitUseItem(u, UnitAddItemById(u, id))
endfunction

function NoteUse takes nothing returns nothing
    call Note("use" + I2S(GetItemCharges(GetManipulatedItem())))
endfunction

function NoteSpell takes nothing returns nothing
    call Note("spell ")
endfunction

function NoteBlow takes nothing returns nothing
    call Note(I2S(R2I(GetEventDamage() + 0.5)) + " ")
endfunction

function On takes unit u, unitevent which, code action returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, u, which)
    call TriggerAddAction(t, action)
endfunction

function test_bonuses_add_up_and_leave_with_their_item takes nothing returns nothing
    local unit hero = Hero()
    local real armor = BlzGetUnitArmor(hero)
    local item first = UnitAddItemById(hero, 'I000')
    call UnitAddItemById(hero, 'I000')
    call Same(GetHeroStr(hero, true) * 10000 + GetHeroAgi(hero, true) * 100 + GetHeroInt(hero, true), 363018, "attributes")
    call Same(GetHeroStr(hero, false), 20, "its own strength")
    call Near(Life(hero), 1000, 0.1, "life")
    call Near(BlzGetUnitArmor(hero) - armor, 20, 0.01, "armor, with that from agility")
    call RemoveItem(first)
    call Same(GetHeroStr(hero, true), 28, "one left")
    call Same(GetUnitAbilityLevel(hero, 'A001'), 1, "the lent ability")
    call UnitRemoveItemFromSlot(hero, 1)
    call Same(GetUnitAbilityLevel(hero, 'A001'), 0, "taken back")
endfunction

function test_life_and_mana_keep_their_shares takes nothing returns nothing
    local unit hero = Hurt(0, 'H000', 0, 0, 150)
    local item gem
    call SetUnitState(hero, UNIT_STATE_MANA, 75)
    set gem = UnitAddItemById(hero, 'I001')
    call Near(Life(hero), 300, 0.1, "a quarter of 1200")
    call Near(Mana(hero), 100, 0.1, "half of 200")
    call UnitRemoveItem(hero, gem)
    call Near(Life(hero), 150, 0.1, "dropping it gains nothing")
endfunction

function test_removing_a_levelled_life_bonus_changes_the_maximum takes nothing returns nothing
    local unit u = Spawn(0, 'h001', 0, 0)
    call UnitAddAbility(u, 'A003')
    call SetUnitAbilityLevel(u, 'A003', 2)
    call Same(BlzGetUnitMaxHP(u), 1500, "the new level is not applied")
    call UnitRemoveAbility(u, 'A003')
    call Same(BlzGetUnitMaxHP(u), 1400, "but it is taken away")
endfunction

function test_speed_bonuses_do_not_add_up takes nothing returns nothing
    local unit hero = Hero()
    call UnitAddItemById(hero, 'I002')
    call UnitAddItemById(hero, 'I002')
    call Near(GetUnitMoveSpeed(hero), 235, 0.1, "speed")
endfunction

function test_damage_and_attack_speed takes nothing returns nothing
    local unit hero = Hero()
    local unit post = Statue(0, 'h001', 100, 0)
    call On(post, EVENT_UNIT_DAMAGED, function NoteBlow)
    call UnitAddItemById(hero, 'I003')
    call IssueTargetOrder(hero, "attack", post)
    call Wait(1.2)
    call Traced("42 42 42 ")
endfunction

function test_regeneration takes nothing returns nothing
    local unit hero = Hurt(0, 'H000', 0, 0, 100)
    call SetUnitState(hero, UNIT_STATE_MANA, 0)
    call UnitAddItemById(hero, 'I004')
    call Wait(1)
    call Near(Life(hero), 140, 5, "life")
    call Near(Mana(hero), 10, 1.5, "ten times its own mana regeneration")
endfunction

function test_an_aura_outlasts_one_of_two_items_and_is_no_learned_rank takes nothing returns nothing
    local unit hero = Hero()
    local item first = UnitAddItemById(hero, 'I012')
    local unit friend = Statue(0, 'h001', 900, 0)
    call UnitAddItemById(hero, 'I012')
    call Wait(0.1)
    call RemoveItem(first)
    call SetUnitX(friend, 120)
    call Wait(0.6)
    call Near(BlzGetUnitArmor(friend), 3, 0.01, "the aura")
    call SelectHeroSkill(hero, 'A015')
    call UnitRemoveItemFromSlot(hero, 1)
    call Same(GetUnitAbilityLevel(hero, 'A015'), 1, "the first rank")
endfunction

function test_a_potion_spends_charges_and_perishes takes nothing returns nothing
    local unit hero = Hero()
    local item potion = UnitAddItemById(hero, 'I005')
    call On(hero, EVENT_UNIT_USE_ITEM, function NoteUse)
    call On(hero, EVENT_UNIT_SPELL_EFFECT, function NoteSpell)
    call Assert(not UnitUseItem(hero, potion), "at full life")
    call SetWidgetLife(hero, 100)
    call IssuePointOrder(hero, "move", 2000, 0)
    call Assert(UnitUseItem(hero, potion) and not UnitUseItem(hero, potion), "once, then it cools down")
    call Same(GetUnitCurrentOrder(hero), OrderId("move"), "it walks on")
    call Wait(0.6)
    call Assert(IssueImmediateOrderById(hero, 852008), "by the slot's order")
    call Near(Life(hero), 240, 0.1, "life")
    call Traced("spell use1spell use0")
    call Assert(UnitItemInSlot(hero, 0) == null and GetItemTypeId(potion) == 0, "gone")
endfunction

function test_cooldowns_go_by_group takes nothing returns nothing
    local unit hero = Hurt(0, 'H000', 0, 0, 100)
    call Assert(Use(hero, 'I005') and not Use(hero, 'I005'), "the same group")
    call Assert(Use(hero, 'I006'), "another group")
    call Same(GetItemTypeId(UnitItemInSlot(hero, 2)), 'I006', "it does not perish")
    call Assert(Use(hero, 'I019') and UnitUseItem(hero, UnitItemInSlot(hero, 3)), "one that ignores cooldowns")
endfunction

function test_an_item_without_charges_lasts takes nothing returns nothing
    local unit hero = Hero()
    call SetUnitState(hero, UNIT_STATE_MANA, 0)
    call Assert(Use(hero, 'I007') and UnitItemInSlot(hero, 0) != null, "still there")
    call Near(Mana(hero), 33, 0.1, "mana")
endfunction

function test_a_scroll_reaches_friends_nearby takes nothing returns nothing
    local unit near = Hurt(0, 'h001', 200, 0, 100)
    local unit far = Hurt(0, 'h001', 600, 0, 100)
    local unit foe = Hurt(1, 'h001', 0, 200, 100)
    call Assert(Use(Hero(), 'I008'), "used")
    call Assert(Life(near) == 160 and Life(far) == 100 and Life(foe) == 100, "only the near friend")
endfunction

function test_a_salve_works_over_time_until_its_bearer_is_hurt takes nothing returns nothing
    local unit hero = Hero()
    local unit friend = Hurt(0, 'h001', 200, 0, 100)
    call Assert(UnitUseItemTarget(hero, UnitAddItemById(hero, 'I009'), friend), "used")
    call Wait(0.65)
    call Near(Life(friend), 200, 25, "half of it")
    call UnitDamageTarget(hero, friend, 1, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Same(GetUnitAbilityLevel(friend, 'BIrl'), 0, "its buff")
endfunction

function test_an_item_casts_a_heros_spell takes nothing returns nothing
    local unit hero = Hero()
    local unit foe = Statue(1, 'h001', 300, 0)
    local item wand = UnitAddItemById(hero, 'I010')
    call Wait(0.5)
    call Assert(not IssueTargetOrder(hero, "thunderbolt", foe), "not by the spell's own order")
    call Assert(not UnitUseItem(hero, wand) and UnitUseItemTarget(hero, wand, foe), "it needs a target")
    call Wait(0.3)
    call Near(Lost(foe), 45, 0.1, "damage")
    call Near(Mana(hero), 139, 0.5, "mana")
    call Same(GetItemTypeId(wand), 0, "spent")
endfunction

function test_a_power_up_grants_all_of_its_abilities takes nothing returns nothing
    local unit hero = Hero()
    local integer damage = BlzGetUnitBaseDamage(hero, 0)
    call UnitAddItemById(hero, 'I014')
    call Same(GetHeroStr(hero, false) * 10000 + GetHeroAgi(hero, false) * 100 + GetHeroInt(hero, false), 241213, "attributes")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD) * 100 + GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), 3113, "gold and lumber")
    call Same(GetHeroXP(hero), 77, "experience")
    call Near(Life(hero), 719, 0.1, "life")
    call Same(BlzGetUnitBaseDamage(hero, 0) - damage, 10, "damage, with that from strength")
    call UnitAddItemById(hero, 'I015')
    call Same(GetHeroLevel(hero), 3, "level")
endfunction

function RemoveIt takes nothing returns nothing
    call RemoveItem(GetManipulatedItem())
endfunction

function test_a_power_up_works_though_a_trigger_removes_it takes nothing returns nothing
    local unit hero = Hero()
    call On(hero, EVENT_UNIT_PICKUP_ITEM, function RemoveIt)
    call UnitAddItemById(hero, 'I015')
    call Same(GetHeroLevel(hero), 3, "level")
endfunction

function test_boosts_wear_off takes nothing returns nothing
    local unit hero = Hero()
    local unit friend = Hurt(0, 'h001', 200, 0, 100)
    call Assert(Use(hero, 'I016') and Use(hero, 'I017') and Use(hero, 'pinv'), "used")
    call Assert(BlzGetUnitArmor(friend) == 9 and Life(friend) == 115, "protection")
    call Near(GetUnitMoveSpeed(hero), 250, 0.1, "the scroll's second spell")
    call Assert(BlzIsUnitInvulnerable(hero) and IsUnitInvisible(hero, Player(1)), "invulnerable and unseen")
    call Wait(0.6)
    call Assert(BlzGetUnitArmor(friend) == 0 and not BlzIsUnitInvulnerable(hero), "over")
endfunction

function test_a_figurine_summons_for_a_while takes nothing returns nothing
    call Use(Hero(), 'I013')
    call Same(Living(0, 'h001') * 10 + Living(0, 'hpea'), 21, "summoned")
    call Wait(0.6)
    call Same(Living(0, 'h001'), 0, "expired")
endfunction

function test_an_ankh_takes_the_place_of_a_death takes nothing returns nothing
    local unit hero = Hero()
    call UnitAddItemById(hero, 'I011')
    call TriggerRegisterUnitEvent(Counter(), hero, EVENT_UNIT_DEATH)
    call SetUnitState(hero, UNIT_STATE_MANA, 40)
    call KillUnit(hero)
    call Assert(Dead(hero) and UnitItemInSlot(hero, 0) == null, "fallen")
    call Wait(0.6)
    call Assert(not Dead(hero) and Life(hero) == 222 and fired == 0, "risen, with no death event")
    call Near(Mana(hero), 40, 0.5, "the mana that it had")
    call KillUnit(hero)
    call Same(fired, 1, "deaths")
endfunction

function test_reincarnation_has_a_cooldown takes nothing returns nothing
    local unit u = Spawn(0, 'h002', 0, 0)
    call KillUnit(u)
    call Wait(0.3)
    call Assert(Life(u) == 900 and GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED) == 2, "risen")
    call KillUnit(u)
    call Wait(0.3)
    call Assert(Dead(u), "dead for good")
endfunction

function test_a_town_portal_takes_a_party_home takes nothing returns nothing
    local unit hero = Hero()
    local unit friend = Spawn(0, 'h001', 200, 0)
    local unit extra = Spawn(0, 'h001', 0, 200)
    local item scroll = UnitAddItemById(hero, 'I018')
    call UnitUseItemPoint(hero, scroll, 3000, 0)
    call Same(GetUnitCurrentOrder(hero), 0, "without a hall")
    call Spawn(0, 'htow', 3072, 0)
    call UnitUseItemPoint(hero, scroll, 2700, 0)
    call Wait(0.3)
    call Assert(BlzIsUnitInvulnerable(hero) and Gap(hero, 0, 0) < 1, "waiting")
    call Wait(0.5)
    call Assert(Gap(hero, 2700, 0) < 100 and Gap(friend, 2700, 0) < 200 and Gap(extra, 0, 200) < 1, "two travelled")
endfunction

function test_a_backpack_only_carries takes nothing returns nothing
    local unit mule = Hurt(0, 'h003', 0, 0, 100)
    local item ring = UnitAddItemById(mule, 'I000')
    call Assert(BlzGetUnitArmor(mule) == 0 and not Use(mule, 'I005'), "no bonus and no use")
    call Assert(not UnitDropItemPoint(mule, ring, 100, 0), "this one may not drop either")
endfunction

function test_a_gift_without_room_falls_to_the_ground takes nothing returns nothing
    local unit hero = Hero()
    local unit mule = Spawn(0, 'h003', 150, 0)
    local item gift = UnitAddItemById(hero, 'I000')
    call UnitAddItemById(mule, 'I000')
    call UnitAddItemById(mule, 'I000')
    call Assert(IssueInstantTargetOrder(hero, "dropitem", mule, gift), "ordered")
    call Wait(0.2)
    call Assert(not IsItemOwned(gift) and GetItemX(gift) == 150, "at its feet")
endfunction

function test_drops_and_pickups_queue takes nothing returns nothing
    local unit hero = Hero()
    local item first = UnitAddItemById(hero, 'I002')
    local item second = CreateItem('I000', 200, 0)
    call IssueTargetOrder(hero, "getitem", second)
    call BlzQueueInstantPointOrderById(hero, OrderId("dropitem"), 100, 0, first)
    call Assert(UnitHasItem(hero, first), "not yet")
    call Wait(0.8)
    call Assert(UnitHasItem(hero, second) and GetItemX(first) == 100, "exchanged")
endfunction

function test_scripts_change_an_items_abilities takes nothing returns nothing
    local unit hero = Hero()
    local item boots = UnitAddItemById(hero, 'I002')
    call Assert(BlzItemAddAbility(boots, 'A000') and BlzItemRemoveAbility(boots, 'A005'), "changed")
    call UnitRemoveItem(hero, boots)
    call Assert(not BlzItemAddAbility(boots, 'A001'), "not on the ground")
    call UnitAddItem(hero, boots)
    call Assert(GetHeroStr(hero, true) == 28 and GetUnitMoveSpeed(hero) == 200, "the item keeps the change")
endfunction
