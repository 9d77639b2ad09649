// Swings, missiles, splash and bounce.
globals
    timer clock = null
    real array swung_at
    real array hit_at
    real array blow
    integer swings = 0
    integer hits = 0
endglobals

function Swung takes nothing returns nothing
    set swung_at[swings] = TimerGetElapsed(clock)
    set swings = swings + 1
endfunction

function Hit takes nothing returns nothing
    set hit_at[hits] = TimerGetElapsed(clock)
    set blow[hits] = GetEventDamage()
    set hits = hits + 1
endfunction

// A sturdy enemy on which every blow counts in full.
function Dummy takes real x, real y returns unit
    local unit u = Statue(1, 'hfoo', x, y)
    call BlzSetUnitArmor(u, 0)
    call BlzSetUnitIntegerField(u, UNIT_IF_DEFENSE_TYPE, 4)
    call BlzSetUnitRealField(u, UNIT_RF_HIT_POINTS_REGENERATION_RATE, 0)
    call BlzSetUnitMaxHP(u, 10000)
    call SetWidgetLife(u, 10000)
    return u
endfunction

function Watched takes real x, real y returns unit
    local unit u = Dummy(x, y)
    local trigger t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_ATTACKED)
    call TriggerAddAction(t, function Swung)
    set t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_DAMAGED)
    call TriggerAddAction(t, function Hit)
    set clock = CreateTimer()
    call TimerStart(clock, 1000, false, null)
    return u
endfunction

// At the origin, with blows of exactly 100, and starting no fight.
function Shooter takes integer id returns unit
    local unit u = Spawn(0, id, 0, 0)
    call SetUnitX(u, 0)
    call SetUnitY(u, 0)
    call BlzSetUnitBaseDamage(u, 99, 0)
    call BlzSetUnitDiceNumber(u, 1, 0)
    call BlzSetUnitDiceSides(u, 1, 0)
    call SetUnitAcquireRange(u, 0)
    return u
endfunction

function test_a_footman_keeps_time takes nothing returns nothing
    local integer i = 0
    call IssueTargetOrder(Spawn(0, 'hfoo', 0, 0), "attack", Watched(120, 0))
    call Wait(28)
    call Near(hit_at[0] - swung_at[0], 0.5, 0.026, "damage point")
    call Near(swung_at[20] - swung_at[0], 27, 0.026, "twenty cooldowns")
    loop
        exitwhen i == 20
        call Assert(blow[i] == 12 or blow[i] == 13, "11 + 1d2")
        set fired = fired + R2I(blow[i])
        set i = i + 1
    endloop
    call Assert(fired > 240 and fired < 260, "both faces come up")
endfunction

function test_agility_quickens_the_whole_swing_up_to_five_times takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    call SetHeroAgi(hero, 1000, true)
    call IssueTargetOrder(hero, "attack", Watched(120, 0))
    call Wait(10)
    call Near(swung_at[20] - swung_at[0], 20 * 2.2 / 5, 0.026, "cooldowns keep their remainder")
    call Near(hit_at[0] - swung_at[0], 0.433 / 5, 0.026, "damage point")
    call Assert(blow[0] >= 24 and blow[0] <= 34, "2d6 and strength")
endfunction

function test_new_orders_do_not_shorten_the_cooldown takes nothing returns nothing
    local unit u = Shooter('hfoo')
    local unit target = Watched(120, 0)
    call IssueTargetOrder(u, "attack", target)
    call Wait(0.6)
    call IssueImmediateOrder(u, "stop")
    call IssueTargetOrder(u, "attack", target)
    call Wait(1)
    call Near(swung_at[1] - swung_at[0], 1.35, 0.026, "cooldown")
endfunction

function test_a_target_that_leaves_during_the_swing_is_missed takes nothing returns nothing
    local unit target = Watched(120, 0)
    call IssueTargetOrder(Shooter('hfoo'), "attackonce", target)
    call Wait(0.3)
    call SetUnitX(target, 600)
    call Wait(0.5)
    call Same(swings * 10 + hits, 10, "a swing and no hit")
endfunction

function test_a_missile_takes_time_and_outlives_its_shooter takes nothing returns nothing
    local unit archer = Shooter('earc')
    call IssueTargetOrder(archer, "attack", Watched(450, 0))
    call Wait(0.9)
    call Same(hits, 0, "in flight")
    call RemoveUnit(archer)
    call Wait(1)
    call Near(hit_at[0] - swung_at[0], 0.72 + 450.0 / 900, 0.051, "swing and flight")
    call Near(blow[0], 100, 0, "damage")
endfunction

function Dodged takes boolean homing returns boolean
    local unit archer = Shooter('earc')
    local unit target = Dummy(450, 0)
    call BlzSetUnitWeaponBooleanField(archer, UNIT_WEAPON_BF_ATTACK_PROJECTILE_HOMING_ENABLED, 0, homing)
    call IssueTargetOrder(archer, "attackonce", target)
    call Wait(0.9)
    call RemoveUnit(archer)
    call SetUnitY(target, 400)
    call Wait(2)
    return Lost(target) == 0
endfunction

function test_only_a_homing_missile_follows takes nothing returns nothing
    call Assert(Dodged(false), "unguided")
    call Assert(not Dodged(true), "homing")
endfunction

function test_splash_falls_off_in_three_rings takes nothing returns nothing
    local unit mortar = Shooter('hmtm')
    local unit centre = Dummy(800, 0)
    local unit second = Dummy(800, 120)
    local unit third = Dummy(800, -220)
    local unit outside = Dummy(1100, 0)
    local unit flyer = Statue(1, 'hgry', 800, 0)
    call BlzSetUnitWeaponRealField(mortar, UNIT_WEAPON_RF_ATTACK_AREA_OF_EFFECT_MEDIUM_DAMAGE, 0, 100)
    call BlzSetUnitWeaponRealField(mortar, UNIT_WEAPON_RF_ATTACK_AREA_OF_EFFECT_SMALL_DAMAGE, 0, 200)
    call BlzSetUnitWeaponRealField(mortar, UNIT_WEAPON_RF_ATTACK_DAMAGE_FACTOR_SMALL, 0, 0.1)
    call IssuePointOrder(mortar, "attackground", 800, 0)
    call Wait(3)
    call Near(Lost(centre), 100, 0.01, "full")
    call Near(Lost(second), 40, 0.01, "medium")
    call Near(Lost(third), 10, 0.01, "small")
    call Near(Lost(outside) + Lost(flyer), 0, 0, "outside and above")
endfunction

function test_artillery_cannot_hit_what_is_too_near takes nothing returns nothing
    call IssueTargetOrder(Shooter('hmtm'), "attack", Watched(150, 0))
    call Wait(4)
    call Same(swings, 0, "shots")
endfunction

function test_a_glaive_bounces_to_the_nearest_enemy takes nothing returns nothing
    local unit first = Dummy(250, 0)
    local unit friend = Statue(0, 'hfoo', 330, 0)
    local unit second = Dummy(250, 200)
    local unit third = Dummy(250, -300)
    call IssueTargetOrder(Shooter('esen'), "attackonce", first)
    call Wait(3)
    call Near(Lost(first), 100, 0.01, "first")
    call Near(Lost(second), 50, 0.01, "second")
    call Near(Lost(third) + Lost(friend), 0, 0, "no more")
endfunction

function test_a_line_weakens_with_each_victim takes nothing returns nothing
    local unit thrower = Shooter('ebal')
    local unit first = Dummy(500, 0)
    local unit behind = Dummy(700, 0)
    local unit aside = Dummy(700, 300)
    call BlzSetUnitWeaponRealField(thrower, UNIT_WEAPON_RF_ATTACK_DAMAGE_SPILL_DISTANCE, 0, 300)
    call IssueTargetOrder(thrower, "attackonce", first)
    call Wait(2)
    call Near(Lost(first), 100, 0.01, "first")
    call Near(Lost(behind), 80, 0.01, "behind")
    call Near(Lost(aside), 0, 0, "aside")
endfunction
