// Player slots and teams, as a map's config function sets them up.

function CheckInitPlayerSlotAvailability takes nothing returns nothing
    local integer slot = 0
    if bj_slotControlReady then
        return
    endif
    set bj_slotControlReady = true
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        set bj_slotControl[slot] = MAP_CONTROL_USER
        set bj_slotControlUsed[slot] = false
        set slot = slot + 1
    endloop
endfunction

function SetPlayerSlotAvailable takes player whichPlayer, mapcontrol control returns nothing
    call CheckInitPlayerSlotAvailability()
    set bj_slotControl[GetPlayerId(whichPlayer)] = control
    set bj_slotControlUsed[GetPlayerId(whichPlayer)] = true
endfunction

// Deals the available slots out to the teams in turn.
function TeamInitPlayerSlots takes integer teamCount returns nothing
    local integer dealt = 0
    local integer slot = 0
    call CheckInitPlayerSlotAvailability()
    call SetTeams(teamCount)
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if bj_slotControlUsed[slot] then
            call SetPlayerTeam(Player(slot), ModuloInteger(dealt, IMaxBJ(teamCount, 1)))
            set dealt = dealt + 1
        endif
        set slot = slot + 1
    endloop
endfunction

function MeleeInitPlayerSlots takes nothing returns nothing
    call TeamInitPlayerSlots(bj_MAX_PLAYERS)
endfunction

function FFAInitPlayerSlots takes nothing returns nothing
    call TeamInitPlayerSlots(bj_MAX_PLAYERS)
endfunction

function OneOnOneInitPlayerSlots takes nothing returns nothing
    call SetPlayers(2)
    call TeamInitPlayerSlots(2)
endfunction

function InitGenericPlayerSlots takes nothing returns nothing
    local gametype chosen = GetGameTypeSelected()
    if chosen == GAME_TYPE_MELEE then
        call MeleeInitPlayerSlots()
    elseif chosen == GAME_TYPE_FFA then
        call FFAInitPlayerSlots()
    elseif chosen == GAME_TYPE_ONE_ON_ONE then
        call OneOnOneInitPlayerSlots()
    elseif chosen == GAME_TYPE_TWO_TEAM_PLAY then
        call TeamInitPlayerSlots(2)
    elseif chosen == GAME_TYPE_THREE_TEAM_PLAY then
        call TeamInitPlayerSlots(3)
    elseif chosen == GAME_TYPE_FOUR_TEAM_PLAY then
        call TeamInitPlayerSlots(4)
    endif
endfunction
