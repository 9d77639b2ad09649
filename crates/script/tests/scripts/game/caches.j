// Game caches.

function Filled takes nothing returns gamecache
    local gamecache c = InitGameCache("test.w3v")
    call StoreInteger(c, "m", "k", 7)
    call StoreReal(c, "m", "k", 1.5)
    call StoreBoolean(c, "m", "k", true)
    call StoreString(c, "m", "k", "text")
    call StoreUnit(c, "m", "k", Spawn(0, 'hfoo', 0, 0))
    return c
endfunction

function test_each_type_has_its_own_keys_and_case_is_ignored takes nothing returns nothing
    local gamecache c = Filled()
    call Same(GetStoredInteger(InitGameCache("TEST.w3v"), "M", "K"), 7, "integer")
    call Assert(GetStoredReal(c, "m", "k") == 1.5 and GetStoredBoolean(c, "m", "k"), "real and boolean")
    call Assert(GetStoredString(c, "m", "k") == "text" and GetStoredString(c, "m", "x") == "", "strings")
    call Assert(not HaveStoredInteger(InitGameCache("other.w3v"), "m", "k"), "another cache")
endfunction

function test_flushing_takes_one_type_one_mission_or_everything takes nothing returns nothing
    local gamecache c = Filled()
    call FlushStoredInteger(c, "m", "k")
    call Assert(HaveStoredReal(c, "m", "k") and not HaveStoredInteger(c, "m", "k"), "integer")
    call FlushStoredReal(c, "m", "k")
    call Assert(HaveStoredBoolean(c, "m", "k") and not HaveStoredReal(c, "m", "k"), "real")
    call FlushStoredBoolean(c, "m", "k")
    call Assert(HaveStoredString(c, "m", "k") and not HaveStoredBoolean(c, "m", "k"), "boolean")
    call FlushStoredString(c, "m", "k")
    call Assert(HaveStoredUnit(c, "m", "k") and not HaveStoredString(c, "m", "k"), "string")
    call FlushStoredUnit(c, "m", "k")
    call Assert(RestoreUnit(c, "m", "k", Player(0), 0, 0, 0) == null, "unit")
    call StoreInteger(Filled(), "n", "k", 8)
    call FlushStoredMission(c, "m")
    call Assert(HaveStoredInteger(c, "n", "k") and not HaveStoredInteger(c, "m", "k"), "mission")
    call FlushGameCache(c)
    call Assert(not HaveStoredInteger(c, "n", "k"), "everything")
endfunction

function test_there_are_at_most_255_caches takes nothing returns nothing
    local integer count = 0
    loop
        exitwhen InitGameCache(I2S(count)) == null
        set count = count + 1
    endloop
    call Same(count, 255, "caches")
endfunction

function test_a_hero_is_restored_with_its_levels_skills_and_items takes nothing returns nothing
    local gamecache c = InitGameCache("test.w3v")
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    local unit copy
    call SetHeroLevel(hero, 4, false)
    call SelectHeroSkill(hero, 'AHhb')
    call SelectHeroSkill(hero, 'AHhb')
    call SetHeroStr(hero, 77, true)
    call UnitAddItemToSlotById(hero, 'phea', 3)
    call SetItemCharges(UnitItemInSlot(hero, 3), 5)
    call Assert(StoreUnit(c, "m", "k", hero), "stored")
    call RemoveUnit(hero)
    set copy = RestoreUnit(c, "m", "k", Player(2), 500, 0, 0)
    call Assert(GetOwningPlayer(copy) == Player(2) and Gap(copy, 500, 0) < 32, "owner and place")
    call Same(GetHeroLevel(copy), 4, "level")
    call Same(GetUnitAbilityLevel(copy, 'AHhb'), 2, "skill")
    call Same(GetHeroSkillPoints(copy), 2, "skill points")
    call Same(GetHeroStr(copy, false), 77, "strength")
    call Same(GetItemCharges(UnitItemInSlot(copy, 3)), 5, "item")
endfunction
