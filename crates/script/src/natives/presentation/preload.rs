//! Preloading, and the files that maps write and read back with it.

use super::shorthand::*;

const MOST_HINTS: usize = 4096;

fn hint(env: &mut Env, file: Text) {
    if env.scripts.presentation.preloads.len() < MOST_HINTS {
        let file = env.scripts.readable(file.0);
        env.scripts.presentation.preloads.insert(file);
    }
}

fn preload(env: &mut Env, file: Text) {
    hint(env, file);
    let line = env.scripts.bytes(file.0).to_vec();
    env.scripts.presentation.disk.add_line(&line);
}

fn write_file(env: &mut Env, name: String) {
    let disk = &mut env.scripts.presentation.disk;
    if let Err(cause) = disk.write(&name, disk.script(env.scripts.now)) {
        env.warn(format!("PreloadGenEnd cannot write \"{name}\": {cause}"));
    }
}

/// A file that the map has not written is one of the game's lists of art, or a save that is not there yet.
fn run_file(env: &mut Env, name: Text) {
    let path = env.scripts.readable(name.0);
    match env.scripts.presentation.disk.read(&path) {
        Some(script) => env.run_preload_file(&path, script.to_vec()),
        None => hint(env, name),
    }
}

natives! {
    private {
        Preload => preload,
        PreloadGenClear => with!(|disk| disk.clear_lines()),
        PreloadGenEnd => write_file,
        PreloadGenStart => with!(now, |disk| disk.timed_from = now),
        Preloader => run_file,
    }
    local {
        PreloadEnd => with!(|preloading_since, _timeout: f32| *preloading_since = None),
        PreloadEndEx => with!(|preloading_since| *preloading_since = None),
        PreloadRefresh => with!(now, |preloading_since| *preloading_since = preloading_since.and(Some(now))),
        PreloadStart => with!(now, |preloading_since| *preloading_since = Some(now)),
    }
}
