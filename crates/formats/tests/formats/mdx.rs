//! Builds MDX files byte by byte.

pub const NONE: u32 = u32::MAX;

pub fn words(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn floats(values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn text(text: &str, length: usize) -> Vec<u8> {
    text.bytes().chain(std::iter::repeat(0)).take(length).collect()
}

/// A record whose length counts itself.
fn sized(parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [words(&[body.len() as u32 + 4]), body].concat()
}

fn list(tag: &str, item_length: usize, body: Vec<u8>) -> Vec<u8> {
    [tag.into(), words(&[(body.len() / item_length) as u32]), body].concat()
}

pub fn file(version: u32, chunks: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let chunks = chunks.iter().flat_map(|(tag, body)| list(tag, 1, body.clone()));
    [b"MDLX".to_vec(), list("VERS", 1, words(&[version])), chunks.collect()].concat()
}

/// A linear track with one key, at 100 ms.
pub fn track(tag: &str, global_sequence: u32, value: Vec<u8>) -> Vec<u8> {
    [tag.into(), words(&[1, 1, global_sequence, 100]), value].concat()
}

pub fn sequence(name: &str, start: u32, end: u32, loops: bool) -> Vec<u8> {
    [text(name, 80), words(&[start, end]), floats(&[270.0]), words(&[(!loops).into()]), floats(&[3.0; 9])]
        .concat()
}

pub fn texture(replaceable: u32, path: &str, wraps: u32) -> Vec<u8> {
    [words(&[replaceable]), text(path, 260), words(&[wraps])].concat()
}

pub fn node(name: &str, id: u32, parent: u32, flags: u32, tracks: Vec<u8>) -> Vec<u8> {
    sized(&[text(name, 80), words(&[id, parent, flags]), tracks])
}

pub fn bone(name: &str, id: u32, parent: u32) -> Vec<u8> {
    [node(name, id, parent, 0x100, vec![]), words(&[NONE, NONE])].concat()
}

pub fn attachment(name: &str, id: u32, parent: u32) -> Vec<u8> {
    sized(&[node(name, id, parent, 0x800, vec![]), text("", 260), words(&[0])])
}

pub fn event(id: u32) -> Vec<u8> {
    [node("Event", id, NONE, 0x400, vec![]), b"KEVT".to_vec(), words(&[0, NONE])].concat()
}

/// `rest` is its tracks, after whatever later versions add.
pub fn layer(filter: u32, flags: u32, texture: u32, motion: u32, rest: Vec<u8>) -> Vec<u8> {
    sized(&[words(&[filter, flags, texture, motion, 0]), floats(&[0.5]), rest])
}

pub fn material(shader: Option<&str>, layers: &[Vec<u8>]) -> Vec<u8> {
    let shader = shader.map_or(vec![], |shader| text(shader, 80));
    sized(&[words(&[7, 0]), shader, b"LAYS".to_vec(), words(&[layers.len() as u32]), layers.concat()])
}

pub fn geoset_animation(geoset: u32, colour: [f32; 3], tracks: Vec<u8>) -> Vec<u8> {
    sized(&[floats(&[0.25]), words(&[2]), floats(&colour), words(&[geoset]), tracks])
}

/// Three vertices, each in a group of its own.
#[derive(Clone, Copy)]
pub struct Triangle {
    pub indices: &'static [u16],
    pub groups: [&'static [u32]; 3],
    pub material: u32,
    /// With one, the geoset has Reforged's layout.
    pub level_of_detail: Option<u32>,
    /// Four bones and four weights for every vertex.
    pub skin: Option<[u8; 8]>,
    pub last_x: f32,
}

pub const TRIANGLE: Triangle = Triangle {
    indices: &[0, 1, 2],
    groups: [&[0]; 3],
    material: 0,
    level_of_detail: None,
    skin: None,
    last_x: 0.0,
};

impl Triangle {
    pub fn bytes(self) -> Vec<u8> {
        sized(&[
            list("VRTX", 12, floats(&[0.0, 0.0, 0.0, 10.0, 0.0, 0.0, self.last_x, 20.0, 0.0])),
            list("NRMS", 12, floats(&[0.0, 2.0, 0.0].repeat(3))),
            list("PTYP", 4, words(&[4])),
            list("PCNT", 4, words(&[self.indices.len() as u32])),
            list("PVTX", 2, self.indices.iter().flat_map(|index| index.to_le_bytes()).collect()),
            list("GNDX", 1, vec![0, 1, 2]),
            list("MTGC", 4, words(&self.groups.map(|group| group.len() as u32))),
            list("MATS", 4, words(&self.groups.concat())),
            words(&[self.material, 0, 0]),
            self.level_of_detail.map_or(vec![], |level| [words(&[level]), text("", 80)].concat()),
            words(&[0; 8]),
            self.skin.map_or(vec![], |skin| list("SKIN", 1, skin.repeat(3))),
            b"UVAS".to_vec(),
            words(&[1]),
            list("UVBS", 8, floats(&[0.0, 0.0, 1.0, 0.0, 0.25, 0.75])),
        ])
    }
}

/// Every kind of record. Its nodes come before their parents.
pub fn full() -> Vec<u8> {
    let particles = sized(&[
        node("Sparks", 4, 0, 0x1000 | 0x8000 | 0x8_0000, vec![]),
        floats(&[100.0, 0.1, 30.0, 9.0, 2.0, 40.0, 5.0, 6.0]),
        words(&[1, 2, 4, 2]),
        floats(&[0.3, 0.4, 1.0, 0.5, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]),
        vec![255, 51, 0],
        floats(&[1.0, 2.0, 3.0]),
        words(&[0, 3, 1, 4, 7, 2, 0, 0, 1, 0, 0, 1, 0, 1, 0, 2]),
        track("KP2V", NONE, floats(&[0.0])),
    ]);
    let ribbon = sized(&[
        node("Trail", 5, 0, 0x4000, vec![]),
        floats(&[8.0, 9.0, 0.6, 1.0, 0.5, 0.0, 0.7]),
        words(&[0, 30, 1, 2, 0]),
        floats(&[3.0]),
    ]);
    let layers = [layer(0, 1, 1, NONE, vec![]), layer(2, 16 | 64, 0, 0, track("KMTF", NONE, words(&[1])))];
    let helper = node("Root", 2, 6, 2 | 64, track("KGRT", 0, floats(&[0.0, 0.0, 2.0, 0.0])));
    let chunks = [
        ("SEQS", [sequence("Walk", 0, 500, true), sequence("Death", 600, 900, false)].concat()),
        ("GLBS", words(&[400])),
        ("MTLS", material(None, &layers)),
        ("TEXS", [texture(0, "Textures\\Fur.blp", 1), texture(1, "", 0), texture(31, "", 0)].concat()),
        ("TXAN", sized(&[track("KTAT", NONE, floats(&[0.5, 0.0, 0.0]))])),
        ("GEOS", Triangle { groups: [&[0], &[0, 1], &[0, 1, 1]], ..TRIANGLE }.bytes()),
        ("GEOA", geoset_animation(0, [1.0, 0.5, 0.0], track("KGAC", NONE, floats(&[0.1, 0.2, 0.3])))),
        ("BONE", [bone("Hand", 0, 1), bone("Arm", 1, 2)].concat()),
        ("HELP", helper),
        ("ATCH", attachment("Hand Left Ref ", 3, 0)),
        ("PIVT", (0..8).flat_map(|id| floats(&[id as f32, 0.0, 0.0])).collect()),
        ("PRE2", particles),
        ("RIBB", ribbon),
        ("EVTS", [event(6), event(7)].concat()),
    ];
    file(800, &chunks)
}
