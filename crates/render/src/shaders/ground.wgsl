// Land and water.

struct GroundVertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) colour: vec4f,
}

@vertex
fn ground_vertex(vertex: GroundVertex) -> Surface {
    var surface: Surface = lit(vertex.position, vertex.normal, vertex.colour, false, 0u);
    surface.uv = vertex.uv;
    return surface;
}

@vertex
fn ground_shadow_vertex(vertex: GroundVertex) -> @builtin(position) vec4f {
    return frame.sun_to_clip * vec4f(vertex.position, 1.0);
}

// A water vertex's normal is its triangle's own phase, so that facets glint one by one.
@vertex
fn water_vertex(vertex: GroundVertex) -> Surface {
    let at: vec2f = vertex.position.xy;
    let swell: f32 = sin(at.x * 0.021 + at.y * 0.013 + frame.seconds * 1.3) + sin(at.y * 0.027 - at.x * 0.009 - frame.seconds);
    let glint: f32 = sin(vertex.normal.x + frame.seconds * vertex.normal.y);
    let colour: vec3f = vertex.colour.rgb * (1.0 + 0.02 * swell + 0.035 * glint);
    var surface: Surface = lit(vertex.position, vec3f(0.0, 0.0, 1.0), vec4f(colour, vertex.colour.a), false, ALPHA);
    let foam_light: f32 = sight(vertex.position) * (frame.shade.g + 0.6 * frame.sun.g) * (1.0 - haziness(vertex.position));
    surface.uv = vec2f(vertex.uv.x + 1.8 * swell, foam_light);
    return surface;
}

@fragment
fn water_fragment(surface: Surface) -> @location(0) vec4f {
    let water: vec4f = shine(surface, vec4f(1.0));
    let foam: f32 = 0.75 * (1.0 - smoothstep(4.0, 8.0, surface.uv.x));
    let colour: vec3f = mix(water.rgb, vec3f(0.92, 0.97, 0.96) * surface.uv.y + surface.veil, foam);
    return vec4f(colour, max(water.a, foam) * smoothstep(-1.0, 2.0, surface.uv.x));
}
