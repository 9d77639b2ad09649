// Messages, selection, input, the minimap and command button highlights.

function SelectUnitSingle takes unit whichUnit returns nothing
    call ClearSelection()
    call SelectUnit(whichUnit, true)
endfunction

function SelectUnitForPlayerSingle takes unit whichUnit, player whichPlayer returns nothing
    if GetLocalPlayer() == whichPlayer then
        call SelectUnitSingle(whichUnit)
    endif
endfunction

function SelectGroupBJ takes group g returns nothing
    call ClearSelection()
    call ForGroup(g, function SelectGroupBJEnum)
endfunction

function SelectGroupForPlayerBJ takes group g, player whichPlayer returns nothing
    if GetLocalPlayer() == whichPlayer then
        call SelectGroupBJ(g)
    endif
endfunction

// The minimap draws a pure red ping as an attack warning, so the other styles stop just short of it.
function PingMinimapForForceEx takes force whichForce, real x, real y, real duration, integer style, real red, real green, real blue returns nothing
    local integer r = PercentTo255(red)
    local integer g = PercentTo255(green)
    local integer b = PercentTo255(blue)
    if not IsPlayerInForce(GetLocalPlayer(), whichForce) then
        return
    endif
    if r == 255 and g == 0 and b == 0 then
        set r = 254
    endif
    if style == bj_MINIMAPPINGSTYLE_ATTACK then
        call PingMinimapEx(x, y, duration, 255, 0, 0, false)
    elseif style == bj_MINIMAPPINGSTYLE_SIMPLE or style == bj_MINIMAPPINGSTYLE_FLASHY then
        call PingMinimapEx(x, y, duration, r, g, b, style == bj_MINIMAPPINGSTYLE_FLASHY)
    endif
endfunction

function PingMinimapLocForForceEx takes force whichForce, location loc, real duration, integer style, real red, real green, real blue returns nothing
    call PingMinimapForForceEx(whichForce, GetLocationX(loc), GetLocationY(loc), duration, style, red, green, blue)
endfunction

function muster_MarkerPath takes integer style returns string
    if style <= bj_CAMPPINGSTYLE_PRIMARY_RED then
        return SkinManagerGetLocalPath("MinimapQuestObjectivePrimary")
    elseif style == bj_CAMPPINGSTYLE_BONUS then
        return SkinManagerGetLocalPath("MinimapQuestObjectiveBonus")
    elseif style == bj_CAMPPINGSTYLE_TURNIN then
        return SkinManagerGetLocalPath("MinimapQuestTurnIn")
    elseif style == bj_CAMPPINGSTYLE_BOSS then
        return SkinManagerGetLocalPath("MinimapQuestBoss")
    endif
    return SkinManagerGetLocalPath("MinimapQuestControlPoint")
endfunction

// Marks the unit if there is one, and otherwise the point.
function muster_CreateMarker takes unit bearer, location where, integer style returns nothing
    local boolean friendly = style == bj_CAMPPINGSTYLE_PRIMARY_GREEN or style == bj_CAMPPINGSTYLE_CONTROL_ALLY
    local boolean hostile = style == bj_CAMPPINGSTYLE_PRIMARY_RED or style == bj_CAMPPINGSTYLE_BOSS or style == bj_CAMPPINGSTYLE_CONTROL_ENEMY
    local integer red = IntegerTertiaryOp(friendly, 0, 255)
    local integer green = IntegerTertiaryOp(hostile, 0, 255)
    local integer blue = IntegerTertiaryOp(style == bj_CAMPPINGSTYLE_CONTROL_NEUTRAL, 255, 0)
    if bearer == null then
        call CreateMinimapIconAtLocBJ(where, red, green, blue, muster_MarkerPath(style), FOG_OF_WAR_MASKED)
    else
        call CreateMinimapIconOnUnitBJ(bearer, red, green, blue, muster_MarkerPath(style), FOG_OF_WAR_MASKED)
        call SetMinimapIconOrphanDestroy(bj_lastCreatedMinimapIcon, true)
    endif
endfunction

function CampaignMinimapIconUnitBJ takes unit whichUnit, integer style returns nothing
    call muster_CreateMarker(whichUnit, null, style)
endfunction

function CampaignMinimapIconLocBJ takes location where, integer style returns nothing
    call muster_CreateMarker(null, where, style)
endfunction

function muster_BuildAbility takes race builder returns integer
    if builder == RACE_HUMAN then
        return 'AHbu'
    elseif builder == RACE_ORC then
        return 'AObu'
    elseif builder == RACE_UNDEAD then
        return 'AUbu'
    elseif builder == RACE_NIGHTELF then
        return 'AEbu'
    endif
    return 'ANbu'
endfunction

function CreateBuildCommandButtonEffectBJ takes integer unitId returns commandbuttoneffect
    return CreateCommandButtonEffectBJ(muster_BuildAbility(GetPlayerRace(GetLocalPlayer())), UnitId2String(unitId))
endfunction
