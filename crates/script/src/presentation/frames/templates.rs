//! Loads a map's templates, and makes frames from them.

use std::collections::{BTreeMap, BTreeSet};

use muster_sim::Point;

use super::definitions::{Template, parse};
use super::{Anchor, Frame, FrameId, FrameKind, Frames, Justify, stock};
use crate::presentation::Colour;

/// Templates that one creation may apply. It ends rings of inheritance, and trees that double at each level.
const MOST_APPLIED: usize = 2048;
const LONGEST_INHERITANCE: usize = 16;
const POINTS: [&str; 9] =
    ["TOPLEFT", "TOP", "TOPRIGHT", "LEFT", "CENTER", "RIGHT", "BOTTOMLEFT", "BOTTOM", "BOTTOMRIGHT"];

/// What a script asks to have made.
pub(crate) struct Blueprint<'a> {
    /// Empty to take the template's.
    pub type_name: &'a str,
    pub name: &'a str,
    /// Empty for none.
    pub template: &'a str,
    pub context: i32,
}

/// One creation under way.
struct Build {
    context: i32,
    applied: usize,
    /// Applied last, since they may name frames that come later.
    properties: Vec<(FrameId, String, Vec<String>)>,
}

fn point_named(name: &str) -> Option<u8> {
    POINTS.iter().position(|point| point.eq_ignore_ascii_case(name)).map(|index| index as u8)
}

fn number(values: &[String], index: usize) -> Option<f32> {
    values.get(index)?.trim_end_matches('f').parse().ok().filter(|number: &f32| number.is_finite())
}

impl Frames {
    /// Loads each definition file that the table of contents lists. `files` is by lower-case path. The game's
    /// own files are not there, and are passed over. False if the table is not there either.
    pub(crate) fn load_contents(
        &mut self,
        files: &BTreeMap<String, String>,
        path: &str,
    ) -> Result<bool, String> {
        let key = |path: &str| path.trim().to_ascii_lowercase().replace('/', "\\");
        let Some(contents) = files.get(&key(path)) else { return Ok(false) };
        let mut waiting: Vec<_> = contents.trim_start_matches('\u{feff}').lines().rev().map(key).collect();
        let mut seen = BTreeSet::new();
        while let Some(path) = waiting.pop() {
            let Some(source) = files.get(&path).filter(|_| seen.insert(path.clone())) else { continue };
            let file = parse(source).map_err(|problem| format!("{path}:{problem}"))?;
            let included = file.properties.iter().filter(|(keyword, _)| keyword == "IncludeFile");
            waiting.extend(included.flat_map(|(_, paths)| paths).map(|path| key(path)));
            for block in file.children {
                if block.type_name == "StringList" {
                    self.strings.extend(block.properties.into_iter().map(|(key, text)| (key, text.concat())));
                } else {
                    self.templates.insert(block.name.clone(), block);
                }
            }
        }
        Ok(true)
    }

    /// A text from the map's `StringList`s.
    pub(crate) fn string(&self, key: &str) -> Option<&str> {
        self.strings.get(key).map(String::as_str)
    }

    pub(crate) fn template_exists(&self, name: &str) -> bool {
        self.template(name).is_some()
    }

    fn template(&self, name: &str) -> Option<&Template> {
        self.templates.get(name).or_else(|| stock::template(name))
    }

    /// `None` for an unknown type, or when there is no more room.
    pub(crate) fn create(&mut self, blueprint: &Blueprint, parent: FrameId) -> Option<FrameId> {
        let inherited = self.template(blueprint.template).map_or("FRAME", |template| &template.type_name);
        let type_name = if blueprint.type_name.is_empty() { inherited } else { blueprint.type_name };
        FrameKind::named(type_name)?;
        let template = Template {
            type_name: type_name.to_owned(),
            name: blueprint.name.to_owned(),
            inherits: Some(blueprint.template.to_owned()),
            with_children: true,
            ..Template::default()
        };
        let mut build = Build { context: blueprint.context, applied: 0, properties: Vec::new() };
        let id = self.build(&template, parent, &mut build)?;
        for (id, keyword, values) in build.properties {
            self.apply(id, &keyword, &values);
        }
        Some(id)
    }

    fn build(&mut self, template: &Template, parent: FrameId, build: &mut Build) -> Option<FrameId> {
        let kind = FrameKind::named(&template.type_name).unwrap_or_default();
        let mut frame =
            Frame { name: template.name.clone(), context: build.context, kind, ..Frame::default() };
        if kind == FrameKind::Button {
            frame.justify = [Justify::Middle; 2];
        }
        // A simple frame's parts fill it unless they say otherwise.
        if ["Texture", "String", "Layer"].contains(&&*template.type_name) {
            let places = |(keyword, _): &(String, _)| ["Anchor", "SetPoint"].contains(&keyword.as_str());
            if !template.properties.iter().any(places) {
                frame.cover(parent);
            }
        }
        let id = self.add(frame, Some(parent))?;
        self.fill(id, template, true, 0, build);
        Some(id)
    }

    fn fill(
        &mut self,
        id: FrameId,
        template: &Template,
        with_children: bool,
        depth: usize,
        build: &mut Build,
    ) {
        build.applied += 1;
        if build.applied > MOST_APPLIED || depth > LONGEST_INHERITANCE {
            return;
        }
        if let Some(base) = template.inherits.as_ref().and_then(|name| self.template(name)).cloned() {
            self.fill(id, &base, with_children && template.with_children, depth + 1, build);
        }
        build
            .properties
            .extend(template.properties.iter().cloned().map(|(keyword, values)| (id, keyword, values)));
        for child in template.children.iter().filter(|_| with_children) {
            if build.applied < MOST_APPLIED {
                self.build(child, id, build);
            }
        }
    }

    /// Keywords that change nothing which is kept here, such as a backdrop's edges, are passed over.
    fn apply(&mut self, id: FrameId, keyword: &str, values: &[String]) -> Option<()> {
        let (context, parent) = self.get(id).map(|frame| (frame.context, frame.parent))?;
        let named = |index: usize| Some(self.named(values.get(index)?, context)?.id);
        let offset = |index: usize| Some(Point::new(number(values, index)?, number(values, index + 1)?));
        let (point, anchor) = match keyword {
            "SetPoint" => {
                let to = Some((named(1).or(parent)?, point_named(values.get(2)?)?));
                (point_named(&values[0])?, Anchor { to, offset: offset(3)? })
            }
            "Anchor" => {
                let point = point_named(values.first()?)?;
                (point, Anchor { to: Some((parent?, point)), offset: offset(1)? })
            }
            "SetAllPoints" => return self.get_mut(id).zip(parent).map(|(frame, parent)| frame.cover(parent)),
            "ControlBackdrop" | "DialogBackdrop" => {
                let backdrop = named(0)?;
                return self.get_mut(backdrop).map(|backdrop| backdrop.cover(id));
            }
            "ButtonText" | "EditTextFrame" => {
                let label = named(0)?;
                self.get_mut(id)?.label = Some(label);
                let label = self.get_mut(label)?;
                return label.anchors.iter().all(Option::is_none).then(|| label.cover(id));
            }
            // The looks of other states than the plain one.
            "ControlPushedBackdrop" | "ControlDisabledBackdrop" | "ControlDisabledPushedBackdrop" => {
                let look = named(0)?;
                return self.get_mut(look).map(|look| look.is_shown = false);
            }
            "Text" => {
                let text = values.first().map(|key| self.string(key).unwrap_or(key).to_owned())?;
                return self.get_mut(id).map(|frame| frame.set_text(&text));
            }
            _ => return apply_plain(self.get_mut(id)?, keyword, values),
        };
        self.get_mut(id).map(|frame| frame.anchors[usize::from(point)] = Some(anchor))
    }
}

fn apply_plain(frame: &mut Frame, keyword: &str, values: &[String]) -> Option<()> {
    let first = values.first()?;
    let justify = match &**first {
        "JUSTIFYCENTER" | "JUSTIFYMIDDLE" => Justify::Middle,
        "JUSTIFYRIGHT" | "JUSTIFYBOTTOM" => Justify::End,
        _ => Justify::Start,
    };
    match keyword {
        "Width" => frame.size.x = number(values, 0)?,
        "Height" => frame.size.y = number(values, 0)?,
        "Alpha" => frame.alpha = number(values, 0)? as u8,
        "BackdropBackground" | "File" | "BarTexture" => frame.texture = first.clone(),
        "BackgroundArt" => frame.model = first.clone(),
        "FrameFont" | "Font" => (frame.font, frame.font_height) = (first.clone(), number(values, 1)?),
        "FontJustificationH" => frame.justify[0] = justify,
        "FontJustificationV" => frame.justify[1] = justify,
        "FontColor" => {
            let [red, green, blue, alpha] =
                [0, 1, 2, 3].map(|it| (number(values, it).unwrap_or(1.0) * 255.0) as i32);
            frame.text_colour = Colour::new(red, green, blue, alpha);
        }
        "EditMaxLength" => frame.text_limit = Some(number(values, 0)? as i32),
        "SliderMinValue" => frame.range[0] = number(values, 0)?,
        "SliderMaxValue" => frame.range[1] = number(values, 0)?,
        "SliderStepSize" => frame.step = number(values, 0)?,
        "SliderInitialValue" => frame.value = number(values, 0)?,
        _ => {}
    }
    Some(())
}
