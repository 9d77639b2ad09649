//! The TOML files that describe the stand-in art, as data.

use std::collections::BTreeMap;

use serde::Deserialize;

pub(super) type Named<T> = BTreeMap<String, T>;

/// How deep bases, parts and colours may refer to others of their kind. It also ends cycles.
pub(super) const MAX_DEPTH: usize = 10;

/// Everything that a set of art files defines.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Library {
    pub(super) palette: Named<Named<String>>,
    pub(super) part: Named<String>,
    pub(super) rig: Named<Rig>,
    pub(super) motion: Named<Motion>,
    pub(super) emitter: Named<Emitter>,
    pub(super) model: Named<Design>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rig {
    /// A parent comes before its children.
    pub bones: Vec<Bone>,
    /// More names under which to hang pieces. A second bone gets their mirror image.
    pub slots: Named<Vec<String>>,
    /// The motion of each sequence.
    pub play: Named<String>,
    /// Faces that point straight down are never seen, and are left out.
    pub bottomless: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Bone {
    pub name: String,
    pub parent: Option<String>,
    /// From the parent.
    pub at: [f32; 3],
    /// The name under which effects are hung on it.
    pub attachment: Option<String>,
    /// Degrees by which its pieces lean forward.
    pub tilt: f32,
    /// Its place and pieces are in hundredths of the model's reach from its middle, and of its height.
    pub fitted: bool,
    /// Shrunk to nothing, except where a motion scales it.
    pub hidden: bool,
    /// What it wears unless the model says otherwise.
    pub pieces: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Motion {
    pub seconds: f32,
    pub loops: bool,
    pub move_speed: f32,
    /// Keys for the glow's strength.
    pub glow: String,
    #[serde(flatten)]
    pub bones: Named<BoneKeys>,
}

/// Each is a list such as `0: 0 0 0; 45: 0 -90 0`: a percentage of the motion, then the value.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct BoneKeys {
    #[serde(rename = "move")]
    pub shift: String,
    pub turn: String,
    pub scale: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Emitter {
    /// Particles a second, until the model dies.
    pub rate: f32,
    /// Particles at the start of each sequence in `burst_in`.
    pub burst: f32,
    pub burst_in: Vec<String>,
    pub at: [f32; 3],
    pub speed: f32,
    /// Degrees from straight up.
    pub spread: f32,
    pub gravity: f32,
    /// The side of the square on which particles start.
    pub area: f32,
    pub seconds: f32,
    pub colours: [String; 3],
    pub sizes: [f32; 3],
    /// With one, particles cover what is behind them, as smoke does. Otherwise they add light.
    pub opacity: Option<f32>,
}

/// One model.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Design {
    /// The model whose fields this one starts from, except for `ids`, `words` and `variants`.
    pub base: Option<String>,
    /// The stock ids that it stands for, in which `?` is any letter. `/45` after one turns it by 45 degrees.
    pub ids: String,
    /// What it stands for in a model's path or an object's name.
    pub words: String,
    /// Other models that take turns with it.
    pub variants: Vec<String>,
    pub rig: Option<String>,
    pub palette: Option<String>,
    pub paint: Named<String>,
    pub size: Option<f32>,
    /// Widens it without making it taller.
    pub girth: Option<f32>,
    /// The width or length that is fitted to a footprint.
    pub span: Option<f32>,
    pub missile: Option<String>,
    pub joints: Named<[f32; 3]>,
    pub play: Named<String>,
    pub emit: Option<Vec<String>>,
    #[serde(flatten)]
    pub slots: Named<String>,
    /// The file that defines it, without its ending. Lookups are limited to the files of a subject.
    #[serde(skip)]
    pub file: String,
}

impl Library {
    /// Reads files given as a name and a text.
    pub fn parse<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, String> {
        let mut all = Self::default();
        for (file, text) in files {
            all.add(file, text).map_err(|cause| format!("{file}.toml: {cause}"))?;
        }
        let resolve = |(name, design): (&String, &Design)| match all.inherit(design, 0) {
            Ok(design) => Ok((name.clone(), design)),
            Err(cause) => Err(format!("{}.toml: {name}: {cause}", design.file)),
        };
        all.model = all.model.iter().map(resolve).collect::<Result<_, _>>()?;
        Ok(all)
    }

    /// The models, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.model.keys().map(String::as_str)
    }

    fn add(&mut self, file: &str, text: &str) -> Result<(), String> {
        let mut new: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        new.model.values_mut().for_each(|design| design.file = file.to_owned());
        merge(&mut self.palette, new.palette)?;
        merge(&mut self.part, new.part)?;
        merge(&mut self.rig, new.rig)?;
        merge(&mut self.motion, new.motion)?;
        merge(&mut self.emitter, new.emitter)?;
        merge(&mut self.model, new.model)
    }

    fn inherit(&self, design: &Design, depth: usize) -> Result<Design, String> {
        let own = design.clone();
        let Some(base) = &design.base else { return Ok(own) };
        if depth > MAX_DEPTH {
            return Err(format!("the base `{base}` derives from itself"));
        }
        let base = self.inherit(find(&self.model, "model", base)?, depth + 1)?;
        Ok(Design {
            rig: own.rig.or(base.rig),
            palette: own.palette.or(base.palette),
            size: own.size.or(base.size),
            girth: own.girth.or(base.girth),
            span: own.span.or(base.span),
            missile: own.missile.or(base.missile),
            emit: own.emit.or(base.emit),
            paint: base.paint.into_iter().chain(own.paint).collect(),
            joints: base.joints.into_iter().chain(own.joints).collect(),
            play: base.play.into_iter().chain(own.play).collect(),
            slots: base.slots.into_iter().chain(own.slots).collect(),
            ..own
        })
    }
}

pub(super) fn find<'a, T>(table: &'a Named<T>, kind: &str, name: &str) -> Result<&'a T, String> {
    table.get(name).ok_or_else(|| format!("there is no {kind} `{name}`"))
}

fn merge<T>(all: &mut Named<T>, new: Named<T>) -> Result<(), String> {
    if let Some(name) = new.keys().find(|name| all.contains_key(*name)) {
        return Err(format!("`{name}` is defined twice"));
    }
    all.extend(new);
    Ok(())
}
