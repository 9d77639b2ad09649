//! Units and items whose object data is not stock, and what scripts cannot read back.

use muster_rules::{Rawcode, Rules};
use muster_sim::Goods;

use crate::arena::Arena;

/// Runs statements that have the units `u` and `v` to work with, and checks their assertions.
fn run(data: &str, statements: &str) -> Arena {
    let script = format!(
        "function main takes nothing returns nothing\nlocal unit u\nlocal unit v\n{statements}\nendfunction"
    );
    let mut arena = Arena::start_with(Rules::stand_in_with(data).unwrap(), &script);
    arena.run_for(5.0);
    assert_eq!(arena.scripts.report.failed_assertions, []);
    assert_eq!(arena.scripts.report.faults, []);
    arena
}

/// How far a rifleman whose weapon reaches 900 walks towards a target 800 away.
fn approach(acquire_range: u32, statement: &str) -> f32 {
    let data =
        format!("unit.h000 = {{ base = 'hrif', acquire_range = {acquire_range}, attack1.range = 900 }}");
    let arena = run(
        &data,
        &format!(
            "set u = CreateUnit(Player(0), 'h000', 0, 0, 0)
            set v = CreateUnit(Player(0), 'hfoo', 800, 0, 0)
            {statement}
            call IssueTargetOrder(u, \"attack\", v)"
        ),
    );
    arena.world.units.iter().next().unwrap().1.position().x
}

#[test]
fn acquisition_range_caps_weapon_range_in_object_data_only() {
    let capped = approach(300, "");
    assert!((400.0..480.0).contains(&capped), "{capped}");
    assert!(approach(0, "") < 32.0);
    assert!(approach(900, "call SetUnitAcquireRange(u, 300)") < 32.0);
}

#[test]
fn an_inventory_follows_its_ability_data() {
    run(
        "ability.A000 = { base = 'AInv', a = 2, b = 1, requires = 'Rhpm' }
        unit.H000 = { base = 'Hpal', abilities = 'A000' }",
        r#"set u = CreateUnit(Player(0), 'H000', 0, 0, 0)
        call Assert(UnitInventorySize(u) == 0, "before the research")
        call SetPlayerTechResearched(Player(0), 'Rhpm', 1)
        call Assert(UnitAddItemById(u, 'phea') != null and UnitAddItemById(u, 'phea') != null, "two fit")
        call Assert(UnitAddItemById(u, 'phea') == null, "a third does not")
        call KillUnit(u)
        call Assert(UnitItemInSlot(u, 0) == null, "dropped on death")"#,
    );
}

#[test]
fn an_unsupported_field_is_reported() {
    let arena = run(
        "",
        "set u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        call BlzGetUnitRealField(u, UNIT_RF_HP)
        call BlzSetUnitRealField(u, UNIT_RF_SHADOW_IMAGE_WIDTH, 5)",
    );
    assert_eq!(Vec::from_iter(&arena.scripts.report.unmodelled_natives), ["BlzSetUnitRealField(ushw)"]);
}

#[test]
fn an_ability_that_an_item_carries_is_reported_if_nothing_models_it() {
    let arena = run(
        "item.I000 = { base = 'phea', abilities = 'Ahea AIzz' }",
        "call UnitAddItemById(CreateUnit(Player(0), 'Hpal', 0, 0, 0), 'I000')",
    );
    assert_eq!(Vec::from_iter(&arena.world.unmodelled.abilities), [&Rawcode::new(b"AIzz")]);
}

#[test]
fn a_full_shop_loses_its_oldest_ware() {
    let arena = run(
        "",
        "set u = CreateUnit(Player(0), 'nmrk', 0, 0, 0)
        call UnitAddAbility(u, 'Asid')
        call SetAllItemTypeSlots(2)
        call AddItemToStock(u, 'phea', 1, 1)
        call AddItemToStock(u, 'pman', 1, 1)
        call AddItemToStock(u, 'stwp', 1, 1)
        call AddItemToAllStock('stwp', 3, 5)
        call RemoveItemFromStock(u, 'pman')",
    );
    let shop = arena.world.units.iter().next().unwrap().0;
    let wares = arena.world.services.wares(shop, Goods::Items);
    assert_eq!(Vec::from_iter(wares.iter().map(|it| (it.kind, it.count))), [(Rawcode::new(b"stwp"), 3)]);
}
