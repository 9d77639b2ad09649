// Fog switches, modifiers and shared vision. Cell (0, 0) has its centre at (64, 64).

// "V", "F" or "M". Points and locations must agree.
function Fog takes integer who, integer column, integer row returns string
    local real x = 64 + 128 * column
    local real y = 64 + 128 * row
    local location spot = Location(x, y)
    local string state = ""
    if IsVisibleToPlayer(x, y, Player(who)) and IsLocationVisibleToPlayer(spot, Player(who)) then
        set state = state + "V"
    endif
    if IsFoggedToPlayer(x, y, Player(who)) and IsLocationFoggedToPlayer(spot, Player(who)) then
        set state = state + "F"
    endif
    if IsMaskedToPlayer(x, y, Player(who)) and IsLocationMaskedToPlayer(spot, Player(who)) then
        set state = state + "M"
    endif
    return state
endfunction

function test_the_switches_reread_the_fog_and_leave_it_unchanged takes nothing returns nothing
    call SetFogStateRadius(Player(0), FOG_OF_WAR_FOGGED, 64, 64, 400, false)
    call Note(Fog(0, 0, 0) + Fog(0, 9, 0) + " ")
    call FogEnable(false)
    call Assert(IsFogMaskEnabled() and not IsFogEnabled(), "fog off")
    call Note(Fog(0, 0, 0) + Fog(0, 9, 0) + " ")
    call FogMaskEnable(false)
    call Note(Fog(0, 0, 0) + Fog(0, 9, 0) + " ")
    call FogEnable(true)
    call Assert(IsFogEnabled() and not IsFogMaskEnabled(), "mask off")
    call Note(Fog(0, 0, 0) + Fog(0, 9, 0) + " ")
    call FogMaskEnable(true)
    call Note(Fog(0, 0, 0) + Fog(0, 9, 0))
    call Traced("FM VM VV FF FM")
endfunction

function test_a_modifier_explores_when_created_and_reveals_from_the_next_refresh takes nothing returns nothing
    local fogmodifier m
    call Wait(0.1)
    set m = CreateFogModifierRadiusLoc(Player(0), FOG_OF_WAR_VISIBLE, Location(64, 64), 400, false, false)
    call FogModifierStart(m)
    call FogModifierStart(m)
    call Note(Fog(0, 0, 0))
    call Wait(0.4)
    call Note(Fog(0, 0, 0))
    call FogModifierStop(m)
    call Wait(0.4)
    call Note(Fog(0, 0, 0))
    call FogModifierStart(m)
    call Wait(0.4)
    call Note(Fog(0, 0, 0))
    call Traced("FVFV")
endfunction

function test_a_set_state_is_written_at_once_and_visibility_fades takes nothing returns nothing
    call SetFogStateRadiusLoc(Player(0), FOG_OF_WAR_VISIBLE, Location(64, 64), 400, false)
    call Note(Fog(0, 0, 0))
    call Wait(0.5)
    call Note(Fog(0, 0, 0))
    call SetFogStateRect(Player(0), FOG_OF_WAR_MASKED, GetWorldBounds(), false)
    call Note(Fog(0, 0, 0))
    call Traced("VFM")
endfunction

function test_a_circle_lacks_its_northern_row takes nothing returns nothing
    call SetFogStateRadius(Player(0), FOG_OF_WAR_VISIBLE, 64, 64, 640, false)
    call Note(Fog(0, 0, 4) + Fog(0, 0, 5) + Fog(0, 0, -5) + Fog(0, 5, 0) + Fog(0, 6, 0) + " ")
    call SetFogStateRadius(Player(1), FOG_OF_WAR_VISIBLE, 64, 64, 5120, false)
    call Note(Fog(1, -40, 0) + Fog(1, -41, 0) + Fog(1, 28, 28) + Fog(1, 29, 29))
    call Traced("VMVVM VMVM")
endfunction

function test_a_rect_excludes_the_cells_of_its_far_edges takes nothing returns nothing
    call SetFogStateRect(Player(0), FOG_OF_WAR_VISIBLE, Rect(100, 100, 5200, 300), false)
    call Note(Fog(0, -1, 0) + Fog(0, 0, 0) + Fog(0, 39, 1) + Fog(0, 40, 1) + Fog(0, 39, 2))
    call SetFogStateRect(Player(1), FOG_OF_WAR_VISIBLE, GetWorldBounds(), false)
    call Note(Fog(1, -64, -64) + Fog(1, 63, 63))
    call Traced("MVVMMVV")
endfunction

function test_only_a_modifier_after_units_hides_what_they_see takes nothing returns nothing
    call Statue(0, 'hfoo', 64, 64)
    call FogModifierStart(CreateFogModifierRect(Player(0), FOG_OF_WAR_MASKED, Rect(256, 0, 384, 128), false, false))
    call FogModifierStart(CreateFogModifierRect(Player(0), FOG_OF_WAR_MASKED, Rect(384, 0, 512, 128), false, true))
    call FogModifierStart(CreateFogModifierRect(Player(0), FOG_OF_WAR_FOGGED, Rect(512, 0, 640, 128), false, true))
    call Wait(0.5)
    call Note(Fog(0, 2, 0) + Fog(0, 3, 0) + Fog(0, 4, 0))
    call Traced("VMF")
endfunction

function test_vision_is_shared_one_way_and_not_passed_on takes nothing returns nothing
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
    call SetPlayerAlliance(Player(1), Player(2), ALLIANCE_SHARED_VISION, true)
    call Statue(0, 'hpea', 64, 64)
    call Statue(1, 'hpea', 4000, 64)
    call Wait(0.5)
    call Note(Fog(1, 0, 0) + Fog(2, 0, 0) + Fog(0, 31, 0))
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, false)
    call Wait(0.5)
    call Note(Fog(1, 0, 0))
    call Traced("VMMF")
endfunction

function test_a_modifier_reaches_allies_only_if_asked_to takes nothing returns nothing
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
    call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 64, 64, 400, true, false))
    call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 4000, 64, 400, false, false))
    call Wait(0.5)
    call Note(Fog(1, 0, 0) + Fog(1, 31, 0) + Fog(0, 31, 0))
    call Traced("VMV")
endfunction

function test_one_unit_can_share_its_sight takes nothing returns nothing
    local unit spy = Statue(PLAYER_NEUTRAL_PASSIVE, 'hpea', 64, 64)
    call Assert(IsUnitMasked(spy, Player(1)) and not IsUnitFogged(spy, Player(1)), "masked at first")
    call UnitShareVision(spy, Player(1), true)
    call Wait(0.5)
    call Note(Fog(1, 6, 0) + Fog(2, 6, 0))
    call UnitShareVision(spy, Player(1), false)
    call Wait(0.5)
    call Assert(IsUnitFogged(spy, Player(1)) and not IsUnitMasked(spy, Player(1)), "fogged afterwards")
    call Traced("VM")
endfunction

function test_a_new_unit_explores_around_itself takes nothing returns nothing
    call Spawn(0, 'hfoo', 64, 64)
    call Note(Fog(0, 4, 0) + Fog(0, 5, 0))
    call Traced("FM")
endfunction

function test_a_crippled_players_buildings_are_shown_but_not_its_troops takes nothing returns nothing
    local unit farm = Statue(1, 'hhou', 64, 64)
    local unit guard = Statue(1, 'hfoo', 2000, 64)
    call CripplePlayer(Player(1), GetForceOfPlayer(Player(0)), true)
    call Wait(0.5)
    call Assert(IsUnitVisible(farm, Player(0)), "the farm is not shown")
    call Assert(not IsUnitVisible(guard, Player(0)) and not IsUnitVisible(farm, Player(2)), "too much is shown")
    call CripplePlayer(Player(1), GetForceOfPlayer(Player(0)), false)
    call Wait(0.5)
    call Assert(IsUnitFogged(farm, Player(0)), "the farm is still shown")
endfunction

function test_a_script_can_lower_an_occluder takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 320, 64, 0, 1, 0)
    call Statue(0, 'hfoo', 64, 64)
    call Wait(0.5)
    call Note(Fog(0, 6, 0))
    call SetDestructableOccluderHeight(tree, 0)
    call Wait(0.5)
    call Note(Fog(0, 6, 0))
    call Traced("MV")
endfunction
