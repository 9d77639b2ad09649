// The scene before the mission: the army, the ford, and back. Escape skips it.

globals
    // Where the camera sees the hero, the army and the peasants.
    constant real HOME_COLUMN = 19
    constant real HOME_ROW = 41.2
    constant string FADE_MASK = "ReplaceableTextures\\CameraMasks\\White_mask.blp"

    // Ashfang's vanguard, which waits at the ford before it marches.
    group pickets
    boolean inOpening = false
    trigger afterOpening
endglobals

function EndOpening takes nothing returns nothing
    if not inOpening then
        return
    endif
    set inOpening = false
    call EndCinematicScene()
    call ResetToGameCamera(0)
    call SetCameraPosition(PlaceX(WEST, HOME_COLUMN), PlaceY(WEST, HOME_ROW))
    call CinematicModeBJ(false, GetPlayersAll())
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEIN, 0.5, FADE_MASK, 0, 0, 0, 0)
    call TriggerExecute(afterOpening)
endfunction

// False if the scene has been skipped meanwhile.
function Linger takes real seconds returns boolean
    call TriggerSleepAction(seconds)
    return inOpening
endfunction

function PlayOpening takes nothing returns nothing
    set inOpening = true
    call CinematicModeBJ(true, GetPlayersAll())
    call HeroSays(WEST, "The Ashfang are at the river. Whoever holds the middle ford holds the valley.")
    if not Linger(2) then
        return
    endif
    call PanCameraToTimed(PlaceX(EAST, 38), PlaceY(EAST, 33), 2.5)
    call SetCameraField(CAMERA_FIELD_ANGLE_OF_ATTACK, 322, 2.5)
    if not Linger(2.5) then
        return
    endif
    call Say(FirstOfGroup(pickets), "Ashfang picket", "Come and take it. Your keep burns by nightfall.")
    if not Linger(3.5) then
        return
    endif
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 0.5, FADE_MASK, 0, 0, 0, 0)
    if Linger(0.5) then
        call EndOpening()
    endif
endfunction

function BeginOpening takes code afterwards returns nothing
    local trigger scene = CreateTrigger()
    local trigger skip = CreateTrigger()
    set afterOpening = CreateTrigger()
    call TriggerAddAction(afterOpening, afterwards)
    call TriggerRegisterTimerEvent(scene, 0, false)
    call TriggerAddAction(scene, function PlayOpening)
    call TriggerRegisterPlayerEventEndCinematic(skip, Player(WEST))
    call TriggerAddAction(skip, function EndOpening)
    set scene = null
    set skip = null
endfunction
