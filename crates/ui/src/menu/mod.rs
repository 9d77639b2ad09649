//! The menu before a game and the one within it, and the pages that they share.

mod browser;
mod controls;
mod details;
mod front;
mod game_menu;
mod install;
mod job;
mod main_menu;
mod maps;
mod places;
mod preferences;
mod saves;
mod slots;
mod study;
mod together;

pub use game_menu::{GameChoice, GameMenu};
pub use main_menu::{Choice, MainMenu};
pub use together::LobbyPage;

/// How a page is left.
enum Exit<T> {
    Back,
    With(T),
}

impl<T> Exit<T> {
    fn map<U>(self, change: impl FnOnce(T) -> U) -> Exit<U> {
        match self {
            Self::Back => Exit::Back,
            Self::With(value) => Exit::With(change(value)),
        }
    }
}
