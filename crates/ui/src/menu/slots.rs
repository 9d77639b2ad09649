//! The page that says who plays in which slot.

use std::hash::{BuildHasher, RandomState};

use egui::{Align2, ComboBox, Context, Key, Rect, Sense, Ui, Vec2, pos2, vec2};
use muster_game::internal::Seat;
use muster_game::{Difficulty, Occupant, Options, Race, Slot};

use super::study::Study;
use super::{Exit, details};
use crate::theme::{self, DIM, GOLD, PARCHMENT};
use crate::{keys, markup, sheet};

pub(super) const RACES: [(Option<Race>, &str); 5] = [
    (None, "Random"),
    (Some(Race::Human), "Human"),
    (Some(Race::Orc), "Orc"),
    (Some(Race::NightElf), "Night elf"),
    (Some(Race::Undead), "Undead"),
];
/// Only a melee computer has the last two.
const OCCUPANTS: [((Occupant, Difficulty), &str); 6] = [
    ((Occupant::Local, Difficulty::Normal), "You"),
    ((Occupant::Person, Difficulty::Normal), "Idle person"),
    ((Occupant::Closed, Difficulty::Normal), "Closed"),
    ((Occupant::Computer, Difficulty::Normal), "Computer"),
    ((Occupant::Computer, Difficulty::Easy), "Easy computer"),
    ((Occupant::Computer, Difficulty::Hard), "Hard computer"),
];
/// In the order of the `PLAYER_COLOR_` constants.
pub(super) const COLOURS: [&str; 24] = [
    "Red",
    "Blue",
    "Teal",
    "Purple",
    "Yellow",
    "Orange",
    "Green",
    "Pink",
    "Grey",
    "Light blue",
    "Dark green",
    "Brown",
    "Maroon",
    "Navy",
    "Turquoise",
    "Violet",
    "Wheat",
    "Peach",
    "Mint",
    "Lavender",
    "Coal",
    "Snow",
    "Emerald",
    "Peanut",
];
/// Title, left edge and width.
const COLUMNS: [(&str, f32, f32); 5] = [
    ("Slot", 10.0, 150.0),
    ("Player", 170.0, 150.0),
    ("Race", 330.0, 115.0),
    ("Team", 455.0, 130.0),
    ("Colour", 595.0, 150.0),
];
const ROW_HEIGHT: f32 = 36.0;
const MELEE_NOTE: &str = "Computer players have the same fog and prices as you, at every difficulty.";
const NOTE: &str = "On this map a computer does only what the map's script tells it.";

/// Options for a game that differs from the last.
pub fn fresh_options() -> Options {
    let mut options = Options::default();
    options.seed = RandomState::new().hash_one(std::time::SystemTime::now());
    options
}

struct Row {
    seat: Seat,
    occupant: Occupant,
    difficulty: Difficulty,
    team: u8,
}

pub struct Lobby {
    rows: Vec<Row>,
    is_melee: bool,
}

impl Lobby {
    /// The player alone, as when nobody joins; but a melee map needs an opponent.
    pub fn new(study: &Study) -> Self {
        let seats = study.trial().map(|trial| trial.seats.as_slice()).unwrap_or_default();
        let own = seats.iter().position(|seat| !seat.is_computer);
        let is_melee = study.cover.value().is_some_and(|cover| cover.is_melee);
        let needs_rival = is_melee && !seats.iter().any(|seat| seat.is_computer);
        let is_rival = |&index: &usize| {
            own.is_some_and(|own| {
                index != own && (seats[own].force.is_none() || seats[index].force != seats[own].force)
            })
        };
        let rival = (0..seats.len())
            .find(is_rival)
            .or_else(|| (0..seats.len()).find(|&index| Some(index) != own))
            .filter(|_| needs_rival);
        let row = |(index, seat): (usize, &Seat)| {
            let occupant = match Some(index) {
                place if place == own => Occupant::Local,
                place if place == rival || seat.is_computer => Occupant::Computer,
                _ => Occupant::Closed,
            };
            Row { seat: seat.clone(), occupant, difficulty: Difficulty::Normal, team: index as u8 }
        };
        Self { rows: seats.iter().enumerate().map(row).collect(), is_melee }
    }

    pub fn options(&self) -> Options {
        let mut options = fresh_options();
        let slot = |Row { seat, occupant, difficulty, team }: &Row| {
            let mut slot = Slot::new(seat.player, *occupant);
            // Without a race, the slot would fall back on the map's, which need not be random.
            let drawn = RACES[1 + (options.seed.rotate_right(2 * u32::from(seat.player)) % 4) as usize].0;
            slot.race = seat.race.or(drawn).filter(|_| seat.chooses_race);
            slot.difficulty = Some(*difficulty).filter(|_| *occupant == Occupant::Computer);
            slot.team = seat.chooses_team.then_some(*team);
            slot.colour = u8::try_from(seat.colour).ok().filter(|_| seat.chooses_colour);
            slot
        };
        options.slots = self.rows.iter().map(slot).collect();
        options
    }

    pub fn show(&mut self, ctx: &Context, study: &Study) -> Option<Exit<()>> {
        let title = study.cover.value().map(|cover| cover.title.trim()).filter(|title| !title.is_empty());
        let height = (ROW_HEIGHT * self.rows.len() as f32 + 186.0).clamp(540.0, 672.0);
        sheet::show(ctx, title.unwrap_or("Slots"), vec2(1080.0, height), |ui, parts| {
            let (table, side) = parts.body.split_left_right_at_x(parts.body.right() - 256.0);
            let well = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(240.0), side);
            details::preview(ui, well, study);
            sheet::within(ui, Rect::from_min_max(well.left_bottom() + vec2(0.0, 12.0), side.max), |ui| {
                sheet::text(ui, if self.is_melee { MELEE_NOTE } else { NOTE }, 15.0, DIM)
            });
            for (title, left, _) in COLUMNS {
                markup::paint_job(
                    ui.painter(),
                    table.min + vec2(left + 4.0, 0.0),
                    Align2::LEFT_TOP,
                    markup::job(title, 15.0, DIM),
                );
            }
            sheet::list(
                ui,
                table.with_min_y(table.top() + 24.0),
                "slots",
                ROW_HEIGHT,
                self.rows.len(),
                |ui, index| self.row(ui, index),
            );
            let (goes_back, starts) = (parts.back(ui, "Back"), parts.action(ui, 0, "Play", true));
            let starts = starts || (!ctx.egui_wants_keyboard_input() && keys::take(ctx, Key::Enter));
            goes_back.then_some(Exit::Back).or(starts.then_some(Exit::With(())))
        })
    }

    fn row(&mut self, ui: &mut Ui, index: usize) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let cell = |column: usize| {
            Rect::from_min_size(
                pos2(rect.left() + COLUMNS[column].1, rect.top() + 4.0),
                vec2(COLUMNS[column].2, 27.0),
            )
        };
        let count = self.rows.len();
        let occupants = &OCCUPANTS[..OCCUPANTS.len() - if self.is_melee { 0 } else { 2 }];
        let Row { seat, occupant, difficulty, team } = &mut self.rows[index];
        let colour = match occupant {
            Occupant::Local => GOLD,
            Occupant::Closed => DIM,
            _ => PARCHMENT,
        };
        markup::paint_job(
            ui.painter(),
            cell(0).left_center(),
            Align2::LEFT_CENTER,
            markup::clipped(&seat.name, 16.0, colour, COLUMNS[0].2),
        );
        // The player leaves a slot by taking another.
        let new_occupant = choose(
            ui,
            cell(1),
            (*occupant, *difficulty),
            occupants,
            seat.chooses_occupant && *occupant != Occupant::Local,
        );
        let mut new_colour = None;
        if *occupant != Occupant::Closed {
            seat.race = choose(ui, cell(2), seat.race, &RACES, seat.chooses_race).unwrap_or(seat.race);
            if seat.chooses_team {
                let teams: Vec<_> =
                    (0..count as u8).map(|team| (team, format!("Team {}", team + 1))).collect();
                *team = choose(ui, cell(3), *team, &teams, true).unwrap_or(*team);
            }
            let (swatch, list) = cell(4).split_left_right_at_x(cell(4).left() + 27.0);
            ui.painter().rect(
                swatch.shrink(4.0),
                2,
                theme::team_colour(seat.colour),
                (1.0, theme::INK),
                egui::StrokeKind::Outside,
            );
            let offered = if count > 12 || seat.colour >= 12 { COLOURS.len() } else { 12 };
            let colours: Vec<_> = (0..).zip(COLOURS).take(offered).collect();
            new_colour = choose(ui, list, seat.colour, &colours, seat.chooses_colour);
        }
        if !seat.chooses_team {
            fixed(ui, cell(3), seat.force.as_deref().unwrap_or("–"));
        }
        new_occupant.into_iter().for_each(|occupant| self.seat(index, occupant));
        new_colour.into_iter().for_each(|colour| self.recolour(index, colour));
    }

    /// Whoever was where the player moves to takes the player's old slot.
    fn seat(&mut self, index: usize, (occupant, difficulty): (Occupant, Difficulty)) {
        let row = &mut self.rows[index];
        let displaced = (row.occupant, row.difficulty);
        (row.occupant, row.difficulty) = (occupant, difficulty);
        let mut others = self.rows.iter_mut().enumerate().filter(|(other, _)| *other != index);
        if let Some((_, left)) =
            others.find(|(_, row)| occupant == Occupant::Local && row.occupant == occupant)
        {
            (left.occupant, left.difficulty) = displaced;
        }
    }

    /// Whoever had the colour gets the old one.
    fn recolour(&mut self, index: usize, colour: i32) {
        let old = self.rows[index].seat.colour;
        self.rows.iter_mut().filter(|row| row.seat.colour == colour).for_each(|row| row.seat.colour = old);
        self.rows[index].seat.colour = colour;
    }
}

pub(super) fn fixed(ui: &Ui, rect: Rect, text: &str) {
    let text = markup::clipped(text, 16.0, DIM, rect.width() - 10.0);
    markup::paint_job(ui.painter(), rect.left_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, text);
}

/// A drop-down list, or plain text if the map leaves no choice.
pub(super) fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    current: T,
    choices: &[(T, impl AsRef<str>)],
    is_free: bool,
) -> Option<T> {
    let name = choices.iter().find(|(value, _)| *value == current).map_or("", |(_, name)| name.as_ref());
    if !is_free {
        fixed(ui, rect, name);
        return None;
    }
    let mut chosen = current;
    sheet::within(ui, rect, |ui| {
        ComboBox::from_id_salt(rect.left() as i32)
            .selected_text(name)
            .width(rect.width())
            .height(420.0)
            .show_ui(ui, |ui| {
                choices
                    .iter()
                    .for_each(|(value, name)| _ = ui.selectable_value(&mut chosen, *value, name.as_ref()));
            });
    });
    Some(chosen).filter(|&chosen| chosen != current)
}
