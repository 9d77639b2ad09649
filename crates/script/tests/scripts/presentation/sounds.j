// Sounds.

function Horn takes boolean loops returns sound
    local sound horn = CreateSound("horn.wav", loops, false, false, 10, 10, "")
    call SetSoundDuration(horn, 2000)
    return horn
endfunction

function test_a_sound_plays_for_its_duration takes nothing returns nothing
    local sound horn = Horn(false)
    call Same(GetSoundDuration(horn), 2000, "duration")
    call Assert(not GetSoundIsPlaying(horn), "not started")
    call StartSound(horn)
    call Wait(1.9)
    call Assert(GetSoundIsPlaying(horn), "playing")
    call StartSound(horn)
    call Wait(0.2)
    call Assert(not GetSoundIsPlaying(horn), "over, since a playing sound does not restart")
    call StartSound(horn)
    call SetSoundPlayPosition(horn, 1500)
    call Assert(GetSoundIsPlaying(horn), "again")
    call Wait(0.6)
    call Assert(not GetSoundIsPlaying(horn), "skipped ahead")
endfunction

function test_a_loop_plays_until_it_is_stopped takes nothing returns nothing
    local sound horn = Horn(true)
    call StartSound(horn)
    call Wait(10)
    call Assert(GetSoundIsPlaying(horn), "looping")
    call StopSound(horn, false, false)
    call Assert(not GetSoundIsPlaying(horn), "stopped")
endfunction

function test_a_killed_sound_plays_once takes nothing returns nothing
    local sound horn = Horn(false)
    call KillSoundWhenDone(horn)
    call StartSound(horn)
    call Assert(GetSoundIsPlaying(horn), "first time")
    call Wait(3)
    call StartSound(horn)
    call Assert(not GetSoundIsPlaying(horn), "second time")
endfunction

function test_a_spoken_line_keeps_its_keys takes nothing returns nothing
    local sound line = Horn(false)
    call Assert(SetDialogueSpeakerNameKey(line, "scout") and SetDialogueTextKey(line, "riders"), "set")
    call Assert(GetDialogueSpeakerNameKey(line) + GetDialogueTextKey(line) == "scoutriders", "read")
endfunction

function test_a_wait_for_a_sound_ends_early_by_its_offset takes nothing returns nothing
    local timer clock = CreateTimerBJ(false, 100)
    call TriggerWaitForSound(Horn(false), 0.5)
    call Near(TimerGetElapsed(clock), 1.5, 0.03, "waited")
endfunction
