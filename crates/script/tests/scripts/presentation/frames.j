function Made takes string kind, string name returns framehandle
    return BlzCreateFrameByType(kind, name, BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
endfunction

function NoteFrameEvent takes nothing returns nothing
    call Note(BlzFrameGetName(BlzGetTriggerFrame()) + I2S(GetHandleId(BlzGetTriggerFrameEvent())))
    call Note(":" + I2S(R2I(BlzGetTriggerFrameValue())) + BlzGetTriggerFrameText() + " ")
endfunction

function test_frames_form_a_tree_with_names_and_contexts takes nothing returns nothing
    local framehandle box = Made("FRAME", "Box")
    local framehandle press = BlzCreateFrame("ScriptDialogButton", box, 0, 7)
    call Assert(BlzGetFrameByName("ScriptDialogButton", 7) == press, "by name")
    call Assert(BlzGetFrameByName("ScriptDialogButton", 0) == null, "another context")
    call Assert(BlzFrameGetParent(press) == box and BlzFrameGetChild(box, 0) == press, "parent and child")
    call Same(BlzFrameGetChildrenCount(press), 2, "a backdrop and a label")
    call BlzFrameSetText(press, "Go")
    call Assert(BlzFrameGetText(BlzGetFrameByName("ScriptDialogButtonText", 7)) == "Go", "the label has the text")
    call BlzFrameSetVisible(box, false)
    call Wait(0.025)
    call Assert(not BlzFrameIsVisible(press), "hidden with its parent")
    call BlzDestroyFrame(box)
    call Assert(BlzGetFrameByName("ScriptDialogButton", 7) == null and BlzFrameGetText(press) == null, "gone too")
    call Assert(Made("NONSENSE", "") == null, "an unknown type")
endfunction

function test_standard_frames_keep_their_handles_and_cannot_be_destroyed takes nothing returns nothing
    local framehandle last = BlzGetOriginFrame(ORIGIN_FRAME_COMMAND_BUTTON, 11)
    call BlzDestroyFrame(last)
    call Assert(last != null and BlzGetFrameByName("CommandButton_11", 0) == last, "the same frame")
    call Assert(BlzGetOriginFrame(ORIGIN_FRAME_COMMAND_BUTTON, 12) == null, "there are twelve")
    call Assert(BlzFrameIsVisible(BlzGetFrameByName("ConsoleUIBackdrop", 0)), "by name")
endfunction

function test_a_size_is_given_or_follows_from_the_points takes nothing returns nothing
    local framehandle f = Made("BACKDROP", "")
    call BlzFrameSetAbsPoint(f, FRAMEPOINT_TOPLEFT, 0.1, 0.5)
    call BlzFrameSetAbsPoint(f, FRAMEPOINT_BOTTOMRIGHT, 0.4, 0.3)
    call Near(BlzFrameGetWidth(f), 0.3, 0.001, "between the points")
    call BlzFrameClearAllPoints(f)
    call BlzFrameSetSize(f, 0.1, 0.05)
    call BlzFrameSetScale(f, 2)
    call Near(BlzFrameGetHeight(f), 0.1, 0.001, "scaled")
endfunction

function test_text_limits_lines_and_switches takes nothing returns nothing
    local framehandle f = Made("TEXTAREA", "")
    call BlzFrameSetTextSizeLimit(f, 2)
    call BlzFrameSetText(f, "abc")
    call BlzFrameAddText(f, "d")
    call Assert(BlzFrameGetText(f) == "ab\nd" and BlzFrameGetTextSizeLimit(f) == 2, BlzFrameGetText(f))
    call BlzFrameSetAlpha(f, 40)
    call BlzFrameSetEnable(f, false)
    call Assert(BlzFrameGetAlpha(f) == 40 and not BlzFrameGetEnable(f), "alpha and enabling")
    call Same(BlzConvertColor(1, 2, 3, 4), 0x01020304, "alpha comes first")
endfunction

function test_what_a_script_does_to_a_control_comes_back_as_an_event takes nothing returns nothing
    local trigger t = CreateTrigger()
    local framehandle slider = Made("SLIDER", "s")
    local framehandle press = Made("BUTTON", "b")
    local framehandle box = Made("EDITBOX", "e")
    call TriggerAddAction(t, function NoteFrameEvent)
    call BlzTriggerRegisterFrameEvent(t, slider, FRAMEEVENT_SLIDER_VALUE_CHANGED)
    call BlzTriggerRegisterFrameEvent(t, press, FRAMEEVENT_CONTROL_CLICK)
    call BlzTriggerRegisterFrameEvent(t, box, FRAMEEVENT_EDITBOX_TEXT_CHANGED)
    call BlzFrameSetMinMaxValue(slider, 0, 50)
    call BlzFrameSetStepSize(slider, 10)
    call BlzFrameSetValue(slider, 27)
    call Near(BlzFrameGetValue(slider), 30, 0, "on a step")
    call BlzFrameClick(press)
    call BlzFrameClick(slider)
    call BlzFrameSetText(box, "hi")
    call Traced("")
    call Wait(0.05)
    call Traced("s13:30 b1:0 e9:0hi ")
endfunction
