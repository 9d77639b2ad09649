//! Letterboxing, transmissions and the cinematic filter.

use super::shorthand::*;

fn set_scene(
    env: &mut Env,
    portrait: Rawcode,
    colour: Raw,
    speaker: String,
    text: String,
    span: Time,
    voice: Time,
) {
    let (until, talks_until) = (env.scripts.now + span, env.scripts.now + voice);
    env.scripts.presentation.cinematic.scene =
        Some(Scene { portrait, player_colour: colour.0, speaker, text, talks_until, until });
}

fn texture_area(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
    Rect { min: Point::new(left, top), max: Point::new(right, bottom) }
}

natives! {
    pure {
        IsCineFilterDisplayed => with!(|cinematic| cinematic.filter.shown_since.is_some()),
    }
    private {
        DisplayCineFilter => with!(now, |cinematic, shows: bool| cinematic.filter.shown_since = shows.then_some(now)),
        EndCinematicScene => with!(|cinematic| cinematic.scene = None),
        SetCineFilterDuration => with!(|cinematic, span: Time| cinematic.filter.span = span),
        SetCineFilterEndColor => with!(|cinematic, r: i32, g: i32, b: i32, a: i32| {
            cinematic.filter.end.colour = Colour::new(r, g, b, a)
        }),
        SetCineFilterEndUV => with!(|cinematic, left: f32, top: f32, right: f32, bottom: f32| {
            cinematic.filter.end.area = texture_area(left, top, right, bottom)
        }),
        SetCineFilterStartColor => with!(|cinematic, r: i32, g: i32, b: i32, a: i32| {
            cinematic.filter.start.colour = Colour::new(r, g, b, a)
        }),
        SetCineFilterStartUV => with!(|cinematic, left: f32, top: f32, right: f32, bottom: f32| {
            cinematic.filter.start.area = texture_area(left, top, right, bottom)
        }),
        SetCineFilterTexture => with!(|cinematic, file: String| cinematic.filter.texture = file),
        SetCinematicScene => set_scene,
        ShowInterface => with!(since, |cinematic, shows: bool, fade: Time| {
            cinematic.letterbox = Letterbox { is_on: !shows, since, fade }
        }),
    }
    local {
        ForceCinematicSubtitles => with!(|cinematic, forces: bool| cinematic.forces_subtitles = forces),
        SetCineFilterBlendMode => with!(|cinematic, mode: Raw| cinematic.filter.blend_mode = mode.0),
        SetCineFilterTexMapFlags => with!(|cinematic, flags: Raw| cinematic.filter.wrapping = flags.0),
    }
}
