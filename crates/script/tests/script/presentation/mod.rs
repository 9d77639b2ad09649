mod dialogs;
mod extremes;
mod files;
mod frames;
mod growth;
mod state;
