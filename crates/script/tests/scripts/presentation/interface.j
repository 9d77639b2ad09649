// Boards, quests, switches and localised texts.

function test_leaderboard_rows_sort_and_go takes nothing returns nothing
    local leaderboard board = CreateLeaderboard()
    call LeaderboardAddItem(board, "b", 5, Player(2))
    call LeaderboardAddItem(board, "C", 9, Player(0))
    call LeaderboardAddItem(board, "a", 5, Player(1))
    call LeaderboardSortItemsByValue(board, false)
    call Same(LeaderboardGetPlayerIndex(board, Player(2)), 1, "ties keep their order")
    call LeaderboardSortItemsByLabel(board, true)
    call Same(LeaderboardGetPlayerIndex(board, Player(0)), 2, "by label")
    call LeaderboardRemoveItem(board, 7)
    call LeaderboardRemovePlayerItem(board, Player(1))
    call Same(LeaderboardGetItemCount(board), 2, "rows")
    call Assert(not LeaderboardHasPlayerItem(board, Player(1)), "removed")
endfunction

function test_a_player_loses_a_destroyed_leaderboard takes nothing returns nothing
    local leaderboard board = CreateLeaderboardBJ(GetPlayersAll(), "Kills")
    call Assert(PlayerGetLeaderboard(Player(1)) == board and IsLeaderboardDisplayed(board), "assigned")
    call Assert(LeaderboardGetLabelText(board) == "Kills", "title")
    call DestroyLeaderboard(board)
    call Assert(PlayerGetLeaderboard(Player(1)) == null, "gone")
endfunction

function test_one_multiboard_shows_at_a_time takes nothing returns nothing
    local multiboard first = CreateMultiboardBJ(1, 1, "First")
    local multiboard second = CreateMultiboardBJ(1, 1, "Second")
    call Assert(IsMultiboardDisplayed(second) and not IsMultiboardDisplayed(first), "replaced")
    call MultiboardMinimize(second, true)
    call MultiboardClear(second)
    call Assert(IsMultiboardMinimized(second) and MultiboardGetTitleText(second) == "Second", "kept")
    call Same(MultiboardGetRowCount(second) + MultiboardGetColumnCount(second), 0, "cleared")
endfunction

function test_a_quest_takes_its_items_with_it takes nothing returns nothing
    local quest errand = CreateQuest()
    local questitem part = QuestCreateItem(errand)
    call Assert(IsQuestEnabled(errand) and not IsQuestCompleted(errand), "new")
    call QuestSetFailed(errand, true)
    call QuestItemSetCompleted(part, true)
    call Assert(IsQuestFailed(errand) and IsQuestItemCompleted(part), "changed")
    call DestroyQuest(errand)
    call Assert(not IsQuestItemCompleted(part), "gone")
endfunction

function test_a_timer_dialog_starts_hidden takes nothing returns nothing
    local timerdialog countdown = CreateTimerDialog(null)
    call Assert(countdown != null and not IsTimerDialogDisplayed(countdown), "hidden")
    call TimerDialogDisplay(countdown, true)
    call Assert(IsTimerDialogDisplayed(countdown), "shown")
endfunction

function test_switches_read_back takes nothing returns nothing
    call Assert(BlzIsTargetIndicatorEnabled() and GetCreepCampFilterState(), "on at first")
    call BlzEnableSelections(true, false)
    call BlzEnableTargetIndicator(false)
    call SetCreepCampFilterState(false)
    call SetAllyColorFilterState(2)
    call Assert(BlzIsSelectionEnabled() and not BlzIsSelectionCircleEnabled(), "selection")
    call Assert(not BlzIsTargetIndicatorEnabled() and not GetCreepCampFilterState(), "off")
    call Same(GetAllyColorFilterState(), 2, "ally colours")
endfunction

function test_an_unknown_key_is_its_own_text takes nothing returns nothing
    call Assert(GetLocalizedString("NO_SUCH_KEY") == "NO_SUCH_KEY" and GetLocalizedString(null) == null, "unknown")
    call Assert(GetLocalizedString("GAMEOVER_QUIT_GAME") == "Leave", "known")
    call Same(GetLocalizedHotkey("GAMEOVER_QUIT_GAME"), 'L', "hotkey")
endfunction
