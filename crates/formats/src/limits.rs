//! The sizes beyond which input is refused, before anything is allocated for it.

const MIB: u64 = 1 << 20;

/// A packed map. The archives of an install may be larger.
pub const MAP_BYTES: u64 = 1024 * MIB;
/// One file of a map or install, once unpacked.
pub const MEMBER_BYTES: u64 = 256 * MIB;
pub const SCRIPT_BYTES: u64 = 128 * MIB;
/// Tiles along either side of the terrain.
pub const TERRAIN_TILES: u32 = 1024;
/// Pixels along either side of a TGA texture.
pub const TEXTURE_SIDE: u32 = 4096;
/// Files and folders below a folder that is opened as a map or as data.
pub const FOLDER_ENTRIES: usize = 500_000;

/// Returns the cause of the refusal if `size` is over `limit`.
pub(crate) fn check_size(size: u64, limit: u64) -> Result<(), String> {
    if size <= limit {
        return Ok(());
    }
    let mib = limit / MIB;
    let limit = if mib >= 1024 { format!("{} GiB", mib / 1024) } else { format!("{mib} MiB") };
    Err(format!("its {size} bytes are over the limit of {limit}"))
}
