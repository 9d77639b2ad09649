//! A game's whole state as plain data.

use std::io::{self, BufWriter, Write};
use std::mem;
use std::sync::Arc;

use muster_rules::Rules;
use muster_script::{Env, Scripts};
use muster_sim::World;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    pub world: World,
    pub scripts: Scripts,
}

impl State {
    pub fn env(&mut self) -> Env<'_> {
        Env { world: &mut self.world, scripts: &mut self.scripts }
    }

    // Not generic, so that the serialisers of all state are compiled once.
    pub fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        let mut buffered = BufWriter::with_capacity(1 << 16, output);
        ciborium::into_writer(self, &mut buffered).map_err(|error| match error {
            ciborium::ser::Error::Io(error) => error,
            ciborium::ser::Error::Value(cause) => io::Error::other(cause),
        })?;
        buffered.flush()
    }

    /// The result needs [`Self::restore`].
    pub fn read(bytes: &mut &[u8]) -> Result<Box<Self>, ciborium::de::Error<io::Error>> {
        ciborium::from_reader(bytes)
    }

    pub fn restore(&mut self, rules: Arc<Rules>) {
        self.world.restore(rules);
        self.scripts.restore();
    }

    pub fn hash(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        self.write(&mut hasher).expect("plain data always serialises, and the hasher takes any write");
        hasher.finalize().to_string()
    }

    /// Replaces the state with what its own bytes say.
    pub fn reload(&mut self) -> Result<(), ciborium::de::Error<std::io::Error>> {
        let mut bytes = Vec::new();
        self.write(&mut bytes)?;
        let mut copy = Self::read(&mut bytes.as_slice())?;
        copy.restore(Arc::clone(&self.world.rules));
        copy.scripts.report = mem::take(&mut self.scripts.report);
        *self = *copy;
        Ok(())
    }
}
