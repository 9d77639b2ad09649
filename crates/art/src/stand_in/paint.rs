//! Colours by name.

use glam::{Vec3, Vec4};

use super::library::{Design, Library, MAX_DEPTH, Named, find};

/// sRGB from 0 to 1, and then the share of the team's colour.
pub(super) type Colour = Vec4;

/// For wide surfaces, on which a pure colour would glare.
const FADED_TEAM: Colour = Vec4::new(0.95, 0.93, 0.9, 0.87);

/// The names that one model knows: its own paint, then its palette, then the common palette.
pub(super) struct Paints<'a>(Vec<&'a Named<String>>);

impl<'a> Paints<'a> {
    pub fn of(library: &'a Library, design: &'a Design) -> Result<Self, String> {
        let mut tables = vec![&design.paint];
        for palette in design.palette.as_deref().into_iter().chain(["common"]) {
            tables.push(find(&library.palette, "palette", palette)?);
        }
        Ok(Self(tables))
    }

    /// Reads `#rrggbb`, `team`, `faded_team` or a name, with `*0.8` after it for a shade. `given` is what a part was handed.
    pub fn colour(&self, mut text: &'a str, given: Option<Colour>) -> Result<Colour, String> {
        let mut shade = 1.0;
        for _ in 0..MAX_DEPTH {
            if let Some((name, factor)) = text.split_once('*') {
                shade *= factor.parse::<f32>().map_err(|_| format!("`{factor}` is not a number"))?;
                text = name;
            }
            let colour = match (text, given) {
                ("team", _) => Vec4::ONE,
                ("faded_team", _) => FADED_TEAM,
                ("given", Some(colour)) => colour,
                _ if text.starts_with('#') => {
                    hex(&text[1..]).ok_or_else(|| format!("`{text}` is not #rrggbb"))?
                }
                _ => {
                    let meaning = self.0.iter().find_map(|table| table.get(text));
                    text = meaning.ok_or_else(|| format!("there is no colour `{text}`"))?;
                    continue;
                }
            };
            return Ok(colour * Vec3::splat(shade).extend(1.0));
        }
        Err(format!("the colour `{text}` refers to itself"))
    }
}

fn hex(digits: &str) -> Option<Colour> {
    let [_, channels @ ..] =
        u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6)?.to_be_bytes();
    Some((Vec3::from(channels.map(f32::from)) / 255.0).extend(0.0))
}
