//! Tickets on disk, so that a peer that has crashed gets its place back.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use super::{Home, files_in, temporary_for};
use crate::protocol::{Random, Ticket};
use crate::{text, wire};

/// It stays locked while its process lives, so that two players on one computer never take each other's.
pub(crate) struct KeptTicket {
    path: PathBuf,
    _lock: File,
}

fn prefix(hosting: &Random) -> String {
    format!("ticket-{}-", text::hex(&hosting.0[..16]))
}

impl KeptTicket {
    pub fn keep(home: &Home, hosting: &Random, name: &str, ticket: &Ticket) -> io::Result<Self> {
        let path = home.rejoining().join(format!("{}{}", prefix(hosting), ticket.member.0));
        let mut file = temporary_for(&path)?;
        file.write_all(&wire::encode(&(name, ticket)))?;
        // Some file systems have no locks, and a ticket is still worth having there.
        _ = file.as_file().try_lock();
        file.as_file().sync_all()?;
        Ok(Self { _lock: file.persist(&path)?, path })
    }

    /// One that no living process holds, and for choice one that was got under this name.
    pub fn find(home: &Home, hosting: &Random, name: &str) -> Option<(Self, Ticket)> {
        let prefix = prefix(hosting);
        let open = |path: PathBuf| {
            path.file_name()?.to_str()?.starts_with(&prefix).then_some(())?;
            let (mut file, mut bytes) = (File::open(&path).ok()?, Vec::new());
            (!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(())?;
            file.read_to_end(&mut bytes).ok()?;
            let (its_name, ticket): (String, Ticket) = wire::decode(&bytes).ok()?;
            Some((its_name != name, Self { path, _lock: file }, ticket))
        };
        let found = files_in(&home.rejoining()).filter_map(open).min_by_key(|(is_other, ..)| *is_other);
        found.map(|(_, kept, ticket)| (kept, ticket))
    }

    pub fn discard(self) {
        let Self { path, _lock } = self;
        drop(_lock);
        _ = fs::remove_file(path);
    }
}
