mod fixtures;
mod game_menu;
mod main_menu;
mod overlays;
mod screen;
mod settings;
mod text;
mod together;
