// Sounds, music and the volume mix.

globals
    constant integer muster_MIX_UNCHANGED = 0
    constant integer muster_MIX_NORMAL = 1
    constant integer muster_MIX_CINEMATIC = 2
    constant integer muster_MIX_SPEECH = 3
    integer muster_pendingMix = muster_MIX_UNCHANGED
endglobals

function PlaySound takes string soundName returns nothing
    local sound once = CreateSound(soundName, false, false, true, 12700, 12700, "")
    call StartSound(once)
    call KillSoundWhenDone(once)
endfunction

function PlaySoundBJ takes sound soundHandle returns nothing
    set bj_lastPlayedSound = soundHandle
    if soundHandle != null then
        call StartSound(soundHandle)
    endif
endfunction

function PlaySoundAtPointBJ takes sound soundHandle, real volumePercent, location loc, real z returns nothing
    call SetSoundVolumeBJ(soundHandle, volumePercent)
    call SetSoundPositionLocBJ(soundHandle, loc, z)
    call PlaySoundBJ(soundHandle)
endfunction

function PlaySoundOnUnitBJ takes sound soundHandle, real volumePercent, unit whichUnit returns nothing
    call SetSoundVolumeBJ(soundHandle, volumePercent)
    call AttachSoundToUnit(soundHandle, whichUnit)
    call PlaySoundBJ(soundHandle)
endfunction

function PlaySoundFromOffsetBJ takes sound soundHandle, real volumePercent, real startingOffset returns nothing
    call SetSoundVolumeBJ(soundHandle, volumePercent)
    call PlaySoundBJ(soundHandle)
    call SetSoundOffsetBJ(startingOffset, soundHandle)
endfunction

function GetSoundDurationBJ takes sound soundHandle returns real
    if soundHandle == null then
        return bj_NOTHING_SOUND_DURATION
    endif
    return GetSoundDuration(soundHandle) * 0.001
endfunction

function SetStackedSoundBJ takes boolean add, sound soundHandle, rect r returns nothing
    call SetSoundPosition(soundHandle, GetRectCenterX(r), GetRectCenterY(r), 0)
    if add then
        call RegisterStackedSound(soundHandle, true, GetRectWidthBJ(r), GetRectHeightBJ(r))
    else
        call UnregisterStackedSound(soundHandle, true, GetRectWidthBJ(r), GetRectHeightBJ(r))
    endif
endfunction

function PlayMusicBJ takes string musicFileName returns nothing
    call PlayMusic(musicFileName)
    set bj_lastPlayedMusic = musicFileName
endfunction

function PlayMusicExBJ takes string musicFileName, real startingOffset, real fadeInTime returns nothing
    call PlayMusicEx(musicFileName, muster_Milliseconds(startingOffset), muster_Milliseconds(fadeInTime))
    set bj_lastPlayedMusic = musicFileName
endfunction

function SetCineModeVolumeGroupsImmediateBJ takes nothing returns nothing
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITMOVEMENT, bj_CINEMODE_VOLUME_UNITMOVEMENT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITSOUNDS, bj_CINEMODE_VOLUME_UNITSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, bj_CINEMODE_VOLUME_COMBAT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_SPELLS, bj_CINEMODE_VOLUME_SPELLS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UI, bj_CINEMODE_VOLUME_UI)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_MUSIC, bj_CINEMODE_VOLUME_MUSIC)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_AMBIENTSOUNDS, bj_CINEMODE_VOLUME_AMBIENTSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_FIRE, bj_CINEMODE_VOLUME_FIRE)
endfunction

function SetSpeechVolumeGroupsImmediateBJ takes nothing returns nothing
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITMOVEMENT, bj_SPEECH_VOLUME_UNITMOVEMENT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITSOUNDS, bj_SPEECH_VOLUME_UNITSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, bj_SPEECH_VOLUME_COMBAT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_SPELLS, bj_SPEECH_VOLUME_SPELLS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UI, bj_SPEECH_VOLUME_UI)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_MUSIC, bj_SPEECH_VOLUME_MUSIC)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_AMBIENTSOUNDS, bj_SPEECH_VOLUME_AMBIENTSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_FIRE, bj_SPEECH_VOLUME_FIRE)
endfunction

// A mix chosen while the map loads waits for MarkGameStarted. No timer is involved, so one client alone may call this.
function muster_SetMix takes integer mix returns nothing
    if not bj_gameStarted then
        set muster_pendingMix = mix
    elseif mix == muster_MIX_NORMAL then
        call VolumeGroupReset()
    elseif mix == muster_MIX_CINEMATIC then
        call SetCineModeVolumeGroupsImmediateBJ()
    elseif mix == muster_MIX_SPEECH then
        call SetSpeechVolumeGroupsImmediateBJ()
    endif
endfunction

function VolumeGroupResetBJ takes nothing returns nothing
    call muster_SetMix(muster_MIX_NORMAL)
endfunction

function SetCineModeVolumeGroupsBJ takes nothing returns nothing
    call muster_SetMix(muster_MIX_CINEMATIC)
endfunction

function SetSpeechVolumeGroupsBJ takes nothing returns nothing
    call muster_SetMix(muster_MIX_SPEECH)
endfunction
