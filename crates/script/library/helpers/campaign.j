// Game speed, saved games and campaign progress.

function SaveAndChangeLevelBJ takes string saveFileName, string newLevel, boolean doScoreScreen returns nothing
    call SaveGame(saveFileName)
    call ChangeLevel(newLevel, doScoreScreen)
endfunction

function SaveAndLoadGameBJ takes string saveFileName, string loadFileName, boolean doScoreScreen returns nothing
    call SaveGame(saveFileName)
    call LoadGame(loadFileName, doScoreScreen)
endfunction

function SetNextLevelBJ takes string nextLevel returns nothing
    set bj_changeLevelMapName = nextLevel
    if nextLevel == "" then
        set bj_changeLevelMapName = null
    endif
endfunction

function SetCampaignMenuRaceBJ takes integer campaignNumber returns nothing
    if campaignNumber == bj_CAMPAIGN_INDEX_T then
        call SetCampaignMenuRace(RACE_OTHER)
    elseif campaignNumber == bj_CAMPAIGN_INDEX_H then
        call SetCampaignMenuRace(RACE_HUMAN)
    elseif campaignNumber == bj_CAMPAIGN_INDEX_U then
        call SetCampaignMenuRace(RACE_UNDEAD)
    elseif campaignNumber == bj_CAMPAIGN_INDEX_O then
        call SetCampaignMenuRace(RACE_ORC)
    elseif campaignNumber == bj_CAMPAIGN_INDEX_N then
        call SetCampaignMenuRace(RACE_NIGHTELF)
    elseif campaignNumber >= bj_CAMPAIGN_INDEX_XN and campaignNumber <= bj_CAMPAIGN_INDEX_XO then
        call SetCampaignMenuRaceEx(campaignNumber)
    endif
endfunction

function SetCampaignAvailableBJ takes boolean available, integer campaignNumber returns nothing
    if campaignNumber == bj_CAMPAIGN_INDEX_H then
        call SetTutorialCleared(true)
    endif
    call SetCampaignAvailable(campaignNumber, available)
    call SetCampaignMenuRaceBJ(campaignNumber)
    call ForceCampaignSelectScreen()
endfunction

function muster_UnlockFilm takes integer campaign, boolean opening, boolean available, string name returns nothing
    if opening then
        call SetOpCinematicAvailable(campaign, available)
        call PlayCinematic(name + "Op")
    else
        call SetEdCinematicAvailable(campaign, available)
        call PlayCinematic(name + "Ed")
    endif
endfunction

function SetCinematicAvailableBJ takes boolean available, integer cinematicIndex returns nothing
    if cinematicIndex == bj_CINEMATICINDEX_TOP then
        call muster_UnlockFilm(bj_CAMPAIGN_INDEX_T, true, available, "Tutorial")
    elseif cinematicIndex == bj_CINEMATICINDEX_HOP or cinematicIndex == bj_CINEMATICINDEX_HED then
        call muster_UnlockFilm(bj_CAMPAIGN_INDEX_H, cinematicIndex == bj_CINEMATICINDEX_HOP, available, "Human")
    elseif cinematicIndex == bj_CINEMATICINDEX_OOP or cinematicIndex == bj_CINEMATICINDEX_OED then
        call muster_UnlockFilm(bj_CAMPAIGN_INDEX_O, cinematicIndex == bj_CINEMATICINDEX_OOP, available, "Orc")
    elseif cinematicIndex == bj_CINEMATICINDEX_UOP or cinematicIndex == bj_CINEMATICINDEX_UED then
        call muster_UnlockFilm(bj_CAMPAIGN_INDEX_U, cinematicIndex == bj_CINEMATICINDEX_UOP, available, "Undead")
    elseif cinematicIndex == bj_CINEMATICINDEX_NOP or cinematicIndex == bj_CINEMATICINDEX_NED then
        call muster_UnlockFilm(bj_CAMPAIGN_INDEX_N, cinematicIndex == bj_CINEMATICINDEX_NOP, available, "NightElf")
    elseif cinematicIndex == bj_CINEMATICINDEX_XOP then
        call SetOpCinematicAvailable(bj_CAMPAIGN_OFFSET_XN, available)
        call PlayCinematic("IntroX")
    elseif cinematicIndex == bj_CINEMATICINDEX_XED then
        call SetEdCinematicAvailable(bj_CAMPAIGN_OFFSET_XU, available)
        call PlayCinematic("OutroX")
    endif
endfunction
