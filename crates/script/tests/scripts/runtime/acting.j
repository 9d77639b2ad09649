// The natives with which a test acts as a player.
globals
    string acting_heard = ""
endglobals

function acting_Note takes nothing returns nothing
    set acting_heard = acting_heard + I2S(GetPlayerId(GetTriggerPlayer()))
endfunction

function acting_Listener takes nothing returns trigger
    local trigger made = CreateTrigger()
    call TriggerAddAction(made, function acting_Note)
    return made
endfunction

function test_chat_and_escape_come_from_the_player takes nothing returns nothing
    call TriggerRegisterPlayerChatEvent(acting_Listener(), Player(2), "-gold", false)
    call TriggerRegisterPlayerEvent(acting_Listener(), Player(3), EVENT_PLAYER_END_CINEMATIC)
    call TestChat(Player(1), "-gold 5")
    call TestChat(Player(2), "-gold 5")
    call TestPressEscape(Player(3))
    call Assert(acting_heard == "23", acting_heard)
endfunction

function test_only_a_button_that_the_player_sees_is_clicked takes nothing returns nothing
    local dialog menu = DialogCreate()
    local button hard = DialogAddButton(menu, "|cffff0000Hard|r mode", 0)
    call TriggerRegisterDialogButtonEvent(acting_Listener(), hard)
    call DialogDisplay(Player(1), menu, true)
    call DialogDisplay(Player(2), menu, true)
    call Assert(not TestClickButton(Player(0), hard), "it is not shown to this player")
    call Assert(not TestClickLabel(Player(2), "Easy"), "there is no such label")
    call Assert(TestClickButton(Player(1), hard), "by handle")
    call Assert(TestClickLabel(Player(2), "Hard mode"), "by label")
    call Assert(not TestClickButton(Player(1), hard), "the click has closed it")
    call Assert(acting_heard == "12", acting_heard)
endfunction

function test_selecting_replaces_the_selection takes nothing returns nothing
    local unit footman = CreateUnit(Player(1), 'hfoo', 0, 0, 0)
    call TriggerRegisterPlayerUnitEvent(acting_Listener(), Player(1), EVENT_PLAYER_UNIT_SELECTED, null)
    call TestSelectUnit(Player(1), footman)
    call Assert(IsUnitSelected(footman, Player(1)) and acting_heard == "1", "selected")
    call TestSelectUnit(Player(1), null)
    call Assert(not IsUnitSelected(footman, Player(1)), "null clears it")
endfunction
