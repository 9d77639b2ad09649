// Cinematic mode, fades and filters.

function ForceCinematicSubtitlesBJ takes boolean flag returns nothing
    call ForceCinematicSubtitles(flag)
endfunction

function DisplayCineFilterBJ takes boolean flag returns nothing
    call DisplayCineFilter(flag)
endfunction

function muster_ShowGameInterface takes boolean shown, real fadeTime returns nothing
    call ShowInterface(shown, fadeTime)
    call EnableUserControl(shown)
    call EnableOcclusion(shown)
endfunction

function muster_EnterCinematic takes force audience, real fadeTime returns nothing
    if not bj_cineModeAlreadyIn then
        set bj_cineModeAlreadyIn = true
        set bj_cineModeSavedSeed = GetRandomInt(0, 1000000)
        set bj_cineModePriorFogSetting = IsFogEnabled()
        set bj_cineModePriorMaskSetting = IsFogMaskEnabled()
        set bj_cineModePriorDawnDusk = IsDawnDuskEnabled()
        set bj_cineModePriorSpeed = GetGameSpeed()
    endif
    // A fixed seed makes the scene play out the same way each time.
    call SetRandomSeed(0)
    call FogEnable(false)
    call FogMaskEnable(false)
    call EnableDawnDusk(false)
    call SetGameSpeed(bj_CINEMODE_GAMESPEED)
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call ClearTextMessages()
        call muster_ShowGameInterface(false, fadeTime)
        call SetCineModeVolumeGroupsBJ()
    endif
endfunction

function muster_LeaveCinematic takes force audience, real fadeTime returns nothing
    set bj_cineModeAlreadyIn = false
    call SetRandomSeed(bj_cineModeSavedSeed)
    call FogEnable(bj_cineModePriorFogSetting)
    call FogMaskEnable(bj_cineModePriorMaskSetting)
    call EnableDawnDusk(bj_cineModePriorDawnDusk)
    call SetGameSpeed(bj_cineModePriorSpeed)
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call muster_ShowGameInterface(true, fadeTime)
        call VolumeGroupResetBJ()
        call EndThematicMusic()
        call CameraResetSmoothingFactorBJ()
    endif
endfunction

// Only the interface changes for the force alone. Fog, speed and the seed change for everyone.
function CinematicModeExBJ takes boolean cineMode, force forForce, real interfaceFadeTime returns nothing
    local real fadeTime = 0
    if bj_gameStarted then
        set fadeTime = interfaceFadeTime
    endif
    call SetMapFlag(MAP_LOCK_SPEED, false)
    if cineMode then
        call muster_EnterCinematic(forForce, fadeTime)
    else
        call muster_LeaveCinematic(forForce, fadeTime)
    endif
    call SetMapFlag(MAP_LOCK_SPEED, cineMode)
    call SetCinematicAudio(cineMode)
    call EnableWorldFogBoundary(not cineMode)
endfunction

function CinematicModeBJ takes boolean cineMode, force forForce returns nothing
    call CinematicModeExBJ(cineMode, forForce, bj_CINEMODE_INTERFACEFADE)
endfunction

function muster_ShowFilter takes real duration, blendmode blend, string texture returns nothing
    call SetCineFilterTexture(texture)
    call SetCineFilterTexMapFlags(TEXMAP_FLAG_NONE)
    call SetCineFilterStartUV(0, 0, 1, 1)
    call SetCineFilterEndUV(0, 0, 1, 1)
    call SetCineFilterBlendMode(blend)
    call SetCineFilterDuration(duration)
    call DisplayCineFilter(true)
endfunction

function muster_FilterFrom takes real red, real green, real blue, real transparency returns nothing
    call SetCineFilterStartColor(PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100 - transparency))
endfunction

function muster_FilterTo takes real red, real green, real blue, real transparency returns nothing
    call SetCineFilterEndColor(PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100 - transparency))
endfunction

function muster_Restarted takes timer previous, real seconds, code action returns timer
    local timer fresh = CreateTimer()
    call DestroyTimer(previous)
    call TimerStart(fresh, seconds, false, action)
    return fresh
endfunction

function AbortCinematicFadeBJ takes nothing returns nothing
    call DestroyTimer(bj_cineFadeContinueTimer)
    call DestroyTimer(bj_cineFadeFinishTimer)
    set bj_cineFadeContinueTimer = null
    set bj_cineFadeFinishTimer = null
endfunction

function CinematicFilterGenericBJ takes real duration, blendmode bmode, string tex, real red0, real green0, real blue0, real trans0, real red1, real green1, real blue1, real trans1 returns nothing
    call AbortCinematicFadeBJ()
    call muster_FilterFrom(red0, green0, blue0, trans0)
    call muster_FilterTo(red1, green1, blue1, trans1)
    call muster_ShowFilter(duration, bmode, tex)
endfunction

function CinematicFadeCommonBJ takes real red, real green, real blue, real duration, string tex, real startTrans, real endTrans returns nothing
    if duration == 0 then
        call muster_FilterFrom(red, green, blue, endTrans)
    else
        call muster_FilterFrom(red, green, blue, startTrans)
    endif
    call muster_FilterTo(red, green, blue, endTrans)
    call muster_ShowFilter(duration, BLEND_MODE_BLEND, tex)
    call EnableUserUI(false)
endfunction

function FinishCinematicFadeBJ takes nothing returns nothing
    call DisplayCineFilter(false)
    call EnableUserUI(true)
    call DestroyTimer(bj_cineFadeFinishTimer)
    set bj_cineFadeFinishTimer = null
endfunction

function FinishCinematicFadeAfterBJ takes real duration returns nothing
    set bj_cineFadeFinishTimer = muster_Restarted(bj_cineFadeFinishTimer, duration, function FinishCinematicFadeBJ)
endfunction

function ContinueCinematicFadeBJ takes nothing returns nothing
    call CinematicFadeCommonBJ(bj_cineFadeContinueRed, bj_cineFadeContinueGreen, bj_cineFadeContinueBlue, bj_cineFadeContinueDuration, bj_cineFadeContinueTex, bj_cineFadeContinueTrans, 100)
    call DestroyTimer(bj_cineFadeContinueTimer)
    set bj_cineFadeContinueTimer = null
endfunction

function ContinueCinematicFadeAfterBJ takes real duration, real red, real green, real blue, real trans, string tex returns nothing
    set bj_cineFadeContinueDuration = duration
    set bj_cineFadeContinueRed = red
    set bj_cineFadeContinueGreen = green
    set bj_cineFadeContinueBlue = blue
    set bj_cineFadeContinueTrans = trans
    set bj_cineFadeContinueTex = tex
    set bj_cineFadeContinueTimer = muster_Restarted(bj_cineFadeContinueTimer, duration, function ContinueCinematicFadeBJ)
endfunction

function CinematicFadeBJ takes integer fadetype, real duration, string tex, real red, real green, real blue, real trans returns nothing
    if fadetype == bj_CINEFADETYPE_FADEOUT then
        call AbortCinematicFadeBJ()
        call CinematicFadeCommonBJ(red, green, blue, duration, tex, 100, trans)
    elseif fadetype == bj_CINEFADETYPE_FADEIN then
        call AbortCinematicFadeBJ()
        call CinematicFadeCommonBJ(red, green, blue, duration, tex, trans, 100)
        call FinishCinematicFadeAfterBJ(duration)
    elseif fadetype == bj_CINEFADETYPE_FADEOUTIN and duration > 0 then
        call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, duration / 2, tex, red, green, blue, trans)
        call ContinueCinematicFadeAfterBJ(duration / 2, red, green, blue, trans, tex)
        call FinishCinematicFadeAfterBJ(duration)
    endif
endfunction
