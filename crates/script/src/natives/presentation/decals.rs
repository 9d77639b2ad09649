//! Images and ubersplats: pictures that lie on the ground.

use super::shorthand::*;

fn create_image(
    env: &mut Env,
    file: String,
    width: f32,
    depth: f32,
    height: f32,
    x: f32,
    y: f32,
    z: f32,
    origin_x: f32,
    origin_y: f32,
    origin_z: f32,
    layer: i32,
) -> Handle<Image> {
    env.create(Image {
        file,
        size: Vector::new(width, depth, height),
        position: Vector::new(x, y, z),
        origin: Vector::new(origin_x, origin_y, origin_z),
        layer,
        colour: Colour::WHITE,
        fixed_height: None,
        is_above_water: false,
        uses_water_alpha: false,
        visibility: DecalVisibility::default(),
    })
}

fn create_ubersplat(
    env: &mut Env,
    x: f32,
    y: f32,
    kind: String,
    red: i32,
    green: i32,
    blue: i32,
    alpha: i32,
    is_paused: bool,
    skips_birth: bool,
) -> Handle<Ubersplat> {
    env.create(Ubersplat {
        kind,
        point: Point::new(x, y),
        colour: Colour::new(red, green, blue, alpha),
        is_paused,
        skips_birth,
        born: env.scripts.now,
        finished: None,
        visibility: DecalVisibility::default(),
    })
}

natives! {
    private {
        CreateImage => create_image,
        DestroyImage => destroy::<Image>,
        DestroyUbersplat => destroy::<Ubersplat>,
        FinishUbersplat => on!(now, |splat: Ubersplat| splat.finished = Some(now)),
        SetImageColor => on!(|image: Image, r: i32, g: i32, b: i32, a: i32| image.colour = Colour::new(r, g, b, a)),
        SetImageConstantHeight => on!(|image: Image, is_fixed: bool, z: f32| image.fixed_height = is_fixed.then_some(z)),
        SetImagePosition => on!(|image: Image, x: f32, y: f32, z: f32| image.position = Vector::new(x, y, z)),
        SetImageRender => on!(|image: Image, renders: bool| image.visibility.is_rendered = renders),
        SetImageRenderAlways => on!(|image: Image, renders: bool| image.visibility.is_always_rendered = renders),
        SetUbersplatRender => on!(|splat: Ubersplat, renders: bool| splat.visibility.is_rendered = renders),
        SetUbersplatRenderAlways => on!(|splat: Ubersplat, renders: bool| splat.visibility.is_always_rendered = renders),
        ShowImage => on!(|image: Image, shows: bool| image.visibility.is_hidden = !shows),
        ShowUbersplat => on!(|splat: Ubersplat, shows: bool| splat.visibility.is_hidden = !shows),
    }
    local {
        CreateUbersplat => create_ubersplat,
        ResetUbersplat => on!(now, |splat: Ubersplat| (splat.born, splat.finished) = (now, None)),
        SetImageAboveWater => on!(|image: Image, is_above: bool, uses_alpha: bool| {
            (image.is_above_water, image.uses_water_alpha) = (is_above, uses_alpha)
        }),
        SetImageType => on!(|image: Image, layer: i32| image.layer = layer),
    }
}
