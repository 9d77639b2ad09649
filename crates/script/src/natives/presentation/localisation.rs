//! Texts that scripts ask for by key. The install's own string files are not read.

use super::shorthand::*;

/// Our words, and a hotkey for buttons, under the keys that result dialogs use.
const TEXTS: &[(&str, &str, Option<u8>)] = &[
    ("GAMEOVER_CONTINUE", "Go on", Some(b'G')),
    ("GAMEOVER_CONTINUE_GAME", "Keep playing", Some(b'K')),
    ("GAMEOVER_CONTINUE_OBSERVING", "Keep watching", Some(b'K')),
    ("GAMEOVER_DEFEAT_MSG", "You have lost", None),
    ("GAMEOVER_GAME_OVER_MSG", "The game has ended", None),
    ("GAMEOVER_LOAD", "Open a save", Some(b'O')),
    ("GAMEOVER_OK", "Leave", Some(b'L')),
    ("GAMEOVER_QUIT_GAME", "Leave", Some(b'L')),
    ("GAMEOVER_QUIT_MISSION", "Leave", Some(b'L')),
    ("GAMEOVER_REDUCE_DIFFICULTY", "Make it easier", Some(b'M')),
    ("GAMEOVER_RESTART", "Try again", Some(b'T')),
    ("GAMEOVER_VICTORY_MSG", "You have won", None),
    ("PLAYER_DEFEATED", "%s has lost.", None),
    ("PLAYER_LEFT_GAME", "%s is gone from the game.", None),
    ("PLAYER_VICTORIOUS", "%s has won.", None),
];

fn entry(env: &Env, key: Text) -> Option<(&'static str, Option<u8>)> {
    let key = env.scripts.bytes(key.0);
    TEXTS.iter().find(|(known, ..)| known.as_bytes() == key).map(|&(_, text, hotkey)| (text, hotkey))
}

/// An unknown key comes back as it is.
fn localised_string(env: &mut Env, key: Text) -> Text {
    let own = str::from_utf8(env.scripts.bytes(key.0))
        .ok()
        .and_then(|key| env.scripts.presentation.frames.string(key));
    let known = own.or(entry(env, key).map(|(text, _)| text));
    let text = known.map_or(env.scripts.resolved(key.0), str::as_bytes).to_vec();
    if text == env.scripts.bytes(key.0) { key } else { env.intern(&text) }
}

fn skin_path(env: &mut Env, key: String) -> Option<String> {
    let skin = env.scripts.settings.facts.interface_files.get("war3mapskin.txt")?;
    Some(muster_formats::profile::Profile::parse(skin).get("CustomSkin", &key)?.to_owned())
}

natives! {
    incomplete {
        // Only the paths that the map sets itself are known.
        SkinManagerGetLocalPath => skin_path,
    }
    local {
        GetLocalizedHotkey => |env: &mut Env, key: Text| entry(env, key)?.1.map(i32::from),
        GetLocalizedString => localised_string,
    }
}
