use std::fs;

use muster_formats::{Files, Map};
use wc3::mpq::{Compression, FileOptions};

use crate::fixtures::*;

const BLOCK_TABLE_KEY: u32 = 0xEC83_B3A3;
const EXISTS: u32 = 0x8000_0000;
const IMPLODED: u32 = 0x100;
const COMPRESSED: u32 = 0x200;

fn open(bytes: Vec<u8>) -> Files {
    Files::from_archive_bytes("odd.w3x", bytes).unwrap()
}

fn bare() -> Vec<u8> {
    map().packed().unwrap().split_off(512)
}

#[track_caller]
fn assert_opens(bytes: Vec<u8>) {
    let map = Map::open(open(bytes)).unwrap();
    assert_eq!((map.info.name.as_str(), map.script().unwrap().bytes), ("Duel", SCRIPT.into()));
}

/// An archive whose one member, `a`, is stored as `stored` and claims the given size and flags.
fn forged(stored: &[u8], size: u32, flags: u32) -> Vec<u8> {
    let mut bytes = pack(false, &[("a", stored, FileOptions::default())]);
    let table = u32::from_le_bytes(bytes[20..24].try_into().unwrap()) as usize;
    for (index, word) in encrypt([32, stored.len() as u32, size, EXISTS | flags]).into_iter().enumerate() {
        patch(&mut bytes, table + index * 4, word);
    }
    bytes
}

/// The format's cipher, as it applies to a block table of one entry.
fn encrypt(entry: [u32; 4]) -> [u32; 4] {
    let halves: Vec<u32> = std::iter::successors(Some(0x10_0001), |seed| Some((seed * 125 + 3) % 0x2A_AAAB))
        .skip(1)
        .take(256 * 10)
        .map(|seed| seed & 0xFFFF)
        .collect();
    let (mut key, mut state) = (BLOCK_TABLE_KEY, 0xEEEE_EEEEu32);
    entry.map(|plain| {
        let at = (key & 0xFF) as usize * 10 + 8;
        state = state.wrapping_add(halves[at] << 16 | halves[at + 1]);
        let cipher = plain ^ key.wrapping_add(state);
        key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
        state = state.wrapping_mul(33).wrapping_add(plain).wrapping_add(3);
        cipher
    })
}

#[test]
fn opens_with_or_without_a_map_header_or_signature() {
    assert_opens(map().packed().unwrap());
    assert_opens(bare());
    assert_opens([vec![7; 1536], bare()].concat());
    assert_opens([bare(), b"NGIS".to_vec(), vec![9; 256]].concat());
}

#[test]
fn skips_false_headers() {
    let absurd_sizes = words(&[32, 99, 0x00FF_0000, 32, 32, 1 << 27, 1 << 27]);
    let tables_of_noise = words(&[32, 512, 0x0003_0000, 32, 96, 4, 1]);
    for fields in [absurd_sizes, tables_of_noise, vec![0xFF; 28], vec![0; 28]] {
        let mut decoy = [b"MPQ\x1a".to_vec(), fields].concat();
        decoy.resize(1024, 0x5A);
        assert_opens([decoy, bare()].concat());
    }
}

#[test]
fn ignores_nonsense_in_the_header() {
    let (header_size, archive_size, version, block_count) = (4, 8, 12, 28);
    let damage =
        [(header_size, 0x5A41_5053), (archive_size, 7), (version, 0x0003_0001), (block_count, 0x00FF_FFFF)];
    let mut all_at_once = bare();
    for (at, word) in damage.into_iter().chain([(archive_size, u32::MAX), (version, 0x0003_BEEF)]) {
        let mut bytes = bare();
        patch(&mut bytes, at, word);
        assert_opens(bytes);
        patch(&mut all_at_once, at, word);
    }
    assert_opens(all_at_once);
}

#[test]
fn reads_compressed_and_encrypted_members() {
    let text = SCRIPT.repeat(200).into_bytes();
    for compression in [Compression::Stored, Compression::Zlib, Compression::Bzip2] {
        for (encrypted, adjusted_key) in [(false, false), (true, false), (true, true)] {
            let options = FileOptions { compression, encrypted, adjusted_key, ..FileOptions::default() };
            let files = open(pack(false, &[("Scripts\\war3map.j", &text, options)]));
            assert_eq!(files.read("scripts/WAR3MAP.J").unwrap().as_ref(), Some(&text));
        }
    }
}

#[test]
fn reads_pkware_members() {
    // A literal `x`, twenty copies of the last three bytes, and the end code; low bit first.
    let bits = format!("000011110{}1000000011111111", "111110000".repeat(20));
    let byte = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | (bit - b'0'));
    let stream: Vec<u8> = [0, 4].into_iter().chain(bits.as_bytes().chunks(8).map(byte)).collect();
    for (flags, mask) in [(IMPLODED, &[][..]), (COMPRESSED, &[8])] {
        let sector = [mask, &stream].concat();
        let stored = [words(&[8, 8 + sector.len() as u32]), sector].concat();
        assert_eq!(open(forged(&stored, 61, flags)).read("a").unwrap(), Some(vec![b'x'; 61]));
    }
}

#[test]
fn reads_sectors_of_up_to_32_mib() {
    let zlib = FileOptions { compression: Compression::Zlib, ..FileOptions::default() };
    for shift in [7, 12, 16] {
        let mut bytes = pack(false, &[("a", &[1; 4000], zlib)]);
        bytes[14] = shift;
        assert_eq!(open(bytes).read("a").unwrap(), Some(vec![1; 4000]));
    }
}

#[test]
fn prefers_the_neutral_locale_and_falls_back_on_others() {
    let locale = |locale| FileOptions { locale, ..FileOptions::default() };
    let members = [("a", &b"de"[..], locale(0x407)), ("a", b"any", locale(0)), ("b", b"ru", locale(0x419))];
    let files = open(pack(false, &members));
    assert_eq!(files.read("a").unwrap().unwrap(), b"any");
    assert_eq!(files.read("b").unwrap().unwrap(), b"ru");
    assert!(files.contains("b") && !files.contains("c") && !files.contains(""));
}

#[test]
fn lists_members_without_a_useful_listfile() {
    let imports = "\x01\0\0\0\x03\0\0\0\x08a.mdx\0\x0dart\\b.blp\0\x0dgone.blp\0";
    let members = [
        ("(listfile)", "nothing;notes.txt\r\n"),
        ("notes.txt", ""),
        ("war3map.j", SCRIPT),
        ("war3map.imp", imports),
        ("war3mapImported\\a.mdx", "a"),
        ("art\\b.blp", "b"),
        ("secret", "c"),
    ];
    let expected =
        ["(listfile)", "art\\b.blp", "notes.txt", "war3map.imp", "war3map.j", "war3mapImported\\a.mdx"];
    assert_eq!(open(pack_text(&members)).list(), expected);
    assert_eq!(open(pack_text(&members[2..3])).list(), ["war3map.j"]);
}

#[test]
fn refuses_empty_cut_and_foreign_files() {
    let refuse = |bytes: &[u8], cause| {
        assert_refused(Files::from_archive_bytes("x.w3x", bytes.into()), "x.w3x", cause)
    };
    let whole = map().packed().unwrap();
    refuse(b"", "is empty");
    refuse(b"PK\x03\x04 a zip file", "not a Warcraft III map");
    refuse(&whole[..300], "cut short");
    refuse(&whole[..600], "cut short");
    assert_refused(Files::open("no/such.w3x".as_ref()), "such.w3x", "cannot be read");
}

#[test]
fn refuses_what_is_over_the_limits() {
    assert_refused(
        open(forged(b"tiny", (256 << 20) + 1, COMPRESSED)).read("a"),
        "odd.w3x: a",
        "limit of 256 MiB",
    );

    let folder = tempfile::tempdir().unwrap();
    map().write_folder(folder.path()).unwrap();
    let sparse = |name, size| fs::File::create(folder.path().join(name)).unwrap().set_len(size).unwrap();
    sparse("huge.w3x", (1 << 30) + 1);
    sparse("war3map.j", (128 << 20) + 1);
    assert_refused(Files::open(&folder.path().join("huge.w3x")), "huge.w3x", "limit of 1 GiB");
    let map = Map::open(Files::open(folder.path()).unwrap()).unwrap();
    assert_refused(map.files.read("huge.w3x"), "huge.w3x", "limit of 256 MiB");
    assert_refused(map.script(), "war3map.j", "limit of 128 MiB");
}

#[test]
fn a_folder_ignores_case_and_cannot_be_left() {
    let outer = tempfile::tempdir().unwrap();
    let (inner, secret) = (outer.path().join("map"), outer.path().join("secret"));
    map().file("Units\\Notes.TXT", "hi").write_folder(&inner).unwrap();
    fs::write(&secret, "no").unwrap();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&secret, inner.join("link")).unwrap();
        std::os::unix::fs::symlink(outer.path(), inner.join("up")).unwrap();
        assert_refused(Files::open(&inner).unwrap().read("link"), "link", "leads out of the folder");
    }
    let files = Files::open(&inner).unwrap();
    assert_eq!(files.read("UNITS/notes.txt").unwrap().unwrap(), b"hi");
    for path in ["../secret", "units\\..\\..\\secret", "up/secret", secret.to_str().unwrap(), "Units"] {
        assert_eq!(files.read(path), Ok(None), "{path}");
    }
}

#[test]
fn threads_share_one_archive() {
    let files = open(bare());
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(files.read("war3map.j").unwrap().unwrap(), SCRIPT.as_bytes()));
        }
    });
}
