//! Stands between peers and a host, adds delay, and cuts links.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Default)]
struct Links {
    open: Vec<TcpStream>,
    is_down: bool,
    is_gone: bool,
}

pub struct Proxy {
    pub address: String,
    links: Arc<Mutex<Links>>,
}

impl Proxy {
    /// The delay is for each way.
    pub fn new(host: &str, milliseconds: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self { address: listener.local_addr().unwrap().to_string(), links: Arc::default() };
        let (links, host, delay) =
            (Arc::clone(&proxy.links), host.to_owned(), Duration::from_millis(milliseconds));
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut links = links.lock().unwrap();
                if links.is_gone {
                    return;
                }
                if let Some(Ok(far)) = (!links.is_down).then(|| TcpStream::connect(&host)) {
                    carry(&near, &far, delay);
                    carry(&far, &near, delay);
                    links.open.extend([near, far]);
                }
            }
        });
        proxy
    }

    /// What is on its way is lost, and nobody gets through until [`mend`](Self::mend).
    pub fn cut(&self) {
        let mut links = self.links.lock().unwrap();
        links.is_down = true;
        links.open.drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }

    pub fn mend(&self) {
        self.links.lock().unwrap().is_down = false;
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.cut();
        self.links.lock().unwrap().is_gone = true;
        _ = TcpStream::connect(&self.address);
    }
}

fn carry(from: &TcpStream, to: &TcpStream, delay: Duration) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    _ = to.set_nodelay(true);
    let (line, arrivals) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            _ = line.send((Instant::now() + delay, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        _ = arrivals.iter().try_for_each(|(due, bytes)| {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)
        });
        _ = to.shutdown(Shutdown::Write);
    });
}
