// From light to the colours of the screen.

// Light as read from a 16-bit buffer, where a sum may have overflowed. NaN becomes black, and
// infinity the brightest that the buffer holds. It tests the bits, as a driver may optimise isnan
// away.
vec3 finite_light(vec3 light)
{
    bvec3 is_nan = greaterThan(floatBitsToUint(light) & 0x7FFFFFFFu, uvec3(0x7F800000u));
    return clamp(mix(light, vec3(0.0), is_nan), 0.0, 65504.0);
}

// A film curve with the screen's gamma built in (after Hejl and Burgess-Dawson), then steepened so
// that shadows are deep and fire reaches white.
vec3 tone_map(vec3 light)
{
    vec3 scaled = 6.2 * light;
    vec3 film = light * (scaled + 0.5) / (light * (scaled + 1.7) + 0.06);
    return film * (0.68 + 0.42 * film);
}

// What a pass writes for some light: at high quality the mapping waits until after bloom.
vec3 expose(vec3 light)
{
#ifdef HIGH
    return light;
#else
    return tone_map(light);
#endif
}

// Up to half a step of an 8-bit colour either way, which breaks up the bands in a smooth sky.
float dither(vec2 pixel)
{
    return (fract(52.98 * fract(dot(pixel, vec2(0.06711, 0.00584)))) - 0.5) / 255.0;
}
