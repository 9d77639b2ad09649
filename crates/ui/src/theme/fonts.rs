//! The built-in face for text, and the system's for headings and for scripts that it lacks.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, OnceLock};

use egui::{Context, FallbackRequest, FontData, FontDefinitions, FontFamily, FontId, FontInsert};
use fontdb::{Database, FaceInfo, Family, Query, Stretch, Style, Weight};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

const HEADING: &str = "heading";
/// The first that is installed is used. Without any, headings are in the built-in face.
const HEADING_FAMILIES: [&str; 8] = [
    "Palatino Linotype",
    "Palatino",
    "Book Antiqua",
    "P052",
    "Georgia",
    "Noto Serif",
    "DejaVu Serif",
    "Liberation Serif",
];
/// Faces that cover much and suit the built-in one, so that one sentence is not set in several.
const FALLBACK_FAMILIES: [&str; 10] = [
    "Segoe UI",
    "DejaVu Sans",
    "Microsoft YaHei",
    "PingFang SC",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "Noto Sans",
];

static SYSTEM: LazyLock<SystemFonts> = LazyLock::new(SystemFonts::find);

pub fn heading_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(HEADING.into()))
}

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let mut headings = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    if let Some(face) = SYSTEM.heading() {
        fonts.font_data.insert(HEADING.to_owned(), Arc::new(face));
        headings.insert(0, HEADING.to_owned());
    }
    fonts.families.insert(FontFamily::Name(HEADING.into()), headings);
    ctx.set_fonts(fonts);
    let provider = |request: &FallbackRequest<'_>| SYSTEM.covering(request.cluster.chars().next()?);
    ctx.set_font_providers(vec![Arc::new(provider)]);
}

struct SystemFonts {
    database: Database,
    /// The best first.
    faces: Vec<Face>,
}

struct Face {
    id: fontdb::ID,
    /// The blocks of 256 characters that it touches, so that a character which no font has opens few files.
    blocks: OnceLock<BTreeSet<u32>>,
    data: OnceLock<Option<FontData>>,
}

impl SystemFonts {
    fn find() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut ranked: Vec<_> = database.faces().collect();
        ranked.sort_by_cached_key(|face| (rank(face), face.post_script_name.clone()));
        let face = |info: &FaceInfo| Face { id: info.id, blocks: OnceLock::new(), data: OnceLock::new() };
        Self { faces: ranked.into_iter().map(face).collect(), database }
    }

    fn heading(&self) -> Option<FontData> {
        let families = HEADING_FAMILIES.map(Family::Name);
        let id =
            self.database.query(&Query { families: &families, weight: Weight::BOLD, ..Query::default() })?;
        self.read(id, |font| font.charmap().map('A'))??;
        let mut face = self.load(id)?;
        face.tweak.y_offset_factor = self.read(id, drop_to_centre)?;
        Some(face)
    }

    fn covering(&self, letter: char) -> Option<FontInsert> {
        let face = self.faces.iter().find(|face| self.has(face, letter))?;
        let data = face.data.get_or_init(|| self.load(face.id)).clone()?;
        Some(FontInsert::new(&format!("system {}", face.id), data, Vec::new()))
    }

    fn has(&self, face: &Face, letter: char) -> bool {
        let blocks = face.blocks.get_or_init(|| {
            let blocks = |font: &FontRef| {
                // A face of bitmaps alone cannot be drawn.
                font.outline_glyphs().format()?;
                Some(font.charmap().mappings().map(|(letter, _)| letter >> 8).collect())
            };
            self.read(face.id, blocks).flatten().unwrap_or_default()
        });
        blocks.contains(&(u32::from(letter) >> 8))
            && self.read(face.id, |font| font.charmap().map(letter)).flatten().is_some()
    }

    fn read<T>(&self, id: fontdb::ID, look: impl FnOnce(&FontRef) -> T) -> Option<T> {
        self.database
            .with_face_data(id, |bytes, index| Some(look(&FontRef::from_index(bytes, index).ok()?)))?
    }

    fn load(&self, id: fontdb::ID) -> Option<FontData> {
        self.database.with_face_data(id, |bytes, index| FontData::from_blob(Arc::new(bytes.to_vec()), index))
    }
}

/// The share of its size by which a face must sink for its capitals to sit in the middle of a line.
fn drop_to_centre(font: &FontRef) -> f32 {
    let metrics = font.metrics(Size::new(1.0), LocationRef::default());
    (metrics.cap_height.unwrap_or(0.7) + metrics.leading - metrics.ascent - metrics.descent) / 2.0
}

fn rank(face: &FaceInfo) -> impl Ord + use<> {
    let is_named = |wanted: &&str| face.families.iter().any(|(name, _)| name == wanted);
    let is_plain = face.style == Style::Normal && face.stretch == Stretch::Normal;
    let preference = FALLBACK_FAMILIES.iter().position(is_named).unwrap_or(usize::MAX);
    (!is_plain, face.weight.0.abs_diff(Weight::NORMAL.0), preference, face.monospaced)
}
