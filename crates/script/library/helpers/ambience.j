// The sounds of day, night, dawn and dusk.

function EnableDawnDusk takes boolean flag returns nothing
    set bj_useDawnDuskSounds = flag
endfunction

function IsDawnDuskEnabled takes nothing returns boolean
    return bj_useDawnDuskSounds
endfunction

function SetDNCSoundsDawn takes nothing returns nothing
    if bj_useDawnDuskSounds then
        call StartSound(bj_dawnSound)
    endif
endfunction

function SetDNCSoundsDusk takes nothing returns nothing
    if bj_useDawnDuskSounds then
        call StartSound(bj_duskSound)
    endif
endfunction

function muster_ReplaceAmbience takes sound previous, string label, boolean audible returns sound
    local sound created
    if previous != null then
        call StopSound(previous, true, true)
    endif
    set created = CreateMIDISound(label, 20, 20)
    if audible then
        call StartSound(created)
    endif
    return created
endfunction

function SetAmbientDaySound takes string inLabel returns nothing
    set bj_dayAmbientSound = muster_ReplaceAmbience(bj_dayAmbientSound, inLabel, muster_IsDay())
endfunction

function SetAmbientNightSound takes string inLabel returns nothing
    set bj_nightAmbientSound = muster_ReplaceAmbience(bj_nightAmbientSound, inLabel, not muster_IsDay())
endfunction

function SetDNCSoundsDay takes nothing returns nothing
    if muster_IsDay() and not bj_dncIsDaytime then
        set bj_dncIsDaytime = true
        call StopSound(bj_nightAmbientSound, false, true)
        call StartSound(bj_dayAmbientSound)
    endif
endfunction

function SetDNCSoundsNight takes nothing returns nothing
    if bj_dncIsDaytime and not muster_IsDay() then
        set bj_dncIsDaytime = false
        call StopSound(bj_dayAmbientSound, false, true)
        call StartSound(bj_nightAmbientSound)
    endif
endfunction

function muster_AtTimeOfDay takes limitop comparison, real hour, code action returns trigger
    local trigger created = muster_TriggerFor(action)
    call TriggerRegisterGameStateEventTimeOfDay(created, comparison, hour)
    return created
endfunction

function InitDNCSounds takes nothing returns nothing
    set bj_dawnSound = muster_InterfaceSound("RoosterSound")
    set bj_duskSound = muster_InterfaceSound("WolfSound")
    set bj_dncSoundsDawn = muster_AtTimeOfDay(EQUAL, bj_TOD_DAWN, function SetDNCSoundsDawn)
    set bj_dncSoundsDusk = muster_AtTimeOfDay(EQUAL, bj_TOD_DUSK, function SetDNCSoundsDusk)
    set bj_dncSoundsDay = muster_AtTimeOfDay(GREATER_THAN_OR_EQUAL, bj_TOD_DAWN, function SetDNCSoundsDay)
    set bj_dncSoundsNight = muster_AtTimeOfDay(GREATER_THAN_OR_EQUAL, bj_TOD_DUSK, function SetDNCSoundsNight)
    // A script may also turn the clock back across either boundary.
    call TriggerRegisterGameStateEventTimeOfDay(bj_dncSoundsDay, LESS_THAN, bj_TOD_DUSK)
    call TriggerRegisterGameStateEventTimeOfDay(bj_dncSoundsNight, LESS_THAN, bj_TOD_DAWN)
endfunction
