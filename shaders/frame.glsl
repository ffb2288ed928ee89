// What every pass of a frame shares, in eye space. frame_uniforms.c fills it.

layout(std140) uniform Frame {
    vec4 lens;        // the scales of x and y, and the nearest depth
    vec4 sun_axes[3]; // across the shadow texture, up it, and towards the sun
    vec4 sun_colour;
    vec4 sky_axis;
    vec4 sky_colours[2]; // the light from along the axis, and from against it
    vec4 haze_colour;
    vec4 planet_direction;
    vec4 planet_colour;
    vec4 light_places[8]; // w is one over the reach squared
    vec4 light_colours[8];
    vec4 shadow_spheres[7];
    vec4 shadow_places[7]; // a tile's corner and side in the texture
};

// As normalize, which is undefined for a zero vector. This leaves one as it is.
vec3 unit(vec3 vector)
{
    return vector * inversesqrt(max(dot(vector, vector), 1e-20));
}

// By a unit quaternion.
vec3 rotate(vec4 turn, vec3 vector)
{
    return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

// A clip-space z that lands in the depth buffer as depth / w.
float clip_depth(float depth, float w)
{
#ifdef CLIP_CONTROL
    return depth;
#else
    return 2.0 * depth - w;
#endif
}

// Depth is the nearest distance over the actual one, so a floating-point buffer holds it to the
// same share of the distance from a metre to the horizon.
vec4 project(vec3 eye, float nearness)
{
    return vec4(eye.xy * lens.xy, clip_depth(lens.z * nearness, -eye.z), -eye.z);
}
