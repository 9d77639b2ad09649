function NoteData takes nothing returns nothing
    call Note(BlzGetTriggerSyncPrefix() + "=" + BlzGetTriggerSyncData() + " ")
endfunction

function NoteSave takes nothing returns nothing
    call Note(GetSaveBasicFilename())
endfunction

function test_synced_data_comes_back_in_order_and_by_prefix takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, function NoteData)
    call BlzTriggerRegisterPlayerSyncEvent(t, GetLocalPlayer(), "a", false)
    call BlzTriggerRegisterPlayerSyncEvent(t, Player(1), "b", false)
    call Assert(BlzSendSyncData("a", "1") and BlzSendSyncData("b", "2") and BlzSendSyncData("a", "3"), "sent")
    call Traced("")
    call Wait(0.05)
    call Traced("a=1 a=3 ")
endfunction

function test_synced_values_arrive_while_the_thread_waits takes nothing returns nothing
    local gamecache cache = InitGameCache("c")
    call TriggerSyncStart()
    call StoreBoolean(cache, "m", "k", true)
    call StoreInteger(cache, "m", "k", 5)
    call StoreReal(cache, "m", "k", 1.5)
    call StoreString(cache, "m", "k", "text")
    call StoreUnit(cache, "m", "k", Spawn(0, 'Hpal', 0, 0))
    call SyncStoredBoolean(cache, "m", "K")
    call SyncStoredInteger(cache, "m", "K")
    call SyncStoredReal(cache, "m", "K")
    call SyncStoredString(cache, "m", "K")
    call SyncStoredUnit(cache, "m", "K")
    call FlushGameCache(cache)
    call TriggerSyncReady()
    call Assert(GetStoredBoolean(cache, "m", "k") and GetStoredReal(cache, "m", "k") == 1.5, "a flag and a real")
    call Assert(GetStoredInteger(cache, "m", "k") == 5 and GetStoredString(cache, "m", "k") == "text", "the rest")
    call Same(GetUnitTypeId(RestoreUnit(cache, "m", "k", Player(0), 0, 0, 0)), 'Hpal', "a unit")
endfunction

function test_a_cache_goes_back_to_how_it_was_saved takes nothing returns nothing
    local gamecache cache = InitGameCache("c")
    call Assert(not ReloadGameCachesFromDisk(), "nothing is saved yet")
    call StoreString(cache, "m", "k", "o" + "ld")
    call Assert(SaveGameCache(cache), "saved")
    call FlushGameCache(cache)
    call Wait(0.025)
    call Assert(ReloadGameCachesFromDisk() and GetStoredString(cache, "m", "k") == "old", "reloaded")
endfunction

function test_a_preload_file_carries_data_to_a_later_read takes nothing returns nothing
    call Preload("\")\ncall SetPlayerName(Player(6), \"stale\")\n//")
    call PreloadGenClear()
    call Preload("\")\ncall BlzSetAbilityTooltip('Amov', GetPlayerName(Player(5)) + \"!\", 0)\n//")
    call PreloadGenEnd("Saves\\one.txt")
    call SetPlayerName(Player(5), "code")
    call Wait(0.025)
    call Preloader("saves/none.txt")
    call Assert(BlzGetAbilityTooltip('Amov', 0) != "code!", "no such file")
    call Preloader("saves/ONE.txt")
    call Assert(BlzGetAbilityTooltip('Amov', 0) == "code!", "read back")
    call Assert(GetPlayerName(Player(6)) != "stale", "cleared lines are not written")
endfunction

function test_saved_games_are_known_by_name takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterGameEvent(t, EVENT_GAME_SAVE)
    call TriggerAddAction(t, function NoteSave)
    call SaveGame("Act\\one")
    call Traced("Act\\one")
    call Assert(CopySaveGame("act\\one", "two") and not CopySaveGame("none", "three"), "copying")
    call Assert(RenameSaveDirectory("act", "old") and SaveGameExists("old\\one"), "renaming")
    call Assert(RemoveSaveDirectory("old") and not SaveGameExists("old\\one") and SaveGameExists("two"), "removing")
    call SetCustomCampaignButtonVisible(2, true)
    call Assert(GetCustomCampaignButtonVisible(2) and not GetCustomCampaignButtonVisible(1), "a campaign's buttons")
endfunction

function test_kills_are_scored_and_computers_have_a_level takes nothing returns nothing
    local unit killer = Spawn(0, 'hfoo', 0, 0)
    call UnitDamageTarget(killer, Spawn(1, 'hfoo', 0, 0), 9999, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call KillUnit(Spawn(1, 'hfoo', 0, 0))
    call Same(GetPlayerScore(Player(0), PLAYER_SCORE_UNITS_KILLED), 1, "kills")
    call Assert(GetTournamentScore(Player(0)) > GetTournamentScore(Player(1)), "the survivor leads")
    call SetPlayerController(Player(2), MAP_CONTROL_COMPUTER)
    call Assert(GetAIDifficulty(Player(2)) == AI_DIFFICULTY_NORMAL, "difficulty")
endfunction
