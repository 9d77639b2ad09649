//! The maps that the tests play.

use muster_formats::info::{Controller, MapFlags, Player};
use muster_formats::write::MapBuilder;

use crate::support::*;

/// Each client keeps a number of its own, and every ten seconds tells all where its player's scout goes. Each
/// minute it shows that number, and how often each player has been heard.
const LOCAL: &str = r#"
globals
    integer own = 0
    integer seconds = 0
    integer array heard
    unit array scouts
endglobals

function Hear takes nothing returns nothing
    local integer id = GetPlayerId(GetTriggerPlayer())
    set heard[id] = heard[id] + 1
    call IssuePointOrder(scouts[id], "move", StartX(id) + S2I(BlzGetTriggerSyncData()), StartY(id) * 1.2)
endfunction

function Tick takes nothing returns nothing
    local integer id = 0
    local string counts = ""
    set seconds = seconds + 1
    set own = ModuloInteger(own * 31 + GetPlayerId(GetLocalPlayer()) + 1, 997)
    if ModuloInteger(seconds, 10) == 1 and seconds < 560 then
        call BlzSendSyncData("scout", I2S(own / 4))
    endif
    if ModuloInteger(seconds, 60) == 0 then
        loop
            exitwhen id == PLAYERS
            set counts = counts + " " + I2S(heard[id])
            set id = id + 1
        endloop
        call BJDebugMsg(I2S(own) + " heard" + counts)
    endif
    // Handles are recycled all the while.
    call RemoveLocation(Location(0, 0))
endfunction

function StartLocal takes nothing returns nothing
    local trigger hearing = CreateTrigger()
    local integer id = 0
    loop
        exitwhen id == PLAYERS
        set scouts[id] = CreateUnit(Player(id), 'hfoo', StartX(id), StartY(id) * 1.2, 0)
        call BlzTriggerRegisterPlayerSyncEvent(hearing, Player(id), "scout", false)
        set id = id + 1
    endloop
    call TriggerAddAction(hearing, function Hear)
    call TimerStart(CreateTimer(), 1, true, function Tick)
endfunction
"#;

const MELEE: &str = "call MeleeStartingVisibility()
    call MeleeStartingHeroLimit()
    call MeleeGrantHeroItems()
    call MeleeStartingResources()
    call MeleeClearExcessUnits()
    call MeleeStartingUnits()
    call MeleeStartingAI()
    call MeleeInitVictoryDefeat()";

/// The number that a player's client shows after this long.
pub fn own_number(player: u64, seconds: u64) -> u64 {
    (0..seconds).fold(0, |own, _| (own * 31 + player + 1) % 997)
}

fn start(player: u32, players: u32) -> [f32; 2] {
    let (sin, cos) = (std::f32::consts::TAU * player as f32 / players as f32).sin_cos();
    [(3000.0 * cos).round(), (3000.0 * sin).round()]
}

fn with_slots(players: u32, functions: &str, main: &str) -> MapBuilder {
    let mut map = MapBuilder::new("Ring", 72, 72);
    map.info.flags |= MapFlags::MELEE;
    let record = |number| Player {
        number,
        controller: Controller::User,
        start: start(number, players),
        fixed_start: true,
        ..Player::default()
    };
    map.info.players = (0..players).map(record).collect();
    let place = |id| {
        let [x, y] = start(id, players);
        format!(
            "call DefineStartLocation({id}, {x:.1}, {y:.1})\ncall SetPlayerStartLocation(Player({id}), {id})\n"
        )
    };
    let config = function("config", &(0..players).map(place).collect::<String>());
    let functions = functions.replace("StartX", "GetStartLocationX").replace("StartY", "GetStartLocationY");
    let main = main_function(&format!("call InitBlizzard()\n{main}"));
    map.file("war3map.j", functions.replace("PLAYERS", &players.to_string()) + &config + &main)
}

/// Uses `GetLocalPlayer`, and rightly.
pub fn local(players: u32) -> MapBuilder {
    with_slots(players, LOCAL, "call StartLocal()")
}

/// The same, as a melee game with a mine for each player.
pub fn melee(players: u32) -> MapBuilder {
    let mine = |id| {
        let [x, y] = start(id, players).map(|along| along * 0.75);
        format!(
            "call SetResourceAmount(CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', {x:.1}, {y:.1}, 270), 12500)\n"
        )
    };
    with_slots(
        players,
        LOCAL,
        &format!("{}{MELEE}\ncall StartLocal()", (0..players).map(mine).collect::<String>()),
    )
}

/// After twelve seconds it makes a unit on one client only.
pub fn faulty() -> MapBuilder {
    let split = "if GetLocalPlayer() == Player(1) then\ncall CreateUnit(Player(1), 'hfoo', 0, 0, 0)\nendif";
    with_slots(2, &function("Split", split), "call TimerStart(CreateTimer(), 12, false, function Split)")
}

/// Each client makes its own player the winner.
pub fn flattering() -> MapBuilder {
    let end = "call RemovePlayer(GetLocalPlayer(), PLAYER_GAME_RESULT_VICTORY)
        call RemovePlayer(Player(1 - GetPlayerId(GetLocalPlayer())), PLAYER_GAME_RESULT_DEFEAT)";
    with_slots(2, &function("End", end), "call TimerStart(CreateTimer(), 2, false, function End)")
}

/// Shows how each slot is set up, and then the chat and who leaves.
pub fn telling(players: u32) -> MapBuilder {
    let functions = function(
        "Said",
        r#"call BJDebugMsg(GetPlayerName(GetTriggerPlayer()) + " said " + GetEventPlayerChatString())"#,
    ) + &function("Left", r#"call BJDebugMsg(GetPlayerName(GetTriggerPlayer()) + " left")"#);
    let main = r#"set bj_forLoopAIndex = 0
        loop
            exitwhen bj_forLoopAIndex == PLAYERS
            call Describe(Player(bj_forLoopAIndex))
            set bj_forLoopAIndex = bj_forLoopAIndex + 1
        endloop"#;
    let describe = r#"function Describe takes player p returns nothing
        local trigger said = CreateTrigger()
        local trigger left = CreateTrigger()
        local string line = I2S(GetPlayerId(p))
        call TriggerRegisterPlayerChatEvent(said, p, "", false)
        call TriggerAddAction(said, function Said)
        call TriggerRegisterPlayerEvent(left, p, EVENT_PLAYER_LEAVE)
        call TriggerAddAction(left, function Left)
        if GetPlayerSlotState(p) != PLAYER_SLOT_STATE_PLAYING then
            call BJDebugMsg(line + " empty")
            return
        elseif GetPlayerController(p) == MAP_CONTROL_COMPUTER then
            set line = line + " computer " + I2S(GetHandleId(GetAIDifficulty(p)))
        else
            set line = line + " " + GetPlayerName(p)
        endif
        call BJDebugMsg(line + " race " + I2S(GetHandleId(GetPlayerRace(p))) + " team " + I2S(GetPlayerTeam(p)))
        endfunction
        "#;
    with_slots(players, &(functions + describe), &main.replace("PLAYERS", &players.to_string()))
}
