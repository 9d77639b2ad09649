// Hashtable and game cache helpers.

function test_the_child_key_comes_first takes nothing returns nothing
    local hashtable table = InitHashtableBJ()
    call SaveIntegerBJ(7, 1, 2, table)
    call Same(LoadInteger(table, 2, 1), 7, "as the native sees it")
    call Assert(HaveSavedValue(1, bj_HASHTABLE_INTEGER, 2, table), "an integer is there")
    call Assert(not HaveSavedValue(1, bj_HASHTABLE_REAL, 2, table), "no real is there")
    call Assert(LoadStringBJ(1, 2, table) == "", "a missing string is empty, not null")
endfunction

function test_the_cache_key_comes_before_the_mission takes nothing returns nothing
    local gamecache cache = InitGameCacheBJ("helpers.w3v")
    call StoreIntegerBJ(7, "key", "mission", cache)
    call Same(GetStoredInteger(cache, "mission", "key"), 7, "as the native sees it")
endfunction
