// The camera and cinematics.

native AdjustCameraField takes camerafield whichField, real offset, real duration returns nothing
native BlzCameraSetupApplyForceDurationSmooth takes camerasetup whichSetup, boolean doPan, real forcedDuration, real easeInDuration, real easeOutDuration, real smoothFactor returns nothing
native BlzCameraSetupGetLabel takes camerasetup whichSetup returns string
native BlzCameraSetupSetLabel takes camerasetup whichSetup, string label returns nothing
native BlzHideCinematicPanels takes boolean enable returns nothing
native CameraSetDepthOfFieldScale takes real scale returns nothing
native CameraSetFocalDistance takes real distance returns nothing
native CameraSetSmoothingFactor takes real factor returns nothing
native CameraSetSourceNoise takes real mag, real velocity returns nothing
native CameraSetSourceNoiseEx takes real mag, real velocity, boolean vertOnly returns nothing
native CameraSetTargetNoise takes real mag, real velocity returns nothing
native CameraSetTargetNoiseEx takes real mag, real velocity, boolean vertOnly returns nothing
native CameraSetupApply takes camerasetup whichSetup, boolean doPan, boolean panTimed returns nothing
native CameraSetupApplyForceDuration takes camerasetup whichSetup, boolean doPan, real forceDuration returns nothing
native CameraSetupApplyForceDurationWithZ takes camerasetup whichSetup, real zDestOffset, real forceDuration returns nothing
native CameraSetupApplyWithZ takes camerasetup whichSetup, real zDestOffset returns nothing
native CameraSetupGetDestPositionLoc takes camerasetup whichSetup returns location
native CameraSetupGetDestPositionX takes camerasetup whichSetup returns real
native CameraSetupGetDestPositionY takes camerasetup whichSetup returns real
native CameraSetupGetField takes camerasetup whichSetup, camerafield whichField returns real
native CameraSetupSetDestPosition takes camerasetup whichSetup, real x, real y, real duration returns nothing
native CameraSetupSetField takes camerasetup whichSetup, camerafield whichField, real value, real duration returns nothing
native CreateCameraSetup takes nothing returns camerasetup
native DisplayCineFilter takes boolean flag returns nothing
native EndCinematicScene takes nothing returns nothing
native ForceCinematicSubtitles takes boolean flag returns nothing
native GetCameraBoundMaxX takes nothing returns real
native GetCameraBoundMaxY takes nothing returns real
native GetCameraBoundMinX takes nothing returns real
native GetCameraBoundMinY takes nothing returns real
native GetCameraEyePositionLoc takes nothing returns location
native GetCameraEyePositionX takes nothing returns real
native GetCameraEyePositionY takes nothing returns real
native GetCameraEyePositionZ takes nothing returns real
native GetCameraField takes camerafield whichField returns real
native GetCameraMargin takes integer whichMargin returns real
native GetCameraTargetPositionLoc takes nothing returns location
native GetCameraTargetPositionX takes nothing returns real
native GetCameraTargetPositionY takes nothing returns real
native GetCameraTargetPositionZ takes nothing returns real
native IsCineFilterDisplayed takes nothing returns boolean
native PanCameraTo takes real x, real y returns nothing
native PanCameraToTimed takes real x, real y, real duration returns nothing
native PanCameraToTimedWithZ takes real x, real y, real zOffsetDest, real duration returns nothing
native PanCameraToWithZ takes real x, real y, real zOffsetDest returns nothing
native PlayCinematic takes string movieName returns nothing
native PlayModelCinematic takes string modelName returns nothing
native ResetToGameCamera takes real duration returns nothing
native SetCameraBounds takes real x1, real y1, real x2, real y2, real x3, real y3, real x4, real y4 returns nothing
native SetCameraField takes camerafield whichField, real value, real duration returns nothing
native SetCameraOrientController takes unit whichUnit, real xoffset, real yoffset returns nothing
native SetCameraPosition takes real x, real y returns nothing
native SetCameraQuickPosition takes real x, real y returns nothing
native SetCameraRotateMode takes real x, real y, real radiansToSweep, real duration returns nothing
native SetCameraTargetController takes unit whichUnit, real xoffset, real yoffset, boolean inheritOrientation returns nothing
native SetCineFilterBlendMode takes blendmode whichMode returns nothing
native SetCineFilterDuration takes real duration returns nothing
native SetCineFilterEndColor takes integer red, integer green, integer blue, integer alpha returns nothing
native SetCineFilterEndUV takes real minu, real minv, real maxu, real maxv returns nothing
native SetCineFilterStartColor takes integer red, integer green, integer blue, integer alpha returns nothing
native SetCineFilterStartUV takes real minu, real minv, real maxu, real maxv returns nothing
native SetCineFilterTexMapFlags takes texmapflags whichFlags returns nothing
native SetCineFilterTexture takes string filename returns nothing
native SetCinematicCamera takes string cameraModelFile returns nothing
native SetCinematicScene takes integer portraitUnitId, playercolor color, string speakerTitle, string text, real sceneDuration, real voiceoverDuration returns nothing
native SetEdCinematicAvailable takes integer campaignNumber, boolean available returns nothing
native SetIntroShotModel takes string introModelPath returns nothing
native SetIntroShotText takes string introText returns nothing
native SetOpCinematicAvailable takes integer campaignNumber, boolean available returns nothing
native SetPortraitLight takes string portraitDNCFile returns nothing
native StopCamera takes nothing returns nothing
