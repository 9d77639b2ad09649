//! MPQ archives, read as leniently as the game reads them.

use std::collections::BTreeSet;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Mutex, MutexGuard, PoisonError};

use wc3::mpq;

use crate::limits;

pub(super) trait Stream: Read + Seek + Send {}
impl<T: Read + Seek + Send> Stream for T {}

type Mpq = mpq::Archive<Box<dyn Stream>>;

/// The locales that the game was released in, in the order in which they stand in for a neutral entry.
/// The game never reads entries in others.
const LOCALES: [u16; 17] = [
    0, 0x409, 0x809, 0x407, 0x40C, 0x40A, 0xC0A, 0x80A, 0x410, 0x405, 0x415, 0x416, 0x419, 0x411, 0x412,
    0x404, 0x804,
];
const HEADER_ALIGNMENT: u64 = 512;

pub(super) struct Archive {
    mpq: Mutex<Mpq>,
    /// The locale and platform pairs that occur, best first.
    variants: Vec<(u16, u16)>,
}

impl Archive {
    pub fn open(mut stream: Box<dyn Stream>) -> Result<Box<Self>, String> {
        let unreadable = |error: io::Error| format!("cannot be read: {error}");
        let length = stream.seek(SeekFrom::End(0)).map_err(unreadable)?;
        if length == 0 {
            return Err("is empty".to_owned());
        }
        let base = find_header(&mut stream, length)?;
        let mpq = mpq::Archive::at(stream, base, options()).map_err(damaged)?;
        let entries = mpq.index().hashes.iter().filter(|entry| entry.is_file() && entry.platform <= 0xFF);
        let mut ranked: BTreeSet<_> = entries
            .filter_map(|entry| {
                Some((entry.platform, LOCALES.iter().position(|&known| known == entry.locale)?))
            })
            .collect();
        ranked.insert((0, 0));
        let variants = ranked.into_iter().map(|(platform, rank)| (LOCALES[rank], platform)).collect();
        Ok(Box::new(Self { mpq: Mutex::new(mpq), variants }))
    }

    fn lock(&self) -> MutexGuard<'_, Mpq> {
        // Every read seeks first, so an interrupted one leaves nothing behind.
        self.mpq.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn contains(&self, path: &str) -> bool {
        let mpq = self.lock();
        self.variants.iter().any(|&(locale, platform)| mpq.index().find(path, locale, platform).is_some())
    }

    /// Reads the best variant that can be read, because protectors add broken ones.
    pub fn read(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>, String> {
        let mut mpq = self.lock();
        let mut first_failure = None;
        for &variant in &self.variants {
            match read_variant(&mut mpq, path, variant, limit) {
                Ok(None) => {}
                Ok(found) => return Ok(found),
                Err(cause) => first_failure = first_failure.or(Some(cause)),
            }
        }
        first_failure.map_or(Ok(None), Err)
    }
}

fn options() -> mpq::ReadOptions {
    mpq::ReadOptions {
        mode: mpq::ReadMode::Permissive,
        // Buffers are no larger than the member, whose size is checked first.
        max_sector_size: u32::MAX,
        max_single_unit_bytes: limits::MEMBER_BYTES as u32,
        ..mpq::ReadOptions::default()
    }
}

/// Finds the first header that leads to any files. The library's own search gives up at a false header
/// with absurd sizes, and settles for one whose tables are noise.
fn find_header(stream: &mut Box<dyn Stream>, length: u64) -> Result<u64, String> {
    const MOST_HEADERS_TRIED: usize = 64;
    let mut failures = Vec::new();
    let mut starts_like_a_map = false;
    let mut empty_archive = None;
    for base in (0..length.saturating_sub(3)).step_by(HEADER_ALIGNMENT as usize) {
        let mut magic = [0; 4];
        stream.seek(SeekFrom::Start(base)).and_then(|_| stream.read_exact(&mut magic)).map_err(damaged)?;
        starts_like_a_map |= base == 0 && &magic == b"HM3W";
        if &magic != b"MPQ\x1a" {
            continue;
        }
        match mpq::Archive::at(&mut *stream, base, options()) {
            Ok(mpq) if mpq.index().hashes.iter().any(|entry| entry.is_file()) => return Ok(base),
            Ok(mpq) => {
                empty_archive = empty_archive.or(mpq.diagnostics().is_empty().then_some(base));
                failures.push(damaged("its index names no files"));
            }
            Err(error) => failures.push(damaged(error)),
        }
        if failures.len() == MOST_HEADERS_TRIED {
            break;
        }
    }
    empty_archive.ok_or_else(|| match failures.pop() {
        Some(cause) => cause,
        None if starts_like_a_map => damaged("no MPQ archive follows the map header"),
        None => "is not a Warcraft III map or archive: it has no MPQ header".to_owned(),
    })
}

fn read_variant(
    mpq: &mut Mpq,
    path: &str,
    variant: (u16, u16),
    limit: u64,
) -> Result<Option<Vec<u8>>, String> {
    let (locale, platform) = variant;
    let index = mpq.index();
    let Some(block) = index.find(path, locale, platform).and_then(|id| index.blocks.get(id as usize)) else {
        return Ok(None);
    };
    let size = block.file_size;
    limits::check_size(size.into(), limit)?;
    let mut entry = match mpq.open_file_with_locale(path, locale, platform) {
        Err(mpq::Error::FileNotFound) => return Ok(None),
        entry => entry.map_err(damaged)?,
    };
    let mut bytes = Vec::with_capacity(size as usize);
    entry.read_to_end(&mut bytes).map_err(damaged)?;
    Ok(Some(bytes))
}

fn damaged(detail: impl std::fmt::Display) -> String {
    format!("is cut short or damaged ({detail})")
}
