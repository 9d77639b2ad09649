//! What the compiler is given.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// One script file. Its text is bytes, as maps come in many encodings.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: Cow<'static, [u8]>,
    pub origin: Origin,
}

impl Source {
    pub fn library(name: impl Into<String>, text: impl Into<Cow<'static, [u8]>>) -> Self {
        Self { name: name.into(), text: text.into(), origin: Origin::Library }
    }

    pub fn user(name: impl Into<String>, text: impl Into<Cow<'static, [u8]>>) -> Self {
        Self { name: name.into(), text: text.into(), origin: Origin::User }
    }
}

/// Who wrote a source. Where both use a name, each side's code sees its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Origin {
    Library,
    User,
}

#[derive(Default, Clone, Copy, Debug)]
pub struct Options {
    /// Refuses in user sources what the game tolerates but the community's checker does not.
    pub strict: bool,
}
