mod dialogs;
mod extremes;
mod growth;
mod state;
