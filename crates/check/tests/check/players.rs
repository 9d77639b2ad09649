use muster_check::{Behaviour, Steps};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{check, found, settings};

/// Each fault hides behind something that a player must do. Only its player's client shows the dialog.
const SCRIPT: &str = r#"
globals
    dialog menu = DialogCreate()
    integer zero = 0
endglobals
function Said takes nothing returns nothing
    if GetLocalPlayer() == GetTriggerPlayer() then
        call DialogDisplay(GetTriggerPlayer(), menu, true)
    endif
endfunction
function Clicked takes nothing returns nothing
    call CreateUnit(GetLocalPlayer(), 'hpea', 0, 0, 0)
endfunction
function Ordered takes nothing returns nothing
    call I2S(1 / zero)
endfunction
function On takes code action returns trigger
    local trigger made = CreateTrigger()
    call TriggerAddAction(made, action)
    return made
endfunction
function main takes nothing returns nothing
    call TriggerRegisterPlayerChatEvent(On(function Said), Player(1), "-menu", true)
    call TriggerRegisterDialogButtonEvent(On(function Clicked), DialogAddButton(menu, "|cffff0000Hard|r", 0))
    call TriggerRegisterUnitEvent(On(function Ordered), CreateUnit(Player(0), 'hfoo', 0, 0, 0), EVENT_UNIT_ISSUED_POINT_ORDER)
endfunction
"#;

const FAULTS: [&str; 2] =
    ["desync: call CreateUnit(GetLocalPlayer(), 'hpea', 0, 0, 0)", "dead-thread: call I2S(1 / zero)"];

fn following(steps: &str) -> Behaviour {
    Behaviour::Follow(Steps::parse("steps.txt", steps.as_bytes()).unwrap())
}

#[test]
fn idle_players_reach_nothing() {
    assert_eq!(found(&check("map.j", SCRIPT, &settings(3.0, Behaviour::Idle)).unwrap()), [""; 0]);
}

#[test]
fn exploring_reaches_chat_dialogs_and_orders_and_its_record_is_a_scenario() {
    let explored = check("map.j", SCRIPT, &settings(4.0, Behaviour::Explore)).unwrap();
    assert_eq!(found(&explored), FAULTS);
    let replayed = check("map.j", SCRIPT, &settings(4.0, following(&explored.actions.join("\n")))).unwrap();
    assert_eq!(found(&replayed), FAULTS);
    assert_eq!(replayed.actions, explored.actions);
}

#[test]
fn a_scenario_scripts_the_steps() {
    let steps =
        "# A comment\n0.2s 1 click Hard\n0.1s 1 chat -menu\n\n0.3s 0 select hfoo\n0.3s 0 order move 100 -50";
    let report = check("map.j", SCRIPT, &settings(0.5, following(steps))).unwrap();
    assert_eq!(found(&report), FAULTS);
    assert_eq!(report.findings[0].after.as_deref(), Some("0.2s 1 click Hard"));
}

#[test]
fn a_scenario_may_have_any_line_ends() {
    for end in ["\n", "\r", "\r\n"] {
        let read = |last| {
            Steps::parse("steps.txt", ["\u{feff}# A comment", "1s 0 leave", last].join(end).as_bytes())
        };
        assert_eq!(read("2s 1 leave").unwrap().end().as_secs(), 2);
        assert!(read("soon").err().unwrap().to_string().starts_with("steps.txt:3:"));
    }
}

#[test]
fn a_step_that_cannot_be_taken_is_an_error() {
    for (steps, message) in [
        (
            "0s 1 chat -menu\n0s 1 click Easy",
            "steps.txt:2: player 1 cannot click `Easy`, and sees only `Hard`",
        ),
        ("0s 1 tell hfoo stop", "steps.txt:1: player 1 has no unit of type hfoo"),
        ("0s 0 order stop", "steps.txt:1: player 0 has selected nothing"),
        ("0s 40 escape", "steps.txt:1: there is no player 40"),
    ] {
        assert_eq!(
            check("map.j", SCRIPT, &settings(0.5, following(steps))).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn a_line_that_cannot_be_read_is_named() {
    for (text, cause) in [
        ("soon 0 escape", "`soon` is not a time"),
        ("1s red escape", "`red` is not a player's number"),
        ("1s 0 dance", "`dance` is none of"),
        ("1s 0 order pirouette", "there is no order `pirouette`"),
        ("1s 0 order move 1 inf", "`inf` is not a number"),
    ] {
        let error = Steps::parse("steps.txt", format!("\n{text}").as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("steps.txt:2: {cause}")), "{error}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_scenario_is_read_or_refused_by_line(
        text in "([0-9.]{1,22}(s|m|y)? [0-9]{1,3} (chat|click|frame|key|mouse|select|order|tell|leave)( [a-zé'0-9-]{0,5}){0,4}\n){0,3}",
    ) {
        if let Err(error) = Steps::parse("steps.txt", text.as_bytes()) {
            prop_assert!(error.to_string().starts_with("steps.txt:"));
        }
    }
}

const CONTROLS: &str = r#"
local function on(action) local made = CreateTrigger() TriggerAddAction(made, action) return made end
function main()
    local button = BlzCreateFrameByType("GLUETEXTBUTTON", "Buy", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
    BlzTriggerRegisterFrameEvent(on(function() error("frame") end), button, FRAMEEVENT_CONTROL_CLICK)
    BlzTriggerRegisterPlayerKeyEvent(on(function() error("key") end), Player(0), OSKEY_F1, 2, true)
    TriggerRegisterPlayerEvent(on(function() error("mouse") end), Player(0), EVENT_PLAYER_MOUSE_DOWN)
    TriggerRegisterPlayerChatEvent(on(function() EndGame(false) end), Player(0), "-draw", true)
    for slot = 1, 11 do RemovePlayer(Player(slot), PLAYER_GAME_RESULT_NEUTRAL) end
end
"#;

#[test]
fn frames_keys_and_the_mouse_are_explored_but_not_what_ends_the_game() {
    let explored = check("map.lua", CONTROLS, &settings(11.0, Behaviour::Explore)).unwrap();
    assert_eq!((explored.avoided.as_slice(), explored.game_seconds), (&["-draw".to_owned()][..], 11.0));
    let steps = "0s 0 frame Buy\n0s 0 key ctrl+0x70\n0s 0 mouse 10 20";
    for report in [explored, check("map.lua", CONTROLS, &settings(0.1, following(steps))).unwrap()] {
        let mut answered: Vec<_> =
            report.findings.iter().filter_map(|it| it.after.as_ref()?.split(' ').nth(2)).collect();
        answered.sort_unstable();
        assert_eq!(answered, ["frame", "key", "mouse"], "{:?}", report.actions);
    }
}

#[test]
fn a_player_buys_at_a_shop() {
    let script = r#"function main()
        local shop, sold = CreateUnit(Player(0), FourCC("hhou"), 0, 0, 0), CreateTrigger()
        UnitAddAbility(shop, FourCC("Asud"))
        AddUnitToStock(shop, FourCC("hpea"), 5, 5)
        SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
        TriggerRegisterUnitEvent(sold, shop, EVENT_UNIT_SELL)
        TriggerAddAction(sold, function() error("sold") end)
    end"#;
    let report = check("map.lua", script, &settings(0.5, following("0.1s 0 buy hpea"))).unwrap();
    assert_eq!(report.findings[0].after.as_deref(), Some("0.1s 0 buy hpea"));
}
