mod check;
mod compile;
mod completions;
mod extract;
mod inspect;
mod killed;
mod limits;
mod lobby;
mod lua;
mod net;
mod projects;
mod replays;
mod run;
mod scripts;
mod support;
mod test;
#[cfg(all(feature = "client", target_os = "linux"))]
mod window;
