//! The lobby's table: a row for each slot, and then one for each observer.

use egui::{Align2, Color32, Rect, Sense, Ui, pos2, vec2};
use muster_game::Difficulty;
use muster_net::lobby::{Change, Holder, Lobby, Member, Row, Standing};

use crate::menu::slots::{COLOURS, RACES, choose, fixed};
use crate::theme::{self, BAD, DIM, GOLD, GOOD, PARCHMENT};
use crate::{markup, sheet};

/// Title, left edge and width.
const COLUMNS: [(&str, f32, f32); 6] = [
    ("Slot", 8.0, 112.0),
    ("Player", 126.0, 184.0),
    ("Race", 316.0, 108.0),
    ("Team", 430.0, 108.0),
    ("Colour", 544.0, 140.0),
    ("", 692.0, 134.0),
];
const HEAD_HEIGHT: f32 = 22.0;
const ROW_HEIGHT: f32 = 33.0;
const COMPUTERS: [(Difficulty, &str); 3] = [
    (Difficulty::Easy, "Computer (easy)"),
    (Difficulty::Normal, "Computer (normal)"),
    (Difficulty::Hard, "Computer (hard)"),
];

/// An entry of the list in the Player column.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Person,
    Open,
    Closed,
    Computer(Difficulty),
    MoveHere,
    Remove,
}

pub fn height(lobby: &Lobby) -> f32 {
    HEAD_HEIGHT + 9.0 + ROW_HEIGHT * (lobby.rows.len() + lobby.observers().count()) as f32
}

/// Gives what the player asks for.
pub fn show(ui: &mut Ui, rect: Rect, lobby: &Lobby, own: &Member) -> Vec<Change> {
    for (title, left, _) in COLUMNS {
        markup::paint_job(
            ui.painter(),
            rect.min + vec2(left + 6.0, 0.0),
            Align2::LEFT_TOP,
            markup::job(title, 15.0, DIM),
        );
    }
    let (observers, mut changes) = (Vec::from_iter(lobby.observers()), Vec::new());
    let count = lobby.rows.len() + observers.len();
    sheet::list(ui, rect.with_min_y(rect.top() + HEAD_HEIGHT), "lobby", ROW_HEIGHT, count, |ui, index| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let mut line = Line { ui, rect, lobby, own, changes: &mut changes };
        match lobby.rows.get(index) {
            Some(row) => line.slot(row),
            None => {
                line.write(0, "Observer", DIM);
                line.person(observers[index - lobby.rows.len()], false);
            }
        }
    });
    changes
}

struct Line<'a> {
    ui: &'a mut Ui,
    rect: Rect,
    lobby: &'a Lobby,
    own: &'a Member,
    changes: &'a mut Vec<Change>,
}

impl Line<'_> {
    fn cell(&self, column: usize) -> Rect {
        let (_, left, width) = COLUMNS[column];
        Rect::from_min_size(pos2(self.rect.left() + left, self.rect.top() + 3.0), vec2(width, 27.0))
    }

    fn write(&self, column: usize, text: &str, colour: Color32) {
        let (cell, indent) = (self.cell(column), if column == 1 { 10.0 } else { 2.0 });
        let job = markup::clipped(text, if column == 5 { 14.0 } else { 16.0 }, colour, cell.width() - indent);
        markup::paint_job(
            self.ui.painter(),
            cell.left_center() + vec2(indent, 0.0),
            Align2::LEFT_CENTER,
            job,
        );
    }

    fn choose<T: Copy + PartialEq>(
        &mut self,
        column: usize,
        now: T,
        all: &[(T, impl AsRef<str>)],
        is_free: bool,
    ) -> Option<T> {
        let cell = self.cell(column);
        choose(self.ui, cell, now, all, is_free)
    }

    fn slot(&mut self, row: &Row) {
        self.write(0, &row.name, if row.holder == Holder::Closed { DIM } else { PARCHMENT });
        match row.holder {
            Holder::Member(id) => {
                self.lobby.member(id).into_iter().for_each(|member| self.person(member, true))
            }
            _ => self.vacancy(row),
        }
        if !row.chooses_team {
            let team = self
                .lobby
                .resumes_at
                .filter(|_| row.holder != Holder::Closed)
                .map(|_| format!("Team {}", u32::from(row.team) + 1));
            fixed(self.ui, self.cell(3), row.force.as_deref().or(team.as_deref()).unwrap_or("–"));
        }
        let is_kept = row.holder == Holder::Open && self.lobby.resumes_at.is_some();
        if matches!(row.holder, Holder::Member(_) | Holder::Computer) || is_kept {
            self.choices(row);
        }
    }

    fn person(&mut self, member: &Member, plays: bool) {
        let name = markup::literal(&member.name);
        if self.own.is_host && !member.is_host {
            let picks = [(Pick::Person, member.name.as_str()), (Pick::Remove, "Remove from the game")];
            let pick = self.choose(1, Pick::Person, &picks, true);
            self.changes.extend(pick.map(|_| Change::Remove(member.id)));
        } else {
            self.write(1, &name, if member.id == self.own.id { GOLD } else { PARCHMENT });
        }
        let ping = format!("|cffa89878{} ms|r", member.ping_milliseconds);
        let (text, colour) = match member.standing {
            Standing::Fetching(percent) => (format!("Getting map: {percent}%"), GOLD),
            Standing::Loading => ("Loading".into(), GOLD),
            Standing::OtherData => ("Other game data".into(), BAD),
            Standing::Matched if member.is_host => ("Host".into(), GOOD),
            Standing::Matched if member.is_ready || !plays => (format!("Ready  {ping}"), GOOD),
            Standing::Matched => (format!("Not ready  {ping}"), PARCHMENT),
        };
        self.write(5, &text, colour);
    }

    fn vacancy(&mut self, row: &Row) {
        let now = match row.holder {
            Holder::Computer => Pick::Computer(row.difficulty),
            Holder::Closed => Pick::Closed,
            _ => Pick::Open,
        };
        let is_offered = |&(pick, _): &(Pick, &str)| match pick {
            _ if pick == now => true,
            Pick::MoveHere => now == Pick::Open,
            _ if !self.own.is_host || self.lobby.resumes_at.is_some() => false,
            Pick::Computer(_) => row.chooses_holder || row.holder == Holder::Computer,
            _ => row.chooses_holder,
        };
        let places = [(Pick::MoveHere, "Move here"), (Pick::Open, "Open"), (Pick::Closed, "Closed")];
        let computers = COMPUTERS.map(|(difficulty, name)| (Pick::Computer(difficulty), name));
        let picks: Vec<_> = places.into_iter().chain(computers).filter(is_offered).collect();
        let hold = |holder| Change::Hold(row.player, holder);
        match self.choose(1, now, &picks, picks.len() > 1) {
            Some(Pick::MoveHere) => self.changes.push(Change::Sit(row.player)),
            Some(Pick::Open) => self.changes.push(hold(Holder::Open)),
            Some(Pick::Closed) => self.changes.push(hold(Holder::Closed)),
            Some(Pick::Computer(level)) => {
                self.changes.extend([hold(Holder::Computer), Change::Difficulty(row.player, level)]);
            }
            _ => {}
        }
    }

    fn choices(&mut self, row: &Row) {
        let (is_own, count) = (self.lobby.may_set_up(self.own.id, row), self.lobby.rows.len());
        let race = self.choose(2, row.race, &RACES, is_own && row.chooses_race);
        self.changes.extend(race.map(|race| Change::Race(row.player, race)));
        if row.chooses_team {
            let teams: Vec<_> =
                (0..count.min(24) as u8).map(|team| (team, format!("Team {}", team + 1))).collect();
            let team = self.choose(3, row.team, &teams, is_own);
            self.changes.extend(team.map(|team| Change::Team(row.player, team)));
        }
        let (swatch, list) = self.cell(4).split_left_right_at_x(self.cell(4).left() + 27.0);
        let fill = theme::team_colour(row.colour.into());
        self.ui.painter().rect(swatch.shrink(4.0), 2, fill, (1.0, theme::INK), egui::StrokeKind::Outside);
        let offered = if count > 12 || row.colour >= 12 { COLOURS.len() } else { 12 };
        let is_anothers = |colour| {
            let mut others = self.lobby.rows.iter().filter(|other| other.player != row.player);
            colour != row.colour
                && others.any(|it| {
                    it.colour == colour && matches!(it.holder, Holder::Member(id) if id != self.own.id)
                })
        };
        let colours: Vec<_> =
            (0..).zip(COLOURS).take(offered).filter(|&(colour, _)| !is_anothers(colour)).collect();
        let colour = choose(self.ui, list, row.colour, &colours, is_own && row.chooses_colour);
        self.changes.extend(colour.map(|colour| Change::Colour(row.player, colour)));
    }
}
