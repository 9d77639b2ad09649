// The start of a melee game: time, resources, hero rules, creeps and computer players.

function MeleeStartingVisibility takes nothing returns nothing
    call SetTimeOfDay(bj_MELEE_STARTING_TOD)
endfunction

function muster_ByEdition takes integer original, integer expansion returns integer
    return IntegerTertiaryOp(VersionGet() == VERSION_REIGN_OF_CHAOS, original, expansion)
endfunction

function MeleeStartingResources takes nothing returns nothing
    local integer gold = muster_ByEdition(bj_MELEE_STARTING_GOLD_V0, bj_MELEE_STARTING_GOLD_V1)
    local integer lumber = muster_ByEdition(bj_MELEE_STARTING_LUMBER_V0, bj_MELEE_STARTING_LUMBER_V1)
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if muster_IsPlaying(Player(slot)) then
            call SetPlayerState(Player(slot), PLAYER_STATE_RESOURCE_GOLD, gold)
            call SetPlayerState(Player(slot), PLAYER_STATE_RESOURCE_LUMBER, lumber)
        endif
        set slot = slot + 1
    endloop
endfunction

function muster_LimitHeroes takes player who, integer first, integer second, integer third, integer fourth returns nothing
    call ReducePlayerTechMaxAllowed(who, first, bj_MELEE_HERO_TYPE_LIMIT)
    call ReducePlayerTechMaxAllowed(who, second, bj_MELEE_HERO_TYPE_LIMIT)
    call ReducePlayerTechMaxAllowed(who, third, bj_MELEE_HERO_TYPE_LIMIT)
    call ReducePlayerTechMaxAllowed(who, fourth, bj_MELEE_HERO_TYPE_LIMIT)
endfunction

function MeleeStartingHeroLimit takes nothing returns nothing
    local player who
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        set who = Player(slot)
        call SetPlayerMaxHeroesAllowed(bj_MELEE_HERO_LIMIT, who)
        call muster_LimitHeroes(who, 'Hamg', 'Hmkg', 'Hpal', 'Hblm')
        call muster_LimitHeroes(who, 'Obla', 'Ofar', 'Otch', 'Oshd')
        call muster_LimitHeroes(who, 'Udea', 'Udre', 'Ulic', 'Ucrl')
        call muster_LimitHeroes(who, 'Edem', 'Ekee', 'Emoo', 'Ewar')
        call muster_LimitHeroes(who, 'Nalc', 'Nbrn', 'Nbst', 'Nfir')
        call muster_LimitHeroes(who, 'Nngs', 'Npbm', 'Nplh', 'Ntin')
        set slot = slot + 1
    endloop
endfunction

function MeleeTrainedUnitIsHeroBJFilter takes nothing returns boolean
    return IsUnitType(GetFilterUnit(), UNIT_TYPE_HERO)
endfunction

// A player's first heroes come with a town portal scroll.
function MeleeGrantItemsToHero takes unit whichUnit returns nothing
    local integer slot = GetPlayerId(GetOwningPlayer(whichUnit))
    if bj_meleeTwinkedHeroes[slot] < bj_MELEE_MAX_TWINKED_HEROES then
        set bj_meleeTwinkedHeroes[slot] = bj_meleeTwinkedHeroes[slot] + 1
        call UnitAddItemById(whichUnit, 'stwp')
    endif
endfunction

function MeleeGrantItemsToTrainedHero takes nothing returns nothing
    call MeleeGrantItemsToHero(GetTrainedUnit())
endfunction

function MeleeGrantItemsToHiredHero takes nothing returns nothing
    call MeleeGrantItemsToHero(GetSoldUnit())
endfunction

function muster_GrantIfTrainedHero takes nothing returns nothing
    if IsUnitType(GetTrainedUnit(), UNIT_TYPE_HERO) then
        call MeleeGrantItemsToTrainedHero()
    endif
endfunction

function muster_GrantIfHiredHero takes nothing returns nothing
    if IsUnitType(GetSoldUnit(), UNIT_TYPE_HERO) then
        call MeleeGrantItemsToHiredHero()
    endif
endfunction

function MeleeGrantHeroItems takes nothing returns nothing
    local trigger trained = muster_TriggerFor(function muster_GrantIfTrainedHero)
    local trigger hired = muster_TriggerFor(function muster_GrantIfHiredHero)
    local integer slot = 0
    set bj_meleeGrantHeroItems = true
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        set bj_meleeTwinkedHeroes[slot] = 0
        if slot < bj_MAX_PLAYERS then
            call TriggerRegisterPlayerUnitEvent(trained, Player(slot), EVENT_PLAYER_UNIT_TRAIN_FINISH, null)
        endif
        set slot = slot + 1
    endloop
    call TriggerRegisterPlayerUnitEvent(hired, Player(PLAYER_NEUTRAL_PASSIVE), EVENT_PLAYER_UNIT_SELL, null)
endfunction

// Creeps and critters go; mines and shops stay.
function MeleeClearExcessUnit takes nothing returns nothing
    local unit found = GetEnumUnit()
    local integer slot = GetPlayerId(GetOwningPlayer(found))
    if slot == PLAYER_NEUTRAL_AGGRESSIVE or (slot == PLAYER_NEUTRAL_PASSIVE and not IsUnitType(found, UNIT_TYPE_STRUCTURE)) then
        call RemoveUnit(found)
    endif
endfunction

function MeleeClearNearbyUnits takes real x, real y, real range returns nothing
    local group nearby = CreateGroup()
    call GroupEnumUnitsInRange(nearby, x, y, range, null)
    call muster_Consume(nearby, function MeleeClearExcessUnit)
endfunction

function MeleeClearExcessUnits takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if muster_IsPlaying(Player(slot)) then
            call MeleeClearNearbyUnits(GetPlayerStartLocationX(Player(slot)), GetPlayerStartLocationY(Player(slot)), bj_MELEE_CLEAR_UNITS_RADIUS)
        endif
        set slot = slot + 1
    endloop
endfunction

// Picks among the scripts given. An easy computer always takes the first.
function PickMeleeAI takes player num, string s1, string s2, string s3 returns nothing
    local integer pick = 1
    if s2 != null and GetAIDifficulty(num) != AI_DIFFICULTY_NEWBIE then
        set pick = GetRandomInt(1, IntegerTertiaryOp(s3 == null, 2, 3))
    endif
    if pick == 1 then
        call StartMeleeAI(num, s1)
    elseif pick == 2 then
        call StartMeleeAI(num, s2)
    else
        call StartMeleeAI(num, s3)
    endif
endfunction

function muster_StartComputer takes player who returns nothing
    local race people = GetPlayerRace(who)
    if people == RACE_HUMAN then
        call PickMeleeAI(who, "human.ai", null, null)
    elseif people == RACE_ORC then
        call PickMeleeAI(who, "orc.ai", null, null)
    elseif people == RACE_NIGHTELF then
        call PickMeleeAI(who, "elf.ai", null, null)
    elseif people == RACE_UNDEAD then
        call PickMeleeAI(who, "undead.ai", null, null)
        call RecycleGuardPosition(bj_ghoul[GetPlayerId(who)])
    endif
    call ShareEverythingWithTeamAI(who)
endfunction

function MeleeStartingAI takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if muster_IsPlaying(Player(slot)) and GetPlayerController(Player(slot)) == MAP_CONTROL_COMPUTER then
            call muster_StartComputer(Player(slot))
        endif
        set slot = slot + 1
    endloop
endfunction
