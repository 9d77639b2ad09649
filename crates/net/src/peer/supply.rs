//! Finds or fetches the map, and loads it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use muster_formats::limits::MAP_BYTES;
use muster_game::internal::{lockstep, with_deep_stack};
use muster_game::{Inputs, Scenario, Stage};
use tempfile::NamedTempFile;

use super::Guest;
use crate::protocol::{Digest, Fingerprint, Offer};
use crate::{Error, parcel, store, text};

pub(crate) struct Loaded {
    pub scenario: Scenario,
    pub fingerprint: Fingerprint,
    pub uses_stand_in: bool,
}

/// What a host hands to its own peer.
pub(crate) struct Prepared {
    pub inputs: Inputs,
    pub loaded: Loaded,
    /// The save that is resumed.
    pub save: Option<PathBuf>,
}

struct Download {
    file: NamedTempFile,
    hasher: blake3::Hasher,
    bytes: u64,
    digest: Digest,
    path: PathBuf,
}

#[derive(Default)]
pub(super) struct Supply {
    pub stage: Option<Stage>,
    pub loaded: Option<Loaded>,
    download: Option<Download>,
    loading: Option<Receiver<Result<Loaded, Error>>>,
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::new(path.display(), format_args!("cannot be written: {error}"))
}

impl Supply {
    pub fn ready(stage: Stage, loaded: Loaded) -> Self {
        Self { stage: Some(stage), loaded: Some(loaded), ..Self::default() }
    }

    /// The byte from which the host must send the map, if it must.
    pub fn seek(&mut self, offer: &Offer, guest: &Guest) -> Result<Option<u64>, Error> {
        let refused = |cause| Error::new(&guest.address, cause);
        match (offer, &self.download) {
            _ if self.stage.is_some() => {}
            (_, Some(download)) => return Ok(Some(download.hasher.count())),
            (Offer::Bundled(name), None) => {
                self.stage =
                    Some(parcel::bundled_stage(name.as_deref()).ok_or(refused("names no known map"))?);
            }
            (Offer::File { bytes: 0, .. }, None) => return Err(refused("offers an empty map")),
            (Offer::File { bytes, .. }, None) if *bytes > MAP_BYTES => {
                return Err(refused("offers a map that is over the limit of 1 GiB"));
            }
            (&Offer::File { ref name, bytes, digest }, None) => {
                let ending = format!("-{}.w3x", text::hex(&digest[..8]));
                let stem = text::file_stem(name.rsplit_once('.').map_or(name, |(stem, _)| stem));
                self.stage = find(guest, name, &ending, bytes, digest).map(Stage::Map);
                if self.stage.is_none() {
                    let path = guest.home.downloads().join(stem + &ending);
                    let file = store::temporary_for(&path).map_err(|error| unwritable(&path, &error))?;
                    self.download =
                        Some(Download { file, hasher: blake3::Hasher::new(), bytes, digest, path });
                    return Ok(Some(0));
                }
            }
        }
        Ok(None)
    }

    pub fn receive(&mut self, part: &[u8], host: &str) -> Result<(), Error> {
        let wrong = || Error::new(host, "sent a map that is not the one that it offered");
        let has_room = |it: &&mut Download| it.hasher.count() + part.len() as u64 <= it.bytes;
        let download = self.download.as_mut().filter(has_room).ok_or_else(wrong)?;
        download.file.write_all(part).map_err(|error| unwritable(&download.path, &error))?;
        download.hasher.update(part);
        let Some(done) = self.download.take_if(|it| it.hasher.count() == it.bytes) else { return Ok(()) };
        if done.hasher.finalize() != *done.digest {
            return Err(wrong());
        }
        done.file.persist(&done.path).map_err(|error| unwritable(&done.path, &error.error))?;
        self.stage = Some(Stage::Map(done.path));
        Ok(())
    }

    /// The share of the map that has come, while it is coming.
    pub fn fetched(&self) -> Option<f32> {
        self.download.as_ref().map(|download| download.hasher.count() as f32 / download.bytes as f32)
    }

    /// Loads on another thread, and again if the lobby changes its mind. Says whether something new is loaded.
    pub fn load(&mut self, uses_stand_in: bool, data: &[PathBuf]) -> Result<bool, Error> {
        if let Some(loading) = &self.loading {
            self.loaded = match loading.try_recv() {
                Ok(loaded) => Some(loaded?),
                Err(TryRecvError::Empty) => return Ok(false),
                Err(TryRecvError::Disconnected) => return Err(Error::new("the map", "loading it failed")),
            };
            self.loading = None;
            return Ok(true);
        }
        let is_current = self.loaded.as_ref().is_some_and(|loaded| loaded.uses_stand_in == uses_stand_in);
        if let Some(stage) = self.stage.as_ref().filter(|_| !is_current) {
            let (mut inputs, (sender, receiver)) = (Inputs::new(stage.clone()), mpsc::channel());
            inputs.data = if uses_stand_in { Vec::new() } else { data.to_vec() };
            let load = move || {
                let scenario = Scenario::load(&inputs)?;
                Ok(Loaded { fingerprint: lockstep::fingerprint(&scenario)?, scenario, uses_stand_in })
            };
            _ = thread::Builder::new()
                .name("net-load".into())
                .spawn(move || sender.send(with_deep_stack(load)));
            (self.loaded, self.loading) = (None, Some(receiver));
        }
        Ok(false)
    }
}

/// The host's name for the map is only ever compared with the names of files that are there.
fn find(guest: &Guest, name: &str, ending: &str, bytes: u64, digest: Digest) -> Option<PathBuf> {
    let named = |folder: &Path, test: &dyn Fn(&str) -> bool| -> Vec<PathBuf> {
        store::files_in(folder)
            .filter(|path| path.file_name().is_some_and(|it| test(&it.to_string_lossy())))
            .collect()
    };
    let mut candidates = named(&guest.home.downloads(), &|file| file.ends_with(ending));
    for place in &guest.maps {
        let is_map = place.is_file() || place.join("war3map.w3i").exists();
        candidates.extend(if is_map { vec![place.clone()] } else { named(place, &|file| file == name) });
    }
    candidates.into_iter().find(|path| {
        let may_be = path.metadata().is_ok_and(|facts| facts.is_dir() || facts.len() == bytes);
        may_be && parcel::read(path).is_ok_and(|bytes| parcel::digest(&bytes) == digest)
    })
}
