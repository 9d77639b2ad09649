//! A host that the test plays, which need not keep to the protocol.

use std::io::Write;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use muster_net::lobby::MemberId;
use muster_net::protocol::*;
use muster_net::wire::frame;
use muster_net::{Guest, Home, Peer, Phase};
use tempfile::TempDir;

/// Gives what the peer says in the end, and a folder that holds its home, three levels down.
fn meet(bytes: &[u8]) -> (String, TempDir) {
    let (listener, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), TempDir::new().unwrap());
    let home = Home(folder.path().join("a/b/home"));
    let mut peer = Peer::join(Guest::new(listener.local_addr().unwrap().to_string(), "Ann", home));
    let (mut stream, started) = (listener.accept().unwrap().0, Instant::now());
    stream.write_all(bytes).unwrap();
    while peer.phase() != Phase::Ended {
        assert!(started.elapsed() < Duration::from_secs(120));
        peer.poll(Duration::from_millis(10));
    }
    (peer.conclude(None).text, folder)
}

fn greeting(version: u32) -> Vec<u8> {
    let (hosting, challenge) = (Random([1; 32]), Random([2; 32]));
    frame(&News::Greeting(Greeting { version, release: RELEASE.into(), hosting, challenge }))
}

fn offering(map: Offer, then: &[News]) -> Vec<u8> {
    let welcome = News::Welcome { ticket: Ticket { member: MemberId(1), token: Random([3; 32]) }, map };
    [greeting(VERSION), frame(&welcome), then.iter().flat_map(frame).collect()].concat()
}

fn file(name: &str, contents: &[u8]) -> Offer {
    Offer::File {
        name: name.into(),
        bytes: contents.len() as u64,
        digest: Digest::new(blake3::hash(contents).into()),
    }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] });
    files.filter(|path| !path.parent().unwrap().ends_with("rejoining")).collect()
}

#[test]
fn a_received_map_cannot_choose_its_path() {
    for name in ["../../evil.exe", "..\\..\\evil", "..", "", "con.w3x", "a/../../b\0", &"x".repeat(5000)] {
        let then = [News::MapPart(b"map".to_vec().into()), News::End(Ending::HostLeft)];
        let (_, folder) = meet(&offering(file(name, b"map"), &then));
        let [path] = files_under(folder.path()).try_into().unwrap();
        assert_eq!(path.parent().unwrap(), folder.path().join("a/b/home/downloads"));
        assert_eq!(path.extension().unwrap(), "w3x");
    }
}

#[test]
fn a_map_that_is_not_as_offered_is_not_kept() {
    for sent in ["pam", "map and more"] {
        let (text, folder) =
            meet(&offering(file("a.w3x", b"map"), &[News::MapPart(sent.as_bytes().to_vec().into())]));
        assert!(text.ends_with("sent a map that is not the one that it offered"), "{text}");
        assert_eq!(files_under(folder.path()), Vec::<PathBuf>::new());
    }
}

#[test]
fn what_no_host_would_send_is_named() {
    let huge = Offer::File { name: String::new(), bytes: u64::MAX, digest: Digest::new([0; 32]) };
    for (bytes, expected) in [
        (b"HTTP/1.1 400 Bad Request\r\n".to_vec(), "is not a Muster host"),
        (greeting(VERSION + 1), "everyone needs the same one"),
        (offering(huge, &[]), "over the limit of 1 GiB"),
        (offering(Offer::Bundled(Some("/../x".into())), &[]), "names no known map"),
        (offering(Offer::Bundled(None), &[News::Turns(5, Vec::new())]), "turns out of order"),
        ([greeting(VERSION), vec![1, 0, 0, 0, 0xff]].concat(), "the host sent a malformed message"),
    ] {
        let (text, _) = meet(&bytes);
        assert!(text.starts_with("127.0.0.1:") && text.contains(expected), "{text}");
    }
}
