// Desyncs that start from a native which answers each client differently.
globals
    unit hero = null
endglobals

function Camera takes nothing returns nothing
    local location target = GetCameraTargetPositionLoc() // CAUSE
    call IssuePointOrderLoc(hero, "move", target) // FINDING desync
    call RemoveLocation(target)
endfunction

function Height takes nothing returns nothing
    local location spot = Location(0, 0)
    local real z = GetLocationZ(spot) // CAUSE
    call SetUnitFlyHeight(hero, 100 - z, 0)
    call RemoveLocation(spot)
    call SetUnitMoveSpeed(hero, 200 + z) // FINDING desync
endfunction

function Language takes nothing returns nothing
    if GetUnitName(hero) == "Footman" then // CAUSE
        call KillUnit(CreateUnit(Player(0), 'hpea', 0, 0, 0)) // FINDING desync
    endif
endfunction

function Speech takes nothing returns nothing
    local sound line = CreateSound("line.wav", false, false, false, 10, 10, "")
    call SetSoundDuration(line, 300)
    call TimerStart(CreateTimer(), GetSoundDuration(line) / 1000., false, null) // FINDING desync
endfunction

function main takes nothing returns nothing
    set hero = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call TimerStart(CreateTimer(), 0.1, false, function Camera)
    call TimerStart(CreateTimer(), 0.2, false, function Height)
    call TimerStart(CreateTimer(), 0.3, false, function Language)
    call TimerStart(CreateTimer(), 0.4, false, function Speech)
endfunction
