// Special effects, lightning, images, splats and floating text.

function muster_NewTextTag takes string text, real size, real red, real green, real blue, real transparency returns texttag
    set bj_lastCreatedTextTag = CreateTextTag()
    call SetTextTagTextBJ(bj_lastCreatedTextTag, text, size)
    call SetTextTagColorBJ(bj_lastCreatedTextTag, red, green, blue, transparency)
    return bj_lastCreatedTextTag
endfunction

function CreateTextTagLocBJ takes string s, location loc, real zOffset, real size, real red, real green, real blue, real transparency returns texttag
    call SetTextTagPosBJ(muster_NewTextTag(s, size, red, green, blue, transparency), loc, zOffset)
    return bj_lastCreatedTextTag
endfunction

function CreateTextTagUnitBJ takes string s, unit whichUnit, real zOffset, real size, real red, real green, real blue, real transparency returns texttag
    call SetTextTagPosUnit(muster_NewTextTag(s, size, red, green, blue, transparency), whichUnit, zOffset)
    return bj_lastCreatedTextTag
endfunction
