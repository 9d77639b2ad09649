//! Walks the folders of this computer.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Align2, ComboBox, Key, Rect, Response, TextEdit, Ui, Vec2, vec2};

use crate::glyph::{self, Glyph};
use crate::theme::{self, Emphasis, GOLD, PARCHMENT};
use crate::{markup, sheet};

pub const ROW_HEIGHT: f32 = 27.0;

pub struct Browser {
    folder: PathBuf,
    typed: String,
    entries: Result<Vec<Entry>, String>,
    places: Vec<(String, PathBuf)>,
    shows_maps: bool,
}

struct Entry {
    name: String,
    path: PathBuf,
    is_map: bool,
}

pub fn has_map_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|found| ["w3x", "w3m"].iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

pub fn is_map(path: &Path) -> bool {
    if path.is_dir() { path.join("war3map.w3i").exists() } else { has_map_extension(path) }
}

/// A row with an icon and a name.
pub fn named_row(ui: &mut Ui, icon: Glyph, name: &str, is_chosen: bool) -> Response {
    let response = theme::row(ui, name, ROW_HEIGHT, is_chosen);
    let left = response.rect.left_center();
    glyph::paint(ui.painter(), Rect::from_center_size(left + vec2(17.0, 0.0), Vec2::splat(18.0)), icon);
    let name =
        markup::clipped(name, 15.0, if is_chosen { GOLD } else { PARCHMENT }, response.rect.width() - 40.0);
    markup::paint_job(ui.painter(), left + vec2(33.0, 0.0), Align2::LEFT_CENTER, name);
    response
}

impl Browser {
    /// Starts in `folder` if it is still there, and otherwise in the first place.
    pub fn new(folder: Option<&Path>, places: Vec<(String, PathBuf)>, shows_maps: bool) -> Self {
        let first = places.first().map(|(_, folder)| folder.as_path());
        let start = folder.filter(|folder| folder.is_dir()).or(first).unwrap_or(Path::new(".")).to_owned();
        let mut browser = Self {
            folder: PathBuf::new(),
            typed: String::new(),
            entries: Ok(Vec::new()),
            places,
            shows_maps,
        };
        browser.enter(&start);
        browser
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn enter(&mut self, folder: &Path) {
        self.folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        self.typed = self.folder.display().to_string();
        self.entries = self.read().map_err(|error| format!("{}: cannot be read: {error}", self.typed));
    }

    fn read(&self) -> std::io::Result<Vec<Entry>> {
        let entry = |found: fs::DirEntry| {
            let (path, name) = (found.path(), found.file_name().to_string_lossy().into_owned());
            let is_map = self.shows_maps && is_map(&path);
            // Wine keeps its drives in a hidden folder.
            let is_hidden = name.starts_with('.') && !name.starts_with(".wine");
            (!is_hidden && (is_map || path.is_dir())).then_some(Entry { name, path, is_map })
        };
        let mut entries: Vec<_> = fs::read_dir(&self.folder)?.flatten().filter_map(entry).collect();
        entries.sort_by_cached_key(|entry| (entry.is_map, entry.name.to_lowercase()));
        Ok(entries)
    }

    /// Gives a map that was clicked or typed.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, chosen: Option<&Path>) -> Option<PathBuf> {
        let (bar, list) = rect.split_top_bottom_at_y(rect.top() + 34.0);
        let mut wanted = self.bar(ui, bar.with_max_y(bar.top() + 28.0));
        let entries = self.entries.as_deref().unwrap_or_default();
        sheet::list(ui, list, &self.folder, ROW_HEIGHT, entries.len(), |ui, index| {
            let Entry { name, path, is_map } = &entries[index];
            let response =
                named_row(ui, if *is_map { Glyph::Map } else { Glyph::Folder }, name, chosen == Some(path));
            // The second click of a pair would land in the folder that the first one opened.
            if response.clicked() && (*is_map || !response.double_clicked()) {
                wanted = Some(path.clone());
            }
        });
        match &self.entries {
            Err(problem) => sheet::placeholder(ui, list, problem),
            Ok(entries) if !entries.is_empty() => {}
            Ok(_) if self.shows_maps => sheet::placeholder(ui, list, "There are no maps in this folder."),
            Ok(_) => sheet::placeholder(ui, list, "There are no folders in this one."),
        }
        let wanted = wanted?;
        if self.shows_maps && (wanted.is_file() || is_map(&wanted)) {
            return Some(wanted);
        }
        self.enter(&wanted);
        None
    }

    fn bar(&mut self, ui: &mut Ui, rect: Rect) -> Option<PathBuf> {
        let parent = self.folder.parent();
        let goes_up = sheet::button_in(
            ui,
            rect.with_max_x(rect.left() + 44.0),
            "Up",
            Emphasis::Plain,
            parent.is_some(),
        );
        let mut wanted = parent.filter(|_| goes_up).map(Path::to_owned);
        let field = rect.with_min_x(rect.left() + 50.0).with_max_x(rect.right() - 96.0);
        let edit = TextEdit::singleline(&mut self.typed)
            .font(egui::FontId::proportional(14.0))
            .margin(vec2(6.0, 6.0));
        let typed = sheet::within(ui, field, |ui| ui.add(edit.desired_width(field.width())));
        if typed.lost_focus() && crate::keys::take(ui.ctx(), Key::Enter) {
            wanted = Some(self.folder.join(self.typed.trim().trim_matches('"')));
        }
        sheet::within(ui, rect.with_min_x(rect.right() - 90.0), |ui| {
            ComboBox::from_id_salt("places").selected_text("Go to").width(90.0).show_ui(ui, |ui| {
                for (name, folder) in &self.places {
                    if ui
                        .selectable_label(*folder == self.folder, name)
                        .on_hover_text(folder.display().to_string())
                        .clicked()
                    {
                        wanted = Some(folder.clone());
                    }
                }
            });
        });
        wanted
    }
}
