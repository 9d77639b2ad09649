//! Tickets on disk, so that a peer that has crashed gets its place back.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use super::{files_in, temporary_for};
use crate::protocol::{Random, Ticket};
use crate::{Guest, text, wire};

/// It stays locked while its process lives, so that two players on one computer never take each other's.
pub(crate) struct KeptTicket {
    path: PathBuf,
    _lock: File,
}

fn prefix(hosting: &Random) -> String {
    format!("ticket-{}-", text::hex(&hosting.0[..16]))
}

impl KeptTicket {
    pub fn keep(guest: &Guest, hosting: &Random, ticket: &Ticket) -> io::Result<Self> {
        let path = guest.home.rejoining().join(format!("{}{}", prefix(hosting), ticket.member.0));
        let mut file = temporary_for(&path)?;
        file.write_all(&wire::encode(&(&guest.name, guest.observes, ticket)))?;
        // Some file systems have no locks, and a ticket is still worth having there.
        _ = file.as_file().try_lock();
        file.as_file().sync_all()?;
        Ok(Self { _lock: file.persist(&path)?, path })
    }

    /// One that no living process holds, and that was got in the same name and role.
    pub fn find(guest: &Guest, hosting: &Random) -> Option<(Self, Ticket)> {
        let prefix = prefix(hosting);
        let open = |path: PathBuf| {
            path.file_name()?.to_str()?.starts_with(&prefix).then_some(())?;
            let (mut file, mut bytes) = (File::open(&path).ok()?, Vec::new());
            (!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(())?;
            file.read_to_end(&mut bytes).ok()?;
            let (name, observes, ticket): (String, bool, Ticket) = wire::decode(&bytes).ok()?;
            (name == guest.name && observes == guest.observes).then_some((Self { path, _lock: file }, ticket))
        };
        files_in(&guest.home.rejoining()).find_map(open)
    }

    pub fn discard(self) {
        let Self { path, _lock } = self;
        drop(_lock);
        _ = fs::remove_file(path);
    }
}
