// The mission's quests, and hints that each come once, when they are of use.

globals
    // The least time between hints.
    constant integer HINT_SECONDS = 10

    constant integer HINT_REPAIR = 0
    constant integer HINT_MARCH = 1
    constant integer HINT_SPELLS = 2
    constant integer HINT_SKILLS = 3
    constant integer HINT_BUILD = 4
    constant integer HINT_AUTOCAST = 5
    constant integer HINT_SAPPERS = 6
    constant integer HINT_ADVANCE = 7
    boolean array hinted
    integer hintWait = 0

    quest conquest
    questitem fordTask
    questitem hallTask
    quest mending
    boolean barracksMended = false
endglobals

function Gold takes string words returns string
    return "|cffffcc00" + words + "|r"
endfunction

function Say takes unit speaker, string name, string line returns nothing
    call TransmissionFromUnitWithNameBJ(GetPlayersAll(), speaker, name, null, line, bj_TIMETYPE_SET, 3 + StringLength(line) / 30.0, false)
endfunction

function HeroSays takes integer side, string line returns nothing
    call Say(heroes[side], GetHeroProperName(heroes[side]), line)
endfunction

function Hint takes integer which, boolean isDue, string words returns boolean
    if hinted[which] or hintWait > 0 or not isDue then
        return false
    endif
    set hinted[which] = true
    set hintWait = HINT_SECONDS
    call DisplayTimedTextToPlayer(Player(WEST), 0, 0, 20, "|cff80e080Hint:|r " + words)
    return true
endfunction

function HeroIsNear takes real x, real y, real range returns boolean
    return IsLiving(heroes[WEST]) and IsUnitInRangeXY(heroes[WEST], x, y, range)
endfunction

function GiveHints takes nothing returns nothing
    set hintWait = hintWait - 1
    if Hint(HINT_REPAIR, not barracksMended, "Drag a box round the three peasants, then " + Gold("right-click the damaged barracks") + " to repair it.") then
        call FloatText("Repair me", GetUnitX(barracks[WEST]), GetUnitY(barracks[WEST]))
    elseif Hint(HINT_MARCH, true, "Select your army, press " + Gold("A") + " and click the middle ford, on the ground or the minimap. They fight whatever they meet.") then
        call PingMinimap(0, 0, 6)
    endif
    call Hint(HINT_SPELLS, HeroIsNear(0, 0, 1400), "Select your hero (" + Gold("F1") + "). " + Gold("T") + " stuns one enemy. " + Gold("B") + " rains ice on an area: keep your own troops out of it.")
    call Hint(HINT_SKILLS, GetHeroSkillPoints(heroes[WEST]) > 0, "Your hero has a skill point. Select him, press " + Gold("O") + " and pick a skill.")
    call Hint(HINT_BUILD, barracksMended, "Select a peasant and press " + Gold("B") + " to build. Towers guard the ramps, and each new farm adds a footman to every wave.")
    call Hint(HINT_AUTOCAST, wave > 1, "Priests heal by themselves. Select one and " + Gold("right-click Inner Fire") + " to have him cast that instead.")
    if Hint(HINT_ADVANCE, fordHolder == WEST and wave > 2, "Gather a few waves at the ford, then attack the stronghold with everything.") then
        call PingMinimapEx(GetUnitX(halls[EAST]), GetUnitY(halls[EAST]), 6, 255, 60, 60, false)
    endif
    call Hint(HINT_SAPPERS, HeroIsNear(GetUnitX(halls[EAST]), GetUnitY(halls[EAST]), 2800), "Sappers wreck buildings. Select one, press " + Gold("B") + " and click a tower.")
endfunction

function CheckQuests takes nothing returns nothing
    call QuestItemSetCompleted(fordTask, fordHolder == WEST)
    if barracksMended or IsQuestFailed(mending) then
        return
    elseif not IsLiving(barracks[WEST]) then
        call QuestSetFailed(mending, true)
    elseif GetUnitLifePercent(barracks[WEST]) > 99 then
        set barracksMended = true
        call QuestSetCompleted(mending, true)
        call QuestMessageBJ(GetPlayersAll(), bj_QUESTMESSAGE_COMPLETED, Gold("The barracks is mended.") + " A knight joins every wave.")
        call FloatText("Mended", GetUnitX(barracks[WEST]), GetUnitY(barracks[WEST]))
    endif
endfunction

function Teach takes nothing returns nothing
    if not decided then
        call CheckQuests()
        call GiveHints()
    endif
endfunction

function CompleteConquest takes nothing returns nothing
    call QuestItemSetCompleted(hallTask, true)
    call QuestSetCompleted(conquest, true)
endfunction

function BeginLessons takes nothing returns nothing
    local trigger victory = CreateTrigger()
    set conquest = CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "Cross the river", "Raze the Ashfang stronghold in the north-east. Recruits come in waves. Whoever has the stronger force at the middle ford when a wave is due gets more of them, and yours then gather there.", "")
    set fordTask = CreateQuestItemBJ(conquest, "Hold the middle ford")
    set hallTask = CreateQuestItemBJ(conquest, "Destroy the stronghold")
    set mending = CreateQuestBJ(bj_QUESTTYPE_OPT_DISCOVERED, "Mend the barracks", "Raiders set the barracks alight in the night. Once peasants have repaired it, a knight joins every wave.", "")
    call CreateDefeatConditionBJ("Your keep is destroyed")
    call TriggerRegisterDeathEvent(victory, halls[EAST])
    call TriggerAddAction(victory, function CompleteConquest)
    call QuestMessageBJ(GetPlayersAll(), bj_QUESTMESSAGE_DISCOVERED, Gold("Cross the river.") + " Take the middle ford, then destroy the Ashfang stronghold. Your keep must stand.")
    call TimerStart(CreateTimer(), 1, true, function Teach)
    set victory = null
endfunction
