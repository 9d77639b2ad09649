//! Hosting and joining in a window, which opens on the lobby.

use anyhow::{Result, anyhow};
use muster_client::{Error, Settings, Start};
use muster_net::{Guest, Host, Hosting, Peer};

use crate::output::{self, Output};
use crate::{Verdict, play};

/// Fills in what the command line has left open.
fn complete(guest: &mut Guest, has_name: bool) -> Settings {
    let settings = play::user_settings();
    if let Some(name) = settings.player_name.as_ref().filter(|_| !has_name) {
        guest.name.clone_from(name);
    }
    if guest.data.is_empty() {
        guest.data = settings.data();
    }
    guest.maps.extend(settings.map_folder.clone());
    settings
}

fn open(
    start: Start,
    settings: Settings,
    data: Vec<std::path::PathBuf>,
    flag: &str,
    output: &mut Output,
) -> Result<Verdict> {
    match play::open_window(start, settings, data, output) {
        Err(Error::NoDisplay(cause)) => {
            Err(anyhow!("no window can be opened ({cause}). Use {flag} to do without"))
        }
        result => Ok(result.map(|()| Verdict::Done)?),
    }
}

pub fn host(mut hosting: Hosting, mut guest: Guest, has_name: bool, output: &mut Output) -> Result<Verdict> {
    let (given, settings) = (guest.data.clone(), complete(&mut guest, has_name));
    // A save knows where its data was.
    if !crate::run::is_save(&hosting.inputs) {
        hosting.inputs.data.clone_from(&guest.data);
    }
    let (host, peer) = Host::open(hosting, guest)?;
    output::warn(peer.scenario().iter().flat_map(|scenario| scenario.warnings()));
    super::tell_addresses(&host);
    open(Start::Lobby(Box::new(peer), Some(host)), settings, given, "--dedicated", output)
}

pub fn join(mut guest: Guest, has_name: bool, output: &mut Output) -> Result<Verdict> {
    let (given, settings) = (guest.data.clone(), complete(&mut guest, has_name));
    open(Start::Lobby(Box::new(Peer::join(guest)), None), settings, given, "--headless", output)
}
