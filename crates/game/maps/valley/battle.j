// The armies of two computers.

globals
    constant real BATTLE_WAVE_SECONDS = 30
    constant real TRUCE_SECONDS = 600
    constant integer RESERVE_COMPANIES = 4
endglobals

// Footmen are lighter than grunts, and knights than tauren, so the west has more of them.
function SendVanguard takes integer side returns nothing
    call Enlist(heroes[side], middleRoad)
    call Recruit(side, SOLDIER, 6 - side, 22, middleRoad)
    call Recruit(side, SOLDIER, 6 - side, 21, middleRoad)
    call Recruit(side, SOLDIER, 5 - side, 17, FlankOf(side))
    call Recruit(side, SHOOTER, 3 + side, 15, FlankOf(side))
    call Recruit(side, HEAVY, 3 - side, 19, middleRoad)
    call Recruit(side, SHOOTER, 5 + 2 * side, 18, middleRoad)
    call Recruit(side, SIEGE, 2, 16, middleRoad)
    call Recruit(side, FLYER, 2, 14, middleRoad)
    call Recruit(side, CASTER, 3 - side, 17, middleRoad)
endfunction

function SendWave takes integer side returns nothing
    call Recruit(side, SOLDIER, 4 - side, 20, middleRoad)
    call Recruit(side, SHOOTER, 3, 18, middleRoad)
    call Recruit(side, SIEGE, ModuloInteger(wave, 2), 16, middleRoad)
    call Recruit(side, FLYER, 1 - ModuloInteger(wave, 2), 14, middleRoad)
    call Recruit(side, CASTER, 1 - side, 17, middleRoad)
    if IsLiving(barracks[side]) then
        call Recruit(side, SOLDIER, 5 - 2 * side, 17, FlankOf(side))
        call Recruit(side, SHOOTER, 2 + side, 15, FlankOf(side))
    endif
    // The prize grows, so that a stalemate cannot last.
    if fordHolder == side then
        call Recruit(side, HEAVY, wave / 5, 19, middleRoad)
        call Recruit(side, SIEGE, wave / 8, 15, middleRoad)
    endif
endfunction

// The side that has lost the ford gets a few chances to take it back.
function SendReserves takes integer side returns nothing
    set reservesSent[side] = reservesSent[side] + 1
    call Recruit(side, SOLDIER, 5 - side, 22, middleRoad)
    call Recruit(side, HEAVY, 4 - side, 21, middleRoad)
    call Recruit(side, SHOOTER, 3 + side, 19, middleRoad)
    if reservesSent[side] == RESERVE_COMPANIES then
        call Narrate(NameOf(side) + " throws in the last of its reserves.")
    endif
endfunction

function NextBattleWave takes nothing returns nothing
    if decided then
        return
    endif
    call CountWave()
    if fordHolder != NOBODY and reservesSent[1 - fordHolder] < RESERVE_COMPANIES then
        call SendReserves(1 - fordHolder)
    endif
    call SendWave(WEST)
    call SendWave(EAST)
endfunction

function CallTruce takes nothing returns nothing
    call Decide(StrongerSide(8000, WEST), "Both halls still stand, but the weaker army has had enough.")
endfunction

function BeginBattle takes nothing returns nothing
    call SendVanguard(WEST)
    call SendVanguard(EAST)
    call TimerStart(waveTimer, BATTLE_WAVE_SECONDS, true, function NextBattleWave)
    call TimerStart(CreateTimer(), TRUCE_SECONDS, false, function CallTruce)
    call TimerStart(CreateTimer(), 0, false, function ShowBoards)
    call Narrate("Dawn at Three Fords. Westmarch and the Ashfang clan both mean to cross the river today.")
endfunction
