// Particles, ribbons and marks on the ground. They take no shadows.

struct QuadVertex {
    @location(0) position: vec3f,
    @location(1) uv: vec2f,
    @location(2) colour: vec4f,
    @location(3) blend_and_is_unshaded: vec4u,
}

struct Quad {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
    @location(1) uv: vec2f,
}

@vertex
fn quad_vertex(vertex: QuadVertex) -> Quad {
    let manner: vec4u = vertex.blend_and_is_unshaded;
    let surface: Surface = lit(vertex.position, vec3f(0.0, 0.0, 1.0), vertex.colour, manner.y != 0u, manner.x);
    return Quad(surface.clip, vec4f(surface.shaded.rgb + surface.sunlit + surface.veil, surface.shaded.a), vertex.uv);
}

@fragment
fn quad_fragment(quad: Quad) -> @location(0) vec4f {
    return quad.colour * textureSample(image, image_sampler, quad.uv);
}
