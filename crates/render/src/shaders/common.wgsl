// Light, haze and the fog of war. All but shadows are worked out per vertex, so software drivers keep up.

struct Frame {
    to_clip: mat4x4f,
    sun_to_clip: mat4x4f,
    eye: vec3f,
    seconds: f32,
    towards_sun: vec3f,
    shadow_texel: f32,
    sun: vec3f,
    haze_start: f32,
    shade: vec3f,
    haze_end: f32,
    haze: vec3f,
    haze_strength: f32,
    fog_origin: vec2f,
    fog_scale: vec2f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage, read> poses: array<vec4f>;
@group(0) @binding(2) var fog: texture_2d<f32>;
@group(0) @binding(3) var fog_sampler: sampler;
@group(0) @binding(4) var shadows: texture_depth_2d;
@group(0) @binding(5) var shadow_sampler: sampler_comparison;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var image_sampler: sampler;

// Numbers of `Blend`.
const CUTOUT: u32 = 1u;
const ALPHA: u32 = 2u;
const ADD: u32 = 3u;
const LEAST_CUTOUT_ALPHA: f32 = 0.75;

// A fragment's colour is texture * (shaded + sunlit * sunshine) + veil.
struct Surface {
    @builtin(position) @invariant clip: vec4f,
    @location(0) shaded: vec4f,
    @location(1) sunlit: vec3f,
    @location(2) veil: vec3f,
    @location(3) from_sun: vec3f,
    @location(4) uv: vec2f,
}

fn sight(position: vec3f) -> f32 {
    return textureSampleLevel(fog, fog_sampler, (position.xy - frame.fog_origin) * frame.fog_scale, 0.0).r;
}

fn haziness(position: vec3f) -> f32 {
    let share: f32 = (distance(position, frame.eye) - frame.haze_start) / (frame.haze_end - frame.haze_start);
    return saturate(share) * frame.haze_strength;
}

// Nothing may branch on a uniform: Mesa's software driver then copies the shader for each draw, and leaks it.
fn lit(position: vec3f, normal: vec3f, colour: vec4f, is_unshaded: bool, blend: u32) -> Surface {
    var surface: Surface;
    surface.clip = frame.to_clip * vec4f(position, 1.0);
    // Stepping off the surface keeps it from shading itself.
    let from_sun: vec4f = frame.sun_to_clip * vec4f(position + normal * (5000.0 * frame.shadow_texel), 1.0);
    surface.from_sun = vec3f(from_sun.xy * vec2f(0.5, -0.5) + 0.5, from_sun.z);
    let seen: f32 = sight(position);
    let haze: f32 = haziness(position);
    // What is only remembered loses some colour as well as light.
    let grey: vec3f = dot(colour.rgb, vec3f(0.3, 0.55, 0.15)) * vec3f(0.9, 1.0, 1.2);
    let kept: vec3f = mix(grey, colour.rgb, 0.35 + 0.65 * seen) * seen * (1.0 - haze);
    let shaded: vec3f = select(kept * frame.shade * (0.9 + 0.1 * normal.z), kept, is_unshaded);
    let sunlit: vec3f = kept * frame.sun * saturate(dot(normal, frame.towards_sun));
    surface.shaded = vec4f(select(shaded, colour.rgb, blend > ADD), colour.a);
    surface.sunlit = sunlit * f32(!is_unshaded & (blend <= ADD));
    surface.veil = frame.haze * haze * seen * f32(blend <= ALPHA);
    return surface;
}

fn unblocked(from_sun: vec3f, offset: vec2f) -> f32 {
    return textureSampleCompareLevel(shadows, shadow_sampler, from_sun.xy + offset * frame.shadow_texel, from_sun.z);
}

fn sunshine(from_sun: vec3f) -> f32 {
    var share: f32 = unblocked(from_sun, vec2f(0.0));
    if SOFT_SHADOWS {
        share += unblocked(from_sun, vec2f(1.3, 0.5)) + unblocked(from_sun, vec2f(-0.5, 1.3));
        share += unblocked(from_sun, vec2f(-1.3, -0.5)) + unblocked(from_sun, vec2f(0.5, -1.3));
        share *= 0.2;
    }
    // Shadows fade out at the rim of their map.
    let rim: vec2f = abs(from_sun.xy - 0.5);
    return max(share, saturate(max(rim.x, rim.y) * 20.0 - 9.0));
}

fn shine(surface: Surface, texel: vec4f) -> vec4f {
    let light: vec3f = surface.shaded.rgb + surface.sunlit * sunshine(surface.from_sun);
    return vec4f(texel.rgb * light + surface.veil, texel.a * surface.shaded.a);
}

@fragment
fn plain_fragment(surface: Surface) -> @location(0) vec4f {
    return shine(surface, vec4f(1.0));
}

@fragment
fn textured_fragment(surface: Surface) -> @location(0) vec4f {
    return shine(surface, textureSample(image, image_sampler, surface.uv));
}

@fragment
fn cutout_fragment(surface: Surface) -> @location(0) vec4f {
    let texel: vec4f = textureSample(image, image_sampler, surface.uv);
    if texel.a < LEAST_CUTOUT_ALPHA {
        discard;
    }
    return shine(surface, vec4f(texel.rgb, 1.0));
}
