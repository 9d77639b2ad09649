// Way Gates.

function Gate takes integer kind, real x, real y, real to_x, real to_y returns unit
    local unit u = Spawn(PLAYER_NEUTRAL_PASSIVE, kind, x, y)
    call WaygateSetDestination(u, to_x, to_y)
    call WaygateActivate(u, true)
    return u
endfunction

function Walker takes real x, real y returns unit
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call IssuePointOrder(u, "move", x, y)
    return u
endfunction

// From the south edge of the map to `top`.
function Wall takes real x, real top returns nothing
    local real y = -8176
    loop
        exitwhen y > top
        call SetTerrainPathable(x, y, PATHING_TYPE_WALKABILITY, false)
        set y = y + 32
    endloop
endfunction

function test_a_unit_sent_to_a_gate_goes_through takes nothing returns nothing
    local unit gate = Gate('nwgt', 768, 0, 4000, 4000)
    local unit walker = Spawn(0, 'hfoo', 0, 0)
    call Assert(IssueTargetOrder(walker, "smart", gate), "the order")
    call Wait(1.8)
    call Assert(GetUnitX(walker) < 570, "not there yet")
    call Wait(1)
    call Near(Gap(walker, 4000, 4000), 0, 1, "from the destination")
    call Same(GetUnitCurrentOrder(walker), 0, "done")
endfunction

function test_the_entry_is_the_rectangle_of_the_row takes nothing returns nothing
    local unit walker = Spawn(0, 'hfoo', 0, 0)
    call IssueTargetOrder(walker, "move", Gate('xgat', 768, 0, 4000, 4000))
    call Wait(0.7)
    call Near(Gap(walker, 4000, 4000), 0, 1, "from the destination")
endfunction

function test_a_move_takes_a_gate_that_is_shorter takes nothing returns nothing
    local unit walker
    call Gate('nwgt', -512, 0, 5000, 0)
    set walker = Walker(5500, 0)
    call Wait(5)
    call Near(Gap(walker, 5500, 0), 0, 1, "from its goal")
endfunction

function test_a_move_crosses_a_gate_that_is_no_help takes nothing returns nothing
    local unit walker
    call Gate('nwgt', 512, 0, 5000, 0)
    set walker = Walker(1200, 0)
    call Wait(5)
    call Near(Gap(walker, 1200, 0), 0, 1, "from its goal")
endfunction

function test_a_gate_beats_a_long_way_round takes nothing returns nothing
    local unit walker
    call Wall(400, 6000)
    call Gate('nwgt', -1024, 0, 1800, 0)
    set walker = Walker(800, 0)
    call Wait(9)
    call Near(Gap(walker, 800, 0), 0, 1, "from its goal")
endfunction

function test_a_chain_of_gates_can_be_the_only_way takes nothing returns nothing
    local unit walker
    call Wall(400, 8192)
    call Wall(-3000, 8192)
    call Gate('nwgt', -1024, 0, -5000, 0)
    call Gate('nwgt', -5120, 1024, 2500, 0)
    call Gate('nwgt', 2560, 0, -1024, 0)
    set walker = Walker(800, 0)
    call Wait(15)
    call Near(Gap(walker, 800, 0), 0, 1, "from its goal")
endfunction

function test_a_goal_that_nothing_reaches_sends_no_unit_round_in_circles takes nothing returns nothing
    local unit walker
    call Wall(1500, 8192)
    call Gate('nwgt', -512, 0, -512, 3000)
    call Gate('nwgt', -512, 3072, -512, 0)
    set walker = Walker(3000, 0)
    call Wait(8)
    call Same(GetUnitCurrentOrder(walker), 0, "given up")
    call Near(Gap(walker, 1450, 0), 0, 64, "from the wall")
endfunction

function test_a_crowd_gets_through takes nothing returns nothing
    local integer i = 0
    local group crowd = CreateGroup()
    call Gate('nwgt', -1024, 0, 5000, 0)
    loop
        exitwhen i == 12
        call GroupAddUnit(crowd, Walker(6000, 0))
        set i = i + 1
    endloop
    call Wait(12)
    call GroupEnumUnitsInRange(crowd, 6000, 0, 400, null)
    call Same(CountUnitsInGroup(crowd), 12, "arrivals")
endfunction

function test_a_gate_that_closes_on_the_way_is_given_up takes nothing returns nothing
    local unit gate = Gate('nwgt', -1024, 0, 5000, 0)
    local unit walker = Walker(5500, 0)
    call Wait(1)
    call Assert(GetUnitX(walker) < -100, "on its way to the gate")
    call WaygateActivate(gate, false)
    call Wait(4)
    call Near(GetUnitX(walker), 800, 200, "walking")
endfunction

function test_an_unavailable_gate_carries_nobody takes nothing returns nothing
    local unit gate = Gate('nwgt', 512, 0, 4000, 4000)
    local unit walker = Spawn(0, 'hfoo', 0, 0)
    call SetPlayerAbilityAvailable(Player(PLAYER_NEUTRAL_PASSIVE), 'Awrp', false)
    call IssueTargetOrder(walker, "smart", gate)
    call Wait(4)
    call Assert(GetUnitX(walker) < 1000 and WaygateIsActive(gate), "still here")
endfunction

function test_removing_the_ability_deactivates_a_gate takes nothing returns nothing
    local unit gate = Gate('nwgt', 512, 0, 4000, 4000)
    call UnitRemoveAbility(gate, 'Awrp')
    call UnitAddAbility(gate, 'Awrp')
    call Assert(not WaygateIsActive(gate), "inactive")
endfunction
