// Levels, attributes and skill points.

function AddHeroXPSwapped takes integer xpToAdd, unit whichHero, boolean showEyeCandy returns nothing
    call AddHeroXP(whichHero, xpToAdd, showEyeCandy)
endfunction

// The editor's flag asks whether to enable experience.
function SuspendHeroXPBJ takes boolean flag, unit whichHero returns nothing
    call SuspendHeroXP(whichHero, not flag)
endfunction

function SetHeroLevelBJ takes unit whichHero, integer newLevel, boolean showEyeCandy returns nothing
    local integer gain = newLevel - GetHeroLevel(whichHero)
    if gain > 0 then
        call SetHeroLevel(whichHero, newLevel, showEyeCandy)
    elseif gain < 0 then
        call UnitStripHeroLevel(whichHero, -gain)
    endif
endfunction

function GetHeroStatBJ takes integer whichStat, unit whichHero, boolean includeBonuses returns integer
    if whichStat == bj_HEROSTAT_STR then
        return GetHeroStr(whichHero, includeBonuses)
    elseif whichStat == bj_HEROSTAT_AGI then
        return GetHeroAgi(whichHero, includeBonuses)
    elseif whichStat == bj_HEROSTAT_INT then
        return GetHeroInt(whichHero, includeBonuses)
    endif
    return 0
endfunction

// A value below 1 is ignored, not clamped.
function SetHeroStat takes unit whichHero, integer whichStat, integer value returns nothing
    if value < 1 then
        return
    elseif whichStat == bj_HEROSTAT_STR then
        call SetHeroStr(whichHero, value, true)
    elseif whichStat == bj_HEROSTAT_AGI then
        call SetHeroAgi(whichHero, value, true)
    elseif whichStat == bj_HEROSTAT_INT then
        call SetHeroInt(whichHero, value, true)
    endif
endfunction

function muster_Modified takes integer current, integer method, integer amount returns integer
    if method == bj_MODIFYMETHOD_ADD then
        return current + amount
    elseif method == bj_MODIFYMETHOD_SUB then
        return current - amount
    elseif method == bj_MODIFYMETHOD_SET then
        return amount
    endif
    return current
endfunction

function ModifyHeroStat takes integer whichStat, unit whichHero, integer modifyMethod, integer value returns nothing
    call SetHeroStat(whichHero, whichStat, muster_Modified(GetHeroStatBJ(whichStat, whichHero, false), modifyMethod, value))
endfunction

function ModifyHeroSkillPoints takes unit whichHero, integer modifyMethod, integer value returns boolean
    local integer points = GetHeroSkillPoints(whichHero)
    return UnitModifySkillPoints(whichHero, muster_Modified(points, modifyMethod, value) - points)
endfunction
