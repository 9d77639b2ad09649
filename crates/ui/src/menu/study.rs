//! Reads a map for the menu: first what is quick to find, then what takes running it.

use std::io::Cursor;
use std::path::PathBuf;

use egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};
use muster_formats::info::MapFlags;
use muster_formats::{Map, texture};
use muster_game::internal::{self, Opened, Seat};
use muster_game::{Game, Inputs, Options, Scenario, Stage, Unmodelled};

use super::job::Job;

const PREVIEWS: [&str; 6] = [
    "war3mapPreview.tga",
    "war3mapPreview.blp",
    "war3mapPreview.dds",
    "war3mapMap.blp",
    "war3mapMap.tga",
    "war3mapMap.dds",
];
/// Twice the size at which a preview is shown.
const LONGEST_SIDE: usize = 512;

pub struct Cover {
    pub title: String,
    pub author: String,
    pub description: String,
    pub suggested_players: String,
    pub size: [u32; 2],
    pub is_melee: bool,
    preview: Option<ColorImage>,
}

pub struct Trial {
    pub seats: Vec<Seat>,
    pub unmodelled: Unmodelled,
    /// What was wrong with the map or the data, and faults in its script while it started.
    pub warnings: Vec<String>,
    picture: Option<ColorImage>,
}

pub struct Study {
    pub inputs: Inputs,
    pub cover: Job<Cover>,
    pub trial: Option<Job<Trial>>,
    pub preview: Option<TextureHandle>,
}

impl Study {
    pub fn start(stage: Stage, data: &[PathBuf]) -> Self {
        let inputs = inputs(stage, data);
        Self { cover: Cover::read(inputs.clone()), inputs, trial: None, preview: None }
    }

    pub fn advance(&mut self, ctx: &Context) {
        let Some(Ok(cover)) = self.cover.poll(ctx) else { return };
        let trial = self.trial.get_or_insert_with(|| {
            let (inputs, draws) = (self.inputs.clone(), cover.preview.is_none());
            Job::start(move || try_out(&inputs, draws).map_err(|error| error.to_string()))
        });
        trial.poll(ctx);
        if self.preview.is_none() {
            let image = cover.preview.as_ref().or_else(|| trial.value()?.picture.as_ref());
            self.preview =
                image.map(|image| ctx.load_texture("preview", image.clone(), TextureOptions::LINEAR));
        }
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()?.value()
    }

    /// Why the map cannot be played.
    pub fn problem(&self) -> Option<&String> {
        self.cover.result()?.as_ref().err().or_else(|| self.trial.as_ref()?.result()?.as_ref().err())
    }

    pub fn is_busy(&self) -> bool {
        self.trial().is_none() && self.problem().is_none()
    }
}

pub fn inputs(stage: Stage, data: &[PathBuf]) -> Inputs {
    let mut inputs = Inputs::new(stage);
    inputs.data = data.to_vec();
    inputs
}

impl Cover {
    pub fn read(inputs: Inputs) -> Job<Self> {
        Job::start(move || {
            let map =
                Opened::new(&inputs).map_err(|error| error.to_string())?.map.ok_or("it is not a map")?;
            let (preview, info) = (own_preview(&map), map.info);
            Ok(Self {
                title: readable(info.name),
                author: readable(info.author),
                description: readable(info.description),
                suggested_players: readable(info.recommended_players),
                size: info.playable_size,
                is_melee: info.flags.contains(MapFlags::MELEE),
                preview,
            })
        })
    }
}

/// A reference to a string that the map lacks means nothing to a player.
fn readable(text: String) -> String {
    if text.starts_with("TRIGSTR_") { String::new() } else { text }
}

fn own_preview(map: &Map) -> Option<ColorImage> {
    PREVIEWS.into_iter().find_map(|file| {
        let image = texture::decode(file, &map.files.read(file).ok()??).ok()?;
        thumbnail([image.width as usize, image.height as usize], image.pixels.as_flattened(), 4)
    })
}

fn try_out(inputs: &Inputs, draws: bool) -> Result<Trial, muster_game::Error> {
    let scenario = Scenario::load(inputs)?;
    let mut game = Game::start(&scenario, &Options::default())?;
    let faults =
        game.summary().faults.into_iter().map(|fault| format!("Its script faults as it starts: {fault}"));
    let warnings = scenario.warnings().iter().cloned().chain(faults).collect();
    internal::with_env(&mut game, |env| {
        (env.world.vision.is_fog_off, env.world.vision.is_mask_off) = (true, true)
    })?;
    Ok(Trial {
        seats: internal::seats(&scenario)?,
        unmodelled: internal::survey(&scenario, &game),
        warnings,
        picture: draws.then(|| decode_png(&game.picture())).flatten(),
    })
}

fn decode_png(bytes: &[u8]) -> Option<ColorImage> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let mut samples = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut samples).ok()?;
    thumbnail([frame.width as usize, frame.height as usize], &samples, frame.color_type.samples())
}

/// Averages blocks of pixels. Alpha is dropped, since many previews leave it at zero.
fn thumbnail([width, height]: [usize; 2], samples: &[u8], channels: usize) -> Option<ColorImage> {
    let block = width.max(height).div_ceil(LONGEST_SIDE).max(1);
    let size = [width / block, height / block];
    if size.contains(&0) || channels < 3 || samples.len() < width * height * channels {
        return None;
    }
    let pixel = |index: usize| {
        let corner = index / size[0] * block * width + index % size[0] * block;
        let [red, green, blue] = [0, 1, 2].map(|channel| {
            let places = (0..block * block).map(|at| corner + at / block * width + at % block);
            (places.map(|place| usize::from(samples[place * channels + channel])).sum::<usize>()
                / (block * block)) as u8
        });
        Color32::from_rgb(red, green, blue)
    };
    Some(ColorImage::new(size, (0..size[0] * size[1]).map(pixel).collect()))
}
