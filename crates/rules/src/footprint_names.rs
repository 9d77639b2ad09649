//! Footprints worked out from the name of a pathing texture, for when the texture is absent.
//!
//! Sizes in a name are exact. The shapes of gates, bridges and other named things are estimates.

use crate::{Blocks, Footprint};

const SOLID: Blocks = Blocks::UNWALKABLE.union(Blocks::BUILD);
const CLEAR: Blocks = Blocks::empty();

#[derive(Clone, Copy)]
enum Shape {
    Filled(Blocks),
    /// Solid, inside an unbuildable margin this many cells wide.
    Margin(u8),
    Round,
    /// Solid for this many cells at the west and east ends.
    Posts(u8),
    /// A solid band this many cells to each side of the diagonal from the south-west.
    Rising(u8),
    /// Likewise from the north-west.
    Falling(u8),
    /// The two ends of `Rising`.
    RisingPosts,
    /// The two ends of `Falling`.
    FallingPosts,
    /// Clear from west to east, between two rails.
    Deck,
}
use Shape::*;

/// By the start of the name, first match first: width, height, shape, and the shape of its `Death` twin.
const NAMED: &[(&str, u16, u16, Shape, Shape)] = &[
    ("gate1path", 20, 4, Filled(SOLID), Posts(4)),
    ("gatelarge1path", 32, 4, Filled(SOLID), Posts(6)),
    ("cavegate1path", 20, 4, Filled(SOLID), Posts(4)),
    ("rounddoor1path", 20, 4, Filled(SOLID), Posts(4)),
    ("rounddoor2path", 20, 4, Filled(SOLID), Posts(4)),
    ("gate2path", 16, 16, Rising(3), RisingPosts),
    ("cavegate2path", 16, 16, Falling(3), FallingPosts),
    ("stonewall1path", 10, 2, Filled(SOLID), Filled(CLEAR)),
    ("stonewall2path", 8, 8, Rising(1), Filled(CLEAR)),
    ("stonewall3path", 2, 10, Filled(SOLID), Filled(CLEAR)),
    ("stonewall4path", 8, 8, Falling(1), Filled(CLEAR)),
    ("forcewall45", 12, 12, Rising(2), Filled(CLEAR)),
    ("forcewall", 16, 4, Filled(SOLID), Filled(CLEAR)),
    ("citybridgedestroyed", 8, 8, Filled(SOLID), Filled(SOLID)),
    // A diagonal bridge is all deck, which may open a little water but cuts no route.
    ("citybridgesmall45", 20, 20, Filled(CLEAR), Filled(SOLID)),
    ("citybridgesmall135", 20, 20, Filled(CLEAR), Filled(SOLID)),
    ("citybridgelarge45", 28, 28, Filled(CLEAR), Filled(SOLID)),
    ("citybridgelarge135", 28, 28, Filled(CLEAR), Filled(SOLID)),
    ("citybridgeextralarge45", 32, 32, Filled(CLEAR), Filled(SOLID)),
    ("citybridgeextralarge135", 32, 32, Filled(CLEAR), Filled(SOLID)),
    ("citybridgeextraextralarge45", 44, 44, Filled(CLEAR), Filled(SOLID)),
    ("citybridgesmall", 22, 16, Deck, Filled(SOLID)),
    ("citybridgelarge", 32, 16, Deck, Filled(SOLID)),
    ("citybridgeextralarge", 32, 22, Deck, Filled(SOLID)),
    ("citybridgeextraextralarge", 52, 22, Deck, Filled(SOLID)),
    ("treebridge", 32, 10, Deck, Filled(SOLID)),
    ("clifframpstraight", 12, 12, Filled(CLEAR), Filled(CLEAR)),
    ("stonecliff", 12, 12, Filled(CLEAR), Filled(CLEAR)),
    ("nagastairssmall", 8, 8, Filled(CLEAR), Filled(CLEAR)),
    ("throne", 12, 12, Filled(CLEAR), Filled(CLEAR)),
    ("undeadnecropolis", 16, 16, Margin(2), Filled(CLEAR)),
    ("arcaneobservatorypath", 10, 10, Margin(2), Filled(CLEAR)),
    ("waygate", 12, 12, Filled(Blocks::BUILD), Filled(CLEAR)),
    ("darkportal", 24, 24, Filled(Blocks::BUILD), Filled(CLEAR)),
    ("demongatepath", 16, 16, Margin(4), Filled(CLEAR)),
    ("citybuildinglarge", 16, 16, Round, Filled(CLEAR)),
    ("citybuilding", 10, 10, Round, Filled(CLEAR)),
    ("cathedral", 16, 16, Round, Filled(CLEAR)),
    ("largerockspire", 8, 8, Round, Filled(CLEAR)),
    ("cityarch45", 12, 12, RisingPosts, Filled(CLEAR)),
    ("cityarchangle", 12, 12, RisingPosts, Filled(CLEAR)),
    ("cityarch", 14, 2, Posts(2), Filled(CLEAR)),
    ("doublecolumn45", 16, 16, RisingPosts, Filled(CLEAR)),
    ("columnsemicircle", 8, 8, Filled(Blocks::BUILD), Filled(CLEAR)),
    ("fence45", 6, 6, Rising(1), Filled(CLEAR)),
    ("fence135", 6, 6, Falling(1), Filled(CLEAR)),
    ("shortfence135", 4, 4, Falling(1), Filled(CLEAR)),
    ("log45", 8, 8, Rising(1), Filled(CLEAR)),
    ("cave", 8, 8, Filled(SOLID), Filled(CLEAR)),
    ("cliffcollapse", 8, 8, Filled(Blocks::BUILD), Filled(CLEAR)),
];

pub(crate) fn from_name(path: &str) -> Option<Footprint> {
    let name = path.rsplit(['\\', '/']).next()?.split('.').next()?.to_ascii_lowercase();
    let (width, height, shape) = sized(&name).or_else(|| {
        let &(_, width, height, alive, dead) = NAMED.iter().find(|(start, ..)| name.starts_with(start))?;
        Some((width, height, if name.ends_with("death") { dead } else { alive }))
    })?;
    let (columns, rows) = (i32::from(width), i32::from(height));
    let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| shape.at(x, y, columns, rows)));
    Some(Footprint { width, height, cells: cells.collect() })
}

/// Reads a name such as `12x12Simple`.
fn sized(name: &str) -> Option<(u16, u16, Shape)> {
    let (width, rest) = name.split_once('x')?;
    let style = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let side = |digits: &str| digits.parse().ok().filter(|side| (1..=Footprint::MAX_SIDE).contains(side));
    let (width, height) = (side(width)?, side(&rest[..rest.len() - style.len()])?);
    let shape = match style {
        "simple" | "treeoflife" if width.min(height) > 4 => Margin(2),
        "goldmine" => Margin(4),
        "round" | "cross" => Round,
        "unflyable" => Filled(SOLID | Blocks::FLY),
        "cyan" => Filled(Blocks::FLY | Blocks::BUILD),
        "diag0" => Rising(1),
        "diag1" => Falling(1),
        "doublecolumn" => Posts(4),
        "elevatorblockpathdeath" => Filled(CLEAR),
        _ if style.starts_with("unbuildable") => Filled(Blocks::BUILD),
        _ => Filled(SOLID),
    };
    Some((width, height, shape))
}

impl Shape {
    fn at(self, x: i32, y: i32, width: i32, height: i32) -> Blocks {
        let (from_side, from_end) = (x.min(width - 1 - x), y.min(height - 1 - y));
        let solid_if = |is_solid, otherwise| if is_solid { SOLID } else { otherwise };
        match self {
            Filled(blocks) => blocks,
            Margin(margin) => solid_if(from_side.min(from_end) >= margin.into(), Blocks::BUILD),
            Round => solid_if(from_side + from_end >= width / 4, Blocks::BUILD),
            Posts(length) => solid_if(from_side < length.into(), Blocks::BUILD),
            Rising(reach) => solid_if((x - y).abs() <= reach.into(), CLEAR),
            Falling(reach) => Rising(reach).at(x, height - 1 - y, width, height),
            RisingPosts => solid_if((x - y).abs() <= 3 && from_side.max(from_end) < 4, CLEAR),
            FallingPosts => RisingPosts.at(x, height - 1 - y, width, height),
            Deck => solid_if(from_end < 2, CLEAR),
        }
    }
}
