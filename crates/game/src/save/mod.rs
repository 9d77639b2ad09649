//! Writing a game to a file, and carrying on from one.

mod container;
mod guard;
mod origin;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

pub use container::is_save;
pub(crate) use guard::Guard;
pub use origin::Origin;
pub(crate) use origin::{Provenance, map_members};

use crate::game::with_deep_stack;

use crate::{Error, Game, Options};

impl Game {
    /// Writes everything, sleeping threads included. If it fails, a file that was there is left whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        self.guard.iter().try_for_each(Guard::check)?;
        let origin = self.provenance.describe(self.time())?;
        let written = write_atomically(path, |file| container::write(file, &origin, &self.state));
        written.map_err(|error| Error::input(path.display(), format_args!("cannot be written: {error}")))
    }

    /// Carries on from a save. Its map and data must be as they were.
    ///
    /// The map is looked for where it was and then beside the save, and the data where it was unless `data`
    /// says where it is now. Of `options`, only `reload_every` applies: the save has the rest.
    pub fn resume(path: impl AsRef<Path>, data: &[PathBuf], options: &Options) -> Result<Self, Error> {
        let path = path.as_ref();
        let refused = |cause| Error::input(path.display(), cause);
        let body = container::Body::read(path).map_err(refused)?;
        let origin = body.origin().map_err(refused)?;
        let (provenance, rules) = origin.reopen(path, data).map_err(refused)?;
        let mut guard = Guard::new(path.display());
        let state = guard.run(|| with_deep_stack(|| body.state(rules)))?.map_err(refused)?;
        let mut game = Self::from_state(Arc::new(provenance), state, options);
        game.guard = Some(guard);
        Ok(game)
    }
}

/// What a save says about itself, without its map or data.
pub fn describe_save(path: &Path) -> Result<(u32, Origin), Error> {
    let described = container::Body::read(path).and_then(|body| Ok((body.version, body.origin()?)));
    described.map_err(|cause| Error::input(path.display(), cause))
}

fn write_atomically(path: &Path, write: impl FnOnce(&mut fs::File) -> io::Result<()>) -> io::Result<()> {
    // Renaming over a link or a device would replace that, and not write through it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |path: &Path| fs::File::create_new(path);
    let mut temporary = tempfile::Builder::new().prefix(".muster-").make_in(folder, create)?;
    write(temporary.as_file_mut())?;
    temporary.flush()?;
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    Ok(())
}
