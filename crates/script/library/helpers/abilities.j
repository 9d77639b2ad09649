// Abilities and buffs.

function UnitRemoveBuffsBJ takes integer buffType, unit whichUnit returns nothing
    if buffType == bj_REMOVEBUFFS_NONTLIFE then
        call UnitRemoveBuffsExBJ(bj_BUFF_POLARITY_EITHER, bj_BUFF_RESIST_EITHER, whichUnit, false, true)
    elseif buffType >= bj_REMOVEBUFFS_POSITIVE and buffType <= bj_REMOVEBUFFS_ALL then
        call UnitRemoveBuffs(whichUnit, buffType != bj_REMOVEBUFFS_NEGATIVE, buffType != bj_REMOVEBUFFS_POSITIVE)
    endif
endfunction
