mod compile;
mod extract;
mod inspect;
mod lobby;
mod run;
mod scripts;
mod support;
mod test;
