// The armies when a person leads Westmarch: few enough to command by hand.

globals
    constant real MISSION_WAVE_SECONDS = 50
    constant integer FIRST_FARMS = 4
    constant integer MOST_FARM_RECRUITS = 3
    constant integer FORD_GOLD = 100
    constant integer FORD_LUMBER = 50
    constant integer ASHFANG_COMPANIES = 3
    constant integer WESTMARCH_COMPANIES = 3

    boolean fordWasTaken = false
endglobals

function FarmRecruits takes nothing returns integer
    local integer farms = GetPlayerTypedUnitCount(Player(WEST), UnitId2String(kinds[2 * HOUSE + WEST]), false, false)
    return IMaxBJ(0, IMinBJ(farms - FIRST_FARMS, MOST_FARM_RECRUITS))
endfunction

// They gather at the ford while it is held, to spare the player the walk.
function ReinforceWestmarch takes nothing returns nothing
    local real column = 19
    local real row = 38.5
    local integer before = GetPlayerUnitCount(Player(WEST), false)
    if fordHolder == WEST then
        set column = 33
        set row = 34.5
        call RecruitAt(WEST, SHOOTER, 1, column - 1.6, row, NO_ROAD)
        call RecruitAt(WEST, SIEGE, ModuloInteger(wave, 2), column - 2.4, row, NO_ROAD)
        call RecruitAt(WEST, CASTER, 1 - ModuloInteger(wave, 2), column - 2.4, row, NO_ROAD)
        if ModuloInteger(wave, 4) == 0 then
            call RecruitAt(WEST, SAPPER, 2, column - 4, row + 1, NO_ROAD)
        endif
        call AdjustPlayerStateBJ(FORD_GOLD, Player(WEST), PLAYER_STATE_RESOURCE_GOLD)
        call AdjustPlayerStateBJ(FORD_LUMBER, Player(WEST), PLAYER_STATE_RESOURCE_LUMBER)
        call FloatText("+" + I2S(FORD_GOLD) + " gold", 0, 0)
        set fordWasTaken = true
    elseif fordWasTaken and reservesSent[WEST] < WESTMARCH_COMPANIES then
        set reservesSent[WEST] = reservesSent[WEST] + 1
        call RecruitAt(WEST, HEAVY, 3, column + 1.8, row, NO_ROAD)
        call RecruitAt(WEST, SHOOTER, 3, column - 1.6, row, NO_ROAD)
        call RecruitAt(WEST, CASTER, 1, column - 2.4, row, NO_ROAD)
        call HeroSays(WEST, "We have lost the ford. Muster the reserves at the keep, and we take it back together.")
    endif
    call RecruitAt(WEST, SOLDIER, 3 + FarmRecruits(), column, row, NO_ROAD)
    call RecruitAt(WEST, SHOOTER, 1, column - 0.8, row, NO_ROAD)
    if barracksMended and IsLiving(barracks[WEST]) then
        call RecruitAt(WEST, HEAVY, 1, column + 0.9, row, NO_ROAD)
    endif
    call FloatText("+" + I2S(GetPlayerUnitCount(Player(WEST), false) - before) + " recruits", PlaceX(WEST, column), PlaceY(WEST, row))
    call PingMinimapEx(PlaceX(WEST, column), PlaceY(WEST, row), 3, 90, 255, 90, false)
endfunction

function ReinforceAshfang takes nothing returns nothing
    local integer mercy = IntegerTertiaryOp(GetGameDifficulty() == MAP_DIFFICULTY_EASY, 1, 0)
    call Recruit(EAST, SOLDIER, 2 - mercy, 20, middleRoad)
    call Recruit(EAST, SHOOTER, 2, 18, middleRoad)
    if IsLiving(barracks[EAST]) and ModuloInteger(wave, 3) == 0 then
        call Recruit(EAST, SOLDIER, 2 - mercy, 17, FlankOf(EAST))
        call Narrate("Ashfang raiders are making for an outer ford.")
    endif
    // The prize grows, so that a keep which only defends must fall.
    if fordHolder == EAST then
        call Recruit(EAST, HEAVY, wave * wave / 36, 19, middleRoad)
        call Recruit(EAST, SIEGE, wave / 3, 15, middleRoad)
    elseif wave > 1 and reservesSent[EAST] < ASHFANG_COMPANIES - mercy then
        set reservesSent[EAST] = reservesSent[EAST] + 1
        call Recruit(EAST, HEAVY, 1, 21, middleRoad)
        call Recruit(EAST, FLYER, 1, 16, middleRoad)
        if reservesSent[EAST] == 1 then
            call HeroSays(EAST, "They have the ford! Bring up the tauren, and drive them into the river!")
        endif
    endif
endfunction

function EnlistPicket takes nothing returns nothing
    if IsLiving(GetEnumUnit()) then
        call Enlist(GetEnumUnit(), middleRoad + 1)
    endif
endfunction

function NextMissionWave takes nothing returns nothing
    if decided then
        return
    endif
    call CountWave()
    call ReinforceWestmarch()
    call ReinforceAshfang()
    if IsLiving(heroes[EAST]) and not IsUnitInGroup(heroes[EAST], armies[EAST]) then
        call Enlist(heroes[EAST], middleRoad)
    endif
    if wave == 2 then
        call ForGroup(pickets, function EnlistPicket)
        call DestroyGroup(pickets)
        set pickets = null
    endif
endfunction

function TakeCommand takes nothing returns nothing
    call TimerStart(waveTimer, MISSION_WAVE_SECONDS, true, function NextMissionWave)
    call ShowBoards()
    call BeginLessons()
endfunction

function PostAshfang takes nothing returns nothing
    call RecruitAt(EAST, SOLDIER, 3, 39, 32.5, NO_ROAD)
    call RecruitAt(EAST, SHOOTER, 2, 37.5, 33.5, NO_ROAD)
    set pickets = CreateGroup()
    call GroupEnumUnitsInRange(pickets, 0, 0, FORD_RADIUS, null)
    // The stronghold's guard.
    call Recruit(EAST, HEAVY, 1, 19, NO_ROAD)
    call Recruit(EAST, SOLDIER, 4, 17.5, NO_ROAD)
    call Recruit(EAST, SHOOTER, 4, 16, NO_ROAD)
    call Recruit(EAST, SIEGE, 1, 15, NO_ROAD)
endfunction

function BeginMission takes nothing returns nothing
    call SetUnitLifePercentBJ(barracks[WEST], 30)
    call SetPlayerState(Player(WEST), PLAYER_STATE_RESOURCE_GOLD, 450)
    call SetPlayerState(Player(WEST), PLAYER_STATE_RESOURCE_LUMBER, 250)
    // One point is left for the player to spend.
    call SelectHeroSkill(heroes[WEST], 'AHtb')
    call SelectHeroSkill(heroes[WEST], 'AHbz')
    call SelectHeroSkill(heroes[WEST], 'AHad')
    call RecruitAt(WEST, SOLDIER, 5, 21, 38.7, NO_ROAD)
    call RecruitAt(WEST, SHOOTER, 3, 19, 38.7, NO_ROAD)
    call RecruitAt(WEST, CASTER, 2, 18, 38.7, NO_ROAD)
    call RecruitAt(WEST, SAPPER, 2, 15.5, 38.3, NO_ROAD)
    call PostAshfang()
    call BeginOpening(function TakeCommand)
endfunction
