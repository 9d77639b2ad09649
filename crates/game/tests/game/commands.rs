use std::time::Duration;

use muster_game::{Command, ErrorKind, Target};

use crate::fixtures::{map, start};

const FOOTMAN: &str = "call CreateUnit(Player(0), 'hfoo', 0, 0, 0)";

#[test]
fn a_unit_obeys_its_owner_alone() {
    let mut game = start(&map("", FOOTMAN));
    let units = vec![game.units().next().unwrap().id];
    let go =
        |x, y| Command::Order { units: units.clone(), order: "move".into(), target: Target::Point { x, y } };
    let then = Command::Queue {
        units: units.clone(),
        order: "move".into(),
        target: Target::Point { x: 500.0, y: 500.0 },
    };
    game.command(0, go(500.0, 0.0)).unwrap();
    game.command(0, then).unwrap();
    game.command(1, go(-500.0, 0.0)).unwrap();
    game.run_for(Duration::from_secs(6)).unwrap();
    let unit = game.units().next().unwrap();
    assert_eq!((unit.kind.as_str(), unit.owner), ("hfoo", 0));
    assert!((unit.x - 500.0).hypot(unit.y - 500.0) < 32.0, "{unit:?}");
    assert_eq!(game.command(0, go(f32::NAN, 0.0)).unwrap_err().kind(), ErrorKind::Input);
    assert_eq!(
        game.command(200, Command::Escape).unwrap_err().to_string(),
        "command: there is no player 200"
    );
}

#[test]
fn chat_reaches_triggers() {
    let echo = "function Echo takes nothing returns nothing\ncall BJDebugMsg(GetEventPlayerChatString())\nendfunction";
    let main = "local trigger t = CreateTrigger()
        call TriggerRegisterPlayerChatEvent(t, Player(1), \"-\", false)
        call TriggerAddAction(t, function Echo)";
    let mut game = start(&map(echo, main));
    game.command(0, Command::Chat("-no".into())).unwrap();
    game.command(1, Command::Chat("-yes".into())).unwrap();
    assert_eq!(game.take_messages(), ["-yes"]);
    assert!(game.take_messages().is_empty());
}

#[test]
fn an_id_orders_training() {
    let main = "call CreateUnit(Player(0), 'hbar', 0, 0, 0)
        call CreateUnit(Player(0), 'hhou', 600, 0, 0)
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)";
    let mut game = start(&map("", main));
    let units: Vec<_> = game.units().map(|unit| unit.id).collect();
    let order = |id: &str| Command::Order { units: units.clone(), order: id.into(), target: Target::None };
    game.command(0, order("hfoo")).unwrap();
    game.run_for(Duration::from_secs(21)).unwrap();
    assert_eq!(game.units().filter(|unit| unit.kind == "hfoo").count(), 1);
    assert_eq!(game.command(0, order("mvoe")).unwrap_err().to_string(), "command: there is no order `mvoe`");
}
