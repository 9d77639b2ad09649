// Each race's starting base.

globals
    // The layout of the base being placed.
    unit muster_baseMine = null
    location muster_workerSpot = null
    location muster_heroSpot = null
endglobals

function MeleeEnumFindNearestMine takes nothing returns nothing
    local unit found = GetEnumUnit()
    local real gap
    if GetUnitTypeId(found) != 'ngol' then
        return
    endif
    set gap = muster_Length(GetUnitX(found) - GetLocationX(bj_meleeNearestMineToLoc), GetUnitY(found) - GetLocationY(bj_meleeNearestMineToLoc))
    if bj_meleeNearestMineDist < 0 or gap < bj_meleeNearestMineDist then
        set bj_meleeNearestMineDist = gap
        set bj_meleeNearestMine = found
    endif
endfunction

function MeleeFindNearestMine takes location src, real range returns unit
    set bj_meleeNearestMineToLoc = src
    set bj_meleeNearestMineDist = -1
    set bj_meleeNearestMine = null
    call muster_Consume(GetUnitsInRangeOfLocAll(range, src), function MeleeEnumFindNearestMine)
    return bj_meleeNearestMine
endfunction

// Unlike other helpers' angles, this one is in radians.
function MeleeGetProjectedLoc takes location src, location targ, real distance, real deltaAngle returns location
    return PolarProjectionBJ(src, distance, AngleBetweenPoints(src, targ) + deltaAngle * bj_RADTODEG)
endfunction

function MeleeGetNearestValueWithin takes real val, real minVal, real maxVal returns real
    return muster_ClampReal(val, minVal, maxVal)
endfunction

function MeleeGetLocWithinRect takes location src, rect r returns location
    return Location(muster_ClampReal(GetLocationX(src), GetRectMinX(r), GetRectMaxX(r)), muster_ClampReal(GetLocationY(src), GetRectMinY(r), GetRectMaxY(r)))
endfunction

// The fourth hero belongs to the expansion.
function MeleeRandomHeroLoc takes player p, integer id1, integer id2, integer id3, integer id4, location loc returns unit
    local integer array heroIds
    local unit hero
    set heroIds[1] = id1
    set heroIds[2] = id2
    set heroIds[3] = id3
    set heroIds[4] = id4
    set hero = CreateUnitAtLoc(p, heroIds[GetRandomInt(1, muster_ByEdition(3, 4))], loc, bj_UNIT_FACING)
    if bj_meleeGrantHeroItems then
        call MeleeGrantItemsToHero(hero)
    endif
    return hero
endfunction

// Workers start between the hall and the nearest mine, or south of the hall when there is no mine.
function muster_PlanBase takes location start returns nothing
    local location mineSpot
    set muster_baseMine = MeleeFindNearestMine(start, bj_MELEE_MINE_SEARCH_RADIUS)
    if muster_baseMine == null then
        set muster_workerSpot = OffsetLocation(start, 0, -224)
        set muster_heroSpot = OffsetLocation(start, 0, -352)
    else
        set mineSpot = GetUnitLoc(muster_baseMine)
        set muster_workerSpot = MeleeGetProjectedLoc(mineSpot, start, 320, 0)
        // 45 radians come to about 58 degrees, which is where the game puts the hero.
        set muster_heroSpot = MeleeGetProjectedLoc(mineSpot, start, 384, 45)
        call RemoveLocation(mineSpot)
    endif
endfunction

// The offsets are in steps of 64 from the workers' spot.
function muster_PlaceWorker takes player owner, integer unitId, real east, real north returns unit
    return CreateUnit(owner, unitId, GetLocationX(muster_workerSpot) + 64 * east, GetLocationY(muster_workerSpot) + 64 * north, bj_UNIT_FACING)
endfunction

function muster_PlaceFiveWorkers takes player owner, integer unitId returns nothing
    local integer nth = 0
    if muster_baseMine == null then
        loop
            exitwhen nth >= 5
            call muster_PlaceWorker(owner, unitId, 2 - nth, 0)
            set nth = nth + 1
        endloop
    else
        call muster_PlaceWorker(owner, unitId, 0, 1)
        call muster_PlaceWorker(owner, unitId, 1, 0.15)
        call muster_PlaceWorker(owner, unitId, -1, 0.15)
        call muster_PlaceWorker(owner, unitId, 0.6, -1)
        call muster_PlaceWorker(owner, unitId, -0.6, -1)
    endif
endfunction

// A token pays for the first hero, unless the game hands out a random one.
function muster_OfferHero takes player owner, integer first, integer second, integer third, integer fourth returns nothing
    if IsMapFlagSet(MAP_RANDOM_HERO) then
        call MeleeRandomHeroLoc(owner, first, second, third, fourth, muster_heroSpot)
    else
        call SetPlayerState(owner, PLAYER_STATE_RESOURCE_HERO_TOKENS, bj_MELEE_STARTING_HERO_TOKENS)
    endif
endfunction

function muster_LookAtBase takes player owner, location spot returns nothing
    call SetCameraPositionLocForPlayer(owner, spot)
    call SetCameraQuickPositionLocForPlayer(owner, spot)
endfunction

function muster_FinishBase takes player owner, boolean moveCamera, boolean preload, string raceName returns nothing
    if moveCamera then
        call muster_LookAtBase(owner, muster_workerSpot)
    endif
    if preload then
        call Preloader("scripts\\" + raceName + "Melee.pld")
    endif
    call RemoveLocation(muster_workerSpot)
    call RemoveLocation(muster_heroSpot)
endfunction

function MeleeStartingUnitsHuman takes player whichPlayer, location startLoc, boolean doHeroes, boolean doCamera, boolean doPreload returns nothing
    local unit hall = CreateUnitAtLoc(whichPlayer, 'htow', startLoc, bj_UNIT_FACING)
    // Only the first town hall can call militia before it is upgraded.
    call UnitAddAbility(hall, 'Amic')
    call UnitMakeAbilityPermanent(hall, true, 'Amic')
    call muster_PlanBase(startLoc)
    call muster_PlaceFiveWorkers(whichPlayer, 'hpea')
    if doHeroes then
        call muster_OfferHero(whichPlayer, 'Hamg', 'Hmkg', 'Hpal', 'Hblm')
    endif
    call muster_FinishBase(whichPlayer, doCamera, doPreload, "Human")
endfunction

function MeleeStartingUnitsOrc takes player whichPlayer, location startLoc, boolean doHeroes, boolean doCamera, boolean doPreload returns nothing
    call CreateUnitAtLoc(whichPlayer, 'ogre', startLoc, bj_UNIT_FACING)
    call muster_PlanBase(startLoc)
    call muster_PlaceFiveWorkers(whichPlayer, 'opeo')
    if doHeroes then
        call muster_OfferHero(whichPlayer, 'Obla', 'Ofar', 'Otch', 'Oshd')
    endif
    call muster_FinishBase(whichPlayer, doCamera, doPreload, "Orc")
endfunction

function MeleeStartingUnitsUndead takes player whichPlayer, location startLoc, boolean doHeroes, boolean doCamera, boolean doPreload returns nothing
    local location ghoulSpot
    local integer nth = 0
    call CreateUnitAtLoc(whichPlayer, 'unpl', startLoc, bj_UNIT_FACING)
    call muster_PlanBase(startLoc)
    if muster_baseMine == null then
        set ghoulSpot = OffsetLocation(muster_workerSpot, 96, 0)
        loop
            exitwhen nth >= 3
            call muster_PlaceWorker(whichPlayer, 'uaco', nth - 1.5, 0)
            set nth = nth + 1
        endloop
    else
        set ghoulSpot = PolarProjectionBJ(startLoc, 288, Atan2BJ(GetUnitY(muster_baseMine) - GetLocationY(startLoc), GetUnitX(muster_baseMine) - GetLocationX(startLoc)))
        call BlightGoldMineForPlayerBJ(muster_baseMine, whichPlayer)
        call muster_PlaceWorker(whichPlayer, 'uaco', 0, 0.5)
        call muster_PlaceWorker(whichPlayer, 'uaco', 0.65, -0.5)
        call muster_PlaceWorker(whichPlayer, 'uaco', -0.65, -0.5)
    endif
    set bj_ghoul[GetPlayerId(whichPlayer)] = CreateUnitAtLoc(whichPlayer, 'ugho', ghoulSpot, bj_UNIT_FACING)
    call RemoveLocation(ghoulSpot)
    call SetBlightLoc(whichPlayer, muster_workerSpot, 768, true)
    if doHeroes then
        call muster_OfferHero(whichPlayer, 'Udea', 'Udre', 'Ulic', 'Ucrl')
    endif
    call muster_FinishBase(whichPlayer, doCamera, doPreload, "Undead")
endfunction

// The tree leaves the start location to stand within reach of the mine.
function muster_PlantTreeAtMine takes player owner, location start, unit mine returns nothing
    local real reach = 3.5 * bj_CELLWIDTH
    local real bearing = Atan2(GetLocationY(start) - GetUnitY(mine), GetLocationX(start) - GetUnitX(mine))
    local real x = GetUnitX(mine) + muster_ClampReal(650 * Cos(bearing), -reach, reach)
    local real y = GetUnitY(mine) + muster_ClampReal(650 * Sin(bearing), -reach, reach)
    call IssueTargetOrder(CreateUnit(owner, 'etol', x, y, bj_UNIT_FACING), "entangleinstant", mine)
endfunction

// Draws the workers' spot in, so that it lies between the mine and the tree.
function muster_GatherAtMine takes real reach returns nothing
    local real dx = muster_ClampReal(GetLocationX(muster_workerSpot) - GetUnitX(muster_baseMine), -reach, reach)
    local real dy = muster_ClampReal(GetLocationY(muster_workerSpot) - GetUnitY(muster_baseMine), -reach, reach)
    call MoveLocation(muster_workerSpot, GetUnitX(muster_baseMine) + dx, GetUnitY(muster_baseMine) + dy)
endfunction

function MeleeStartingUnitsNightElf takes player whichPlayer, location startLoc, boolean doHeroes, boolean doCamera, boolean doPreload returns nothing
    call muster_PlanBase(startLoc)
    if muster_baseMine == null then
        call CreateUnitAtLoc(whichPlayer, 'etol', startLoc, bj_UNIT_FACING)
    else
        call muster_PlantTreeAtMine(whichPlayer, startLoc, muster_baseMine)
        call muster_GatherAtMine(1.75 * bj_CELLWIDTH)
    endif
    call muster_PlaceFiveWorkers(whichPlayer, 'ewsp')
    if doHeroes then
        call muster_OfferHero(whichPlayer, 'Edem', 'Ekee', 'Emoo', 'Ewar')
    endif
    call muster_FinishBase(whichPlayer, doCamera, doPreload, "NightElf")
endfunction

// A race without a base gets a dozen sheep.
function MeleeStartingUnitsUnknownRace takes player whichPlayer, location startLoc, boolean doHeroes, boolean doCamera, boolean doPreload returns nothing
    local integer nth = 0
    loop
        exitwhen nth >= 12
        call CreateUnit(whichPlayer, 'nshe', GetLocationX(startLoc) + GetRandomReal(-256, 256), GetLocationY(startLoc) + GetRandomReal(-256, 256), GetRandomDirectionDeg())
        set nth = nth + 1
    endloop
    if doHeroes then
        call SetPlayerState(whichPlayer, PLAYER_STATE_RESOURCE_HERO_TOKENS, bj_MELEE_STARTING_HERO_TOKENS)
    endif
    if doCamera then
        call muster_LookAtBase(whichPlayer, startLoc)
    endif
endfunction

// Says whether the race has a base.
function muster_PlaceBase takes race people, player owner, location start, boolean heroes, boolean atGameStart returns boolean
    if people == RACE_HUMAN then
        call MeleeStartingUnitsHuman(owner, start, heroes, atGameStart, atGameStart)
    elseif people == RACE_ORC then
        call MeleeStartingUnitsOrc(owner, start, heroes, atGameStart, atGameStart)
    elseif people == RACE_UNDEAD then
        call MeleeStartingUnitsUndead(owner, start, heroes, atGameStart, atGameStart)
    elseif people == RACE_NIGHTELF then
        call MeleeStartingUnitsNightElf(owner, start, heroes, atGameStart, atGameStart)
    else
        return false
    endif
    return true
endfunction

function MeleeStartingUnitsForPlayer takes race whichRace, player whichPlayer, location loc, boolean doHeroes returns nothing
    call muster_PlaceBase(whichRace, whichPlayer, loc, doHeroes, false)
endfunction

function MeleeStartingUnits takes nothing returns nothing
    local player who
    local location start
    local integer slot = 0
    call Preloader("scripts\\SharedMelee.pld")
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        set who = Player(slot)
        if muster_IsPlaying(who) then
            set start = GetPlayerStartLocationLoc(who)
            if not muster_PlaceBase(GetPlayerRace(who), who, start, true, true) then
                call MeleeStartingUnitsUnknownRace(who, start, true, true, true)
            endif
            call RemoveLocation(start)
        endif
        set slot = slot + 1
    endloop
endfunction
