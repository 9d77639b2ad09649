use std::time::Duration;

use egui::{Color32, Context, Key, Rect, TextureId, pos2};
use muster_formats::Rawcode;
use muster_game::{Command, Game, internal};
use muster_ui::{Overlays, Pictures};

use crate::fixtures::run;
use crate::screen::{App, SIZE, Screen};

const AREA: Rect = Rect::from_min_max(pos2(0.0, 36.0), pos2(1152.0, 540.0));

#[derive(Default)]
struct NoPictures {
    portraits: Vec<(Rawcode, i32)>,
}

impl Pictures for NoPictures {
    fn file(&mut self, _: &str) -> Option<TextureId> {
        None
    }

    fn unit(&mut self, kind: Rawcode, colour: i32) -> Option<TextureId> {
        self.portraits.push((kind, colour));
        None
    }
}

struct Playing {
    game: Game,
    overlays: Overlays,
    pictures: NoPictures,
}

impl App for Playing {
    fn draw(&mut self, ctx: &Context) {
        let (world, scripts) = (internal::world(&self.game), internal::scripts(&self.game));
        let player = scripts.local_player;
        for input in self.overlays.show(ctx, world, scripts, AREA, &mut self.pictures) {
            internal::with_env(&mut self.game, |env| {
                env.sim().command(player, muster_sim::Command::Input(input))
            })
            .unwrap();
        }
    }
}

impl Screen<Playing> {
    fn pass(&mut self, seconds: u64) {
        self.app.game.run_for(Duration::from_secs(seconds)).unwrap();
        self.settle();
    }

    fn is_modal(&self) -> bool {
        self.app.overlays.is_modal(internal::scripts(&self.app.game))
    }
}

fn play(declarations: &str, main: &str) -> Screen<Playing> {
    Screen::new(Playing {
        game: run(declarations, main),
        overlays: Overlays::default(),
        pictures: NoPictures::default(),
    })
}

/// Buttons 1 to `count`, with the hotkeys A, B and so on. The trigger says which was pressed.
fn dialog(count: u32) -> Screen<Playing> {
    let declarations = r#"globals
        hashtable numbers = InitHashtable()
    endglobals
    function Pressed takes nothing returns nothing
        call BJDebugMsg("pressed " + I2S(LoadInteger(numbers, 0, GetHandleId(GetClickedButton()))))
    endfunction"#;
    let buttons: String = (1..=count)
        .map(|n| format!("call SaveInteger(numbers, 0, GetHandleId(DialogAddButton(d, \"|cffffcc00Mode|r {n}\", {})), {n})\n", 64 + n))
        .collect();
    play(
        declarations,
        &format!(
            "local dialog d = DialogCreate()\nlocal trigger t = CreateTrigger()\n{buttons}
        call DialogSetMessage(d, \"Pick a mode\")\ncall TriggerRegisterDialogEvent(t, d)
        call TriggerAddAction(t, function Pressed)\ncall DialogDisplay(Player(0), d, true)"
        ),
    )
}

#[test]
fn a_dialog_button_runs_its_trigger_by_click_or_hotkey() {
    let mut screen = dialog(3);
    assert!(screen.is_modal() && screen.takes_pointer_at(pos2(20.0, 300.0)));
    screen.click("Mode 2");
    assert_eq!(screen.app.game.take_messages(), ["pressed 2"]);
    assert!(!screen.is_modal() && !screen.shows("Pick a mode") && !screen.takes_pointer_at(SIZE.center()));

    let mut screen = dialog(3);
    screen.press(Key::D);
    screen.press(Key::C);
    assert_eq!(screen.app.game.take_messages(), ["pressed 3"]);
}

#[test]
fn forty_buttons_fit_on_the_smallest_screen() {
    let mut screen = dialog(40);
    assert!((1..=40).all(|n| SIZE.contains_rect(screen.find(&format!("Mode {n}")))));
    screen.click("Mode 40");
    assert_eq!(screen.app.game.take_messages(), ["pressed 40"]);
}

#[test]
fn messages_and_chat_stack_expire_and_leave_the_pointer_alone() {
    let mut screen = play(
        "",
        r#"call DisplayTimedTextToPlayer(Player(0), 0, 0, 30, "lasting")
        call DisplayTimedTextToPlayer(Player(0), 0, 0, 2, "brief")
        call DisplayTimedTextToPlayer(Player(1), 0, 0, 30, "secret")"#,
    );
    screen.app.game.command(0, Command::Chat("hello".into())).unwrap();
    screen.settle();
    let [lasting, brief, chat] = ["lasting", "brief", "Player 1: hello"].map(|text| screen.find(text));
    assert!(lasting.bottom() <= brief.top() && brief.bottom() <= chat.top() && AREA.contains_rect(chat));
    assert!(!screen.shows("secret") && !screen.takes_pointer_at(brief.center()));
    screen.pass(3);
    assert!(screen.shows("lasting") && screen.shows("hello") && !screen.shows("brief"));
    screen.pass(30);
    assert_eq!(screen.texts, []);
}

const BOARDS: &str = r#"local timer t = CreateTimer()
    local timerdialog w = CreateTimerDialog(t)
    local leaderboard l = CreateLeaderboard()
    local multiboard m = CreateMultiboard()
    call TimerStart(t, 90, false, null)
    call TimerDialogSetTitle(w, "Next wave")
    call TimerDialogDisplay(w, true)
    call LeaderboardSetLabel(l, "Kills")
    call LeaderboardAddItem(l, "Ada", 17, Player(0))
    call PlayerSetLeaderboard(Player(0), l)
    call LeaderboardDisplay(l, true)
    call MultiboardSetTitleText(m, "Lives")
    call MultiboardSetRowCount(m, 2)
    call MultiboardSetColumnCount(m, 2)
    call MultiboardSetItemsWidth(m, 0.1)
    call MultiboardSetItemValue(MultiboardGetItem(m, 1, 0), "North")
    call MultiboardSetItemValue(MultiboardGetItem(m, 1, 1), "many")
    call MultiboardDisplay(m, true)"#;

#[test]
fn boards_stack_at_the_right_and_only_the_fold_button_takes_the_pointer() {
    let mut screen = play("", BOARDS);
    screen.pass(5);
    let tops = ["1:25", "Lives", "North", "Kills", "17"].map(|text| screen.find(text).top());
    assert!(tops.is_sorted(), "{tops:?}");
    assert_eq!(screen.find("many").left() - screen.find("North").left(), 140.0);
    assert!(
        ["Next wave", "North", "Ada"].iter().all(|text| !screen.takes_pointer_at(screen.find(text).center()))
    );
    let button = pos2(AREA.right() - 22.0, screen.find("Lives").center().y);
    screen.click_at(button);
    assert!(screen.shows("Lives") && !screen.shows("North"));
    screen.click_at(button);
    assert!(screen.shows("North"));
}

#[test]
fn absurd_boards_stay_on_the_screen() {
    let screen = play(
        "",
        &format!(
            "{BOARDS}\ncall MultiboardSetRowCount(m, 9999)\ncall MultiboardSetColumnCount(m, 5)
        call MultiboardSetItemsValue(m, \"x\")\ncall MultiboardSetItemsWidth(m, 1000000)
        call TimerDialogSetSpeed(w, -1000000)\ncall DisplayTextToPlayer(Player(0), 1000, -1000, \"far\")"
        ),
    );
    assert!(screen.shows("far") && screen.shows("x"));
    assert_eq!(screen.texts.iter().find(|(_, rect)| !SIZE.contains_rect(*rect)), None);
}

#[test]
fn the_quest_log_hides_what_is_undiscovered() {
    let mut screen = play(
        "",
        r#"call CreateQuestBJ(bj_QUESTTYPE_OPT_DISCOVERED, "Herbs", "Pick five.", "")
        call CreateQuestItemBJ(CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "The ford", "Hold it.", ""), "Live till dawn")
        call CreateQuestBJ(bj_QUESTTYPE_REQ_UNDISCOVERED, "The traitor", "It is Bob.", "")"#,
    );
    assert!(!screen.shows("Herbs"));
    screen.app.overlays.toggle_quests();
    screen.settle();
    assert!(
        screen.is_modal()
            && screen.shows("Hold it.")
            && screen.shows("Live till dawn")
            && !screen.shows("traitor")
    );
    screen.click("Not yet discovered");
    assert!(!screen.shows("Bob"));
    screen.click("Herbs");
    assert!(screen.shows("Pick five."));
    screen.press(Key::Escape);
    assert!(!screen.app.overlays.is_quest_log_open());
}

#[test]
fn a_cinematic_hides_the_boards_and_shows_its_speaker() {
    let mut screen = play(
        "",
        &format!(
            "{BOARDS}\ncall ShowInterface(false, 0)
        call SetCinematicScene('hfoo', PLAYER_COLOR_BLUE, \"Captain\", \"To arms!\", 4, 4)"
        ),
    );
    assert!(
        screen.find("To arms!").top() > AREA.bottom() && screen.shows("Captain") && !screen.shows("Lives")
    );
    assert_eq!(screen.app.pictures.portraits.last(), Some(&(Rawcode::new(b"hfoo"), 1)));
    screen.pass(5);
    assert!(!screen.shows("To arms!"));
}

#[test]
fn a_fade_without_its_texture_is_a_plain_colour() {
    let mut screen = play(
        "",
        r#"call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 4, "ReplaceableTextures\\CameraMasks\\White_mask.blp", 100, 0, 0, 0)"#,
    );
    screen.pass(2);
    assert_eq!(screen.washes, [Color32::from_rgba_unmultiplied(255, 0, 0, 128)]);
    screen.pass(3);
    assert_eq!(screen.washes, [Color32::RED]);
    assert!(!screen.takes_pointer_at(SIZE.center()));
}
