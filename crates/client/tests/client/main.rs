mod card;
mod ordering;
mod player;
mod replays;
mod scene;
mod scripts;
mod selecting;
