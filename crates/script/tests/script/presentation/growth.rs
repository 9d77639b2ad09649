use crate::arena::Arena;

const SCRIPT: &str = r#"
globals
    sound kept
endglobals
function Churn takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    local sound hit = CreateSound("hit.wav", false, false, false, 0, 0, "")
    call SetUnitScale(u, 2, 2, 2)
    call RemoveUnit(u)
    call SetSoundDuration(hit, 100)
    call StartSound(hit)
    call KillSoundWhenDone(hit)
    call DestroyEffect(AddSpecialEffect("flash.mdl", 0, 0))
    call TerrainDeformCrater(0, 0, 100, 10, 100, false)
    call DisplayTextToPlayer(Player(0), 0, 0, "hit")
    call PingMinimap(0, 0, 1)
endfunction
function main takes nothing returns nothing
    set kept = CreateSound("kept.wav", false, false, false, 0, 0, "")
    call StartSound(CreateSound("wind.wav", true, false, false, 0, 0, ""))
    call TerrainDeformCrater(0, 0, 999, 10, 100, true)
    call TimerStart(CreateTimer(), 0.025, true, function Churn)
endfunction
"#;

#[test]
fn what_is_over_is_forgotten_and_what_lasts_is_kept() {
    let mut arena = Arena::start(SCRIPT);
    arena.run_for(50.0);
    let shown = &arena.scripts.presentation;
    assert_eq!(shown.effects.dying.total(), 2000);
    let sizes = [
        shown.looks.len(),
        shown.audio.sounds.len(),
        shown.audio.released.len(),
        shown.effects.dying.iter().len(),
        shown.scenery.deformations.values().len(),
        shown.interface.messages.iter().len(),
        shown.minimap.pings.iter().len(),
    ];
    assert!(sizes.iter().all(|&size| size <= 256), "{sizes:?}");
    assert!(shown.audio.sounds.values().any(|sound| sound.file == "kept.wav"));
    assert!(shown.audio.released.iter().any(|sound| sound.file == "wind.wav"));
    assert!(shown.scenery.deformations.values().any(|crater| crater.radius == 999.0));
}
