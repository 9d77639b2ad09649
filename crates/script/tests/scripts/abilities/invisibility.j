// Invisibility and detection.

function Caster takes integer owner, integer kind, integer spell, real x, real y returns unit
    local unit u = Spawn(owner, kind, x, y)
    call UnitAddAbility(u, spell)
    return u
endfunction
    

function Seen takes unit u returns boolean
    return IsUnitVisible(u, Player(1))
endfunction

function Veil takes unit target, integer spell returns nothing
    local unit witch = Caster(0, 'xmag', spell, GetUnitX(target) - 200, GetUnitY(target))
    call Assert(IssueTargetOrder(witch, "invisibility", target), "the order")
    call Wait(0.1)
    call RemoveUnit(witch)
endfunction

function test_the_spell_hides_a_unit_from_strangers_for_its_duration takes nothing returns nothing
    local unit spy = Spawn(0, 'xmag', 0, 0)
    call Reveal(1)
    call Veil(spy, 'Xivs')
    call Assert(not Seen(spy) and IsUnitInvisible(spy, Player(1)) and not IsUnitDetected(spy, Player(1)), "to an enemy")
    call Assert(IsUnitVisible(spy, Player(0)) and not IsUnitInvisible(spy, Player(0)), "to its owner")
    call SetPlayerAlliance(Player(0), Player(2), ALLIANCE_SHARED_VISION, true)
    call Assert(IsUnitVisible(spy, Player(2)), "to one who shares its sight")
    call SetPlayerAbilityAvailable(Player(0), 'Xivs', false)
    call Wait(7.5)
    call Assert(not Seen(spy), "while the ability is unavailable")
    call Wait(0.6)
    call Assert(Seen(spy), "afterwards")
endfunction

function test_the_spell_can_take_time_to_fade takes nothing returns nothing
    local unit spy = Spawn(0, 'xmag', 0, 0)
    call Reveal(1)
    call Veil(spy, 'Xslo')
    call Assert(Seen(spy), "fading")
    call Wait(2)
    call Assert(not Seen(spy), "faded")
endfunction

function test_a_veiled_unit_neither_starts_a_fight_nor_draws_one_until_it_attacks takes nothing returns nothing
    local unit spy = Spawn(0, 'xaxe', 0, 0)
    local unit guard
    call Veil(spy, 'Xivs')
    set guard = Spawn(1, 'xaxe', 100, 0)
    call Wait(3)
    call Near(Lost(spy) + Lost(guard), 0, 0, "peace")
    call Assert(not IssueTargetOrder(guard, "attack", spy), "an attack on it")
    call Assert(not IssueTargetOrder(Caster(1, 'xmag', 'Aslo', 300, 0), "slow", spy), "a spell on it")
    call IssueTargetOrder(spy, "attack", guard)
    call Wait(2)
    call Assert(Seen(spy) and GetUnitAbilityLevel(spy, 'Binv') == 0 and Lost(spy) > 0, "a fight")
endfunction

function test_casting_ends_the_spell takes nothing returns nothing
    local unit spy = Caster(0, 'xmag', 'AHav', 0, 0)
    call Reveal(1)
    call Veil(spy, 'Xivs')
    call IssueImmediateOrder(spy, "avatar")
    call Wait(0.1)
    call Assert(Seen(spy), "seen")
endfunction

function test_an_attack_or_a_follow_ends_when_its_target_vanishes takes nothing returns nothing
    local unit spy = Spawn(0, 'xmag', 0, 0)
    local unit hunter = Spawn(1, 'xaxe', 900, 0)
    local unit follower = Spawn(1, 'xmag', 900, 200)
    call Wait(0.5)
    call IssueTargetOrder(hunter, "attack", spy)
    call IssueTargetOrder(follower, "move", spy)
    call Veil(spy, 'Xivs')
    call Wait(0.3)
    call Same(GetUnitCurrentOrder(hunter) + GetUnitCurrentOrder(follower), 0, "their orders")
endfunction

function test_permanent_invisibility_fades_in_again_after_an_attack takes nothing returns nothing
    local unit spy = Caster(0, 'xaxe', 'Apiv', 0, 0)
    local unit victim = Statue(PLAYER_NEUTRAL_PASSIVE, 'xmag', 100, 0)
    call Reveal(1)
    call Assert(Seen(spy), "at first")
    call SetPlayerAbilityAvailable(Player(0), 'Apiv', false)
    call Wait(1.6)
    call Assert(not Seen(spy), "faded, though unavailable")
    call IssueTargetOrder(spy, "attackonce", victim)
    call Wait(2)
    call Assert(Seen(spy), "after its blow")
    call Wait(0.5)
    call Assert(not Seen(spy), "faded again")
    call UnitRemoveAbility(spy, 'Apiv')
    call Assert(Seen(spy), "without the ability")
endfunction

function test_with_no_fade_time_a_unit_fights_unseen takes nothing returns nothing
    local unit spy = Caster(0, 'xaxe', 'Xpiv', 0, 0)
    local unit guard = Spawn(1, 'xaxe', 100, 0)
    call Wait(3)
    call Assert(Lost(guard) > 0 and Lost(spy) == 0 and not Seen(spy), "one-sided")
endfunction

function test_a_ghost_is_unseen_at_once_and_shows_when_it_attacks takes nothing returns nothing
    local unit ghost = Caster(0, 'xaxe', 'Agho', 0, 0)
    call Reveal(1)
    call Assert(not Seen(ghost), "at first")
    call IssueTargetOrder(ghost, "attackonce", Statue(PLAYER_NEUTRAL_PASSIVE, 'xmag', 100, 0))
    call Wait(1)
    call Assert(Seen(ghost), "after its blow")
    call Wait(2.5)
    call Assert(not Seen(ghost), "later")
endfunction

function test_true_sight_finds_what_is_within_its_range takes nothing returns nothing
    local unit close = Caster(0, 'xmag', 'Agho', 400, 0)
    local unit distant = Caster(0, 'xmag', 'Agho', 600, 0)
    local unit eye = Caster(1, 'xmag', 'Xtru', 0, 0)
    call Caster(1, 'xmag', 'Xbur', 600, 100)
    call Reveal(1)
    call Assert(Seen(close) and IsUnitDetected(close, Player(1)) and not IsUnitInvisible(close, Player(1)), "near")
    call Assert(not Seen(distant), "far, and beside one that finds only the burrowed")
    call SetPlayerAlliance(Player(1), Player(2), ALLIANCE_SHARED_VISION, true)
    call Assert(IsUnitDetected(close, Player(2)) and not IsUnitDetected(close, Player(3)), "shared")
    call SetPlayerAbilityAvailable(Player(1), 'Xtru', false)
    call Assert(not Seen(close), "unavailable")
    call SetPlayerAbilityAvailable(Player(1), 'Xtru', true)
    call UnitAddAbility(eye, 'Aloc')
    call Assert(Seen(close), "by a locust")
    call KillUnit(eye)
    call Assert(not Seen(close), "after the detector's death")
endfunction

function test_an_invisible_unit_gives_no_aura takes nothing returns nothing
    local unit friend = Spawn(0, 'xmag', 200, 0)
    call UnitAddAbility(Caster(0, 'xmag', 'Agho', 0, 0), 'AHad')
    call Wait(2)
    call Same(GetUnitAbilityLevel(friend, 'BHad'), 0, "the buff")
endfunction
