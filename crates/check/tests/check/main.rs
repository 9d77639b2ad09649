mod findings;
mod players;
mod reports;
mod scripts;
mod support;
