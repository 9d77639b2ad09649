use std::io::Cursor;
use std::time::Duration;

use muster_formats::write::MapBuilder;
use muster_formats::{Corner, Rawcode, Terrain};
use muster_game::{Game, internal};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fixtures::{self, start};

type Rgb = [i32; 3];

struct Picture {
    size: (u32, u32),
    channels: Vec<u8>,
}

impl Picture {
    fn of(map: &MapBuilder) -> Self {
        Self::of_game(&start(map))
    }

    fn of_game(game: &Game) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(game.picture())).read_info().unwrap();
        let mut channels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut channels).unwrap();
        Self { size: reader.info().size(), channels }
    }

    /// The fixture is 4096 units square, so a pixel is 4.
    fn at(&self, x: i32, y: i32) -> Rgb {
        let start = 3 * ((2048 - y) / 4 * 1024 + (x + 2048) / 4) as usize;
        [0, 1, 2].map(|channel| self.channels[start + channel].into())
    }
}

/// Without fog, which would dim the colours.
fn map(main: &str) -> MapBuilder {
    fixtures::map("", &format!("call FogEnable(false)\ncall FogMaskEnable(false)\n{main}"))
}

fn is_red([red, green, blue]: Rgb) -> bool {
    red > green + 100 && red > blue + 100
}

fn is_green([red, green, blue]: Rgb) -> bool {
    green > red + 20 && green > blue + 20
}

fn is_blue([red, green, blue]: Rgb) -> bool {
    blue > red + 60 && blue > green + 30
}

fn is_gold([red, green, blue]: Rgb) -> bool {
    red > 200 && green > 160 && blue < 100
}

fn is_grey([red, green, blue]: Rgb) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) < 35
}

fn brightness(colour: Rgb) -> i32 {
    colour.iter().sum()
}

/// Changes the corners whose world position is `within`.
fn shape(map: &mut MapBuilder, within: impl Fn(i32, i32) -> bool, change: impl Fn(&mut Corner)) {
    for (index, corner) in (0..).zip(&mut map.terrain.corners) {
        if within(index % 33 * 128 - 2048, index / 33 * 128 - 2048) {
            change(corner);
        }
    }
}

fn on_dirt(main: &str) -> Picture {
    let mut map = map(main);
    map.terrain.ground_textures = vec![Rawcode::new(b"Ldrt")];
    Picture::of(&map)
}

#[test]
fn water_lies_in_the_north_west_and_darkens_with_depth() {
    let mut map = map("");
    let flood = |depth: f32| move |corner: &mut Corner| (corner.water, corner.height) = (true, -89.6 - depth);
    shape(&mut map, |x, y| x < -256 && y > 256, flood(40.0));
    shape(&mut map, |x, y| x < -1024 && y > 1024, flood(200.0));
    let picture = Picture::of(&map);
    let (deep, shallow) = (picture.at(-1600, 1600), picture.at(-700, 700));
    assert!(is_blue(deep), "{deep:?}");
    assert!(shallow[2] > shallow[0] + 40 && brightness(shallow) > brightness(deep) + 80, "{shallow:?}");
    for (x, y) in [(1600, 1600), (1600, -1600), (-1600, -1600)] {
        assert!(is_green(picture.at(x, y)), "{x}, {y}");
    }
}

#[test]
fn a_cliff_is_rock_except_at_its_ramp() {
    let mut map = map("");
    shape(&mut map, |x, _| x <= 0, |corner| (corner.cliff_level, corner.height) = (3, 128.0));
    shape(&mut map, |x, y| (0..=256).contains(&x) && (512..=1024).contains(&y), |corner| corner.ramp = true);
    let picture = Picture::of(&map);
    assert!(is_grey(picture.at(64, -768)), "{:?}", picture.at(64, -768));
    for (x, y) in [(64, 768), (-256, -768), (384, -768)] {
        assert!(is_green(picture.at(x, y)), "{x}, {y}: {:?}", picture.at(x, y));
    }
}

#[test]
fn textures_blight_and_the_border_colour_the_ground() {
    let mut map = map("");
    map.terrain.ground_textures = [b"Lgrs", b"Wsnw", b"cOc1", b"?gxx"].map(Rawcode::new).to_vec();
    for (texture, west) in [(1, -1536), (2, -768), (3, 0)] {
        shape(&mut map, |x, y| x >= west && y > 512, |corner| corner.ground_texture = texture);
    }
    shape(&mut map, |x, y| x > 512 && y < -512, |corner| corner.blight = true);
    shape(&mut map, |x, _| x < -1792, |corner| corner.map_edge = true);
    let picture = Picture::of(&map);
    assert!(brightness(picture.at(-1200, 1200)) > 580, "snow");
    assert!(brightness(picture.at(-400, 1200)) < 100, "the abyss");
    assert!(is_green(picture.at(1200, 1200)), "an unknown id that reads like grass");
    let [red, green, blue] = picture.at(1200, -1200);
    assert!(blue > green && red > green, "blight");
    assert!(brightness(picture.at(-1800, 0)) * 4 < brightness(picture.at(-1780, 0)) * 3, "the border");
}

#[test]
fn trees_differ_by_kind_and_leave_stumps() {
    let bare = on_dirt("");
    let picture = on_dirt(
        "call CreateDestructable('LTlt', -1024, 512, 270, 1, 0)
         call CreateDestructable('FTtw', 0, 512, 270, 1, 0)
         call KillDestructable(CreateDestructable('LTlt', 1024, 512, 270, 1, 0))
         call CreateDestructable('YTpb', 0, -512, 270, 1, 0)",
    );
    assert!(is_green(picture.at(-1024, 512)));
    let [red, green, blue] = picture.at(0, 512);
    assert!(red > green && blue + 15 < bare.at(0, 512)[2], "autumn leaves");
    assert!(brightness(picture.at(1024 + 22, 512)) + 100 < brightness(bare.at(1024 + 22, 512)), "bark");
    assert_eq!(picture.at(1024 + 48, 512), bare.at(1024 + 48, 512), "no crown");
    assert_eq!(picture.at(0, -512), bare.at(0, -512), "a pathing blocker is invisible");
}

#[test]
fn units_wear_their_owners_colour() {
    let picture = on_dirt(
        "call CreateUnit(Player(0), 'hfoo', -1024, 1024, 0)
         call CreateUnit(Player(1), 'hfoo', 1024, 512, 0)
         call SetPlayerColor(Player(2), PLAYER_COLOR_GREEN)
         call CreateUnit(Player(2), 'hfoo', 0, -1024, 0)
         call CreateUnit(Player(1), 'hbar', -1024, -1024, 270)
         call CreateUnit(Player(0), 'hgry', 1024, -1024, 90)",
    );
    assert!(is_red(picture.at(-1024, 1024)));
    assert!(is_blue(picture.at(1024, 512)));
    assert!(is_green(picture.at(0, -1024)));
    assert!(is_blue(picture.at(-1024 + 70, -1024)), "a roof is wider than a soldier");
    assert!(is_red(picture.at(1024 + 44, -1024 - 18)), "so is a wing");
}

#[test]
fn heroes_mines_and_items_show_gold() {
    let picture = on_dirt(
        "call CreateUnit(Player(1), 'Hpal', -1024, 0, 0)
         call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 0, 0, 270)
         call CreateItem('phea', 1024, 0)",
    );
    assert!(is_blue(picture.at(-1024, 0)) && is_gold(picture.at(-1024, 54)));
    assert!(is_gold(picture.at(-8, 76)));
    assert!(is_gold(picture.at(1024 - 8, 8)));
}

#[test]
fn the_hidden_leave_no_trace_and_the_dead_a_faint_one() {
    let bare = on_dirt("");
    let unseen = on_dirt(
        "call ShowUnit(CreateUnit(Player(0), 'hfoo', 0, 0, 0), false)
         call RemoveUnit(CreateUnit(Player(0), 'hbar', 512, 0, 0))
         call SetItemVisible(CreateItem('phea', 1024, 0), false)",
    );
    assert!(unseen.channels == bare.channels);
    let corpse = on_dirt("call KillUnit(CreateUnit(Player(0), 'hfoo', 0, 0, 0))");
    assert!(is_red(corpse.at(0, 0)) && !is_red(corpse.at(0, 26)));
}

#[test]
fn a_bridge_hides_the_water_until_it_falls() {
    let mut map = map("call CreateDestructable('LT00', -1024, 0, 0, 1, 0)
         call KillDestructable(CreateDestructable('LT00', 1024, 0, 0, 1, 0))");
    shape(&mut map, |_, _| true, |corner| (corner.water, corner.height) = (true, -300.0));
    let picture = Picture::of(&map);
    let [red, _, blue] = picture.at(-1024, 0);
    assert!(red > blue + 40 && is_blue(picture.at(1024, 0)));
}

#[test]
fn a_missile_is_a_bright_streak() {
    let mut game = start(&map(
        "call IssuePointOrder(CreateUnit(Player(0), 'ocat', -500, 0, 0), \"attackground\", 500, 0)",
    ));
    let half_way =
        |game: &Game| internal::world(game).missiles().first().map(|it| it.position).filter(|at| at.x > 0.0);
    while half_way(&game).is_none() && game.time() < Duration::from_secs(5) {
        game.step().unwrap();
    }
    let at = half_way(&game).unwrap();
    assert!(brightness(Picture::of_game(&game).at(at.x as i32 - 12, at.y as i32)) > 600);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_terrain_fills_1024_pixels_and_keeps_its_proportions(
        width in 1..400_u32,
        height in 1..6_u32,
        pattern in prop::collection::vec(any::<(u8, u8, u8, i8)>(), 1..50),
        texture: u32,
    ) {
        let mut map = map("call CreateUnit(Player(0), 'hbar', 1000000000, 0, 0)
             call CreateDestructable('LTlt', 0, 0, 0, -1000000, 0)",
        );
        map.terrain = Terrain { ground_textures: vec![Rawcode(texture)], ..Terrain::flat(width + 5, height) };
        let corners = map.terrain.corners.iter_mut();
        for (corner, &(flags, level, texture, height)) in corners.zip(pattern.iter().cycle()) {
            (corner.water, corner.ramp, corner.blight) = (flags & 1 != 0, flags & 2 != 0, flags & 4 != 0);
            (corner.cliff_level, corner.ground_texture) = (level % 16, texture % 16);
            corner.height = f32::from(height) * 8.0;
        }
        let rows = (1024.0 * f64::from(height) / f64::from(width + 5)).round() as u32;
        prop_assert_eq!(Picture::of(&map).size, (1024, rows));
    }
}
