// Leaderboards. The editor numbers their rows from 1.

function LeaderboardSetLabelBJ takes leaderboard lb, string label returns nothing
    call LeaderboardSetLabel(lb, label)
    call LeaderboardResizeBJ(lb)
endfunction

function ForceSetLeaderboardBJ takes leaderboard lb, force toForce returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if IsPlayerInForce(Player(slot), toForce) then
            call PlayerSetLeaderboard(Player(slot), lb)
        endif
        set slot = slot + 1
    endloop
endfunction

function CreateLeaderboardBJ takes force toForce, string label returns leaderboard
    local leaderboard board = CreateLeaderboard()
    call LeaderboardSetLabel(board, label)
    call ForceSetLeaderboardBJ(board, toForce)
    call LeaderboardDisplay(board, true)
    set bj_lastCreatedLeaderboard = board
    return board
endfunction

function LeaderboardRemovePlayerItemBJ takes player whichPlayer, leaderboard lb returns nothing
    call LeaderboardRemovePlayerItem(lb, whichPlayer)
    call LeaderboardResizeBJ(lb)
endfunction

// A player has one row at most.
function LeaderboardAddItemBJ takes player whichPlayer, leaderboard lb, string label, integer value returns nothing
    if LeaderboardHasPlayerItem(lb, whichPlayer) then
        call LeaderboardRemovePlayerItem(lb, whichPlayer)
    endif
    call LeaderboardAddItem(lb, label, value, whichPlayer)
    call LeaderboardResizeBJ(lb)
endfunction

function LeaderboardSortItemsBJ takes leaderboard lb, integer sortType, boolean ascending returns nothing
    if sortType == bj_SORTTYPE_SORTBYVALUE then
        call LeaderboardSortItemsByValue(lb, ascending)
    elseif sortType == bj_SORTTYPE_SORTBYPLAYER then
        call LeaderboardSortItemsByPlayer(lb, ascending)
    elseif sortType == bj_SORTTYPE_SORTBYLABEL then
        call LeaderboardSortItemsByLabel(lb, ascending)
    endif
endfunction

// An empty position gives the neutral passive player.
function LeaderboardGetIndexedPlayerBJ takes integer position, leaderboard lb returns player
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if LeaderboardGetPlayerIndexBJ(Player(slot), lb) == position then
            return Player(slot)
        endif
        set slot = slot + 1
    endloop
    return Player(PLAYER_NEUTRAL_PASSIVE)
endfunction
