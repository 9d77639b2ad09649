// The camera. Each client has its own, so most of these act for one player.

function CameraClearNoiseForPlayer takes player whichPlayer returns nothing
    call CameraSetSourceNoiseForPlayer(whichPlayer, 0, 0)
    call CameraSetTargetNoiseForPlayer(whichPlayer, 0, 0)
endfunction

function CameraSetEQNoiseForPlayer takes player whichPlayer, real magnitude returns nothing
    local real speed = magnitude * Pow(10, muster_ClampReal(magnitude, 2, 5))
    if GetLocalPlayer() == whichPlayer then
        call CameraSetSourceNoiseEx(magnitude * 2, speed, true)
        call CameraSetTargetNoiseEx(magnitude * 2, speed, true)
    endif
endfunction

// Stays put when the point is near, jumps when it is far, and pans otherwise.
function SmartCameraPanBJ takes player whichPlayer, location loc, real duration returns nothing
    local real gap
    if GetLocalPlayer() == whichPlayer then
        set gap = muster_Length(GetLocationX(loc) - GetCameraTargetPositionX(), GetLocationY(loc) - GetCameraTargetPositionY())
        if gap >= bj_SMARTPAN_TRESHOLD_SNAP then
            call PanCameraToTimed(GetLocationX(loc), GetLocationY(loc), 0)
        elseif gap >= bj_SMARTPAN_TRESHOLD_PAN then
            call PanCameraToTimed(GetLocationX(loc), GetLocationY(loc), duration)
        endif
    endif
endfunction

function muster_CaptureCameraField takes camerasetup setup, camerafield field, real scale returns nothing
    call CameraSetupSetField(setup, field, GetCameraField(field) * scale, 0)
endfunction

// The camera reports angles in radians, but setups hold degrees.
function GetCurrentCameraSetup takes nothing returns camerasetup
    local camerasetup setup = CreateCameraSetup()
    call muster_CaptureCameraField(setup, CAMERA_FIELD_TARGET_DISTANCE, 1)
    call muster_CaptureCameraField(setup, CAMERA_FIELD_FARZ, 1)
    call muster_CaptureCameraField(setup, CAMERA_FIELD_ZOFFSET, 1)
    call muster_CaptureCameraField(setup, CAMERA_FIELD_ANGLE_OF_ATTACK, bj_RADTODEG)
    call muster_CaptureCameraField(setup, CAMERA_FIELD_FIELD_OF_VIEW, bj_RADTODEG)
    call muster_CaptureCameraField(setup, CAMERA_FIELD_ROLL, bj_RADTODEG)
    call muster_CaptureCameraField(setup, CAMERA_FIELD_ROTATION, bj_RADTODEG)
    call muster_CaptureCameraField(setup, CAMERA_FIELD_LOCAL_PITCH, bj_RADTODEG)
    call muster_CaptureCameraField(setup, CAMERA_FIELD_LOCAL_YAW, bj_RADTODEG)
    call muster_CaptureCameraField(setup, CAMERA_FIELD_LOCAL_ROLL, bj_RADTODEG)
    call CameraSetupSetDestPosition(setup, GetCameraTargetPositionX(), GetCameraTargetPositionY(), 0)
    return setup
endfunction

// Opposite edges that would cross meet halfway.
function AdjustCameraBoundsBJ takes integer adjustMethod, real dxWest, real dxEast, real dyNorth, real dySouth returns nothing
    local integer outward = IntegerTertiaryOp(adjustMethod == bj_CAMERABOUNDS_ADJUST_ADD, 1, -1)
    local real west = GetCameraBoundMinX() - outward * dxWest
    local real east = GetCameraBoundMaxX() + outward * dxEast
    local real south = GetCameraBoundMinY() - outward * dySouth
    local real north = GetCameraBoundMaxY() + outward * dyNorth
    local real midX = (west + east) / 2
    local real midY = (south + north) / 2
    if adjustMethod == bj_CAMERABOUNDS_ADJUST_ADD or adjustMethod == bj_CAMERABOUNDS_ADJUST_SUB then
        call muster_BoundCamera(RMinBJ(west, midX), RMinBJ(south, midY), RMaxBJ(east, midX), RMaxBJ(north, midY))
    endif
endfunction

function AdjustCameraBoundsForPlayerBJ takes integer adjustMethod, player whichPlayer, real dxWest, real dxEast, real dyNorth, real dySouth returns nothing
    if GetLocalPlayer() == whichPlayer then
        call AdjustCameraBoundsBJ(adjustMethod, dxWest, dxEast, dyNorth, dySouth)
    endif
endfunction
