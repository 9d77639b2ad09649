//! Why rules could not be loaded.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] muster_formats::Error),
    /// In one of the user's own TOML files.
    #[error("{file}: {source}")]
    Extra { file: String, source: Box<Error> },
    #[error("{file}: {source}")]
    Toml { file: &'static str, source: toml::de::Error },
    /// A TOML entry, such as `unit.hfoo`, has an unknown key, a bad value or a bad base.
    #[error("{file}: [{entry}]: {problem}")]
    Entry { file: &'static str, entry: String, problem: String },
}
