//! The sizes beyond which input is refused, before anything is allocated for it.

const MIB: u64 = 1 << 20;

/// A packed map. The archives of an install may be larger.
pub const MAP_BYTES: u64 = 1024 * MIB;
/// One file of a map or install, once unpacked.
pub const MEMBER_BYTES: u64 = 256 * MIB;
pub const SCRIPT_BYTES: u64 = 128 * MIB;
/// Tiles along either side of the terrain.
pub const TERRAIN_TILES: u32 = 1024;
/// From the world's centre to the terrain's corner, along either axis. Far beyond it, reals cannot tell cells apart.
pub const TERRAIN_OFFSET: f32 = 1e6;
/// Pixels along either side of a texture.
pub const TEXTURE_SIDE: u32 = 4096;
pub const MODEL_BYTES: u64 = 64 * MIB;
/// A model's nodes, geosets, materials or records of any other one kind.
pub const MODEL_RECORDS: usize = 65_535;
pub const MATERIAL_LAYERS: usize = 64;
/// Keys that move a model's textures, counted once for each layer that uses them.
pub const TEXTURE_MOTION_KEYS: u64 = 1_000_000;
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
