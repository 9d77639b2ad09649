// Cinematics, boards and quests.

function test_cinematic_mode_restores_the_fog takes nothing returns nothing
    call CinematicModeBJ(true, GetPlayersAll())
    call CinematicModeBJ(true, GetPlayersAll())
    call Assert(not IsFogEnabled() and not IsFogMaskEnabled(), "lifted")
    call CinematicModeBJ(false, GetPlayersAll())
    call Assert(IsFogEnabled(), "restored, though entered twice")
endfunction

function test_a_fade_out_and_in_removes_its_filter takes nothing returns nothing
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUTIN, 2, "mask.blp", 0, 0, 0, 0)
    call Wait(1.5)
    call Assert(IsCineFilterDisplayed(), "fading in")
    call Wait(1)
    call Assert(not IsCineFilterDisplayed(), "finished")
endfunction

function test_a_transmission_waits_for_its_time takes nothing returns nothing
    local timer clock = CreateTimerBJ(false, 100)
    call TransmissionFromUnitWithNameBJ(GetPlayersAll(), null, "Scout", null, "Riders!", bj_TIMETYPE_SET, 3, true)
    call Near(TimerGetElapsed(clock), 3, 0.1, "waited")
    call Near(GetTransmissionDuration(null, bj_TIMETYPE_SUB, 2), 3, 0.01, "five seconds stand in for a sound")
endfunction

function test_a_player_has_one_leaderboard_row takes nothing returns nothing
    local leaderboard board = CreateLeaderboardBJ(GetPlayersAll(), "Kills")
    call LeaderboardAddItemBJ(Player(0), board, "red", 9)
    call LeaderboardAddItemBJ(Player(1), board, "blue", 5)
    call LeaderboardAddItemBJ(Player(0), board, "red", 1)
    call LeaderboardSortItemsBJ(board, bj_SORTTYPE_SORTBYVALUE, false)
    call Same(LeaderboardGetItemCount(board), 2, "rows")
    call Assert(LeaderboardGetIndexedPlayerBJ(1, board) == Player(1), "leader")
endfunction

function test_a_multiboard_takes_columns_first takes nothing returns nothing
    local multiboard board = CreateMultiboardBJ(2, 3, "Score")
    call Same(MultiboardGetColumnCount(board), 2, "columns")
    call Same(MultiboardGetRowCount(board), 3, "rows")
endfunction

function test_a_quest_type_sets_two_flags takes nothing returns nothing
    local quest errand = CreateQuestBJ(bj_QUESTTYPE_OPT_DISCOVERED, "Errand", "Fetch it.", "")
    call Assert(IsQuestDiscovered(errand) and not IsQuestRequired(errand), "optional and discovered")
endfunction
