//! What there is to see of a scripted shield zone.

use muster_rules::Rawcode;

use crate::arena::Arena;

const SCRIPT: &str = r#"
    globals
        unit array keepers
    endglobals
    function Collapse takes nothing returns nothing
        call SetDoodadAnimation(GetUnitX(GetTriggerUnit()), 0, 128, 'D000', false, "death", false)
    endfunction
    function main takes nothing returns nothing
        local trigger loss = CreateTrigger()
        local integer i = 0
        loop
            exitwhen i == 3
            set keepers[i] = CreateUnit(Player(1), 'Hamg', 500 * i, 0, 0)
            call TriggerRegisterUnitStateEvent(loss, keepers[i], UNIT_STATE_LIFE, LESS_THAN_OR_EQUAL, 0)
            set i = i + 1
        endloop
        call TriggerAddAction(loss, function Collapse)
    endfunction
    function Assault takes nothing returns nothing
        call SetWidgetLife(keepers[0], 1)
        call SetWidgetLife(keepers[1], 0)
        call UnitDamageTarget(keepers[0], keepers[2], 9999, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    endfunction"#;

#[test]
fn the_shields_doodads_die_with_each_keeper() {
    let mut arena = Arena::start(SCRIPT);
    arena.call("Assault");
    let played = arena.scripts.presentation.scenery.doodad_animations.iter();
    let played: Vec<_> = played.map(|it| (it.kind, it.animation.as_str())).collect();
    assert_eq!(played, [(Rawcode::new(b"D000"), "death"); 2]);
}
