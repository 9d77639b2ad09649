// Getting into transports and shelters, and out again.

function Board takes unit passenger, unit transport returns nothing
    call Assert(IssueTargetOrder(passenger, "smart", transport), "the right click")
endfunction

function test_passengers_walk_aboard_while_their_sizes_fit takes nothing returns nothing
    local unit zeppelin = Spawn(0, 'xzep', 0, 0)
    local unit big = Spawn(0, 'xbig', -250, 0)
    local unit second = Spawn(0, 'xbig', 0, 100)
    local unit small = Spawn(0, 'xmag', 0, -100)
    call Board(big, zeppelin)
    call Wait(0.7)
    call Assert(IsUnitInTransport(big, zeppelin), "two places of three")
    call Assert(not IssueTargetOrder(second, "board", zeppelin), "no room for two more")
    call Assert(IssueTargetOrder(small, "board", zeppelin), "room for one")
    call Wait(0.2)
    call Assert(IssueTargetOrder(zeppelin, "unload", big), "the order to get out")
    call Wait(0.1)
    call Assert(IsUnitLoaded(small) and not IsUnitLoaded(big), "only that one is out")
endfunction

function test_a_right_click_fetches_a_passenger_of_the_rows_type takes nothing returns nothing
    local unit picky = Spawn(0, 'xpic', 0, 0)
    local unit big = Spawn(0, 'xbig', 250, 0)
    call Assert(not IssueTargetOrder(picky, "load", Spawn(0, 'xmag', 0, 100)), "another type")
    call IssueTargetOrder(picky, "smart", big)
    call Wait(0.8)
    call Assert(IsUnitInTransport(big, picky), "fetched")
endfunction

function test_a_wreck_slows_its_passengers_and_hurts_the_summoned takes nothing returns nothing
    local unit zeppelin = Spawn(0, 'xzep', 0, 0)
    local unit walker = Spawn(0, 'xmag', 50, 0)
    local unit pet = Spawn(0, 'xpet', -50, 0)
    call Board(walker, zeppelin)
    call Board(pet, zeppelin)
    call Wait(0.2)
    call KillUnit(zeppelin)
    call Assert(not IsUnitLoaded(walker) and GetUnitMoveSpeed(walker) < 200, "out, and slow")
    call Near(Lost(pet) - Lost(walker), 45, 0.1, "the summoned")
    call Wait(1.1)
    call Near(GetUnitMoveSpeed(walker), 300, 0.1, "recovered")
endfunction

function test_nobody_lands_where_nobody_can_stand takes nothing returns nothing
    local unit zeppelin = Spawn(0, 'xzep', 0, 0)
    local unit walker = Spawn(0, 'xmag', 50, 0)
    local integer cell = 0
    call Board(walker, zeppelin)
    call Wait(0.1)
    loop
        exitwhen cell == 24 * 24
        call SetTerrainPathable(ModuloInteger(cell, 24) * 32 - 368, cell / 24 * 32 - 368, PATHING_TYPE_WALKABILITY, false)
        set cell = cell + 1
    endloop
    call Assert(not IssuePointOrder(zeppelin, "unloadall", 0, 0), "unloading")
    call KillUnit(zeppelin)
    call Assert(Dead(walker), "lost with the transport")
endfunction

function test_workers_go_back_to_work_when_they_stand_down takes nothing returns nothing
    local unit mine = Spawn(PLAYER_NEUTRAL_PASSIVE, 'xmin', 384, 0)
    local unit burrow = Spawn(0, 'xdep', -128, 0)
    local unit worker = Spawn(0, 'xwor', 40, 0)
    call IssueTargetOrder(worker, "harvest", mine)
    call Wait(0.4)
    call IssueTargetOrder(worker, "move", burrow)
    call Wait(0.5)
    call Assert(IsUnitLoaded(worker), "sheltered")
    call Fund(0, 0)
    call IssueImmediateOrder(burrow, "standdown")
    call Wait(1)
    call Assert(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD) >= 20, "gold comes in again")
endfunction
