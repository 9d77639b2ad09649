//! Footprints worked out from the name of a pathing texture, for when the texture is absent.

use crate::{Blocks, Footprint};

const SOLID: Blocks = Blocks::UNWALKABLE.union(Blocks::BUILD);

pub(crate) fn from_name(path: &str) -> Option<Footprint> {
    let name = path.rsplit(['\\', '/']).next()?.split('.').next()?.to_ascii_lowercase();
    let (width, rest) = name.split_once('x')?;
    let style = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let (width, height): (u16, u16) = (width.parse().ok()?, rest[..rest.len() - style.len()].parse().ok()?);
    Some(Footprint { width, height, cells: vec![SOLID; usize::from(width) * usize::from(height)] })
}
