//! The sending half of a connection. A thread of its own writes, so that a slow reader holds up nobody.

use std::io::{self, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use serde::Serialize;

use crate::limits::{BACKLOG_BYTES, BATCH_BYTES, SILENCE};
use crate::wire;

/// Closing a socket with unread input may destroy what was last written, so the other side gets to close first.
const LINGER: Duration = Duration::from_secs(2);

/// The connection closes when the last clone is dropped, after what was sent has gone out.
#[derive(Clone)]
pub(crate) struct Link {
    stream: Arc<TcpStream>,
    outgoing: mpsc::Sender<Vec<u8>>,
    backlog: Arc<AtomicUsize>,
}

/// The receiving half.
pub(crate) struct Reader {
    stream: io::BufReader<TcpStream>,
    /// Dropping it tells the writer that there is nothing to linger for.
    _is_reading: mpsc::Sender<()>,
}

impl Reader {
    pub fn read(&mut self, limit: usize) -> Result<Vec<u8>, wire::Fault> {
        wire::read(&mut self.stream, limit)
    }

    /// Discards input until the connection closes, though not for ever.
    pub fn drain(self) {
        _ = io::copy(&mut io::Read::take(self.stream, BACKLOG_BYTES as u64), &mut io::sink());
    }
}

impl Link {
    pub fn open(stream: TcpStream) -> io::Result<(Self, Reader)> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(SILENCE))?;
        stream.set_write_timeout(Some(SILENCE))?;
        let ((outgoing, frames), (_is_reading, reading)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
        let reader = Reader { stream: io::BufReader::new(stream.try_clone()?), _is_reading };
        let link = Self { stream: Arc::new(stream), outgoing, backlog: Arc::default() };
        let (stream, backlog) = (Arc::clone(&link.stream), Arc::clone(&link.backlog));
        thread::Builder::new().name("net-write".into()).spawn(move || {
            let written = frames.iter().try_for_each(|frame| {
                (&*stream).write_all(&frame).map(|()| _ = backlog.fetch_sub(frame.len(), Ordering::Relaxed))
            });
            if written.and_then(|()| stream.shutdown(Shutdown::Write)).is_ok() {
                _ = reading.recv_timeout(LINGER);
            }
            _ = stream.shutdown(Shutdown::Both);
        })?;
        Ok((link, reader))
    }

    /// A failure shows up in the reader.
    pub fn send(&self, message: &impl Serialize) {
        let frame = wire::frame(message);
        if self.backlog.fetch_add(frame.len(), Ordering::Relaxed) > BACKLOG_BYTES {
            return self.cut();
        }
        _ = self.outgoing.send(frame);
    }

    /// Whether to send more of something large.
    pub fn has_room(&self) -> bool {
        self.backlog.load(Ordering::Relaxed) < 2 * BATCH_BYTES
    }

    /// At once, losing whatever has not gone out.
    pub fn cut(&self) {
        _ = self.stream.shutdown(Shutdown::Both);
    }
}
