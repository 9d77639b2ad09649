//! The whole program behind the window: the menu, a game, and going from one to the other.

use std::path::PathBuf;

use egui::{Align2, Context, PlatformOutput, RawInput};
use muster_game::{Error, Game, Inputs, Options, Scenario};
use muster_render::{Overlay, Scene};
use muster_sound::{Mixer, Volumes};
use muster_ui::{Choice, GameChoice, MainMenu, Settings, markup, theme};

use crate::backdrop::Backdrop;
use crate::{Session, Surroundings, hud, restart};

/// Something for the terminal.
pub enum Note {
    /// What a script has shown to the player.
    Message(String),
    Warning(String),
}

pub enum Start {
    Menu,
    /// With what would start it again.
    Game(Box<Game>, Inputs, Options),
    /// With the file that it came from.
    Resumed(Box<Game>, PathBuf),
    /// With its file, and any data that was named for it.
    Replay(Box<Game>, PathBuf, Vec<PathBuf>),
}

enum Screen {
    Menu(Box<Backdrop>),
    /// The count is of frames shown, since loading holds up the window.
    Loading(Choice, u8),
    Game(Box<Session>),
}

pub struct App {
    pub ctx: Context,
    pub scene: Scene,
    pub settings: Settings,
    pub wants_to_quit: bool,
    /// Whether each game leaves a replay in the user's folder.
    pub records_games: bool,
    mixer: Mixer,
    menu: MainMenu,
    screen: Screen,
    restart: Option<Choice>,
    notes: Vec<Note>,
}

impl App {
    /// `data` is what the command line has named.
    pub fn new(start: Start, settings: Settings, data: Vec<PathBuf>, mixer: Mixer) -> Self {
        let ctx = Context::default();
        theme::install(&ctx);
        // Input is acted on as it is read, so a frame must not be run twice.
        ctx.options_mut(|options| {
            (options.zoom_with_keyboard, options.max_passes) = (false, std::num::NonZero::<usize>::MIN)
        });
        let (screen, restart) = match start {
            Start::Resumed(game, path) => {
                let restart = restart::of_resumed(&game, &path);
                (Screen::Game(Box::new(Session::new(*game))), Some(restart))
            }
            Start::Replay(game, path, data) => {
                (Screen::Game(Box::new(Session::new(*game))), Some(Choice::Watch(path, data)))
            }
            Start::Menu => (Screen::Menu(Box::default()), None),
            Start::Game(game, inputs, options) => {
                (Screen::Game(Box::new(Session::new(*game))), Some(Choice::Play(inputs, options)))
            }
        };
        let menu = MainMenu::new(&settings, data);
        Self {
            ctx,
            scene: Scene::default(),
            settings,
            wants_to_quit: false,
            records_games: false,
            mixer,
            menu,
            screen,
            restart,
            notes: Vec::new(),
        }
    }

    pub fn session(&self) -> Option<&Session> {
        if let Screen::Game(session) = &self.screen { Some(session) } else { None }
    }

    pub(crate) fn session_mut(&mut self) -> Option<&mut Session> {
        if let Screen::Game(session) = &mut self.screen { Some(session) } else { None }
    }

    pub fn take_notes(&mut self) -> Vec<Note> {
        let mut notes = std::mem::take(&mut self.notes);
        notes.extend(self.session_mut().map(Session::take_notes).unwrap_or_default());
        notes.extend(self.mixer.take_warnings().into_iter().map(Note::Warning));
        notes
    }

    /// Scales the interface to a window of this many pixels, from the next frame on.
    pub fn fit(&self, [width, height]: [u32; 2], native_pixels_per_point: f32) {
        let scale = (egui::vec2(width as f32, height as f32) / hud::LEAST_SCREEN).min_elem().max(0.25);
        self.ctx.set_zoom_factor(scale / native_pixels_per_point);
    }

    /// Leaves the picture of the world in `scene`.
    pub fn frame(&mut self, input: RawInput) -> (Overlay, PlatformOutput) {
        let ctx = self.ctx.clone();
        let output = ctx.run_pass(input, |ctx| self.show(ctx));
        let Settings { master_volume: master, effects_volume: effects, music_volume: music, .. } =
            self.settings;
        self.mixer.set_volumes(Volumes { master, effects, music });
        let primitives = ctx.tessellate(output.shapes, output.pixels_per_point);
        (
            Overlay {
                primitives,
                textures: output.textures_delta,
                pixels_per_point: output.pixels_per_point,
            },
            output.platform_output,
        )
    }

    fn show(&mut self, ctx: &Context) {
        match &mut self.screen {
            Screen::Menu(backdrop) => {
                backdrop.draw(ctx, &mut self.scene);
                match self.menu.show(ctx, &mut self.settings, self.mixer.silence()) {
                    Some(Choice::Quit) => self.wants_to_quit = true,
                    Some(choice) => self.go_to(Screen::Loading(choice, 0)),
                    None => {}
                }
            }
            Screen::Loading(choice, shown) => {
                let painter = ctx.layer_painter(egui::LayerId::background());
                markup::paint(
                    &painter,
                    ctx.content_rect().center(),
                    Align2::CENTER_CENTER,
                    "Loading",
                    30.0,
                    theme::GOLD,
                );
                *shown += 1;
                if *shown > 1 {
                    let choice = std::mem::replace(choice, Choice::Quit);
                    self.load(choice);
                }
            }
            Screen::Game(session) => {
                if self.records_games {
                    self.notes.extend(session.keep_recording(&self.settings).err().map(Note::Warning));
                }
                let around = Surroundings {
                    settings: &mut self.settings,
                    mixer: &mut self.mixer,
                    scene: &mut self.scene,
                };
                match (session.frame(ctx, around), session.take_failure()) {
                    (_, Some(error)) => self.fail(&error),
                    (Some(choice), _) => self.obey(choice),
                    (None, None) => {}
                }
            }
        }
    }

    fn go_to(&mut self, screen: Screen) {
        self.notes = self.take_notes();
        self.mixer.stop_all();
        self.mixer.set_paused(false);
        (self.screen, self.scene) = (screen, Scene::default());
    }

    fn fail(&mut self, error: &Error) {
        self.notes.push(Note::Warning(error.to_string()));
        self.menu.report(error.to_string());
        self.go_to(Screen::Menu(Box::default()));
    }

    fn load(&mut self, choice: Choice) {
        let loaded = match choice {
            Choice::Play(inputs, options) => Scenario::load(&inputs).and_then(|scenario| {
                self.notes.extend(scenario.warnings().iter().cloned().map(Note::Warning));
                Ok((Game::start(&scenario, &options)?, Choice::Play(inputs, options)))
            }),
            Choice::Resume(path, data) => resume(&path, &data),
            Choice::Watch(path, data) => {
                Game::replay(&path, &data, &Options::default()).map(|game| (game, Choice::Watch(path, data)))
            }
            Choice::Quit => return,
        };
        match loaded {
            Ok(loaded) => self.play(loaded),
            Err(error) => self.fail(&error),
        }
    }

    fn play(&mut self, (game, restart): (Game, Choice)) {
        self.restart = Some(restart);
        self.go_to(Screen::Game(Box::new(Session::new(game))));
    }

    fn obey(&mut self, choice: GameChoice) {
        let Screen::Game(session) = &mut self.screen else { return };
        match choice {
            GameChoice::Save(path) => {
                // If this fails, so does the save, which says why.
                _ = path.parent().map(std::fs::create_dir_all);
                session.tell(
                    session
                        .game()
                        .save(&path)
                        .map_or_else(|error| error.to_string(), |()| "The game is saved.".into()),
                );
            }
            GameChoice::Load(path) if !path.exists() => {
                session.tell("There is no such save. F5 makes a quick one.")
            }
            // A save that cannot be read must not cost the game in play.
            GameChoice::Load(path) => match resume(&path, &[]) {
                // How this map was started says more than its save does.
                Ok((game, restart))
                    if game.title() == session.game().title() && session.game().playback().is_none() =>
                {
                    let restart = self.restart.take().unwrap_or(restart);
                    self.play((game, restart));
                }
                Ok(loaded) => self.play(loaded),
                Err(error) => session.tell(error.to_string()),
            },
            GameChoice::Restart => {
                if let Some(restart) = self.restart.take() {
                    self.go_to(Screen::Loading(restart, 0));
                }
            }
            GameChoice::Leave => self.go_to(Screen::Menu(Box::default())),
            GameChoice::Quit => self.wants_to_quit = true,
        }
    }
}

/// A save knows where its data was. `data` is tried only if that fails.
fn resume(path: &std::path::Path, data: &[PathBuf]) -> Result<(Game, Choice), Error> {
    let options = Options::default();
    let mut game = Game::resume(path, &[], &options)
        .or_else(|error| Game::resume(path, data, &options).map_err(|_| error))?;
    muster_game::internal::lockstep::play_alone(&mut game);
    let restart = restart::of_resumed(&game, path);
    Ok((game, restart))
}
