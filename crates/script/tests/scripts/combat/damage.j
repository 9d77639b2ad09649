// Armor and the damage table.

function Taken takes integer defense, real armor, attacktype attack, damagetype kind returns real
    local unit victim = Statue(1, 'hkni', 0, 0)
    local real lost
    call BlzSetUnitIntegerField(victim, UNIT_IF_DEFENSE_TYPE, defense)
    call BlzSetUnitArmor(victim, armor)
    call UnitDamageTarget(victim, victim, 100, true, false, attack, kind, null)
    set lost = Lost(victim)
    call RemoveUnit(victim)
    return lost
endfunction

// Percentages against light, medium, heavy, fortified, normal, hero, divine and no armor.
function Row takes attacktype attack, string expected returns nothing
    local integer defense = 0
    set trace = ""
    loop
        exitwhen defense == 8
        call Note(" " + I2S(R2I(Taken(defense, 0, attack, DAMAGE_TYPE_NORMAL) + 0.5)))
        set defense = defense + 1
    endloop
    call Traced(" " + expected)
endfunction

function test_the_damage_table takes nothing returns nothing
    call Row(ATTACK_TYPE_NORMAL, "100 100 100 100 100 70 5 100")
    call Row(ATTACK_TYPE_MELEE, "100 150 100 70 100 100 5 100")
    call Row(ATTACK_TYPE_PIERCE, "200 75 100 35 100 50 5 150")
    call Row(ATTACK_TYPE_SIEGE, "100 50 100 150 100 50 5 150")
    call Row(ATTACK_TYPE_MAGIC, "125 75 200 35 100 50 5 100")
    call Row(ATTACK_TYPE_CHAOS, "100 100 100 100 100 100 100 100")
    call Row(ATTACK_TYPE_HERO, "100 100 100 50 100 100 5 100")
endfunction

function test_armor_reduces_physical_damage_only takes nothing returns nothing
    call Near(Taken(4, 10, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL), 62.5, 0.01, "normal")
    call Near(Taken(4, 10, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_DEMOLITION), 62.5, 0.01, "demolition")
    call Near(Taken(4, 10, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_PLANT), 100, 0.01, "plant")
    call Near(Taken(4, 10, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL), 100, 0.01, "universal")
    call Near(Taken(4, 10000, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL), 0.166, 0.01, "no minimum")
endfunction

function test_negative_armor_counts_in_whole_points_down_to_twenty takes nothing returns nothing
    call Near(Taken(4, -0.9, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL), 100, 0.01, "-0.9")
    call Near(Taken(4, -5.5, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL), 126.61, 0.01, "-5.5")
    call Near(Taken(4, -500, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL), 170.99, 0.01, "-500")
endfunction

function test_a_blast_hits_everyone_in_it_after_its_delay takes nothing returns nothing
    local unit source = Statue(0, 'hfoo', 0, 0)
    local unit inside = Statue(1, 'hfoo', 200, 0)
    local unit outside = Statue(1, 'hfoo', 400, 0)
    call UnitDamagePoint(source, 1, 250, 0, 0, 100, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call Wait(0.9)
    call Near(Lost(inside), 0, 0, "not yet")
    call Wait(0.2)
    call Near(Lost(inside) + Lost(source), 200, 0.5, "friend and foe")
    call Near(Lost(outside), 0, 0, "outside")
endfunction

function test_regeneration takes nothing returns nothing
    local unit footman = Hurt(0, 'hfoo', 0, 0, 100)
    local unit hero = Hurt(0, 'Hpal', 200, 0, 100)
    local unit ghoul = Hurt(0, 'ugho', 400, 0, 100)
    local unit archer = Hurt(0, 'earc', 600, 0, 100)
    call SetUnitState(hero, UNIT_STATE_MANA, 0)
    call Wait(20)
    call Near(Life(footman), 105, 0.1, "footman")
    call Near(Life(hero), 127, 0.2, "strength")
    call Near(GetUnitState(hero, UNIT_STATE_MANA), 17.2, 0.2, "intelligence")
    call Near(Life(ghoul) + Life(archer), 200, 0, "off blight, and by day")
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 20)
    call Wait(10)
    call Near(Life(archer), 105, 0.1, "by night")
endfunction
