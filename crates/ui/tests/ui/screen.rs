//! A screen without a window: events go in, and the text that is drawn comes out.

use std::time::Duration;

use egui::{
    Color32, Context, DroppedFileHandle, Event, FullOutput, Key, Modifiers, PointerButton, Pos2, RawInput,
    Rect, Shape, vec2,
};

pub const SIZE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1152.0, 720.0));

pub trait App {
    fn draw(&mut self, ctx: &Context);
    fn present(&mut self, _: &Context, output: FullOutput) {
        output.drop_without_applying_deltas();
    }
}

pub struct Screen<A> {
    pub app: A,
    pub ctx: Context,
    pub texts: Vec<(String, Rect)>,
    /// Of the rectangles that cover the whole screen.
    pub washes: Vec<Color32>,
    pub dropped: Vec<DroppedFileHandle>,
    seconds: f64,
}

impl<A: App> Screen<A> {
    pub fn new(app: A) -> Self {
        let ctx = Context::default();
        muster_ui::theme::install(&ctx);
        let mut screen =
            Self { app, ctx, texts: Vec::new(), washes: Vec::new(), dropped: Vec::new(), seconds: 0.0 };
        screen.settle();
        screen
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        self.seconds += 0.2;
        let dropped_files = std::mem::take(&mut self.dropped);
        let input = RawInput {
            screen_rect: Some(SIZE),
            time: Some(self.seconds),
            events,
            dropped_files,
            ..RawInput::default()
        };
        let output = self.ctx.run_ui(input, |ui| self.app.draw(ui.ctx()));
        (self.texts, self.washes) = (Vec::new(), Vec::new());
        for clipped in &output.shapes {
            match &clipped.shape {
                // The others are shadows.
                Shape::Text(text) if text.override_text_color.is_none() => {
                    let rect = text.galley.rect.translate(text.pos.to_vec2());
                    if clipped.clip_rect.contains(rect.center()) || rect.height() > 40.0 {
                        self.texts.push((text.galley.text().to_owned(), rect));
                    }
                }
                Shape::Rect(shape) if shape.rect == SIZE => self.washes.push(shape.fill),
                _ => {}
            }
        }
        self.app.present(&self.ctx, output);
    }

    /// A new area is measured in one frame and shown in the next.
    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(Vec::new()));
    }

    pub fn shows(&self, wanted: &str) -> bool {
        self.texts.iter().any(|(text, _)| text.contains(wanted))
    }

    /// For what another thread is reading.
    #[track_caller]
    pub fn wait_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        for _ in 0..6000 {
            if is_there(self) {
                return self.settle();
            }
            std::thread::sleep(Duration::from_millis(10));
            self.frame(Vec::new());
        }
        panic!("it never came: {:?}", self.texts);
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.shows(text));
    }

    /// The topmost of those that read exactly so.
    #[track_caller]
    pub fn find(&self, wanted: &str) -> Rect {
        let found = self.texts.iter().rev().find(|(text, _)| text == wanted);
        found.unwrap_or_else(|| panic!("no {wanted:?} among {:?}", self.texts)).1
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.click_at(self.find(text).center());
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.frame(vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            self.frame(vec![Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            }]);
        }
        self.settle();
    }

    pub fn takes_pointer_at(&mut self, pos: Pos2) -> bool {
        self.frame(vec![Event::PointerMoved(pos + vec2(0.1, 0.0))]);
        self.ctx.is_pointer_over_egui()
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.frame(vec![Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }]);
        }
        self.settle();
    }

    pub fn type_over(&mut self, text: &str) {
        self.press_with(Modifiers::COMMAND, Key::A);
        self.frame(vec![Event::Text(text.to_owned())]);
        self.settle();
    }
}
