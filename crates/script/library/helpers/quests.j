// Quests, defeat conditions and quest messages.

function CreateQuestBJ takes integer questType, string title, string description, string iconPath returns quest
    local quest created = CreateQuest()
    call QuestSetTitle(created, title)
    call QuestSetDescription(created, description)
    call QuestSetIconPath(created, iconPath)
    call QuestSetRequired(created, questType == bj_QUESTTYPE_REQ_DISCOVERED or questType == bj_QUESTTYPE_REQ_UNDISCOVERED)
    call QuestSetDiscovered(created, questType == bj_QUESTTYPE_REQ_DISCOVERED or questType == bj_QUESTTYPE_OPT_DISCOVERED)
    call QuestSetCompleted(created, false)
    set bj_lastCreatedQuest = created
    return created
endfunction

function CreateQuestItemBJ takes quest whichQuest, string description returns questitem
    local questitem created = QuestCreateItem(whichQuest)
    call QuestItemSetDescription(created, description)
    call QuestItemSetCompleted(created, false)
    set bj_lastCreatedQuestItem = created
    return created
endfunction

function CreateDefeatConditionBJ takes string description returns defeatcondition
    set bj_lastCreatedDefeatCondition = CreateDefeatCondition()
    call DefeatConditionSetDescription(bj_lastCreatedDefeatCondition, description)
    return bj_lastCreatedDefeatCondition
endfunction

// A blank line sets it apart from the messages before it.
function muster_Announce takes string message, real seconds, sound chime returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, seconds, " ")
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, seconds, message)
    if chime != null then
        call StartSound(chime)
    endif
endfunction

function QuestMessageBJ takes force f, integer messageType, string message returns nothing
    if not IsPlayerInForce(GetLocalPlayer(), f) then
        return
    elseif messageType == bj_QUESTMESSAGE_DISCOVERED then
        call muster_Announce(message, bj_TEXT_DELAY_QUEST, bj_questDiscoveredSound)
    elseif messageType == bj_QUESTMESSAGE_UPDATED then
        call muster_Announce(message, bj_TEXT_DELAY_QUESTUPDATE, bj_questUpdatedSound)
    elseif messageType == bj_QUESTMESSAGE_COMPLETED then
        call muster_Announce(message, bj_TEXT_DELAY_QUESTDONE, bj_questCompletedSound)
    elseif messageType == bj_QUESTMESSAGE_FAILED then
        call muster_Announce(message, bj_TEXT_DELAY_QUESTFAILED, bj_questFailedSound)
    elseif messageType == bj_QUESTMESSAGE_REQUIREMENT then
        call muster_Announce(message, bj_TEXT_DELAY_QUESTREQUIREMENT, null)
    elseif messageType == bj_QUESTMESSAGE_MISSIONFAILED then
        call muster_Announce(message, bj_TEXT_DELAY_MISSIONFAILED, bj_questFailedSound)
    elseif messageType == bj_QUESTMESSAGE_ALWAYSHINT then
        call muster_Announce(message, bj_TEXT_DELAY_ALWAYSHINT, bj_questHintSound)
    elseif messageType == bj_QUESTMESSAGE_HINT then
        call muster_Announce(message, bj_TEXT_DELAY_HINT, bj_questHintSound)
    elseif messageType == bj_QUESTMESSAGE_SECRET then
        call muster_Announce(message, bj_TEXT_DELAY_SECRET, bj_questSecretSound)
    elseif messageType == bj_QUESTMESSAGE_UNITACQUIRED then
        call muster_Announce(message, bj_TEXT_DELAY_UNITACQUIRED, bj_questHintSound)
    elseif messageType == bj_QUESTMESSAGE_UNITAVAILABLE then
        call muster_Announce(message, bj_TEXT_DELAY_UNITAVAILABLE, bj_questHintSound)
    elseif messageType == bj_QUESTMESSAGE_ITEMACQUIRED then
        call muster_Announce(message, bj_TEXT_DELAY_ITEMACQUIRED, bj_questItemAcquiredSound)
    elseif messageType == bj_QUESTMESSAGE_WARNING then
        call muster_Announce(message, bj_TEXT_DELAY_WARNING, bj_questWarningSound)
    endif
    if messageType >= bj_QUESTMESSAGE_DISCOVERED and messageType <= bj_QUESTMESSAGE_FAILED then
        call FlashQuestDialogButton()
    endif
endfunction
