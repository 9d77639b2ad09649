//! Leaderboards, multiboards and timer dialogs: the panels in the corner of the screen.

use std::collections::BTreeMap;

use muster_jass::Word;
use muster_sim::{PlayerId, Time};
use serde::{Deserialize, Serialize};

use super::{ByHandle, Colour};
use crate::Scripts;
use crate::handles::{Handle, Stored};
use crate::objects::Timer;
use crate::values::Raw;

#[derive(Default, Serialize, Deserialize)]
pub struct Boards {
    pub leaderboards: ByHandle<Leaderboard>,
    /// The leaderboard that each player sees, if it is shown.
    pub leaderboard_of: BTreeMap<PlayerId, Word>,
    pub multiboards: ByHandle<Multiboard>,
    /// Only one is on screen at a time.
    pub shown_multiboard: Option<Word>,
    pub hides_multiboards: bool,
    pub timer_dialogs: ByHandle<TimerDialog>,
    pub(crate) cell_references: ByHandle<CellReference>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Leaderboard {
    pub title: String,
    pub hides_title: bool,
    pub is_shown: bool,
    /// How many rows it has room for.
    pub height: i32,
    pub style: RowStyle,
    pub rows: Vec<LeaderboardRow>,
}

#[derive(Serialize, Deserialize)]
pub struct LeaderboardRow {
    pub player: Option<PlayerId>,
    pub label: String,
    pub value: i32,
    pub style: RowStyle,
}

/// A colour that is absent is the default one.
#[derive(Default, Serialize, Deserialize)]
pub struct RowStyle {
    pub hides_label: bool,
    pub hides_value: bool,
    pub hides_icon: bool,
    pub label_colour: Option<Colour>,
    pub value_colour: Option<Colour>,
}

impl Leaderboard {
    pub(crate) fn row(&mut self, index: i32) -> Option<&mut LeaderboardRow> {
        self.rows.get_mut(usize::try_from(index).ok()?)
    }

    pub(crate) fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.rows.iter().position(|row| row.player == Some(player))
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Multiboard {
    pub title: String,
    pub title_colour: Option<Colour>,
    pub is_minimised: bool,
    rows: i32,
    columns: i32,
    /// What a cell holds until it is set by itself, so that a board's size costs no memory.
    common: Cell,
    /// By row and column.
    cells: BTreeMap<(i32, i32), Cell>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Cell {
    pub text: String,
    pub icon: String,
    pub colour: Option<Colour>,
    /// As a share of the screen's width.
    pub width: Option<f32>,
    pub hides_text: bool,
    pub hides_icon: bool,
}

/// What scripts call a `multiboarditem`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct CellReference {
    pub board: Handle<Multiboard>,
    pub row: i32,
    pub column: i32,
}

impl Multiboard {
    /// Far more than fit on a screen.
    const MOST_ROWS: i32 = 256;
    const MOST_COLUMNS: i32 = 64;

    pub fn rows(&self) -> i32 {
        self.rows
    }

    pub fn columns(&self) -> i32 {
        self.columns
    }

    fn has(&self, row: i32, column: i32) -> bool {
        (0..self.rows).contains(&row) && (0..self.columns).contains(&column)
    }

    pub fn cell(&self, row: i32, column: i32) -> Option<&Cell> {
        self.has(row, column).then(|| self.cells.get(&(row, column)).unwrap_or(&self.common))
    }

    pub(crate) fn cell_mut(&mut self, row: i32, column: i32) -> Option<&mut Cell> {
        self.has(row, column).then(|| self.cells.entry((row, column)).or_insert_with(|| self.common.clone()))
    }

    pub(crate) fn change_all(&mut self, change: impl Fn(&mut Cell)) {
        self.cells.values_mut().chain([&mut self.common]).for_each(change);
    }

    pub(crate) fn resize(&mut self, rows: i32, columns: i32) {
        (self.rows, self.columns) = (rows.clamp(0, Self::MOST_ROWS), columns.clamp(0, Self::MOST_COLUMNS));
        self.cells.retain(|&(row, column), _| row < rows && column < columns);
    }

    pub(crate) fn clear(&mut self) {
        self.resize(0, 0);
        self.common = Cell::default();
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct TimerDialog {
    pub title: String,
    pub is_shown: bool,
    pub title_colour: Option<Colour>,
    pub time_colour: Option<Colour>,
    /// Multiplies the time that is shown.
    pub speed: f32,
    /// When a countdown of its own ends. That replaces the timer.
    pub deadline: Option<Time>,
    pub(crate) timer: Raw,
}

impl TimerDialog {
    pub fn seconds_shown(&self, scripts: &Scripts) -> f32 {
        let of_timer = || Some(Timer::find(scripts, self.timer.0)?.remaining(scripts.now));
        let left = self.deadline.map(|deadline| deadline - scripts.now).or_else(of_timer);
        left.unwrap_or_default().seconds() * self.speed
    }
}
