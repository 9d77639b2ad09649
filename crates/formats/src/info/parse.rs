//! Reads map info of every version, keeping whatever precedes a cut.

use super::*;
use crate::reader::Reader;
use crate::{Error, Strings, limits};

const FILE: &str = "war3map.w3i";

impl MapInfo {
    pub fn parse(bytes: &[u8], strings: &Strings, warnings: &mut Vec<String>) -> Result<Self, Error> {
        let mut reader = Reader::new(FILE, bytes);
        let version = reader.u32()?;
        let supported = format!("{} to {} are supported", since::OLDEST, since::NEWEST);
        if version < since::OLDEST {
            return Err(reader.error(format_args!("has version {version}; {supported}")));
        }
        if version > since::NEWEST {
            warnings.push(format!("{FILE}: has version {version}; {supported}, so it is read as the newest"));
        }
        let mut info = Self { version, reign_of_chaos: version < since::EXPANSION, ..Self::default() };
        let mut parser = Parser { reader, strings, version, text_bytes: 0 };
        if let Err(error) = parser.all(&mut info) {
            warnings.push(format!("{error}; what is there is used"));
        }
        Ok(info)
    }
}

struct Parser<'a> {
    reader: Reader<'a>,
    strings: &'a Strings,
    version: u32,
    text_bytes: u64,
}

impl Parser<'_> {
    fn all(&mut self, info: &mut MapInfo) -> Result<(), Error> {
        self.description(info)?;
        self.screens(info)?;
        if self.version >= since::EXPANSION {
            self.environment(info)?;
        }
        self.later_options(info)?;
        self.fill(&mut info.players, Self::player)?;
        self.fill(&mut info.forces, Self::force)?;
        self.fill_optional(&mut info.upgrades, Self::upgrade)?;
        self.fill_optional(&mut info.unavailable_tech, Self::tech)?;
        self.fill_optional(&mut info.random_groups, Self::random_group)?;
        if self.version >= since::ITEM_TABLES {
            self.fill_optional(&mut info.item_tables, Self::item_table)?;
        }
        Ok(())
    }

    fn description(&mut self, info: &mut MapInfo) -> Result<(), Error> {
        [info.saves, info.editor_version] = self.reader.several(Reader::u32)?;
        if self.version >= since::GAME_VERSION {
            info.game_version = Some(self.reader.several(Reader::u32)?);
        }
        for field in [&mut info.name, &mut info.author, &mut info.description, &mut info.recommended_players]
        {
            *field = self.text()?;
        }
        info.camera_bounds = self.reader.several(|reader| reader.several(Reader::f32))?;
        info.margins = self.reader.several(Reader::i32)?;
        info.playable_size = self.reader.several(Reader::u32)?;
        info.flags = MapFlags::from_bits_retain(self.reader.u32()?);
        info.tileset = self.reader.u8()?;
        Ok(())
    }

    fn screens(&mut self, info: &mut MapInfo) -> Result<(), Error> {
        info.loading_background = self.reader.i32()?;
        info.loading_screen = self.screen()?;
        // Reign of Chaos keeps the number of its prologue screen here.
        info.data_choice = match (self.version >= since::EXPANSION, self.reader.u32()?) {
            (true, 1) => DataChoice::Custom,
            (true, 2) => DataChoice::Melee,
            _ => DataChoice::ByMeleeFlag,
        };
        info.prologue = self.screen()?;
        Ok(())
    }

    fn screen(&mut self) -> Result<Screen, Error> {
        let model = if self.version >= since::EXPANSION { self.text()? } else { String::new() };
        Ok(Screen { model, text: self.text()?, title: self.text()?, subtitle: self.text()? })
    }

    fn environment(&mut self, info: &mut MapInfo) -> Result<(), Error> {
        let style = self.reader.u32()?;
        let [start, end, density] = self.reader.several(Reader::f32)?;
        info.fog = Fog { style, start, end, density, colour: self.colour()? };
        if self.version >= since::WEATHER {
            info.weather = self.reader.rawcode()?;
        }
        info.sound_environment = self.text()?;
        info.light_environment = self.reader.u8()?;
        info.water_tint = self.colour()?;
        Ok(())
    }

    fn later_options(&mut self, info: &mut MapInfo) -> Result<(), Error> {
        if self.version >= since::LANGUAGE && self.reader.u32()? == 1 {
            info.language = Language::Lua;
        }
        if self.version >= since::REFORGED {
            info.graphics_modes = self.reader.u32()?;
            info.reign_of_chaos = self.reader.u32()? == 0;
        }
        if self.version >= since::ZOOM {
            [info.zoom[0], info.zoom[1]] = self.reader.several(Reader::u32)?;
        }
        if self.version >= since::MIN_ZOOM {
            info.zoom[2] = self.reader.u32()?;
        }
        Ok(())
    }

    fn player(&mut self) -> Result<Player, Error> {
        let [number, controller, race, flags] = self.reader.several(Reader::u32)?;
        Ok(Player {
            number,
            controller: match controller {
                1 => Controller::User,
                2 => Controller::Computer,
                3 => Controller::Neutral,
                4 => Controller::Rescuable,
                _ => Controller::None,
            },
            race: match race {
                1 => Race::Human,
                2 => Race::Orc,
                3 => Race::Undead,
                4 => Race::NightElf,
                _ => Race::Selectable,
            },
            fixed_start: flags & 1 != 0,
            name: self.text()?,
            start: self.reader.several(Reader::f32)?,
            ally_priorities: self.reader.several(Reader::u32)?,
            enemy_priorities: match self.version {
                since::REFORGED.. => self.reader.several(Reader::u32)?,
                _ => [0; 2],
            },
        })
    }

    fn force(&mut self) -> Result<Force, Error> {
        let [flags, players] = self.reader.several(Reader::u32)?;
        Ok(Force { flags: ForceFlags::from_bits_retain(flags), players, name: self.text()? })
    }

    fn upgrade(&mut self) -> Result<UpgradeAvailability, Error> {
        Ok(UpgradeAvailability {
            players: self.reader.u32()?,
            id: self.reader.rawcode()?,
            level: self.reader.u32()?,
            availability: match self.reader.u32()? {
                0 => Availability::Unavailable,
                2 => Availability::Researched,
                _ => Availability::Available,
            },
        })
    }

    fn tech(&mut self) -> Result<UnavailableTech, Error> {
        Ok(UnavailableTech { players: self.reader.u32()?, id: self.reader.rawcode()? })
    }

    fn random_group(&mut self) -> Result<RandomGroup, Error> {
        let (number, name, positions) = (self.reader.u32()?, self.text()?, self.reader.list(Reader::u32)?);
        let rows = self.reader.list(|reader| {
            let percent = reader.u32()?;
            Ok(RandomRow {
                percent,
                ids: positions.iter().map(|_| reader.rawcode()).collect::<Result<_, _>>()?,
            })
        })?;
        Ok(RandomGroup { number, name, positions, rows })
    }

    fn item_table(&mut self) -> Result<ItemTable, Error> {
        let chance = |reader: &mut Reader| Ok(Chance { percent: reader.u32()?, id: reader.rawcode()? });
        let (number, name) = (self.reader.u32()?, self.text()?);
        Ok(ItemTable { number, name, sets: self.reader.list(|reader| reader.list(chance))? })
    }

    /// Reads a counted list, keeping the items before a cut.
    fn fill<T>(&mut self, list: &mut Vec<T>, item: fn(&mut Self) -> Result<T, Error>) -> Result<(), Error> {
        for _ in 0..self.reader.u32()? {
            list.push(item(self)?);
        }
        Ok(())
    }

    /// Only the editor needs the last lists, so optimisers drop them, often leaving one 0xFF.
    fn fill_optional<T>(
        &mut self,
        list: &mut Vec<T>,
        item: fn(&mut Self) -> Result<T, Error>,
    ) -> Result<(), Error> {
        if matches!(self.reader.rest(), [] | [0xFF]) { Ok(()) } else { self.fill(list, item) }
    }

    fn text(&mut self) -> Result<String, Error> {
        let reference = self.reader.string()?;
        // A small file could name one huge text a million times.
        self.text_bytes += self.strings.resolve(reference).len() as u64;
        limits::check_size(self.text_bytes, limits::MEMBER_BYTES)
            .map_err(|cause| self.reader.error(cause))?;
        Ok(self.strings.text(reference))
    }

    fn colour(&mut self) -> Result<[u8; 4], Error> {
        self.reader.array().map(|[blue, green, red, alpha]| [red, green, blue, alpha])
    }
}
