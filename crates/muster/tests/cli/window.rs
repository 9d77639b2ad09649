//! The real window, under Xvfb and driven by xdotool, and the pictures that need a GPU.
//!
//! Without those programs or a Vulkan driver these tests say that they skip, except where `CI` is set.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use muster_client::ModelShot;
use muster_formats::model::{
    Blend, Geoset, Layer, Material, Model, Node, Texture, TextureSource, Track, Vertex,
};
use muster_formats::{Data, Files};

use crate::support::{Folder, finish, main_function};

/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
const WIDTH: usize = 1280;
/// The middle of the Repair button, and a row of pixels in its top edge.
const REPAIR: (usize, usize) = (1140, 636);
const REPAIR_RIM: usize = 611;

const YARD: &str = r#"
globals
    unit farm
endglobals

function TellOrder takes nothing returns nothing
    call BJDebugMsg("order " + OrderId2String(GetIssuedOrderId()))
endfunction

function TellSelection takes nothing returns nothing
    call BJDebugMsg("selected")
endfunction

function TellMended takes nothing returns nothing
    call BJDebugMsg("mended")
endfunction

function TellReady takes nothing returns nothing
    call BJDebugMsg("ready")
endfunction

function On takes playerunitevent what, code tell returns nothing
    local trigger listener = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(listener, Player(0), what, null)
    call TriggerAddAction(listener, tell)
endfunction

function main takes nothing returns nothing
    local trigger mended = CreateTrigger()
    set farm = CreateUnit(Player(0), 'hhou', 0, 256, 270)
    call SetUnitLifePercentBJ(farm, 85)
    call CreateUnit(Player(0), 'hpea', -150, 0, 90)
    call CreateUnit(Player(0), 'hpea', 0, 0, 90)
    call CreateUnit(Player(0), 'hpea', 150, 0, 90)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 500)
    call On(EVENT_PLAYER_UNIT_SELECTED, function TellSelection)
    call On(EVENT_PLAYER_UNIT_ISSUED_ORDER, function TellOrder)
    call On(EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER, function TellOrder)
    call On(EVENT_PLAYER_UNIT_ISSUED_TARGET_ORDER, function TellOrder)
    call TriggerRegisterUnitStateEvent(mended, farm, UNIT_STATE_LIFE, GREATER_THAN_OR_EQUAL, GetUnitState(farm, UNIT_STATE_MAX_LIFE))
    call TriggerAddAction(mended, function TellMended)
    call TimerStart(CreateTimer(), 1, false, function TellReady)
endfunction
"#;

fn skip(lacking: &str) {
    assert!(std::env::var_os("CI").is_none(), "CI must have {lacking}");
    // Not `eprintln`, which the harness would hide.
    _ = writeln!(std::io::stderr(), "skipped: this test needs {lacking}");
}

fn has_gpu() -> bool {
    let finished = Folder::new()
        .file("empty.j", main_function(""))
        .muster("play empty.j --screenshot a.png --size 64x64");
    let lacks_one = finished.stderr.contains("no usable GPU");
    if lacks_one {
        skip("a Vulkan driver");
    }
    !lacks_one
}

/// Ends with the test, pass or fail.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn start(command: &mut Command) -> std::io::Result<(Running, Receiver<String>)> {
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    Ok((Running(child), lines))
}

fn lines_until(lines: &Receiver<String>, last: &str) -> Vec<String> {
    let mut seen = Vec::new();
    while seen.last().is_none_or(|line| line != last) {
        seen.push(lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no `{last}` after {seen:?}")));
    }
    seen
}

/// Whether the Repair button's rim is bright gold on the X server's own screen.
fn repair_glows(folder: &Folder) -> bool {
    let screen = folder.read("Xvfb_screen0");
    // An XWD file: a header, then four bytes for each pixel, blue first.
    let pixels = screen[screen.len() - 4 * WIDTH * 720..].as_chunks::<4>().0;
    let rim = &pixels[REPAIR_RIM * WIDTH + REPAIR.0 - 10..][..20];
    rim.iter().filter(|&&[blue, green, red, _]| red > 240 && green > 190 && blue < 130).count() >= 8
}

#[test]
fn three_workers_are_told_by_mouse_to_repair_by_themselves() {
    let folder = Folder::new().file("yard.j", YARD);
    let mut server = Command::new("Xvfb");
    server
        .args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24", "-fbdir"])
        .arg(folder.path(""));
    let has_xdotool = Command::new("xdotool").arg("version").output().is_ok();
    let Some((_server, numbers)) = start(&mut server).ok().filter(|_| has_xdotool) else {
        return skip("Xvfb and xdotool");
    };
    if !has_gpu() {
        return;
    }
    let display = format!(":{}", numbers.recv_timeout(PATIENCE).unwrap());
    let xdotool = |line: &str| {
        assert!(
            Command::new("xdotool")
                .env("DISPLAY", &display)
                .args(line.split(' '))
                .status()
                .unwrap()
                .success()
        )
    };
    let (_game, lines) = start(folder.command("play yard.j").env("DISPLAY", &display)).unwrap();
    lines_until(&lines, "ready");

    xdotool("mousemove 400 150 mousedown 1 mousemove 880 420 mouseup 1");
    (0..3).for_each(|_| assert_eq!(lines_until(&lines, "selected"), ["selected"]));
    assert!(!repair_glows(&folder));
    xdotool(&format!("mousemove {} {} click 3", REPAIR.0, REPAIR.1));
    let mut orders = lines_until(&lines, "mended");
    orders.sort();
    assert_eq!(orders, [&["mended"][..], &["order repair"; 3], &["order repairon"; 3]].concat());
    let started = Instant::now();
    while !repair_glows(&folder) {
        assert!(started.elapsed() < PATIENCE, "the button does not glow");
        std::thread::sleep(Duration::from_millis(100));
    }
    xdotool("key h");
    assert_eq!(lines_until(&lines, "order holdposition"), ["order holdposition"]);
}

fn pixels(png: Vec<u8>) -> (usize, Vec<[u8; 3]>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut bytes).unwrap().width as usize, bytes.as_chunks().0.to_vec())
}

#[test]
fn a_screenshot_shows_grass_team_colour_and_black_fog_with_no_display() {
    let script = main_function("call CreateUnit(Player(0), 'hhou', -700, 0, 270)");
    let folder = Folder::new().file("farm.j", script);
    if has_gpu() {
        let finished = folder.muster("play farm.j --for 1s --screenshot farm.png").exits(0);
        assert!(!finished.stderr.contains("warning"), "{}", finished.stderr);
        let (width, pixels) = pixels(folder.read("farm.png"));
        let [red, green, blue] = pixels[450 * width + 300];
        assert!(green > red && red > blue, "{:?}", [red, green, blue]);
        assert_eq!(pixels[200 * width + 1250], [0; 3]);
        assert!(
            pixels[..540 * width].iter().filter(|&&[red, green, _]| red > 150 && green < 70).count() > 300
        );
    }
}

#[test]
fn without_a_display_or_a_gpu_it_says_what_to_do() {
    let folder = Folder::new();
    folder.muster("play").exits(2).says("--screenshot");
    let mut command = folder.command("play --screenshot a.png");
    finish(command.env("WGPU_BACKEND", "gl")).exits(2).says("no usable GPU").says("muster run --picture");
}

/// An upright square of team colour, under a layer that has the texture `Skins\Coat.blp`.
fn banner() -> Model {
    let vertex = |(y, z): (f32, f32)| Vertex {
        position: [0.0, 100.0 * y, 100.0 * z].into(),
        normal: [1.0, 0.0, 0.0].into(),
        uv: [y, 1.0 - z].into(),
        colour: [255; 3],
        weights: [255, 0, 0, 0],
        ..Vertex::default()
    };
    let sources = [TextureSource::TeamColour, TextureSource::File("Skins\\Coat.blp".into())];
    let layers = vec![Layer::new(Blend::Opaque, 0), Layer::new(Blend::Alpha, 1)];
    Model {
        textures: sources.map(|source| Texture { source, wraps: [false; 2] }).into(),
        materials: vec![Material { priority: 0, layers }],
        geosets: vec![Geoset {
            vertices: [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(vertex).into(),
            triangles: vec![[0, 1, 2], [0, 2, 3]],
            material: 0,
            colour: Track::constant([1.0; 3].into()),
            alpha: Track::constant(1.0),
        }],
        nodes: vec![Node::new("root", None, Default::default())],
        ..Model::default()
    }
}

#[test]
fn team_colour_shows_where_a_models_texture_is_clear() {
    // Green above, and clear below.
    let header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 32, 0x28];
    let folder = Folder::new().file("coat.tga", [&header[..], &[0, 255, 0, 255], &[0; 4]].concat());
    if has_gpu() {
        let (beside, data) = (Files::open(&folder.path("")).ok(), Data::open(&[]).unwrap());
        let shot = ModelShot { model: banner(), beside, data, sequence: None, size: [100, 100] };
        let (_, pixels) = pixels(shot.png(&mut |_| panic!("nothing is missing")).unwrap());
        let [top, bottom] = [28, 72].map(|row| pixels[100 * row + 50]);
        assert!(top[1] > 150 && top[0] < 60 && bottom[0] > 150 && bottom[1] < 60, "{top:?} {bottom:?}");
    }
}
