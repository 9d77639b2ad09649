// Leaderboards, multiboards, dialogs and quests.

native CreateDefeatCondition takes nothing returns defeatcondition
native CreateLeaderboard takes nothing returns leaderboard
native CreateMultiboard takes nothing returns multiboard
native CreateQuest takes nothing returns quest
native CreateTimerDialog takes timer t returns timerdialog
native DefeatConditionSetDescription takes defeatcondition whichCondition, string description returns nothing
native DestroyDefeatCondition takes defeatcondition whichCondition returns nothing
native DestroyLeaderboard takes leaderboard lb returns nothing
native DestroyMultiboard takes multiboard lb returns nothing
native DestroyQuest takes quest whichQuest returns nothing
native DestroyTimerDialog takes timerdialog whichDialog returns nothing
native DialogAddButton takes dialog whichDialog, string buttonText, integer hotkey returns button
native DialogAddQuitButton takes dialog whichDialog, boolean doScoreScreen, string buttonText, integer hotkey returns button
native DialogClear takes dialog whichDialog returns nothing
native DialogCreate takes nothing returns dialog
native DialogDestroy takes dialog whichDialog returns nothing
native DialogDisplay takes player whichPlayer, dialog whichDialog, boolean flag returns nothing
native DialogSetMessage takes dialog whichDialog, string messageText returns nothing
native DisplayLoadDialog takes nothing returns nothing
native FlashQuestDialogButton takes nothing returns nothing
native ForceQuestDialogUpdate takes nothing returns nothing
native IsLeaderboardDisplayed takes leaderboard lb returns boolean
native IsMultiboardDisplayed takes multiboard lb returns boolean
native IsMultiboardMinimized takes multiboard lb returns boolean
native IsQuestCompleted takes quest whichQuest returns boolean
native IsQuestDiscovered takes quest whichQuest returns boolean
native IsQuestEnabled takes quest whichQuest returns boolean
native IsQuestFailed takes quest whichQuest returns boolean
native IsQuestItemCompleted takes questitem whichQuestItem returns boolean
native IsQuestRequired takes quest whichQuest returns boolean
native IsTimerDialogDisplayed takes timerdialog whichDialog returns boolean
native LeaderboardAddItem takes leaderboard lb, string label, integer value, player p returns nothing
native LeaderboardClear takes leaderboard lb returns nothing
native LeaderboardDisplay takes leaderboard lb, boolean show returns nothing
native LeaderboardGetItemCount takes leaderboard lb returns integer
native LeaderboardGetLabelText takes leaderboard lb returns string
native LeaderboardGetPlayerIndex takes leaderboard lb, player p returns integer
native LeaderboardHasPlayerItem takes leaderboard lb, player p returns boolean
native LeaderboardRemoveItem takes leaderboard lb, integer index returns nothing
native LeaderboardRemovePlayerItem takes leaderboard lb, player p returns nothing
native LeaderboardSetItemLabel takes leaderboard lb, integer whichItem, string val returns nothing
native LeaderboardSetItemLabelColor takes leaderboard lb, integer whichItem, integer red, integer green, integer blue, integer alpha returns nothing
native LeaderboardSetItemStyle takes leaderboard lb, integer whichItem, boolean showLabel, boolean showValue, boolean showIcon returns nothing
native LeaderboardSetItemValue takes leaderboard lb, integer whichItem, integer val returns nothing
native LeaderboardSetItemValueColor takes leaderboard lb, integer whichItem, integer red, integer green, integer blue, integer alpha returns nothing
native LeaderboardSetLabel takes leaderboard lb, string label returns nothing
native LeaderboardSetLabelColor takes leaderboard lb, integer red, integer green, integer blue, integer alpha returns nothing
native LeaderboardSetSizeByItemCount takes leaderboard lb, integer count returns nothing
native LeaderboardSetStyle takes leaderboard lb, boolean showLabel, boolean showNames, boolean showValues, boolean showIcons returns nothing
native LeaderboardSetValueColor takes leaderboard lb, integer red, integer green, integer blue, integer alpha returns nothing
native LeaderboardSortItemsByLabel takes leaderboard lb, boolean ascending returns nothing
native LeaderboardSortItemsByPlayer takes leaderboard lb, boolean ascending returns nothing
native LeaderboardSortItemsByValue takes leaderboard lb, boolean ascending returns nothing
native MultiboardClear takes multiboard lb returns nothing
native MultiboardDisplay takes multiboard lb, boolean show returns nothing
native MultiboardGetColumnCount takes multiboard lb returns integer
native MultiboardGetItem takes multiboard lb, integer row, integer column returns multiboarditem
native MultiboardGetRowCount takes multiboard lb returns integer
native MultiboardGetTitleText takes multiboard lb returns string
native MultiboardMinimize takes multiboard lb, boolean minimize returns nothing
native MultiboardReleaseItem takes multiboarditem mbi returns nothing
native MultiboardSetColumnCount takes multiboard lb, integer count returns nothing
native MultiboardSetItemIcon takes multiboarditem mbi, string iconFileName returns nothing
native MultiboardSetItemStyle takes multiboarditem mbi, boolean showValue, boolean showIcon returns nothing
native MultiboardSetItemValue takes multiboarditem mbi, string val returns nothing
native MultiboardSetItemValueColor takes multiboarditem mbi, integer red, integer green, integer blue, integer alpha returns nothing
native MultiboardSetItemWidth takes multiboarditem mbi, real width returns nothing
native MultiboardSetItemsIcon takes multiboard lb, string iconPath returns nothing
native MultiboardSetItemsStyle takes multiboard lb, boolean showValues, boolean showIcons returns nothing
native MultiboardSetItemsValue takes multiboard lb, string value returns nothing
native MultiboardSetItemsValueColor takes multiboard lb, integer red, integer green, integer blue, integer alpha returns nothing
native MultiboardSetItemsWidth takes multiboard lb, real width returns nothing
native MultiboardSetRowCount takes multiboard lb, integer count returns nothing
native MultiboardSetTitleText takes multiboard lb, string label returns nothing
native MultiboardSetTitleTextColor takes multiboard lb, integer red, integer green, integer blue, integer alpha returns nothing
native MultiboardSuppressDisplay takes boolean flag returns nothing
native PlayerGetLeaderboard takes player toPlayer returns leaderboard
native PlayerSetLeaderboard takes player toPlayer, leaderboard lb returns nothing
native QuestCreateItem takes quest whichQuest returns questitem
native QuestItemSetCompleted takes questitem whichQuestItem, boolean completed returns nothing
native QuestItemSetDescription takes questitem whichQuestItem, string description returns nothing
native QuestSetCompleted takes quest whichQuest, boolean completed returns nothing
native QuestSetDescription takes quest whichQuest, string description returns nothing
native QuestSetDiscovered takes quest whichQuest, boolean discovered returns nothing
native QuestSetEnabled takes quest whichQuest, boolean enabled returns nothing
native QuestSetFailed takes quest whichQuest, boolean failed returns nothing
native QuestSetIconPath takes quest whichQuest, string iconPath returns nothing
native QuestSetRequired takes quest whichQuest, boolean required returns nothing
native QuestSetTitle takes quest whichQuest, string title returns nothing
native TimerDialogDisplay takes timerdialog whichDialog, boolean display returns nothing
native TimerDialogSetRealTimeRemaining takes timerdialog whichDialog, real timeRemaining returns nothing
native TimerDialogSetSpeed takes timerdialog whichDialog, real speedMultFactor returns nothing
native TimerDialogSetTimeColor takes timerdialog whichDialog, integer red, integer green, integer blue, integer alpha returns nothing
native TimerDialogSetTitle takes timerdialog whichDialog, string title returns nothing
native TimerDialogSetTitleColor takes timerdialog whichDialog, integer red, integer green, integer blue, integer alpha returns nothing
