use std::collections::VecDeque;
use std::time::Duration;

use muster_formats::Rawcode;
use muster_game::internal::lockstep::{self, Action, Setup};
use muster_game::{Game, Inputs, Occupant, Options, Scenario, Slot, internal};
use muster_sim::{
    Command, FrameEvent, Input, MouseAction, Order, OrderId, Point, Queue, StoredEntry, StoredValue, Target,
    Widget,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// In steps, from sending to acting.
const DELAY: usize = 4;

fn scenario(declarations: &str, main: &str) -> Scenario {
    let folder = tempfile::tempdir().unwrap();
    let script =
        format!("{declarations}\nfunction main takes nothing returns nothing\n{main}\nendfunction\n");
    std::fs::write(folder.path().join("arena.j"), script).unwrap();
    Scenario::load(&Inputs::from_paths([folder.path().join("arena.j")])).unwrap()
}

pub fn two_people() -> Setup {
    let mut options = Options::default();
    options.slots = vec![Slot::new(0, Occupant::Local), Slot::new(1, Occupant::Person)];
    options.slots[1].name = Some("Bea".into());
    Setup::of(&options)
}

/// Two players and an observer.
pub struct Table {
    pub games: [Game; 3],
    turns: VecDeque<Vec<(u8, Action)>>,
}

impl Table {
    pub fn new(scenario: &Scenario) -> Self {
        let games =
            [Some(0), Some(1), None].map(|local| lockstep::start(scenario, &two_people(), local).unwrap());
        Self { games, turns: vec![Vec::new(); DELAY].into() }
    }

    pub fn send(&mut self, player: u8, action: Action) {
        self.turns.back_mut().unwrap().push((player, action));
    }

    pub fn play(&mut self, seconds: u32) {
        for step in 1..=seconds * 40 {
            let sent = self.games.iter_mut().zip(0..).flat_map(|(game, player)| {
                lockstep::take_outgoing(game)
                    .into_iter()
                    .map(move |command| (player, Action::Command(command)))
            });
            self.turns.push_back(sent.collect());
            let turn = self.turns.pop_front().unwrap();
            assert!(turn.iter().all(|&(player, _)| player != 2), "the observer has sent something");
            for game in &mut self.games {
                turn.iter()
                    .for_each(|(player, action)| lockstep::apply(game, *player, action.clone()).unwrap());
                game.step().unwrap();
            }
            if step % 40 == 0 {
                let hashes = self.games.each_ref().map(lockstep::shared_hash);
                assert_eq!(hashes, [hashes[0]; 3], "at {:?}", self.games[0].time());
            }
        }
    }

    /// Which must be the same for all.
    pub fn messages(&mut self) -> Vec<String> {
        let [first, second, third] = self.games.each_mut().map(Game::take_messages);
        assert_eq!((&first, &first), (&second, &third));
        self.games.iter().for_each(|game| assert_eq!(game.summary().faults, []));
        first
    }
}

pub const CHURN: &str = "
    globals
        location array kept
        integer count = 0
        integer highest = 0
        unit footman
    endglobals
    function Churn takes nothing returns nothing
        local location place = Location(0, 0)
        set count = count + 1
        set highest = IMaxBJ(highest, GetHandleId(place))
        if GetLocalPlayer() == Player(1) then
            set kept[ModuloInteger(count, 50)] = place
            call GetHandleId(BlzGetUnitAbility(footman, 'Adef'))
            call SetUnitFlyHeight(footman, count, 10)
            call BlzSetUnitName(footman, I2S(count))
            call SetPlayerName(Player(0), I2S(count))
            call UnitShareVision(footman, GetLocalPlayer(), true)
            call SetPlayerColor(Player(0), PLAYER_COLOR_PINK)
            call Assert(GetLocationX(kept[ModuloInteger(count + 1, 50)]) == 0, \"a held number was reused\")
        endif
        call RemoveLocation(place)
        set place = Location(7, 7)
        if ModuloInteger(count, 100) == 0 then
            call SetUnitX(footman, ModuloInteger(GetHandleId(place), 1000))
        else
            call RemoveLocation(place)
        endif
    endfunction
    function Tell takes nothing returns nothing
        call BJDebugMsg(I2S(highest - 0x100000))
    endfunction";
pub const START_CHURN: &str = "
    set footman = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call TimerStart(CreateTimer(), 0.005, true, function Churn)
    call TimerStart(CreateTimer(), 15, false, function Tell)";

#[test]
fn numbers_are_recycled_alike_whatever_one_client_holds() {
    let mut table = Table::new(&scenario(CHURN, START_CHURN));
    table.play(15);
    let highest: u32 = table.messages()[0].parse().unwrap();
    assert!(highest < 2000, "6,000 were made, and the numbers reached {highest}");
    assert_eq!(table.games[1].summary().failed_assertions, []);
    assert_ne!(table.games[0].hash(), table.games[1].hash());
}

#[test]
fn a_unit_first_met_in_a_local_branch_shifts_no_number() {
    let main = "local group all = CreateGroup()
        local unit barracks = CreateUnit(Player(0), 'hbar', 0, 0, 0)
        call CreateUnit(Player(0), 'hhou', 600, 0, 0)
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
        call IssueImmediateOrderById(barracks, 'hfoo')
        call TriggerSleepAction(25)
        call GroupEnumUnitsOfType(all, \"footman\", null)
        if GetLocalPlayer() == Player(1) then
            call FirstOfGroup(all)
        endif
        call BJDebugMsg(I2S(GetHandleId(CreateTimer())))
        call BJDebugMsg(I2S(GetHandleId(FirstOfGroup(all))))";
    let mut table = Table::new(&scenario("", main));
    table.play(26);
    assert!(matches!(&table.messages()[..], [_, footman] if footman != "0"));
}

#[test]
fn a_thread_waits_for_what_another_client_syncs() {
    let main = "local gamecache cache = InitGameCache(\"shared\")
        call StoreInteger(cache, \"a\", \"b\", 40 + GetPlayerId(GetLocalPlayer()))
        call TriggerSyncStart()
        if GetLocalPlayer() == Player(1) then
            call SyncStoredInteger(cache, \"a\", \"b\")
        endif
        call TriggerSyncReady()
        call BJDebugMsg(I2S(GetStoredInteger(cache, \"a\", \"b\")))";
    let mut table = Table::new(&scenario("", main));
    table.play(1);
    assert_eq!(table.messages(), ["41"]);
}

#[test]
fn all_hear_a_click_on_a_dialog_shown_locally_and_a_departure() {
    let tell = "function Tell takes nothing returns nothing
        local player who = GetTriggerPlayer()
        call BJDebugMsg(GetPlayerName(who) + I2S(GetHandleId(GetPlayerSlotState(who))))
        endfunction";
    let main = "local dialog menu = DialogCreate()
        local trigger heard = CreateTrigger()
        call BJDebugMsg(I2S(GetHandleId(DialogAddButton(menu, \"Yes\", 0))))
        call DialogDisplay(GetLocalPlayer(), menu, true)
        call TriggerRegisterDialogEvent(heard, menu)
        call TriggerRegisterPlayerEvent(heard, Player(1), EVENT_PLAYER_LEAVE)
        call TriggerAddAction(heard, function Tell)";
    let mut table = Table::new(&scenario(tell, main));
    let button = table.messages()[0].parse().unwrap();
    table.send(1, Action::Command(Command::Input(Input::Button(button))));
    table.send(1, Action::Leave);
    table.play(1);
    assert_eq!(table.messages(), ["Bea1", "Bea2"]);
}

#[test]
fn a_real_desync_changes_the_shared_hash() {
    let calls = ["SetWidgetLife(it, 5)", "GetRandomInt(0, 9)", "CreateGroup()", "DisableTrigger(watch)"];
    for call in calls {
        let main = format!(
            "local unit it = CreateUnit(Player(0), 'hfoo', 0, 0, 0)\nlocal trigger watch = CreateTrigger()
            if GetLocalPlayer() == Player(1) then\ncall {call}\nendif"
        );
        let [first, second, observer] =
            Table::new(&scenario("", &main)).games.each_ref().map(lockstep::shared_hash);
        assert!(first != second && first == observer, "{call}");
    }
}

#[test]
fn a_snapshot_or_a_save_keeps_a_peer_in_step() {
    let scenario = scenario(CHURN, START_CHURN);
    let (mut table, folder) = (Table::new(&scenario), tempfile::tempdir().unwrap());
    table.play(2);
    let (snapshot, hash) = (lockstep::snapshot(&table.games[1]), table.games[1].hash());
    table.games[1] = lockstep::start(&scenario, &two_people(), Some(1)).unwrap();
    assert!(lockstep::restore(&mut table.games[1], &snapshot[..snapshot.len() / 2]).is_err());
    lockstep::restore(&mut table.games[1], &snapshot).unwrap();
    assert_eq!(table.games[1].hash(), hash);
    table.games[0].save(folder.path().join("peer.save")).unwrap();
    table.games[0] = Game::resume(folder.path().join("peer.save"), &[], &Options::default()).unwrap();
    table.play(3);

    let [mut alone, ..] = table.games;
    lockstep::play_alone(&mut alone);
    alone.run_for(Duration::from_secs(10)).unwrap();
    assert!(alone.take_messages()[0].parse::<u32>().unwrap() < 2000, "recycling has stopped");
}

#[test]
fn the_data_fingerprint_sees_rules_and_helpers_but_no_texts() {
    let with = |name: &str, text: &str| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        // As in any install. Without it, the name that scripts know follows the one that is shown.
        let names = "ID;P\nC;X1;Y1;K\"unitUIID\"\nC;X2;K\"name\"\nC;X1;Y2;K\"hfoo\"\nC;X2;K\"footman\"\nE\n";
        std::fs::create_dir_all(folder.path().join("Units")).unwrap();
        std::fs::write(folder.path().join("Units/UnitUI.slk"), names).unwrap();
        let mut inputs = Inputs::from_paths([""; 0]);
        inputs.data =
            [folder.path().to_owned()].into_iter().chain(name.ends_with("toml").then_some(path)).collect();
        lockstep::fingerprint(&Scenario::load(&inputs).unwrap()).unwrap()
    };
    let plain = with("objects.toml", "");
    let strings = "[hfoo]\nName=Fantassin\nTip=Former\nHotkey=Q\nArt=a.blp\n[Hpal]\nPropernames=Un,Deux";
    assert_eq!(with("Units/HumanUnitStrings.txt", strings), plain);
    assert_eq!(with("Units/HumanAbilityStrings.txt", "[AHhb]\nName=Soin\nTip=a,b,c,d,e"), plain);
    for (name, text) in [("objects.toml", "unit.hfoo.life = 5"), ("Scripts/Blizzard.j", "// Theirs.")] {
        let other = with(name, text);
        assert!(
            other.data != plain.data && (&other.engine, &other.map) == (&plain.engine, &plain.map),
            "{name}"
        );
    }
    let [one, other] =
        ["", "call DoNothing()"].map(|main| lockstep::fingerprint(&scenario("", main)).unwrap());
    assert!(one.map != other.map && one.data == other.data);
}

fn wild_action() -> impl Strategy<Value = Action> {
    let real = || prop_oneof![Just(f32::NAN), Just(f32::INFINITY), Just(f32::MIN), -900.0..900_f32];
    let point = || (real(), real()).prop_map(|(x, y)| Point::new(x, y));
    let id =
        || (prop_oneof![4 => 0..5_u32, 1 => Just(u32::MAX)], prop_oneof![4 => Just(0), 1 => any::<u32>()]);
    let units = || {
        let repeats = prop_oneof![8 => Just(1), 1 => Just(20_000)];
        (prop::collection::vec(id(), 0..4), repeats)
            .prop_map(|(ids, repeats)| ids.repeat(repeats).into_iter().map(Into::into).collect::<Vec<_>>())
    };
    let target = || {
        prop_oneof![
            Just(Target::None),
            point().prop_map(Target::Point),
            id().prop_map(|id| Target::Widget(Widget::Unit(id.into()))),
            id().prop_map(|id| Target::Widget(Widget::Item(id.into()))),
            id().prop_map(|id| Target::Widget(Widget::Destructable(id.into()))),
        ]
    };
    let code = || {
        let known = prop::sample::select(vec![*b"hfoo", *b"hhou", *b"AHhb", *b"Ahea"]);
        prop_oneof![any::<u32>(), 851_970..852_100_u32, known.prop_map(|id| Rawcode::new(&id).0)]
    };
    let handle = || prop_oneof![any::<u32>(), 0x10_0000..0x10_0100_u32];
    let queue = || prop_oneof![Just(Queue::Replace), Just(Queue::Append)];
    let input = prop_oneof![
        (0..9000_usize).prop_map(|length| Input::Chat("é".repeat(length))),
        handle().prop_map(Input::Button),
        point().prop_map(|point| Input::Mouse(MouseAction::Move, point)),
        (handle(), real()).prop_map(|(frame, value)| {
            Input::Frame { frame, event: FrameEvent::SliderChanged, value, text: String::new() }
        }),
        (handle(), real()).prop_map(|(cache, real)| {
            Input::Stored(Box::new(StoredEntry {
                cache,
                mission: vec![],
                key: vec![],
                value: StoredValue::Real(real),
            }))
        }),
        (0..2_u32, any::<Vec<u8>>(), any::<u32>())
            .prop_map(|(round, held, collect_after)| Input::HeldHandles { round, held, collect_after }),
        any::<u32>().prop_map(Input::SyncReached),
        any::<i32>().prop_map(Input::TournamentEndsNow),
    ];
    let command = prop_oneof![
        6 => (units(), code(), target(), queue()).prop_map(|(units, id, target, queue)| {
            Command::Order { units, order: Order { id: OrderId(id), target }, queue }
        }),
        1 => (units(), code(), any::<bool>())
            .prop_map(|(units, id, on)| Command::Autocast { units, ability: Rawcode(id), on }),
        1 => (id(), id(), target(), queue()).prop_map(|(unit, item, target, queue)| {
            Command::HandOver { unit: unit.into(), item: item.into(), target, queue }
        }),
        1 => (id(), prop_oneof![0..3_usize, Just(usize::MAX)])
            .prop_map(|(unit, entry)| Command::Cancel { unit: unit.into(), entry }),
        1 => units().prop_map(Command::Select),
        3 => input.prop_map(Command::Input),
    ];
    command.prop_map(Action::Command)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_action_panics_or_moves_another_players_unit(
        actions in prop::collection::vec((prop_oneof![6 => Just(1_u8), 1 => 2..=255_u8], wild_action()), 1500),
    ) {
        let main = "call UnitAddItemById(CreateUnit(Player(0), 'Hpal', 5000, 5000, 0), 'phea')
            call UnitAddItemById(CreateUnit(Player(1), 'Hpal', 0, 0, 0), 'phea')
            call CreateUnit(Player(1), 'hbar', 500, 0, 0)
            call CreateUnit(Player(1), 'hpea', 0, 300, 0)
            call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 9000)
            call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_LUMBER, 9000)
            call FogEnable(false)
            call FogMaskEnable(false)";
        let mut game = lockstep::start(&scenario("", main), &two_people(), Some(0)).unwrap();
        let victim = |game: &Game| {
            let (_, unit) = internal::world(game).units.iter().next().unwrap();
            (unit.position(), unit.facing, internal::world(game).items.iter().next().unwrap().1.carrier())
        };
        let before = victim(&game);
        for (index, (player, action)) in actions.into_iter().enumerate() {
            lockstep::apply(&mut game, player, action).unwrap();
            if index % 4 == 0 {
                game.step().unwrap();
            }
        }
        prop_assert_eq!(victim(&game), before);
        prop_assert!(game.units().all(|unit| unit.x.is_finite() && unit.y.is_finite()) && !game.is_over());
    }
}
