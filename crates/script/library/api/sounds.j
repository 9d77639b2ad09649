// Sound and music.

native AttachSoundToUnit takes sound soundHandle, unit whichUnit returns nothing
native ClearMapMusic takes nothing returns nothing
native CreateMIDISound takes string soundLabel, integer fadeInRate, integer fadeOutRate returns sound
native CreateSound takes string fileName, boolean looping, boolean is3D, boolean stopwhenoutofrange, integer fadeInRate, integer fadeOutRate, string eaxSetting returns sound
native CreateSoundFilenameWithLabel takes string fileName, boolean looping, boolean is3D, boolean stopwhenoutofrange, integer fadeInRate, integer fadeOutRate, string SLKEntryName returns sound
native CreateSoundFromLabel takes string soundLabel, boolean looping, boolean is3D, boolean stopwhenoutofrange, integer fadeInRate, integer fadeOutRate returns sound
native EndThematicMusic takes nothing returns nothing
native GetAbilitySound takes string abilityString, soundtype t returns string
native GetAbilitySoundById takes integer abilityId, soundtype t returns string
native GetDialogueSpeakerNameKey takes sound soundHandle returns string
native GetDialogueTextKey takes sound soundHandle returns string
native GetSoundDuration takes sound soundHandle returns integer
native GetSoundFileDuration takes string musicFileName returns integer
native GetSoundIsLoading takes sound soundHandle returns boolean
native GetSoundIsPlaying takes sound soundHandle returns boolean
native KillSoundWhenDone takes sound soundHandle returns nothing
native NewSoundEnvironment takes string environmentName returns nothing
native PlayMusic takes string musicName returns nothing
native PlayMusicEx takes string musicName, integer frommsecs, integer fadeinmsecs returns nothing
native PlayThematicMusic takes string musicFileName returns nothing
native PlayThematicMusicEx takes string musicFileName, integer frommsecs returns nothing
native RegisterStackedSound takes sound soundHandle, boolean byPosition, real rectwidth, real rectheight returns nothing
native ResumeMusic takes nothing returns nothing
native SetCinematicAudio takes boolean cinematicAudio returns nothing
native SetDialogueSpeakerNameKey takes sound soundHandle, string speakerName returns boolean
native SetDialogueTextKey takes sound soundHandle, string dialogueText returns boolean
native SetMapMusic takes string musicName, boolean random, integer index returns nothing
native SetMusicPlayPosition takes integer millisecs returns nothing
native SetMusicVolume takes integer volume returns nothing
native SetSoundChannel takes sound soundHandle, integer channel returns nothing
native SetSoundConeAngles takes sound soundHandle, real inside, real outside, integer outsideVolume returns nothing
native SetSoundConeOrientation takes sound soundHandle, real x, real y, real z returns nothing
native SetSoundDistanceCutoff takes sound soundHandle, real cutoff returns nothing
native SetSoundDistances takes sound soundHandle, real minDist, real maxDist returns nothing
native SetSoundDuration takes sound soundHandle, integer duration returns nothing
native SetSoundFacialAnimationGroupLabel takes sound soundHandle, string groupLabel returns boolean
native SetSoundFacialAnimationLabel takes sound soundHandle, string animationLabel returns boolean
native SetSoundFacialAnimationSetFilepath takes sound soundHandle, string animationSetFilepath returns boolean
native SetSoundParamsFromLabel takes sound soundHandle, string soundLabel returns nothing
native SetSoundPitch takes sound soundHandle, real pitch returns nothing
native SetSoundPlayPosition takes sound soundHandle, integer millisecs returns nothing
native SetSoundPosition takes sound soundHandle, real x, real y, real z returns nothing
native SetSoundVelocity takes sound soundHandle, real x, real y, real z returns nothing
native SetSoundVolume takes sound soundHandle, integer volume returns nothing
native SetThematicMusicPlayPosition takes integer millisecs returns nothing
native SetThematicMusicVolume takes integer volume returns nothing
native StartSound takes sound soundHandle returns nothing
native StartSoundEx takes sound soundHandle, boolean fadeIn returns nothing
native StopMusic takes boolean fadeOut returns nothing
native StopSound takes sound soundHandle, boolean killWhenDone, boolean fadeOut returns nothing
native UnregisterStackedSound takes sound soundHandle, boolean byPosition, real rectwidth, real rectheight returns nothing
native VolumeGroupReset takes nothing returns nothing
native VolumeGroupSetVolume takes volumegroup vgroup, real scale returns nothing
