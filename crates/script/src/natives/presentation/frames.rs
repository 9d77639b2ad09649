//! Frames.

use muster_sim::{FrameEvent, Input};

use super::shorthand::*;
use crate::listeners::{EventId, Registration, Test, Topic};
use crate::natives::accessors::note_unmodelled;
use crate::natives::threads::during;
use crate::objects::Trigger;

type Framed = Handle<Frame>;

const EVENTS: &[u32] = &[EventId::FRAME.0];
/// Each twice: `TEXT_JUSTIFY_` runs from the top to the bottom, then from the left to the right.
const JUSTIFIED: [Justify; 3] = [Justify::Start, Justify::Middle, Justify::End];

fn frames<'a>(env: &'a mut Env) -> &'a mut Frames {
    &mut env.scripts.presentation.frames
}

fn id_of(env: &Env, frame: Framed) -> Option<FrameId> {
    Some(env.get(frame)?.id)
}

/// The handle of the frame that `find` gives.
fn found(env: &mut Env, find: impl FnOnce(&mut Frames) -> Option<FrameId>) -> Option<Raw> {
    let id = find(frames(env))?;
    env.number_newcomers();
    env.scripts.frame_handle(id).map(Raw)
}

/// An unknown template may be one of the game's own, so it gives a bare frame and is reported.
fn create(env: &mut Env, blueprint: &Blueprint, parent: Framed) -> Option<Raw> {
    let parent = id_of(env, parent)?;
    if !blueprint.template.is_empty() && !frames(env).template_exists(blueprint.template) {
        note_unmodelled(env, "BlzCreateFrame", blueprint.template);
    }
    found(env, |frames| frames.create(blueprint, parent))
}

fn create_simple(env: &mut Env, name: String, parent: Framed, context: i32) -> Option<Raw> {
    create(env, &Blueprint { type_name: "", name: &name, template: &name, context }, parent)
}

fn create_by_type(
    env: &mut Env,
    type_name: String,
    name: String,
    parent: Framed,
    template: String,
    context: i32,
) -> Option<Raw> {
    create(env, &Blueprint { type_name: &type_name, name: &name, template: &template, context }, parent)
}

fn load_contents(env: &mut Env, path: String) -> bool {
    let scripts = &mut *env.scripts;
    let loaded = scripts.presentation.frames.load_contents(&scripts.settings.facts.interface_files, &path);
    loaded.map_err(|problem| env.warn(problem)).unwrap_or(false)
}

fn point_number(Raw(point): Raw) -> Option<u8> {
    u8::try_from(point).ok().filter(|&point| point < 9)
}

fn anchor(env: &mut Env, frame: Framed, point: Raw, anchor: Anchor) -> Option<()> {
    env.get_mut(frame)?.anchors[usize::from(point_number(point)?)] = Some(anchor);
    Some(())
}

fn set_point(
    env: &mut Env,
    frame: Framed,
    point: Raw,
    other: Framed,
    theirs: Raw,
    x: f32,
    y: f32,
) -> Option<()> {
    let to = Some((id_of(env, other)?, point_number(theirs)?));
    anchor(env, frame, point, Anchor { to, offset: Point::new(x, y) })
}

fn cover(env: &mut Env, frame: Framed, other: Framed) -> Option<()> {
    let other = id_of(env, other)?;
    env.get_mut(frame).map(|frame| frame.cover(other))
}

fn set_parent(env: &mut Env, frame: Framed, parent: Framed) -> Option<()> {
    let (frame, parent) = (id_of(env, frame)?, id_of(env, parent)?);
    frames(env).set_parent(frame, parent)
}

fn parent(env: &mut Env, frame: Framed) -> Option<Raw> {
    let parent = env.get(frame)?.parent;
    found(env, |_| parent)
}

fn child(env: &mut Env, frame: Framed, index: i32) -> Option<Raw> {
    let child = env.get(frame)?.children.get(usize::try_from(index).ok()?).copied();
    found(env, |_| child)
}

fn set_tooltip(env: &mut Env, frame: Framed, tooltip: Framed) -> Option<()> {
    env.get_mut(frame)?.tooltip = Some(id_of(env, tooltip)?);
    env.get_mut(tooltip).map(|tooltip| tooltip.is_tooltip = true)
}

fn size(env: &Env, frame: Framed) -> Option<Point> {
    env.scripts.presentation.frames.size_of(id_of(env, frame)?)
}

/// The frame that holds this one's text: a button's is in its label.
fn lettered<'a>(env: &'a mut Env, frame: Framed) -> Option<&'a mut Frame> {
    let frame = env.get(frame)?;
    let label = frame.label.filter(|&label| env.scripts.presentation.frames.get(label).is_some());
    let id = label.filter(|_| frame.kind == FrameKind::Button).unwrap_or(frame.id);
    frames(env).get_mut(id)
}

/// Tells all clients, if any trigger is listening.
fn announce(env: &mut Env, frame: Framed, event: FrameEvent) -> Option<()> {
    let &Frame { value, ref text, .. } = env.get(frame)?;
    let input = Input::Frame { frame: frame.word(), event, value, text: text.clone() };
    let is_heard = !env.scripts.listeners.of(Topic::Object(frame.raw(), EventId::FRAME)).is_empty();
    (is_heard && env.scripts.send(input)).then_some(())
}

fn set_text(env: &mut Env, frame: Framed, text: String) -> Option<()> {
    let holder = lettered(env, frame).filter(|holder| holder.text != text)?;
    holder.set_text(&text);
    (holder.kind == FrameKind::EditBox).then(|| announce(env, frame, FrameEvent::TextChanged))?
}

fn set_value(env: &mut Env, frame: Framed, value: f32) -> Option<()> {
    let own = env.get_mut(frame)?;
    let before = own.value;
    own.set_value(value);
    (own.kind == FrameKind::Slider && own.value != before)
        .then(|| announce(env, frame, FrameEvent::SliderChanged))?
}

fn set_alignment(env: &mut Env, frame: Framed, down: Raw, across: Raw) -> Option<()> {
    lettered(env, frame).map(|frame| frame.justify = [across, down].map(|Raw(it)| JUSTIFIED[it as usize % 3]))
}

/// For the focus and the mouse's cage, which one frame holds at a time.
fn hold(holder: &mut Option<FrameId>, id: FrameId, holds: bool) {
    *holder = if holds { Some(id) } else { holder.filter(|&other| other != id) };
}

fn unpacked(colour: i32) -> Colour {
    let [alpha, red, green, blue] = colour.to_be_bytes();
    Colour { red, green, blue, alpha }
}

fn pack(_: &mut Env, alpha: i32, red: i32, green: i32, blue: i32) -> i32 {
    i32::from_be_bytes([alpha, red, green, blue].map(|channel| channel as u8))
}

fn register(env: &mut Env, trigger: Handle<Trigger>, frame: Framed, event: Raw) -> Handle<Registration> {
    env.register(trigger, Topic::Object(frame.raw(), EventId::FRAME), Test::Number(event.0 as i32), None)
}

natives! {
    pure {
        BlzConvertColor => pack,
        BlzFrameGetAlpha => on!(|frame: Frame| i32::from(frame.alpha)),
        BlzFrameGetChildrenCount => on!(|frame: Frame| frame.children.len() as i32),
        BlzFrameGetEnable => on!(|frame: Frame| frame.is_enabled),
        BlzFrameGetHeight => |env: &mut Env, frame: Framed| Some(size(env, frame)?.y),
        BlzFrameGetName => on!(|frame: Frame| frame.name.clone()),
        BlzFrameGetText => |env: &mut Env, frame: Framed| Some(lettered(env, frame)?.text.clone()),
        BlzFrameGetTextSizeLimit => on!(|frame: Frame| frame.text_limit),
        BlzFrameGetValue => on!(|frame: Frame| frame.value),
        BlzFrameGetWidth => |env: &mut Env, frame: Framed| Some(size(env, frame)?.x),
        BlzFrameIsVisible => |env: &mut Env, frame: Framed| id_of(env, frame).map(|id| frames(env).is_visible(id)),
        BlzGetTriggerFrame => |env: &mut Env| during(env, EVENTS).map(|it| it.source),
        BlzGetTriggerFrameEvent => |env: &mut Env| during(env, EVENTS).map(|it| Raw(it.number as u32)),
        BlzGetTriggerFrameText => |env: &mut Env| during(env, EVENTS).map(|it| it.text),
        BlzGetTriggerFrameValue => |env: &mut Env| during(env, EVENTS).map(|it| it.amount),

        // The first call for a frame takes a handle number, which all clients must do alike.
        BlzFrameGetChild => child,
        BlzFrameGetParent => parent,
        BlzGetFrameByName => |env: &mut Env, name: String, context: i32| found(env, |it| it.find_named(&name, context)),
        BlzGetOriginFrame => |env: &mut Env, kind: Raw, index: i32| found(env, |it| it.find_origin(kind.0, index)),
    }
    shared {
        BlzTriggerRegisterFrameEvent => register,
        BlzDestroyFrame => destroy::<Frame>,
    }
    partial {
        BlzCreateFrame => |env: &mut Env, name: String, parent: Framed, _priority: Cosmetic<i32>, context: i32| {
            create_simple(env, name, parent, context)
        },
        BlzCreateFrameByType => create_by_type,
        BlzCreateSimpleFrame => create_simple,
    }
    private {
        BlzFrameClick => |env: &mut Env, frame: Framed| {
            env.get(frame)?.is_enabled.then(|| announce(env, frame, FrameEvent::Click))?
        },
        BlzLoadTOCFile => load_contents,
        BlzFrameAddText => on!(|frame: Frame, line: String| frame.add_line(&line)),
        BlzFrameClearAllPoints => on!(|frame: Frame| frame.anchors = [None; 9]),
        BlzFrameSetAbsPoint => |env: &mut Env, frame: Framed, point: Raw, x: f32, y: f32| {
            anchor(env, frame, point, Anchor { to: None, offset: Point::new(x, y) })
        },
        BlzFrameSetAllPoints => cover,
        BlzFrameSetAlpha => on!(|frame: Frame, alpha: i32| frame.alpha = alpha as u8),
        BlzFrameSetEnable => on!(|frame: Frame, is_enabled: bool| frame.is_enabled = is_enabled),
        BlzFrameSetLevel => on!(|frame: Frame, level: i32| frame.level = level),
        BlzFrameSetMinMaxValue => on!(|frame: Frame, least: f32, most: f32| {
            frame.range = [least, most];
            frame.set_value(frame.value)
        }),
        BlzFrameSetParent => set_parent,
        BlzFrameSetPoint => set_point,
        BlzFrameSetScale => on!(|frame: Frame, scale: f32| frame.scale = Some(scale)),
        BlzFrameSetSize => on!(|frame: Frame, width: f32, height: f32| frame.size = Point::new(width, height)),
        BlzFrameSetText => set_text,
        BlzFrameSetTextAlignment => set_alignment,
        BlzFrameSetTextColor => |env: &mut Env, frame: Framed, colour: i32| {
            lettered(env, frame).map(|frame| frame.text_colour = unpacked(colour))
        },
        BlzFrameSetTexture => on!(|frame: Frame, file: String, _tiling: i32, _blends: bool| frame.texture = file),
        BlzFrameSetTooltip => set_tooltip,
        BlzFrameSetValue => set_value,
        BlzFrameSetVertexColor => on!(|frame: Frame, colour: i32| frame.tint = unpacked(colour)),
        BlzFrameSetVisible => on!(|frame: Frame, is_shown: bool| frame.is_shown = is_shown),
        BlzHideOriginFrames => with!(|frames, hides: bool| frames.hides_origin_frames = hides),
    }
    local {
        BlzFrameCageMouse => |env: &mut Env, frame: Framed, holds: bool| {
            id_of(env, frame).map(|id| hold(&mut frames(env).mouse_cage, id, holds))
        },
        BlzFrameSetFocus => |env: &mut Env, frame: Framed, holds: bool| {
            id_of(env, frame).map(|id| hold(&mut frames(env).focus, id, holds))
        },
        BlzFrameSetFont => on!(|frame: Frame, file: String, height: f32, _flags: i32| {
            (frame.font, frame.font_height) = (file, height)
        }),
        BlzFrameSetModel => on!(|frame: Frame, model: String, _camera: i32| frame.model = model),
        BlzFrameSetSpriteAnimate => on!(|frame: Frame, animation: i32, _flags: i32| frame.animation = Some(animation)),
        BlzFrameSetStepSize => on!(|frame: Frame, step: f32| frame.step = step),
        BlzFrameSetTextSizeLimit => on!(|frame: Frame, limit: i32| frame.text_limit = Some(limit)),
    }
}
