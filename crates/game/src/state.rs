//! A game's whole state as plain data.

use std::io::{BufWriter, Write};
use std::mem;
use std::sync::Arc;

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

    fn write(&self, output: impl Write) {
        ciborium::into_writer(self, output).expect("plain data always serialises into memory");
    }

    pub fn hash(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        // The hasher is fastest on whole chunks, and CBOR comes a few bytes at a time.
        self.write(BufWriter::with_capacity(1 << 16, &mut hasher));
        hasher.finalize().to_string()
    }

    /// Replaces the state with what its own bytes say.
    pub fn reload(&mut self) -> Result<(), ciborium::de::Error<std::io::Error>> {
        let mut bytes = Vec::new();
        self.write(&mut bytes);
        let mut copy: Self = ciborium::from_reader(bytes.as_slice())?;
        copy.world.restore(Arc::clone(&self.world.rules));
        copy.scripts.restore();
        copy.scripts.report = mem::take(&mut self.scripts.report);
        *self = copy;
        Ok(())
    }
}
