// The background of a two-player melee: two towns whose workers gather, two small armies on patrol, and
// idle creeps. 150 units among 3,000 trees.
function Town takes player owner, real x, integer hall, integer worker, integer farm, integer soldier returns nothing
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', x + 900, 0, 270)
    local destructable array edge
    local integer i = 0
    call SetResourceAmount(mine, 1000000)
    call CreateUnit(owner, hall, x, 0, 270)
    loop
        exitwhen i == 1500
        set edge[i] = CreateDestructable('LTlt', x - 1856 + 128 * ModuloInteger(i, 30), 832 + 128 * (i / 30), 0, 1, 0)
        set i = i + 1
    endloop
    set i = 0
    loop
        exitwhen i == 10
        if i < 5 then
            call IssueTargetOrder(CreateUnit(owner, worker, x + 400, 0, 0), "harvest", mine)
        endif
        call IssueTargetOrder(CreateUnit(owner, worker, x, 400, 90), "harvest", edge[10 + i])
        call CreateUnit(owner, farm, x - 1000 + 200 * i, -800, 270)
        call IssuePointOrder(CreateUnit(owner, soldier, x - 1000, -1500, 0), "patrol", x + 1500, -2000)
        set i = i + 1
    endloop
    set mine = null
endfunction

function main takes nothing returns nothing
    local integer i = 0
    call Town(Player(0), -5000, 'htow', 'hpea', 'hhou', 'hfoo')
    call Town(Player(1), 5000, 'ogre', 'opeo', 'otrb', 'ogru')
    loop
        exitwhen i == 76
        call CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'ngno', -7200 + 800 * (i / 4), -6000, 90)
        set i = i + 1
    endloop
endfunction
