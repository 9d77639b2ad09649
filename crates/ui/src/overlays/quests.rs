//! The quest log.

use egui::{Align2, Color32, Context, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use muster_formats::Rawcode;
use muster_script::presentation::{self, Quest};

use crate::glyph::{self, Glyph};
use crate::theme::{self, BAD, BRASS, DIM, GOLD, GOOD, PARCHMENT};
use crate::{Pictures, keys, markup, sheet};

#[derive(Default)]
pub struct QuestLog {
    chosen: Option<u32>,
}

impl QuestLog {
    /// True when the player closes it.
    pub fn show(&mut self, ctx: &Context, log: &presentation::QuestLog, pictures: &mut dyn Pictures) -> bool {
        let listed = log.order.iter().filter_map(|word| Some((*word, log.quests.get(word)?)));
        let mut quests: Vec<_> = listed.filter(|(_, quest)| quest.is_enabled).collect();
        quests.sort_by_key(|(_, quest)| !quest.is_required);
        let readable = || quests.iter().copied().filter(|(_, quest)| quest.is_discovered);
        let chosen = readable().find(|&(word, _)| Some(word) == self.chosen).or_else(|| readable().next());
        self.chosen = chosen.map(|(word, _)| word);
        let is_closed = sheet::cover(ctx, "quests", 120, |ui, screen| {
            sheet::page(ui, screen, "Quests", vec2(900.0, 600.0), |ui, parts| {
                let (left, right) = parts.body.split_left_right_at_x(parts.body.left() + 320.0);
                theme::paint_slot(ui.painter(), left);
                sheet::scrolling(ui, left.shrink(8.0), "list", |ui| self.list(ui, &quests, pictures));
                if quests.is_empty() {
                    sheet::placeholder(ui, left, "This map has set no quests.");
                }
                sheet::scrolling(ui, right.with_min_x(right.left() + 20.0), self.chosen, |ui| {
                    chosen.into_iter().for_each(|(_, quest)| describe(ui, quest, log));
                    if !log.defeat_conditions.is_empty() {
                        ui.add_space(8.0);
                        sheet::section(ui, "You lose if");
                        log.defeat_conditions
                            .values()
                            .for_each(|condition| sheet::text(ui, &condition.description, 16.0, PARCHMENT));
                    }
                });
                parts.action(ui, 0, "Done", true)
            })
        });
        is_closed || keys::take_escape(ctx)
    }

    fn list(&mut self, ui: &mut Ui, quests: &[(u32, &Quest)], pictures: &mut dyn Pictures) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for group in quests.chunk_by(|(_, one), (_, next)| one.is_required == next.is_required) {
            sheet::section(ui, if group[0].1.is_required { "Main quests" } else { "Optional quests" });
            for &(word, quest) in group {
                let is_chosen = self.chosen == Some(word);
                let response = theme::row(ui, &quest.title, 46.0, is_chosen);
                if response.clicked() && quest.is_discovered {
                    self.chosen = Some(word);
                }
                if ui.is_rect_visible(response.rect) {
                    paint_row(ui, response.rect, quest, is_chosen, pictures);
                }
            }
        }
    }
}

fn paint_row(ui: &Ui, rect: Rect, quest: &Quest, is_chosen: bool, pictures: &mut dyn Pictures) {
    let icon = Rect::from_center_size(rect.left_center() + vec2(26.0, 0.0), Vec2::splat(38.0));
    match quest.is_discovered.then(|| pictures.file(&quest.icon)) {
        Some(Some(texture)) => _ = ui.painter().image(texture, icon, crate::WHOLE_TEXTURE, Color32::WHITE),
        Some(None) if quest.icon.is_empty() => glyph::paint(ui.painter(), icon, Glyph::Scroll),
        Some(None) => glyph::paint(ui.painter(), icon, Glyph::for_ability(Rawcode::NONE, "", &quest.icon)),
        None => glyph::paint(ui.painter(), icon, Glyph::Unknown),
    }
    let (title, colour) = match quest.is_discovered {
        true => (quest.title.as_str(), if is_chosen { GOLD } else { PARCHMENT }),
        false => ("Not yet discovered", DIM),
    };
    let state = [(quest.is_failed, "Failed", BAD), (quest.is_completed, "Completed", GOOD)];
    let state = state.into_iter().find(|&(holds, ..)| holds && quest.is_discovered);
    let left = icon.right_center() + vec2(9.0, 0.0);
    let title = markup::clipped(title, 16.0, colour, rect.right() - left.x - 4.0);
    markup::paint_job(
        ui.painter(),
        left,
        if state.is_some() { Align2::LEFT_BOTTOM } else { Align2::LEFT_CENTER },
        title,
    );
    if let Some((_, text, colour)) = state {
        markup::paint_job(
            ui.painter(),
            left + vec2(0.0, 1.0),
            Align2::LEFT_TOP,
            markup::job(text, 13.0, colour),
        );
    }
}

fn describe(ui: &mut Ui, quest: &Quest, log: &presentation::QuestLog) {
    sheet::section(ui, &quest.title);
    for item in quest.items.iter().filter_map(|word| log.items.get(word)) {
        ui.horizontal_top(|ui| {
            let (mark, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
            ui.painter().rect_stroke(mark.shrink(2.0), 1, (1.0, BRASS), StrokeKind::Inside);
            if item.is_completed {
                let tick = [(-4.0, 0.0), (-1.0, 4.0), (6.0, -6.0)].map(|(x, y)| mark.center() + vec2(x, y));
                ui.painter().line(tick.to_vec(), Stroke::new(2.5, GOOD));
            }
            sheet::text(ui, &item.description, 16.0, if item.is_completed { DIM } else { PARCHMENT });
        });
    }
    sheet::text(ui, &quest.description, 16.0, PARCHMENT);
}
