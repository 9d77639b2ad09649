// The scores, and the countdown to the next wave.

globals
    multiboard scores
endglobals

function HallShare takes integer side returns string
    return I2S(R2I(GetUnitLifePercent(halls[side]))) + "%"
endfunction

function ShowSide takes integer side returns nothing
    local string ford = "-"
    if fordHolder == side then
        set ford = "Held"
    endif
    call MultiboardSetItemValueBJ(scores, 1, 2 + side, NameOf(side))
    call MultiboardSetItemValueBJ(scores, 2, 2 + side, HallShare(side))
    call MultiboardSetItemValueBJ(scores, 3, 2 + side, ford)
    call MultiboardSetItemValueBJ(scores, 4, 2 + side, I2S(losses[1 - side]))
endfunction

function UpdateScores takes nothing returns nothing
    call ShowSide(WEST)
    call ShowSide(EAST)
endfunction

// The game shows neither while a map is loading, so this must come later.
function ShowBoards takes nothing returns nothing
    call CreateTimerDialogBJ(waveTimer, "Next recruits")
    set scores = CreateMultiboardBJ(4, 3, "Three Fords")
    call MultiboardSetItemsStyle(scores, true, false)
    call MultiboardSetItemsWidth(scores, 0.03)
    call MultiboardSetItemWidthBJ(scores, 1, 0, 6)
    call MultiboardSetItemValueBJ(scores, 2, 1, "Hall")
    call MultiboardSetItemValueBJ(scores, 3, 1, "Ford")
    call MultiboardSetItemValueBJ(scores, 4, 1, "Kills")
    call MultiboardSetItemColorBJ(scores, 0, 1, 100, 80, 35, 0)
    call MultiboardSetItemColorBJ(scores, 1, 2 + WEST, 50, 65, 100, 0)
    call MultiboardSetItemColorBJ(scores, 1, 2 + EAST, 100, 45, 40, 0)
    call UpdateScores()
    call TimerStart(CreateTimer(), 1, true, function UpdateScores)
endfunction

// Words that rise from a place and fade.
function FloatText takes string words, real x, real y returns nothing
    local texttag tag = CreateTextTag()
    call SetTextTagText(tag, words, 0.026)
    call SetTextTagPos(tag, x, y, 120)
    call SetTextTagColor(tag, 255, 215, 90, 255)
    call SetTextTagVelocity(tag, 0, 0.02)
    call SetTextTagPermanent(tag, false)
    call SetTextTagFadepoint(tag, 3)
    call SetTextTagLifespan(tag, 4.5)
    set tag = null
endfunction
