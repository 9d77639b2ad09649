//! The pages that load and save games, and that list replays.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use egui::{Align2, Context, Key, Rect, TextEdit, Ui, Vec2, vec2};
use muster_game::internal::{describe_save, replay};
use muster_script::without_colour_codes;

use super::Exit;
use super::job::Job;
use crate::settings::SAVE_EXTENSION;
use crate::theme::{self, BAD, DIM, GOLD, PARCHMENT};
use crate::{keys, markup, sheet};

const SIZE: Vec2 = vec2(720.0, 560.0);
const ROW_HEIGHT: f32 = 50.0;
const LONGEST_NAME: usize = 60;
/// Windows refuses these, and a save should be able to move between systems.
const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

struct Entry {
    path: PathBuf,
    name: String,
    written: SystemTime,
    /// Its map and game time, or why it cannot be loaded.
    summary: Result<String, String>,
}

/// What a list holds, and the words for it.
struct Shelf {
    extension: &'static str,
    summarise: fn(&Path) -> Result<String, muster_game::Error>,
    plural: &'static str,
    title: &'static str,
    verb: &'static str,
}

const SAVES: Shelf = Shelf {
    extension: SAVE_EXTENSION,
    summarise: |path| {
        describe_save(path)
            .map(|(_, origin)| format!("{}|r, at {}", origin.title, sheet::clock(origin.game_seconds)))
    },
    plural: "saved games",
    title: "Load a game",
    verb: "Load",
};

const REPLAYS: Shelf = Shelf {
    extension: replay::EXTENSION,
    summarise: |path| {
        let replay::Description { origin, end, players, .. } = replay::describe(path)?;
        let length = sheet::clock(end.as_secs_f64() - origin.game_seconds);
        Ok(format!("{}|r, {length} long: {}", origin.title, players.join("|r, ")))
    },
    plural: "replays",
    title: "Watch a replay",
    verb: "Watch",
};

struct SaveList {
    shelf: &'static Shelf,
    folder: PathBuf,
    entries: Job<Vec<Entry>>,
}

impl SaveList {
    fn new(shelf: &'static Shelf, folder: PathBuf) -> Self {
        let listed = folder.clone();
        Self { shelf, folder, entries: Job::start(move || read(shelf, &listed)) }
    }

    fn entries(&self) -> &[Entry] {
        self.entries.value().map(Vec::as_slice).unwrap_or_default()
    }

    /// Gives the entry that was clicked, and whether twice.
    fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        is_chosen: impl Fn(usize, &Entry) -> bool,
    ) -> Option<(usize, bool)> {
        self.entries.poll(ui.ctx());
        let mut clicked = None;
        sheet::list(ui, rect, "saves", ROW_HEIGHT, self.entries().len(), |ui, index| {
            let entry = &self.entries()[index];
            let response = theme::row(ui, &entry.name, ROW_HEIGHT, is_chosen(index, entry));
            paint_entry(ui, response.rect.shrink2(vec2(12.0, 6.0)), entry, is_chosen(index, entry));
            if response.clicked() {
                clicked = Some((index, response.double_clicked()));
            }
            if let Err(problem) = &entry.summary {
                response.on_hover_text(problem);
            }
        });
        match self.entries.result() {
            Some(Err(problem)) => sheet::placeholder(ui, rect, problem),
            Some(Ok(entries)) if entries.is_empty() => {
                sheet::placeholder(
                    ui,
                    rect,
                    &format!("There are no {} in\n{}", self.shelf.plural, self.folder.display()),
                );
            }
            _ => {}
        }
        clicked
    }
}

fn read(shelf: &Shelf, folder: &Path) -> Result<Vec<Entry>, String> {
    let files =
        fs::read_dir(folder).map_err(|error| format!("{}: cannot be read: {error}", folder.display()))?;
    let paths = files.flatten().map(|file| file.path());
    let entry = |path: PathBuf| Entry {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        written: fs::metadata(&path).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH),
        summary: (shelf.summarise)(&path).map_err(|error| error.to_string()),
        path,
    };
    let saves =
        paths.filter(|path| path.is_file() && path.extension().is_some_and(|found| found == shelf.extension));
    let mut entries: Vec<_> = saves.map(entry).collect();
    entries.sort_by_key(|entry| (Reverse(entry.written), entry.name.clone()));
    Ok(entries)
}

fn paint_entry(ui: &Ui, rect: Rect, entry: &Entry, is_chosen: bool) {
    let name =
        markup::clipped(&entry.name, 17.0, if is_chosen { GOLD } else { PARCHMENT }, rect.width() - 130.0);
    markup::paint_job(ui.painter(), rect.left_top(), Align2::LEFT_TOP, name);
    let age = age(entry.written.elapsed().unwrap_or_default());
    markup::paint_job(ui.painter(), rect.right_top(), Align2::RIGHT_TOP, markup::job(&age, 14.0, DIM));
    let summary = match &entry.summary {
        Ok(summary) => markup::clipped(summary, 14.0, DIM, rect.width()),
        Err(problem) => {
            let cause = problem.strip_prefix(&format!("{}: ", entry.path.display())).unwrap_or(problem);
            markup::clipped(&format!("This file {cause}"), 14.0, BAD, rect.width())
        }
    };
    markup::paint_job(ui.painter(), rect.left_bottom(), Align2::LEFT_BOTTOM, summary);
}

fn age(age: Duration) -> String {
    let units = [("day", 86_400), ("hour", 3600), ("minute", 60)]
        .map(|(unit, seconds)| (unit, age.as_secs() / seconds));
    match units.into_iter().find(|&(_, count)| count > 0) {
        None => "just now".to_owned(),
        Some((unit, 1)) => format!("1 {unit} ago"),
        Some((unit, count)) => format!("{count} {unit}s ago"),
    }
}

pub struct LoadPage {
    list: SaveList,
    chosen: usize,
}

impl LoadPage {
    pub fn new(folder: PathBuf) -> Self {
        Self { list: SaveList::new(&SAVES, folder), chosen: 0 }
    }

    pub fn of_replays(folder: PathBuf) -> Self {
        Self { list: SaveList::new(&REPLAYS, folder), chosen: 0 }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Exit<PathBuf>> {
        let shelf = self.list.shelf;
        sheet::show(ctx, shelf.title, SIZE, |ui, parts| {
            let clicked = self.list.show(ui, parts.body, |index, _| index == self.chosen);
            let (chosen, is_double) = clicked.unwrap_or((self.chosen, false));
            self.chosen = chosen;
            let entry = self.list.entries().get(chosen).filter(|entry| entry.summary.is_ok());
            let (goes_back, loads) =
                (parts.back(ui, "Back"), parts.action(ui, 0, shelf.verb, entry.is_some()));
            let entry = entry.filter(|_| loads || is_double || keys::take(ctx, Key::Enter));
            goes_back.then_some(Exit::Back).or(entry.map(|entry| Exit::With(entry.path.clone())))
        })
    }
}

pub struct SavePage {
    list: SaveList,
    name: String,
    is_confirming: bool,
}

impl SavePage {
    /// Suggests a name that is not taken.
    pub fn new(folder: PathBuf, title: &str) -> Self {
        let plain = without_colour_codes(title)
            .replace(|letter: char| FORBIDDEN.contains(&letter) || letter.is_control(), " ");
        let stem: String =
            plain.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME - 5).collect();
        let stem = if refusal(&stem).is_some() { "Game" } else { stem.trim() };
        let mut names = (1..10_000).map(|number| format!("{stem} {number}"));
        let name = names.find(|name| !path_of(&folder, name).exists()).unwrap_or_default();
        Self { list: SaveList::new(&SAVES, folder), name, is_confirming: false }
    }

    /// Whether there was a question to withdraw.
    pub fn stop_confirming(&mut self) -> bool {
        std::mem::take(&mut self.is_confirming)
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Exit<PathBuf>> {
        if self.is_confirming {
            let question =
                format!("There is already a save called \"{}\". It will be lost.", self.name.trim());
            self.is_confirming = false;
            return match super::game_menu::confirm(ctx, "Overwrite?", &question, "Overwrite") {
                Some(Exit::With(())) => Some(Exit::With(path_of(&self.list.folder, &self.name))),
                answer => {
                    self.is_confirming = answer.is_none();
                    None
                }
            };
        }
        sheet::show(ctx, "Save the game", SIZE, |ui, parts| {
            let (list, form) = parts.body.split_top_bottom_at_y(parts.body.bottom() - 44.0);
            if let Some((index, _)) = self.list.show(ui, list, |_, entry| entry.name == self.name.trim()) {
                self.name = self.list.entries()[index].name.clone();
            }
            let is_entered = keys::take(ctx, Key::Enter);
            self.field(ui, form.with_min_y(form.top() + 12.0));
            let refusal = refusal(&self.name);
            let note = markup::job(refusal.unwrap_or_default(), 14.0, BAD);
            markup::paint_job(ui.painter(), parts.footer.center(), Align2::CENTER_CENTER, note);
            let (goes_back, saves) = (parts.back(ui, "Back"), parts.action(ui, 0, "Save", refusal.is_none()));
            if refusal.is_none() && (saves || is_entered) {
                let path = path_of(&self.list.folder, &self.name);
                self.is_confirming = path.exists();
                return (!self.is_confirming).then_some(Exit::With(path));
            }
            goes_back.then_some(Exit::Back)
        })
    }

    /// It keeps the keyboard, and its text starts selected, so that typing replaces it.
    fn field(&mut self, ui: &mut Ui, rect: Rect) {
        markup::paint_job(
            ui.painter(),
            rect.left_center(),
            Align2::LEFT_CENTER,
            markup::job("Name", 16.0, PARCHMENT),
        );
        let (rect, length) = (rect.with_min_x(rect.left() + 56.0), self.name.chars().count());
        let edit = TextEdit::singleline(&mut self.name).char_limit(LONGEST_NAME).margin(vec2(8.0, 6.0));
        let mut output = sheet::within(ui, rect, |ui| edit.desired_width(rect.width()).show(ui));
        if !ui.ctx().egui_wants_keyboard_input() {
            output.response.request_focus();
            let [start, end] = [0, length].map(egui::text::CCursor::new);
            output.state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
            output.state.store(ui.ctx(), output.response.id);
        }
    }
}

fn path_of(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{}.{SAVE_EXTENSION}", name.trim()))
}

fn refusal(name: &str) -> Option<&'static str> {
    let stem = name.trim().split('.').next().unwrap_or_default().to_ascii_uppercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'1'..=b'9'] | [b'L', b'P', b'T', b'1'..=b'9']
    );
    match name.trim() {
        "" => Some("Type a name."),
        name if name.contains(FORBIDDEN) || name.contains(char::is_control) => {
            Some("A name cannot hold / \\ : * ? \" < > or ||.")
        }
        name if name.starts_with('.') => Some("A name cannot start with a full stop."),
        _ if is_device => Some("Windows reserves that name."),
        _ => None,
    }
}
