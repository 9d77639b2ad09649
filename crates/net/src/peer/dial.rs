//! A peer's connection, on a thread that answers pings even while the game is busy.

use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::link::Link;
use crate::protocol::{News, Request};
use crate::wire::{self, Fault};
use crate::{address, limits};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const HEARTBEAT: Duration = Duration::from_secs(1);
/// About a minute of turns. Beyond that the host is not read, so it cannot fill the memory.
const MOST_WAITING: usize = 2048;

pub(super) enum Signal {
    Connected(Link),
    News(News),
    /// The last.
    Failed(Fault),
}

/// Connects after `delay`. It stops once the receiver has been dropped.
pub(super) fn dial(address: &str, delay: Duration) -> Receiver<Signal> {
    let ((signals, receiver), address) = (mpsc::sync_channel(MOST_WAITING), address.to_owned());
    // Without a thread the channel is closed, which reads as a failure.
    _ = thread::Builder::new().name("net-read".into()).spawn(move || {
        thread::sleep(delay);
        if let Err(fault) = converse(&address, &signals) {
            _ = signals.send(Signal::Failed(fault));
        }
    });
    receiver
}

fn connect(address: &str) -> Result<TcpStream, Fault> {
    let unknown = |_| Fault::Cut("no such address is known".into());
    let mut result = Err(Fault::Cut("the name has no address".into()));
    for candidate in address::resolve(address).map_err(unknown)? {
        result =
            result.or_else(|_| TcpStream::connect_timeout(&candidate, CONNECT_TIMEOUT).map_err(wire::cut));
    }
    result
}

fn converse(address: &str, signals: &SyncSender<Signal>) -> Result<(), Fault> {
    let (link, mut reader) = Link::open(connect(address)?).map_err(wire::cut)?;
    let (mut signal, mut spoke_at) = (Signal::Connected(link.clone()), Instant::now());
    while signals.send(signal).is_ok() {
        signal = match wire::decode_news(&reader.read(limits::NEWS_BYTES)?)? {
            News::Ping(number) => {
                link.send(&Request::Pong(number));
                Signal::News(News::Ping(number))
            }
            part @ News::MapPart(_) if spoke_at.elapsed() >= HEARTBEAT => {
                link.send(&Request::StillHere);
                spoke_at = Instant::now();
                Signal::News(part)
            }
            // Closing at once lets the host finish, however long this peer takes to read it.
            ending @ News::End(_) => {
                _ = signals.send(Signal::News(ending));
                link.cut();
                break;
            }
            news => Signal::News(news),
        };
    }
    Ok(())
}
