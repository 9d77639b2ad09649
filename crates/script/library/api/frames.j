// Custom interface frames.

native BlzConvertColor takes integer a, integer r, integer g, integer b returns integer
native BlzCreateFrame takes string name, framehandle owner, integer priority, integer createContext returns framehandle
native BlzCreateFrameByType takes string typeName, string name, framehandle owner, string inherits, integer createContext returns framehandle
native BlzCreateSimpleFrame takes string name, framehandle owner, integer createContext returns framehandle
native BlzDestroyFrame takes framehandle frame returns nothing
native BlzFrameAddText takes framehandle frame, string text returns nothing
native BlzFrameCageMouse takes framehandle frame, boolean enable returns nothing
native BlzFrameClearAllPoints takes framehandle frame returns nothing
native BlzFrameClick takes framehandle frame returns nothing
native BlzFrameGetAlpha takes framehandle frame returns integer
native BlzFrameGetChild takes framehandle frame, integer index returns framehandle
native BlzFrameGetChildrenCount takes framehandle frame returns integer
native BlzFrameGetEnable takes framehandle frame returns boolean
native BlzFrameGetHeight takes framehandle frame returns real
native BlzFrameGetName takes framehandle frame returns string
native BlzFrameGetParent takes framehandle frame returns framehandle
native BlzFrameGetText takes framehandle frame returns string
native BlzFrameGetTextSizeLimit takes framehandle frame returns integer
native BlzFrameGetValue takes framehandle frame returns real
native BlzFrameGetWidth takes framehandle frame returns real
native BlzFrameIsVisible takes framehandle frame returns boolean
native BlzFrameSetAbsPoint takes framehandle frame, framepointtype point, real x, real y returns nothing
native BlzFrameSetAllPoints takes framehandle frame, framehandle relative returns nothing
native BlzFrameSetAlpha takes framehandle frame, integer alpha returns nothing
native BlzFrameSetEnable takes framehandle frame, boolean enabled returns nothing
native BlzFrameSetFocus takes framehandle frame, boolean flag returns nothing
native BlzFrameSetFont takes framehandle frame, string fileName, real height, integer flags returns nothing
native BlzFrameSetLevel takes framehandle frame, integer level returns nothing
native BlzFrameSetMinMaxValue takes framehandle frame, real minValue, real maxValue returns nothing
native BlzFrameSetModel takes framehandle frame, string modelFile, integer cameraIndex returns nothing
native BlzFrameSetParent takes framehandle frame, framehandle parent returns nothing
native BlzFrameSetPoint takes framehandle frame, framepointtype point, framehandle relative, framepointtype relativePoint, real x, real y returns nothing
native BlzFrameSetScale takes framehandle frame, real scale returns nothing
native BlzFrameSetSize takes framehandle frame, real width, real height returns nothing
native BlzFrameSetSpriteAnimate takes framehandle frame, integer primaryProp, integer flags returns nothing
native BlzFrameSetStepSize takes framehandle frame, real stepSize returns nothing
native BlzFrameSetText takes framehandle frame, string text returns nothing
native BlzFrameSetTextAlignment takes framehandle frame, textaligntype vert, textaligntype horz returns nothing
native BlzFrameSetTextColor takes framehandle frame, integer color returns nothing
native BlzFrameSetTextSizeLimit takes framehandle frame, integer size returns nothing
native BlzFrameSetTexture takes framehandle frame, string texFile, integer flag, boolean blend returns nothing
native BlzFrameSetTooltip takes framehandle frame, framehandle tooltip returns nothing
native BlzFrameSetValue takes framehandle frame, real value returns nothing
native BlzFrameSetVertexColor takes framehandle frame, integer color returns nothing
native BlzFrameSetVisible takes framehandle frame, boolean visible returns nothing
native BlzGetFrameByName takes string name, integer createContext returns framehandle
native BlzGetOriginFrame takes originframetype frameType, integer index returns framehandle
native BlzGetTriggerFrame takes nothing returns framehandle
native BlzGetTriggerFrameEvent takes nothing returns frameeventtype
native BlzGetTriggerFrameText takes nothing returns string
native BlzGetTriggerFrameValue takes nothing returns real
native BlzHideOriginFrames takes boolean enable returns nothing
native BlzLoadTOCFile takes string TOCFile returns boolean
native BlzTriggerRegisterFrameEvent takes trigger whichTrigger, framehandle frame, frameeventtype eventId returns event
