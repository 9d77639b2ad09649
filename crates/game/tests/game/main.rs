mod bundled;
mod commands;
mod determinism;
mod fixtures;
mod landscape;
mod outcomes;
mod picture;
mod saves;
