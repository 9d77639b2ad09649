// Skinned, instanced models. A pose is three rows for each bone, then three for each layer.

struct Layer {
    first_row: u32,
    is_unshaded: u32,
    is_team: u32,
    blend: u32,
}

@group(2) @binding(0) var<uniform> layer: Layer;

struct ModelVertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) colour_and_team_share: vec4f,
    @location(4) bones: vec4u,
    @location(5) weights: vec4f,
    @location(6) place_x: vec4f,
    @location(7) place_y: vec4f,
    @location(8) place_z: vec4f,
    @location(9) tint: vec4f,
    @location(10) team_and_flash: vec4f,
    @location(11) pose: u32,
}

const OFF_SCREEN: vec4f = vec4f(2.0, 2.0, 2.0, 1.0);

fn bone(pose: u32, number: u32) -> mat3x4f {
    let row: u32 = pose + 3u * number;
    return mat3x4f(poses[row], poses[row + 1u], poses[row + 2u]);
}

// Takes a row vector from the model's space to the world's.
fn skin(vertex: ModelVertex) -> mat3x4f {
    var bones: mat3x4f = bone(vertex.pose, vertex.bones.x) * vertex.weights.x;
    for (var slot: u32 = 1u; slot < 4u && vertex.weights.x < 1.0; slot++) {
        bones += bone(vertex.pose, vertex.bones[slot]) * vertex.weights[slot];
    }
    let whole: mat4x4f = mat4x4f(bones[0], bones[1], bones[2], vec4f(0.0, 0.0, 0.0, 1.0));
    return whole * mat3x4f(vertex.place_x, vertex.place_y, vertex.place_z);
}

@vertex
fn model_vertex(vertex: ModelVertex) -> Surface {
    let row: u32 = vertex.pose + layer.first_row;
    let to_world: mat3x4f = skin(vertex);
    let position: vec3f = vec4f(vertex.position, 1.0) * to_world;
    let normal: vec3f = normalize(vec4f(vertex.normal, 0.0) * to_world + vec3f(0.0, 0.0, 1e-6));
    let team_share: f32 = max(vertex.colour_and_team_share.a, f32(layer.is_team));
    let own: vec3f = vertex.colour_and_team_share.rgb * mix(vec3f(1.0), vertex.team_and_flash.rgb, team_share);
    let colour: vec4f = vec4f(own, 1.0) * poses[row] * vertex.tint;

    var surface: Surface = lit(position, normal, colour, layer.is_unshaded != 0u, layer.blend);
    let turn: vec4f = poses[row + 1u];
    surface.uv = turn.xy * vertex.uv.x + turn.zw * vertex.uv.y + poses[row + 2u].xy;
    surface.veil += vertex.team_and_flash.a * f32(layer.blend <= ALPHA);
    if poses[row].a <= 0.0 {
        surface.clip = OFF_SCREEN;
    }
    return surface;
}

struct Shadow {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn model_shadow_vertex(vertex: ModelVertex) -> Shadow {
    let position: vec3f = vec4f(vertex.position, 1.0) * skin(vertex);
    let is_shown: bool = poses[vertex.pose + layer.first_row].a > 0.0;
    return Shadow(select(OFF_SCREEN, frame.sun_to_clip * vec4f(position, 1.0), is_shown), vertex.uv);
}

@fragment
fn cutout_shadow_fragment(shadow: Shadow) {
    if textureSample(image, image_sampler, shadow.uv).a < LEAST_CUTOUT_ALPHA {
        discard;
    }
}
