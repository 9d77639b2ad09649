// Hashtables and game caches. The editor puts the child key before the parent key.

function HaveSavedValue takes integer key, integer valueType, integer missionKey, hashtable table returns boolean
    if valueType == bj_HASHTABLE_BOOLEAN then
        return HaveSavedBoolean(table, missionKey, key)
    elseif valueType == bj_HASHTABLE_INTEGER then
        return HaveSavedInteger(table, missionKey, key)
    elseif valueType == bj_HASHTABLE_REAL then
        return HaveSavedReal(table, missionKey, key)
    elseif valueType == bj_HASHTABLE_STRING then
        return HaveSavedString(table, missionKey, key)
    endif
    return valueType == bj_HASHTABLE_HANDLE and HaveSavedHandle(table, missionKey, key)
endfunction

function HaveStoredValue takes string key, integer valueType, string missionKey, gamecache cache returns boolean
    if valueType == bj_GAMECACHE_BOOLEAN then
        return HaveStoredBoolean(cache, missionKey, key)
    elseif valueType == bj_GAMECACHE_INTEGER then
        return HaveStoredInteger(cache, missionKey, key)
    elseif valueType == bj_GAMECACHE_REAL then
        return HaveStoredReal(cache, missionKey, key)
    elseif valueType == bj_GAMECACHE_STRING then
        return HaveStoredString(cache, missionKey, key)
    endif
    return valueType == bj_GAMECACHE_UNIT and HaveStoredUnit(cache, missionKey, key)
endfunction
