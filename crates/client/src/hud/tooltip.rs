//! The tooltip, which always stands above the command card.

use egui::{Align2, Color32, Context, LayerId, Order, Pos2, Rect, vec2};
use muster_ui::glyph::{self, Glyph};
use muster_ui::{markup, theme};

const WIDTH: f32 = 310.0;
const MARGIN: f32 = 11.0;
const COSTS_HEIGHT: f32 = 22.0;

#[derive(Default)]
pub struct Tip {
    /// These and the notes may have colour codes.
    pub title: String,
    pub text: String,
    pub costs: Vec<(Glyph, String, Color32)>,
    pub notes: Vec<(String, Color32)>,
}

impl Tip {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), ..Self::default() }
    }
}

pub fn draw(ctx: &Context, tip: &Tip, bottom_right: Pos2) {
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, egui::Id::unique("tip")));
    let lay_out = |text: &str, size, colour| {
        painter.layout_job(markup::wrapped(text, size, colour, WIDTH - 2.0 * MARGIN))
    };
    let title = lay_out(&tip.title, 16.0, Color32::WHITE);
    let paragraphs = [(&tip.text, theme::PARCHMENT)]
        .into_iter()
        .chain(tip.notes.iter().map(|(text, colour)| (text, *colour)));
    let body: Vec<_> = paragraphs
        .filter(|(text, _)| !text.is_empty())
        .map(|(text, colour)| lay_out(text, 13.5, colour))
        .collect();
    let costs_height = if tip.costs.is_empty() { 0.0 } else { COSTS_HEIGHT };
    let height =
        title.size().y + costs_height + body.iter().map(|it| it.size().y + 5.0).sum::<f32>() + 2.0 * MARGIN;
    let rect = Rect::from_min_size((bottom_right - vec2(WIDTH, height)).max(Pos2::ZERO), vec2(WIDTH, height));
    theme::paint_panel(&painter, rect);

    let mut pen = rect.min + vec2(MARGIN, MARGIN);
    painter.galley(pen, title.clone(), Color32::WHITE);
    pen.y += title.size().y;
    let mut place = pen + vec2(0.0, 4.0);
    for (glyph, amount, colour) in &tip.costs {
        let icon = Rect::from_min_size(place, vec2(17.0, 17.0));
        glyph::paint(&painter, icon, *glyph);
        let job = markup::job(amount, 14.0, *colour);
        place.x = markup::paint_job(&painter, icon.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER, job)
            .right()
            + 12.0;
    }
    pen.y += costs_height;
    for galley in body {
        painter.galley(pen + vec2(0.0, 5.0), galley.clone(), Color32::WHITE);
        pen.y += galley.size().y + 5.0;
    }
}
