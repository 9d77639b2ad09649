// Deaths, the heroes' return, and the end.

globals
    constant real REVIVAL_SECONDS = 35

    // By side.
    timer array revivals
    boolean array warned
    integer array losses
endglobals

function Decide takes integer winner, string line returns nothing
    if not decided then
        set decided = true
        call Narrate(line + " The valley belongs to " + NameOf(winner) + ".")
        call CustomDefeatBJ(Player(1 - winner), line)
        call CustomVictoryBJ(Player(winner), true, true)
    endif
endfunction

function ReturnHero takes nothing returns nothing
    local integer side = WEST
    if GetExpiredTimer() == revivals[EAST] then
        set side = EAST
    endif
    if ReviveHero(heroes[side], PlaceX(side, 11.5), PlaceY(side, 36), true) then
        // In the mission, Ashfang's chieftain waits for the next wave.
        if not IsPerson(WEST) then
            call Enlist(heroes[side], middleRoad)
        elseif IsPerson(side) then
            call Narrate(GetHeroProperName(heroes[side]) + " is back on his feet, at the altar.")
            call PingMinimap(GetUnitX(heroes[side]), GetUnitY(heroes[side]), 3)
        endif
    endif
endfunction

function OnDeath takes nothing returns nothing
    local unit dead = GetTriggerUnit()
    local integer side = SideOf(dead)
    call GroupRemoveUnit(armies[side], dead)
    set losses[side] = losses[side] + 1
    if dead == halls[side] then
        call Decide(1 - side, "The hall of " + NameOf(side) + " has fallen.")
    elseif dead == barracks[side] then
        call Narrate(NameOf(side) + " has lost its barracks, and some of its recruits with it.")
    elseif dead == heroes[side] then
        call Narrate(GetHeroProperName(dead) + " is carried from the field, but will be back.")
        call TimerStart(revivals[side], REVIVAL_SECONDS, false, function ReturnHero)
    elseif IsUnitType(dead, UNIT_TYPE_STRUCTURE) and not warned[side] then
        set warned[side] = true
        call Narrate("The defences of " + NameOf(side) + " are breached.")
    endif
    set dead = null
endfunction

function MusterSide takes integer side returns nothing
    local trigger deaths = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(deaths, Player(side), EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerAddAction(deaths, function OnDeath)
    set armies[side] = CreateGroup()
    set revivals[side] = CreateTimer()
    call BuildBase(side)
    set heroes[side] = Place(side, HERO, 20, 39)
    call SetHeroLevel(heroes[side], 4, false)
    set deaths = null
endfunction
