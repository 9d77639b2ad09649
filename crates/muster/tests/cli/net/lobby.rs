//! Setting a game up, and getting everyone the same files.

use muster_game::{Difficulty, Inputs, Options, Race};
use muster_net::lobby::{Change, Holder, Standing};
use muster_net::{Host, Hosting, Rules, Speed};

use super::*;

#[test]
fn the_lobby_decides_what_scripts_see() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(5));
    let rules = Rules { speed: Speed::Most, length: Some(Duration::from_secs(1)), ..Rules::default() };
    let (inputs, listen) = (Inputs::from_paths([folder.path("ring.w3x")]), "127.0.0.1:0".into());
    let hosting = Hosting { inputs, options: Options::default(), listen, rules };
    let (host, peer) = Host::open(hosting, Bot::guest(&folder, "", "Own")).unwrap();
    let (mut own, address) = (Bot::of(peer), host.addresses()[0].to_string());
    let guest = join(&folder, &address, "Own", "--race undead --team 5");
    own.wait("the guest", |own| own.lobby().members.len() == 2 && own.lobby().obstacle().is_none());
    let changes = [
        Change::Sit(4),
        Change::Race(4, Some(Race::Orc)),
        Change::Race(1, Some(Race::Orc)),
        Change::Hold(2, Holder::Computer),
        Change::Difficulty(2, Difficulty::Hard),
        Change::Race(2, Some(Race::NightElf)),
        Change::Start,
    ];
    changes.into_iter().for_each(|change| own.peer.change(change));
    let hash = own.finish();
    let seen = [
        "0 empty",
        "1 Own (2) race 3 team 4",
        "2 computer 2 race 4 team 2",
        "3 empty",
        "4 Own race 2 team 4",
    ];
    assert_eq!(own.messages, seen);
    let report = guest.finish().exits(0).json();
    assert_eq!((&report["hash"], &report["messages"]), (&hash.into(), &seen.to_vec().into()));
}

#[test]
fn a_map_is_sent_once_and_a_folder_comes_as_one_file() {
    let art = Vec::from_iter((0..3_000_000_u32).map(|place| (place % 251) as u8));
    let (folder, map) = (Folder::new(), maps::telling(3).file("art\\big.blp", art));
    map.write_folder(&folder.path("ring")).unwrap();
    let folder = folder.file("ring/.secret", "for the maker's eyes");
    let written = |name: &str| {
        std::fs::metadata(folder.path(&format!("Ann/downloads/{name}"))).unwrap().modified().unwrap()
    };
    let rounds = [0, 1].map(|_| {
        let (host, address) =
            host(&folder, "ring --players 2 --for 1s --computers --difficulty easy --races orc");
        let ann = admit(&host, &folder, &address, "Ann", "");
        let reports = agreeing([join(&folder, &address, "Ben", "--map ../ring"), ann, host]);
        assert_eq!(reports[0]["messages"][2], "2 computer 0 race 2 team 2");
        let [name] = files_in(&folder, "Ann/downloads").try_into().unwrap();
        (written(&name), name)
    });
    assert_eq!(rounds[0], rounds[1]);
    assert_eq!(files_in(&folder, "Ben/downloads"), [""; 0]);
    let files = muster_formats::Files::open(&folder.path(&format!("Ann/downloads/{}", rounds[0].1))).unwrap();
    assert!(files.contains("art\\big.blp") && !files.contains(".secret"));
}

#[test]
fn other_data_is_explained_and_the_stand_in_set_is_offered_to_all() {
    let table = |fields: &str| format!("[hfoo]\n{fields}\n");
    let folder = Folder::new()
        .map("ring.w3x", &maps::local(2))
        .file("tough/Units/HumanUnitFunc.txt", table("Builds=hhou"))
        .file("french/Units/HumanUnitFunc.txt", table("Builds=hhou\nArt=Other.blp"))
        .file("french/Units/HumanUnitStrings.txt", table("Tip=Former un fantassin\nHotkey=A"));
    let (host, address) = host(&folder, "ring.w3x --for 11s --data tough");
    join(&folder, &address, "Ann", "")
        .finish()
        .exits(2)
        .says("your game data is not the same")
        .says("--stand-in");

    let mut guest = Bot::guest(&folder, &address, "Bot");
    guest.data = vec![folder.path("french")];
    let mut bot = Bot::of(muster_net::Peer::join(guest));
    bot.wait("a match", |bot| bot.lobby().members.iter().all(|member| member.standing == Standing::Matched));
    bot.peer.change(Change::Ready(true));
    let ann = join(&folder, &address, "Ann", "--stand-in");
    bot.wait("the offer", |bot| bot.lobby().members.iter().any(|member| member.accepts_stand_in));
    assert_eq!(bot.lobby().obstacle().unwrap(), "Ann has other game data than the host.");
    bot.peer.change(Change::AcceptStandIn);
    let hash = bot.finish();
    assert!(bot.has_heard("stand-in set"));
    assert_eq!(agreeing([host, ann])[0]["hash"], hash);
}
