//! Writes map info.

use super::Writer;
use crate::info::{Language, MapInfo, Screen, since};

/// `war3map.w3i`, with the fields that the info's own version has.
pub fn info(info: &MapInfo) -> Vec<u8> {
    let mut out = Writer::default();
    out.words([info.version, info.saves, info.editor_version]);
    if info.version >= since::GAME_VERSION {
        out.words(info.game_version.unwrap_or_default());
    }
    out.text(&info.name).text(&info.author).text(&info.description).text(&info.recommended_players);
    out.reals(info.camera_bounds.into_iter().flatten()).words(info.margins.map(i32::cast_unsigned));
    out.words(info.playable_size).words([info.flags.bits()]).bytes(&[info.tileset]);
    screen(out.words([info.loading_background.cast_unsigned()]), info.version, &info.loading_screen);
    screen(out.words([info.data_choice as u32]), info.version, &info.prologue);
    options(&mut out, info);
    lists(&mut out, info);
    out.0
}

fn screen(out: &mut Writer, version: u32, screen: &Screen) {
    if version >= since::EXPANSION {
        out.text(&screen.model);
    }
    out.text(&screen.text).text(&screen.title).text(&screen.subtitle);
}

fn options(out: &mut Writer, info: &MapInfo) {
    let bgra = |[red, green, blue, alpha]: [u8; 4]| [blue, green, red, alpha];
    if info.version >= since::EXPANSION {
        let fog = info.fog;
        out.words([fog.style]).reals([fog.start, fog.end, fog.density]).bytes(&bgra(fog.colour));
        if info.version >= since::WEATHER {
            out.id(info.weather);
        }
        out.text(&info.sound_environment).bytes(&[info.light_environment]).bytes(&bgra(info.water_tint));
    }
    let words = [
        (since::LANGUAGE, (info.language == Language::Lua).into()),
        (since::REFORGED, info.graphics_modes),
        (since::REFORGED, (!info.reign_of_chaos).into()),
        (since::ZOOM, info.zoom[0]),
        (since::ZOOM, info.zoom[1]),
        (since::MIN_ZOOM, info.zoom[2]),
    ];
    out.words(words.into_iter().filter(|&(since, _)| info.version >= since).map(|(_, word)| word));
}

fn lists(out: &mut Writer, info: &MapInfo) {
    out.list(&info.players, |out, player| {
        out.words([player.number, player.controller as u32, player.race as u32, player.fixed_start.into()]);
        out.text(&player.name).reals(player.start).words(player.ally_priorities);
        if info.version >= since::REFORGED { out.words(player.enemy_priorities) } else { out }
    });
    out.list(&info.forces, |out, force| out.words([force.flags.bits(), force.players]).text(&force.name));
    out.list(&info.upgrades, |out, upgrade| {
        out.words([upgrade.players]).id(upgrade.id).words([upgrade.level, upgrade.availability as u32])
    });
    out.list(&info.unavailable_tech, |out, tech| out.words([tech.players]).id(tech.id));
    out.list(&info.random_groups, |out, group| {
        out.words([group.number]).text(&group.name).list(&group.positions, |out, &kind| out.words([kind]));
        out.list(&group.rows, |out, row| row.ids.iter().fold(out.words([row.percent]), |out, &id| out.id(id)))
    });
    if info.version >= since::ITEM_TABLES {
        out.list(&info.item_tables, |out, table| {
            out.words([table.number]).text(&table.name);
            out.list(&table.sets, |out, set| out.list(set, |out, item| out.words([item.percent]).id(item.id)))
        });
    }
}
