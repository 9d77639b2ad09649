//! Who plays, as scripts see it.

use std::collections::BTreeSet;

use muster_formats::info::{Controller, Player};
use muster_formats::write::MapBuilder;

use crate::support::*;

/// Shows the value of an integer expression for the first slots, in which `p` is the player.
fn for_each_slot(slots: u32, expression: &str) -> String {
    let show = |slot| format!("set p = Player({slot})\nset line = line + I2S({expression})\n");
    let shown: String = (0..slots).map(show).collect();
    main_function(&format!("local player p\nlocal string line = \"\"\n{shown}call BJDebugMsg(line)"))
}

/// Slot 0 is a computer's, slots 1 and 3 are people's, and slot 2 is closed.
fn lobby(config: &str, main: &str) -> MapBuilder {
    let mut map = map_with(function("config", config) + main);
    let seats = [(0, Controller::Computer), (1, Controller::User), (3, Controller::User)];
    map.info.players =
        seats.map(|(number, controller)| Player { number, controller, ..Player::default() }).into();
    map
}

fn shown(map: &MapBuilder, options: &str) -> String {
    let finished = Folder::new().map("m.w3x", map).muster(&format!("run m.w3x --for 0s {options}"));
    finished.exits(0).stdout.trim().to_owned()
}

#[test]
fn slots_come_from_the_map_info_and_from_config() {
    let config = "call SetPlayerController(Player(4), MAP_CONTROL_COMPUTER)";
    let states = lobby(config, &for_each_slot(6, "GetHandleId(GetPlayerSlotState(p))"));
    assert_eq!(shown(&states, ""), "110110");
    let controllers = lobby(config, &for_each_slot(5, "GetHandleId(GetPlayerController(p))"));
    assert_eq!(shown(&controllers, ""), "10501");
    assert_eq!(shown(&controllers, "--computers"), "11511");
}

#[test]
fn the_first_person_is_local_even_for_the_globals() {
    let mut map = lobby("", "");
    let globals = "globals\ninteger early = GetPlayerId(GetLocalPlayer())\nendglobals\n";
    map = map
        .file("war3map.j", globals.to_owned() + &saying("I2S(early) + I2S(GetPlayerId(GetLocalPlayer()))"));
    assert_eq!(shown(&map, ""), "11");
    assert_eq!(shown(&map, "--computers"), "11");
}

#[test]
fn races_come_from_the_option_or_the_map_or_the_seed() {
    let config = "call SetPlayerRacePreference(Player(0), RACE_PREF_UNDEAD)
        call SetPlayerRacePreference(Player(1), RACE_PREF_NIGHTELF)
        call SetPlayerRacePreference(Player(2), RACE_PREF_HUMAN)
        call SetPlayerRacePreference(Player(3), RACE_PREF_RANDOM)";
    let map = lobby(config, &for_each_slot(4, "GetHandleId(GetPlayerRace(p))"));
    assert_eq!(shown(&map, "--races orc,nightelf"), "2412");
    let drawn: BTreeSet<_> = (0..16).map(|seed| shown(&map, &format!("--seed {seed}"))).collect();
    assert_eq!(Vec::from_iter(drawn), ["3411", "3412", "3413", "3414"]);
}

#[test]
fn start_locations_are_drawn_unless_fixed() {
    let config =
        [0, 1, 3].map(|slot| format!("call SetPlayerStartLocation(Player({slot}), {slot})")).join("\n");
    let main = saying(
        "I2S(GetPlayerStartLocation(Player(0))) + I2S(GetPlayerStartLocation(Player(1))) + I2S(GetPlayerStartLocation(Player(3)))",
    );
    let mut map = lobby(&config, &main);
    map.info.players[1].fixed_start = true;
    let drawn: BTreeSet<_> = (0..8).map(|seed| shown(&map, &format!("--seed {seed}"))).collect();
    assert_eq!(Vec::from_iter(drawn), ["013", "310"]);
}

#[test]
fn the_maps_age_decides_the_number_of_slots() {
    let slots = |version, editor_version, last_player| {
        let mut map = map_with(saying("I2S(PLAYER_NEUTRAL_AGGRESSIVE)"));
        (map.info.version, map.info.editor_version) = (version, editor_version);
        map.info.players[1].number = last_player;
        shown(&map, "")
    };
    assert_eq!(slots(25, 6059, 11), "12");
    assert_eq!([slots(25, 6060, 11), slots(28, 0, 11), slots(25, 6059, 12)], ["24"; 3]);
}

#[test]
fn the_arena_has_twelve_hostile_players_at_noon() {
    let checks = [
        "bj_MAX_PLAYERS == 12 and GetPlayerSlotState(Player(11)) == PLAYER_SLOT_STATE_PLAYING",
        "IsPlayerEnemy(Player(0), Player(11)) and GetLocalPlayer() == Player(0)",
        "GetPlayerState(Player(3), PLAYER_STATE_RESOURCE_GOLD) == 0",
        "GetPlayerState(Player(3), PLAYER_STATE_GIVES_BOUNTY) == 0",
        "GetTimeOfDay() == 12 and IsFogEnabled()",
        "GetRectMaxX(GetWorldBounds()) == 8192 and GetRectMinY(bj_mapInitialPlayableArea) == -8192",
    ];
    let body = checks.map(|check| format!("call Assert({check}, \"{check}\")")).join("\n");
    Folder::new().file("a.j", function("test_arena", &body)).muster("test a.j").exits(0);
}
