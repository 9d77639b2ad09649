// Recruits, and who holds the middle ford.

globals
    constant real FORD_RADIUS = 1100

    timer waveTimer
    integer wave = 0
    integer fordHolder = NOBODY
    integer array reservesSent
    real tally
endglobals

// They form a line from north to south.
function RecruitAt takes integer side, integer role, integer count, real column, real row, integer road returns nothing
    local integer index = 0
    loop
        exitwhen index >= count
        call Enlist(Place(side, role, column, row + (index - (count - 1) / 2.0) * 0.7), road)
        set index = index + 1
    endloop
endfunction

// On the road that leaves the base.
function Recruit takes integer side, integer role, integer count, real column, integer road returns nothing
    call RecruitAt(side, role, count, column, 39, road)
endfunction

// One side's left is the other's right, so the flanking parties meet, at each outer ford in turn.
function FlankOf takes integer side returns integer
    if ModuloInteger(wave + side, 2) == 0 then
        return leftRoad
    endif
    return rightRoad
endfunction

function AddLife takes nothing returns nothing
    if SideOf(GetEnumUnit()) == WEST then
        set tally = tally + GetWidgetLife(GetEnumUnit())
    elseif SideOf(GetEnumUnit()) == EAST then
        set tally = tally - GetWidgetLife(GetEnumUnit())
    endif
endfunction

// The side with more life within `radius` of the middle ford, or `otherwise` if they are level.
function StrongerSide takes real radius, integer otherwise returns integer
    set tally = 0
    call GroupEnumUnitsInRange(found, 0, 0, radius, null)
    call ForGroup(found, function AddLife)
    if tally > 0 then
        return WEST
    elseif tally < 0 then
        return EAST
    endif
    return otherwise
endfunction

function CountWave takes nothing returns nothing
    local integer holder = StrongerSide(FORD_RADIUS, fordHolder)
    if holder != fordHolder then
        set fordHolder = holder
        call Narrate(NameOf(holder) + " holds the middle ford.")
        call PingMinimap(0, 0, 3)
    endif
    set wave = wave + 1
endfunction
