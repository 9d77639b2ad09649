// Speech with a portrait, and waiting for it to end.

function GetLastTransmissionDurationBJ takes nothing returns real
    return bj_lastTransmissionDuration
endfunction

function CancelCineSceneBJ takes nothing returns nothing
    call StopSoundBJ(bj_cineSceneLastSound, true)
    call EndCinematicScene()
endfunction

// Pressing Escape cuts the current speech short.
function TryInitCinematicBehaviorBJ takes nothing returns nothing
    local integer slot = 0
    if bj_cineSceneBeingSkipped != null then
        return
    endif
    set bj_cineSceneBeingSkipped = muster_TriggerFor(function CancelCineSceneBJ)
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        call TriggerRegisterPlayerEventEndCinematic(bj_cineSceneBeingSkipped, Player(slot))
        set slot = slot + 1
    endloop
endfunction

function SetCinematicSceneBJ takes sound soundHandle, integer portraitUnitId, playercolor color, string speakerTitle, string text, real sceneDuration, real voiceoverDuration returns nothing
    call SetCinematicScene(portraitUnitId, color, speakerTitle, text, sceneDuration, voiceoverDuration)
    call PlaySoundBJ(soundHandle)
    set bj_cineSceneLastSound = soundHandle
endfunction

function GetTransmissionDuration takes sound soundHandle, integer timeType, real timeVal returns real
    local real seconds = GetSoundDurationBJ(soundHandle)
    if timeType == bj_TIMETYPE_SET then
        set seconds = timeVal
    elseif timeType == bj_TIMETYPE_ADD then
        set seconds = seconds + timeVal
    elseif timeType == bj_TIMETYPE_SUB then
        set seconds = seconds - timeVal
    endif
    return RMaxBJ(seconds, 0)
endfunction

// Without a sound, only a set time changes the length of the wait.
function WaitTransmissionDuration takes sound soundHandle, integer timeType, real timeVal returns nothing
    if timeType == bj_TIMETYPE_SET then
        call TriggerSleepAction(timeVal)
    elseif soundHandle == null then
        call TriggerSleepAction(bj_NOTHING_SOUND_DURATION)
    elseif timeType == bj_TIMETYPE_ADD then
        call TriggerWaitForSound(soundHandle, 0)
        call TriggerSleepAction(timeVal)
    elseif timeType == bj_TIMETYPE_SUB then
        call TriggerWaitForSound(soundHandle, timeVal)
    endif
endfunction

function DoTransmissionBasicsXYBJ takes integer unitId, playercolor color, real x, real y, sound soundHandle, string unitName, string message, real duration returns nothing
    call SetCinematicSceneBJ(soundHandle, unitId, color, unitName, message, duration + bj_TRANSMISSION_PORT_HANGTIME, duration)
    if unitId != 0 then
        call PingMinimap(x, y, bj_TRANSMISSION_PING_TIME)
    endif
endfunction

// The part of a transmission that every client shares, whoever hears it.
function muster_BeginSpeech takes sound voice, integer timeType, real timeVal returns nothing
    call TryInitCinematicBehaviorBJ()
    set bj_lastPlayedSound = voice
    set bj_lastTransmissionDuration = GetTransmissionDuration(voice, timeType, RMaxBJ(timeVal, 0))
endfunction

function muster_AwaitSpeech takes boolean wait, sound voice, integer timeType, real timeVal returns nothing
    if wait and bj_lastTransmissionDuration > 0 then
        call WaitTransmissionDuration(voice, timeType, RMaxBJ(timeVal, 0))
    endif
endfunction

function muster_UnitSpeaks takes unit speaker, integer portrait, sound voice, string name, string text returns nothing
    if speaker == null then
        call DoTransmissionBasicsXYBJ(0, PLAYER_COLOR_RED, 0, 0, voice, name, text, bj_lastTransmissionDuration)
        return
    endif
    call DoTransmissionBasicsXYBJ(portrait, GetPlayerColor(GetOwningPlayer(speaker)), GetUnitX(speaker), GetUnitY(speaker), voice, name, text, bj_lastTransmissionDuration)
    if not IsUnitHidden(speaker) then
        call UnitAddIndicator(speaker, bj_TRANSMISSION_IND_RED, bj_TRANSMISSION_IND_GREEN, bj_TRANSMISSION_IND_BLUE, bj_TRANSMISSION_IND_ALPHA)
    endif
endfunction

function TransmissionFromUnitWithNameBJ takes force toForce, unit whichUnit, string unitName, sound soundHandle, string message, integer timeType, real timeVal, boolean wait returns nothing
    call muster_BeginSpeech(soundHandle, timeType, timeVal)
    if IsPlayerInForce(GetLocalPlayer(), toForce) then
        call muster_UnitSpeaks(whichUnit, GetUnitTypeId(whichUnit), soundHandle, unitName, message)
    endif
    call muster_AwaitSpeech(wait, soundHandle, timeType, timeVal)
endfunction

function TransmissionFromUnitTypeWithNameBJ takes force toForce, player fromPlayer, integer unitId, string unitName, location loc, sound soundHandle, string message, integer timeType, real timeVal, boolean wait returns nothing
    call muster_BeginSpeech(soundHandle, timeType, timeVal)
    if IsPlayerInForce(GetLocalPlayer(), toForce) then
        call DoTransmissionBasicsXYBJ(unitId, GetPlayerColor(fromPlayer), GetLocationX(loc), GetLocationY(loc), soundHandle, unitName, message, bj_lastTransmissionDuration)
    endif
    call muster_AwaitSpeech(wait, soundHandle, timeType, timeVal)
endfunction

// Dialogue sounds carry their own speaker name and text. The result says whether anyone spoke.
function PlayDialogueFromSpeakerEx takes force toForce, unit speaker, integer speakerType, sound soundHandle, integer timeType, real timeVal, boolean wait returns boolean
    if GetUnitTypeId(speaker) == 0 then
        return false
    endif
    call muster_BeginSpeech(soundHandle, timeType, timeVal)
    call AttachSoundToUnit(soundHandle, speaker)
    if IsPlayerInForce(GetLocalPlayer(), toForce) then
        call muster_UnitSpeaks(speaker, speakerType, soundHandle, GetLocalizedString(GetDialogueSpeakerNameKey(soundHandle)), GetLocalizedString(GetDialogueTextKey(soundHandle)))
    endif
    call muster_AwaitSpeech(wait, soundHandle, timeType, timeVal)
    return true
endfunction

function PlayDialogueFromSpeakerTypeEx takes force toForce, player fromPlayer, integer speakerType, location loc, sound soundHandle, integer timeType, real timeVal, boolean wait returns boolean
    local string name = GetLocalizedString(GetDialogueSpeakerNameKey(soundHandle))
    local string text = GetLocalizedString(GetDialogueTextKey(soundHandle))
    call TransmissionFromUnitTypeWithNameBJ(toForce, fromPlayer, speakerType, name, loc, soundHandle, text, timeType, timeVal, wait)
    return true
endfunction
