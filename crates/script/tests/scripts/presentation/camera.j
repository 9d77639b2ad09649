// The camera, its bounds and its setups.

function test_the_playable_area_is_the_bounds_with_their_margins takes nothing returns nothing
    call SetCameraBounds(-1000 + GetCameraMargin(CAMERA_MARGIN_LEFT), -2000 + GetCameraMargin(CAMERA_MARGIN_BOTTOM), 3000 - GetCameraMargin(CAMERA_MARGIN_RIGHT), 4000 - GetCameraMargin(CAMERA_MARGIN_TOP), 0, 0, 0, 0)
    call Near(GetCameraBoundMinX(), -488, 0, "west")
    call Near(GetCameraBoundMaxX(), 2488, 0, "east")
    call Near(GetCameraBoundMinY(), -1744, 0, "south")
    call Near(GetCameraBoundMaxY(), 3744, 0, "north")
    call InitMapRects()
    call Near(GetRectMinX(bj_mapInitialPlayableArea), -1000, 0, "playable west")
    call Near(GetRectMaxY(bj_mapInitialPlayableArea), 4000, 0, "playable north")
endfunction

function test_the_whole_arena_is_playable takes nothing returns nothing
    call Near(GetRectMinX(bj_mapInitialPlayableArea), -8192, 0, "west")
    call Near(GetCameraBoundMaxY() + GetCameraMargin(CAMERA_MARGIN_TOP), 8192, 0, "north")
endfunction

function test_a_pan_takes_its_time_and_can_be_stopped takes nothing returns nothing
    call SetCameraPosition(100, 200)
    call PanCameraToTimed(500, 1000, 4)
    call Wait(1)
    call Near(GetCameraTargetPositionX(), 200, 3, "a quarter of the way")
    call StopCamera()
    call Wait(5)
    call Near(GetLocationY(GetCameraTargetPositionLoc()), 400, 6, "held")
endfunction

function test_the_target_stays_within_the_bounds takes nothing returns nothing
    call SetCameraBoundsToRect(Rect(-100, -100, 300, 100))
    call SetCameraPosition(5000, 0)
    call Near(GetCameraTargetPositionX(), 300, 0, "east edge")
endfunction

function test_angles_are_set_in_degrees_and_read_in_radians takes nothing returns nothing
    call SetCameraField(CAMERA_FIELD_ROTATION, 170, 0)
    call AdjustCameraField(CAMERA_FIELD_ROTATION, 10, 0)
    call Near(GetCameraField(CAMERA_FIELD_ROTATION), bj_PI, 0.001, "turned")
    call ResetToGameCamera(0)
    call Near(GetCameraField(CAMERA_FIELD_ROTATION), bj_PI / 2, 0.001, "reset")
endfunction

function test_the_eye_is_south_of_and_above_the_target takes nothing returns nothing
    call Near(GetCameraEyePositionX(), 0, 0.1, "x")
    call Near(GetCameraEyePositionY(), -922.7, 0.1, "y")
    call Near(GetLocationY(GetCameraEyePositionLoc()), -922.7, 0.1, "location")
    call Near(GetCameraEyePositionZ() - GetCameraTargetPositionZ(), 1367.9, 0.1, "z")
endfunction

function test_a_locked_camera_follows_its_unit_until_reset takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call SetCameraTargetController(u, 0, 50, false)
    call SetUnitY(u, 700)
    call Near(GetCameraTargetPositionY(), 750, 0, "followed")
    call ResetToGameCamera(0)
    call SetUnitY(u, 0)
    call Near(GetCameraTargetPositionY(), 750, 0, "left behind")
endfunction

function test_a_setup_keeps_its_view_and_applies_it takes nothing returns nothing
    local camerasetup view = CreateCameraSetup()
    call Near(CameraSetupGetField(view, CAMERA_FIELD_ANGLE_OF_ATTACK), 304, 0, "usual angle")
    call CameraSetupSetField(view, CAMERA_FIELD_TARGET_DISTANCE, 2650, 0)
    call CameraSetupSetDestPosition(view, 640, 320, 0)
    call BlzCameraSetupSetLabel(view, "gate")
    call Assert(BlzCameraSetupGetLabel(view) == "gate", "label")
    call Near(CameraSetupGetDestPositionX(view) + CameraSetupGetDestPositionY(view), 960, 0, "target")
    call Near(GetLocationX(CameraSetupGetDestPositionLoc(view)), 640, 0, "location")
    call CameraSetupApplyForceDuration(view, false, 2)
    call Wait(1)
    call Near(GetCameraField(CAMERA_FIELD_TARGET_DISTANCE), 2150, 15, "half way")
    call Near(GetCameraTargetPositionX(), 0, 0, "not panned")
    call CameraSetupApply(view, true, false)
    call Near(GetCameraTargetPositionX(), 640, 0, "panned")
endfunction
