mod card;
mod ordering;
mod player;
mod scene;
mod scripts;
mod selecting;
