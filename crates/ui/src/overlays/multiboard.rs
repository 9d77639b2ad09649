//! The multiboard: a table at the upper right that the player can fold away.

use egui::{Align2, Area, Color32, Id, Order, Painter, Rect, Sense, Shape, Stroke, Vec2, vec2};
use muster_formats::Rawcode;
use muster_script::presentation::{Boards, Cell, Multiboard};

use super::boards::GAP;
use super::text_colour;
use crate::glyph::{self, Glyph};
use crate::theme::{self, BRASS, GOLD, PARCHMENT};
use crate::{Pictures, markup};

const HEAD: f32 = 30.0;
const PADDING: f32 = 9.0;
const USUAL_WIDTH: f32 = 0.03;
/// Points for a width of 1. The game's screen is 0.8 wide and 0.6 high; this leaves room for our wider letters.
const SCALE: f32 = 1400.0;

/// The player's choice, which holds until the script makes another.
#[derive(Default)]
pub struct Folding {
    /// The board, and whether its script had it minimised.
    scripted: Option<(u32, bool)>,
    is_folded: bool,
}

impl Folding {
    /// Gives the room below it.
    pub fn show(
        &mut self,
        painter: &Painter,
        room: Rect,
        boards: &Boards,
        pictures: &mut dyn Pictures,
    ) -> Rect {
        let word = boards.shown_multiboard.filter(|_| !boards.hides_multiboards);
        let Some((word, board)) = word.and_then(|word| Some((word, boards.multiboards.get(&word)?))) else {
            return room;
        };
        if self.scripted.replace((word, board.is_minimised)) != Some((word, board.is_minimised)) {
            self.is_folded = board.is_minimised;
        }
        let space = room.height() - HEAD - PADDING;
        let row_height = (space / board.rows().max(1) as f32).clamp(13.0, 19.0).floor();
        let rows = if self.is_folded { 0 } else { board.rows().min((space / row_height) as i32).max(0) };
        let widest = (0..rows).map(|row| cells(board, row).map(share).sum()).fold(0.0, f32::max);
        let scale = SCALE.min((room.width() - 100.0) / widest.max(USUAL_WIDTH));
        let title =
            markup::clipped(&board.title, 15.0, text_colour(board.title_colour, GOLD), room.width() / 2.0);
        let width = (widest * scale + 2.0 * PADDING).max(painter.layout_job(title.clone()).size().x + 56.0);
        let height = if rows == 0 { HEAD } else { HEAD + row_height * rows as f32 + PADDING };
        let rect = Align2::RIGHT_TOP.anchor_size(room.right_top(), vec2(width.round(), height));
        theme::paint_panel(painter, rect);
        let head = rect.with_max_y(rect.top() + HEAD);
        markup::paint_job(painter, head.center() - vec2(10.0, 0.0), Align2::CENTER_CENTER, title);
        if rows > 0 {
            painter.hline(rect.shrink(8.0).x_range(), head.bottom() - 1.5, (1.0, theme::TARNISH));
        }
        for row in 0..rows {
            let mut corner = head.left_bottom() + vec2(PADDING, 2.0 + row_height * row as f32);
            for cell in cells(board, row) {
                let place = Rect::from_min_size(corner, vec2(share(cell) * scale, row_height));
                paint_cell(painter, place, cell, pictures);
                corner.x = place.right();
            }
        }
        self.button(painter, head.with_min_x(head.right() - HEAD));
        room.with_min_y(rect.bottom() + GAP)
    }

    fn button(&mut self, painter: &Painter, rect: Rect) {
        let area =
            Area::new(Id::unique("multiboard")).order(Order::Middle).fixed_pos(rect.min).constrain(false);
        // Not focusable: Tab belongs to the game.
        let shown = area
            .sense(Sense::CLICK)
            .show(painter.ctx(), |ui| ui.allocate_exact_size(rect.size(), Sense::CLICK).1);
        self.is_folded ^= shown.inner.clicked();
        let down = if self.is_folded { 1.0 } else { -1.0 };
        let points = [(-6.0, -3.0), (6.0, -3.0), (0.0, 4.0)].map(|(x, y)| rect.center() + vec2(x, y) * down);
        painter.add(Shape::convex_polygon(
            points.to_vec(),
            if shown.inner.hovered() { GOLD } else { BRASS },
            Stroke::NONE,
        ));
    }
}

fn cells(board: &Multiboard, row: i32) -> impl Iterator<Item = &Cell> {
    (0..board.columns()).filter_map(move |column| board.cell(row, column))
}

fn share(cell: &Cell) -> f32 {
    cell.width.filter(|width| !width.is_nan()).unwrap_or(USUAL_WIDTH).clamp(0.0, 1.0)
}

fn paint_cell(painter: &Painter, mut rect: Rect, cell: &Cell, pictures: &mut dyn Pictures) {
    if rect.width() < 1.0 {
        return;
    }
    if !cell.hides_icon && !cell.icon.is_empty() {
        let icon = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(1.0);
        match pictures.file(&cell.icon) {
            Some(texture) => _ = painter.image(texture, icon, crate::WHOLE_TEXTURE, Color32::WHITE),
            None => glyph::paint(painter, icon, Glyph::for_ability(Rawcode::NONE, "", &cell.icon)),
        }
        rect.min.x += rect.height() + 3.0;
    }
    if !cell.hides_text && !cell.text.is_empty() && rect.width() > 4.0 {
        let text = markup::clipped(
            &cell.text,
            (rect.height() * 0.74).round(),
            text_colour(cell.colour, PARCHMENT),
            rect.width(),
        );
        markup::paint_job(painter, rect.left_center(), Align2::LEFT_CENTER, text);
    }
}
