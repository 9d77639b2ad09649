// The entry points of Three Fords.

function main takes nothing returns nothing
    call SetCameraBounds(-4352, -3584, 4352, 3584, -4352, 3584, 4352, -3584)
    call InitBlizzard()
    call SetPlayerName(Player(WEST), "Westmarch")
    call SetPlayerName(Player(EAST), "Ashfang")
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 6)
    call SetCameraPosition(PlaceX(WEST, HOME_COLUMN), PlaceY(WEST, HOME_ROW))
    // Both sides know the valley.
    call FogMaskEnable(false)
    set found = CreateGroup()
    set waveTimer = CreateTimer()
    call CastRoles()
    call LayRoads()
    call Settle()
    call MusterSide(WEST)
    call MusterSide(EAST)
    call RaiseShield()
    call PlanRaid()
    call TeachChaos()
    call TimerStart(CreateTimer(), 1, true, function UrgeArmies)
    if IsPerson(WEST) then
        call BeginMission()
    else
        call BeginBattle()
    endif
endfunction

function ConfigureSide takes integer side, playercolor colour, racepreference people, mapcontrol control returns nothing
    call DefineStartLocation(side, PlaceX(side, 12), PlaceY(side, 41))
    call SetPlayerStartLocation(Player(side), side)
    call SetPlayerTeam(Player(side), side)
    call SetPlayerColor(Player(side), colour)
    call SetPlayerRacePreference(Player(side), people)
    call SetPlayerRaceSelectable(Player(side), false)
    call SetPlayerController(Player(side), control)
endfunction

function config takes nothing returns nothing
    call SetMapName("Three Fords")
    call SetPlayers(2)
    call SetTeams(2)
    call SetGamePlacement(MAP_PLACEMENT_USE_MAP_SETTINGS)
    call ConfigureSide(WEST, PLAYER_COLOR_BLUE, RACE_PREF_HUMAN, MAP_CONTROL_USER)
    call ConfigureSide(EAST, PLAYER_COLOR_RED, RACE_PREF_ORC, MAP_CONTROL_COMPUTER)
endfunction
