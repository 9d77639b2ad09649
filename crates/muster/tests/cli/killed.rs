//! A process that dies while it saves.

use std::fs;
use std::process::Stdio;

use crate::support::{Folder, main_function};

/// Enough state that writing it takes many polls.
const HOARD: &str = "
    local hashtable table = InitHashtable()
    local integer i = 0
    loop
        exitwhen i == 200000
        call SaveInteger(table, i / 500, i, GetRandomInt(0, 1000000000))
        set i = i + 1
    endloop";

#[test]
fn the_earlier_save_survives() {
    let folder = Folder::new().file("small.j", main_function("")).file("large.j", main_function(HOARD));
    let has_half_a_save = || {
        let files = fs::read_dir(folder.path("")).unwrap().flatten();
        let mut unfinished = files.filter(|file| file.file_name().to_string_lossy().starts_with(".muster-"));
        unfinished.any(|file| fs::metadata(file.path()).is_ok_and(|metadata| metadata.len() > 0))
    };
    // On a busy machine the save may finish between two polls.
    for _attempt in 0..10 {
        let hash = folder.json("run small.j --for 1s --save game.save")["hash"].clone();
        let earlier = folder.read("game.save");
        let mut command = folder.command("run large.j --for 0s --op-limit none --save game.save");
        let mut saver = command.stderr(Stdio::null()).spawn().unwrap();
        while !has_half_a_save() && saver.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_micros(200));
        }
        saver.kill().unwrap();
        saver.wait().unwrap();
        if has_half_a_save() {
            assert!(folder.read("game.save") == earlier);
            assert_eq!(folder.json("run game.save --for 0s")["hash"], hash);
            return;
        }
    }
    panic!("no save was caught half written");
}
