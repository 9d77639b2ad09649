//! Saving together, and carrying on.

use super::*;

#[test]
fn a_saved_game_resumes_with_everyones_own_script_state() {
    let folder = Folder::new().map("ring.w3x", &maps::local(3));
    let (first, address) = host(&folder, "ring.w3x --for 51100ms --save first.save");
    let players = ["Ann", "Ben", "Cat"].map(|name| admit(&first, &folder, &address, name, ""));
    agreeing(players.into_iter().chain([first]));
    assert_eq!(folder.json("run first.save --for 1s")["game_seconds"], 52.1);

    // Names win over the order of joining. Dan has no save, and works Cat's game out from its turns.
    let (second, address) = host(&folder, "first.save --for 68900ms");
    let players = ["Dan", "Ben", "Ann"].map(|name| admit(&second, &folder, &address, name, ""));
    let reports = agreeing(players.into_iter().chain([second]));
    for (report, (player, restored_at)) in reports.iter().zip([(2, None), (1, Some(51.1)), (0, Some(51.1))]) {
        assert_eq!((report["player"].as_u64(), report["restored_at"].as_f64()), (Some(player), restored_at));
        let shown = report["messages"].as_array().unwrap().last().unwrap();
        assert_eq!(*shown, format!("{} heard 12 12 12", maps::own_number(player, 120)));
    }

    let mut damaged = folder.read("first.save");
    let place = damaged.len() - 60;
    damaged[place] ^= 0xff;
    let folder = folder.file("damaged.save", damaged).map("ring.w3x", &maps::local(4));
    let refused = |save| folder.muster(&format!("host {save} --dedicated --listen 127.0.0.1:0")).exits(2);
    refused("damaged.save").says("damaged.save: is damaged");
    refused("first.save").says("first.save: its map has changed");
}

#[test]
fn when_the_host_dies_any_player_can_host_the_game() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(3));
    let (first, address) = host(&folder, "ring.w3x");
    let proxy = Proxy::new(&address, 0);
    let mut bot = Bot::ready(&folder, &proxy.address, "Bot");
    let [ann, ben] =
        ["Ann", "Ben"].map(|name| admit(&first, &folder, &proxy.address, name, "--retry-for 0s"));
    bot.play_to(20);
    bot.peer.ask_to_save("../../Half way");
    bot.play_until("the save", |bot| bot.has_heard("The game is saved"));
    ann.wait_for("The game is saved as Half way (");
    proxy.cut();
    first.kill();
    let [ann, _] = [ann, ben].map(|it| it.finish().exits(2).says("Any player can host their save").json());
    assert_eq!(files_in(&folder, "Ann/saves").len(), 2);

    std::fs::copy(ann["files"][0].as_str().unwrap(), folder.path("anns.save")).unwrap();
    let (second, address) = host(&folder, "anns.save --players 2 --for 5s");
    let reports =
        agreeing(["Ben", "Ann"].map(|name| join(&folder, &address, name, "")).into_iter().chain([second]));
    let seconds = reports[0]["game_seconds"].as_f64().unwrap() - ann["game_seconds"].as_f64().unwrap();
    assert!(
        (seconds - 5.0).abs() < 1e-6
            && reports[0]["messages"].as_array().unwrap().contains(&"Bot left".into())
    );
}

#[test]
#[cfg(unix)]
fn a_host_that_is_asked_to_stop_has_everyone_save() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(1));
    let (host, address) = host(&folder, "ring.w3x");
    let ann = join(&folder, &address, "Ann", "");
    ann.wait_for("Playing Ring");
    host.wait_for("Playing Ring");
    host.terminate();
    for process in [host, ann] {
        process.finish().exits(0).says("The game is saved");
    }
}
