// The lobby, the game's settings and the clock.

function test_a_player_finds_its_start_location takes nothing returns nothing
    call DefineStartLocation(3, 100, 200)
    call DefineStartLocationLoc(4, Location(300, 400))
    call SetPlayerStartLocation(Player(0), 3)
    call ForcePlayerStartLocation(Player(1), 4)
    call Near(GetStartLocationX(GetPlayerStartLocation(Player(0))), 100, 0, "x")
    call Near(GetStartLocationY(3), 200, 0, "y")
    call Near(GetLocationY(GetStartLocationLoc(GetPlayerStartLocation(Player(1)))), 400, 0, "as a location")
    call Same(GetPlayerStartLocation(Player(2)), -1, "none")
endfunction

function test_start_preferences_are_cut_to_their_count takes nothing returns nothing
    call SetStartLocPrioCount(0, 2)
    call SetStartLocPrio(0, 1, 5, MAP_LOC_PRIO_HIGH)
    call Assert(GetStartLocPrioSlot(0, 1) == 5 and GetStartLocPrio(0, 1) == MAP_LOC_PRIO_HIGH, "kept")
    call SetStartLocPrioCount(0, 1)
    call Same(GetStartLocPrioSlot(0, 1), 0, "cut")
endfunction

function test_a_race_preference_replaces_the_last_and_stays_selectable takes nothing returns nothing
    call SetPlayerRacePreference(Player(0), RACE_PREF_HUMAN)
    call SetPlayerRaceSelectable(Player(0), true)
    call SetPlayerRacePreference(Player(0), RACE_PREF_ORC)
    call Assert(IsPlayerRacePrefSet(Player(0), RACE_PREF_ORC), "the new one")
    call Assert(not IsPlayerRacePrefSet(Player(0), RACE_PREF_HUMAN), "the old one")
    call Assert(GetPlayerSelectable(Player(0)) and not GetPlayerSelectable(Player(1)), "selectable")
endfunction

function test_settings_are_kept_apart takes nothing returns nothing
    call SetPlayers(4)
    call SetTeams(2)
    call SetPlayerTeam(Player(3), 1)
    call SetPlayerController(Player(3), MAP_CONTROL_COMPUTER)
    call SetGamePlacement(MAP_PLACEMENT_TEAMS_TOGETHER)
    call SetGameSpeed(MAP_SPEED_FASTEST)
    call SetGameDifficulty(MAP_DIFFICULTY_HARD)
    call SetDefaultDifficulty(MAP_DIFFICULTY_EASY)
    call SetCreatureDensity(MAP_DENSITY_LIGHT)
    call SetResourceDensity(MAP_DENSITY_HEAVY)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 7)
    call Assert(GetPlayers() == 4 and GetTeams() == 2 and GetPlayerTeam(Player(3)) == 1, "teams")
    call Assert(GetPlayerController(Player(3)) == MAP_CONTROL_COMPUTER, "controller")
    call Assert(GetGamePlacement() == MAP_PLACEMENT_TEAMS_TOGETHER and GetGameSpeed() == MAP_SPEED_FASTEST, "placement and speed")
    call Assert(GetGameDifficulty() == MAP_DIFFICULTY_HARD and GetDefaultDifficulty() == MAP_DIFFICULTY_EASY, "difficulty")
    call Assert(GetCreatureDensity() == MAP_DENSITY_LIGHT and GetResourceDensity() == MAP_DENSITY_HEAVY, "density")
    call Same(GetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION), 7, "one state")
    call Same(GetIntegerGameState(GAME_STATE_DISCONNECTED), 0, "the other")
endfunction

function test_flags_switch_one_at_a_time takes nothing returns nothing
    call SetMapFlag(MAP_LOCK_SPEED, true)
    call SetMapFlag(MAP_RANDOM_HERO, true)
    call SetMapFlag(MAP_LOCK_SPEED, false)
    call Assert(IsMapFlagSet(MAP_RANDOM_HERO) and not IsMapFlagSet(MAP_LOCK_SPEED), "flags")
    call SetGameTypeSupported(GAME_TYPE_FFA, true)
    call Assert(IsGameTypeSupported(GAME_TYPE_FFA) and not IsGameTypeSupported(GAME_TYPE_MELEE), "types")
endfunction

function test_the_arena_is_a_custom_game_of_the_expansion takes nothing returns nothing
    call Assert(GetGameTypeSelected() == GAME_TYPE_USE_MAP_SETTINGS, "type")
    call Assert(VersionGet() == VERSION_FROZEN_THRONE, "version")
    call Assert(VersionCompatible(VERSION_REIGN_OF_CHAOS) and not VersionSupported(ConvertVersion(2)), "others")
endfunction

function test_a_cheat_prevents_defeat_until_it_is_entered_again takes nothing returns nothing
    call Cheat("StrengthAndHonor")
    call Assert(IsNoDefeatCheat() and not IsNoVictoryCheat(), "entered")
    call CustomDefeatBJ(Player(1), "")
    call Assert(GetPlayerSlotState(Player(1)) == PLAYER_SLOT_STATE_PLAYING, "defeated")
    call Cheat("strengthandhonor")
    call Assert(not IsNoDefeatCheat(), "entered again")
endfunction

function test_the_clock_wraps_scales_and_stops takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 23.5)
    call SetTimeOfDayScale(10)
    call Wait(2)
    call Near(GetFloatGameState(GAME_STATE_TIME_OF_DAY), 0.5, 0.02, "an hour later")
    call SuspendTimeOfDay(true)
    call Wait(2)
    call Near(GetFloatGameState(GAME_STATE_TIME_OF_DAY), 0.5, 0.02, "suspended")
    call Near(GetTimeOfDayScale(), 10, 0, "scale")
endfunction
