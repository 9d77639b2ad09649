//! What a map's script puts on the screen.

mod boards;
mod cinematic;
mod dialog;
mod messages;
mod multiboard;
mod quests;

use egui::{Color32, Context, Id, LayerId, Order, Rect};
use muster_script::Scripts;
use muster_script::presentation::Colour;
use muster_sim::{Input, Time, World};

use crate::Pictures;

#[derive(Default)]
pub struct Overlays {
    /// While it is open.
    quest_log: Option<quests::QuestLog>,
    multiboard: multiboard::Folding,
    lines: Vec<(Time, String)>,
}

impl Overlays {
    /// `area` is the screen between the top bar and the console. Call it before drawing the HUD, so that the
    /// filter lies behind that. Gives what the local player did.
    pub fn show(
        &mut self,
        ctx: &Context,
        world: &World,
        scripts: &Scripts,
        area: Rect,
        pictures: &mut dyn Pictures,
    ) -> Vec<Input> {
        let (shown, now) = (&scripts.presentation, world.now());
        cinematic::filter(&ctx.layer_painter(LayerId::background()), &shown.cinematic.filter, now, pictures);

        // A layer without an area takes no pointer.
        let painter = ctx.layer_painter(LayerId::new(Order::Background, Id::unique("overlays")));
        let bars = ctx.layer_painter(LayerId::new(Order::Middle, Id::unique("letterbox")));
        let boxed = cinematic::letterbox(&bars, &shown.cinematic, now, pictures);
        let mut room = boxed.unwrap_or(area);
        if boxed.is_none() {
            let mut column = boards::timers(&painter, area.shrink(8.0), scripts);
            column = self.multiboard.show(&painter, column, &shown.boards, pictures);
            boards::leaderboard(&painter, column, world, scripts);
            room = cinematic::transmission(&painter, area, &shown.cinematic, now, pictures);
        }
        messages::show(&painter, room, world, &shown.interface, &self.lines);

        if let Some(face) = dialog::topmost(scripts) {
            return dialog::show(ctx, face).map(Input::Button).into_iter().collect();
        }
        self.quest_log.take_if(|log| log.show(ctx, &shown.quests, pictures));
        Vec::new()
    }

    /// Shows a line among the chat that scripts know nothing of. It may hold colour codes.
    pub fn add_line(&mut self, now: Time, line: String) {
        self.lines.push((now, line));
        self.lines.drain(..self.lines.len().saturating_sub(messages::CHAT_LINES));
    }

    pub fn toggle_quests(&mut self) {
        self.quest_log = if self.is_quest_log_open() { None } else { Some(quests::QuestLog::default()) };
    }

    pub fn is_quest_log_open(&self) -> bool {
        self.quest_log.is_some()
    }

    /// Whether a dialog or the quest log has the pointer and the keyboard.
    pub fn is_modal(&self, scripts: &Scripts) -> bool {
        self.is_quest_log_open() || dialog::topmost(scripts).is_some()
    }
}

/// Maps pass any alpha for the text of boards, and the game shows it all the same.
fn text_colour(colour: Option<Colour>, usual: Color32) -> Color32 {
    colour.map_or(usual, |colour| Color32::from_rgb(colour.red, colour.green, colour.blue))
}
