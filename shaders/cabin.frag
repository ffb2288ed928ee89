// Chooses between a cabin's sunlit and shaded colours, and at high quality dirties the result.

uniform sampler2DShadow shadow_map;

centroid in vec4 shaded;
centroid in vec4 sunlit;
centroid in vec3 shadow_point;
in vec2 grime_place;

out vec4 result;

#ifdef HIGH

uniform sampler2D grime;

const float GRIME_CONTRAST = 1.7;

float dirt()
{
    return (texture(grime, grime_place).r - 0.5) * GRIME_CONTRAST * sunlit.w;
}

float sun_share()
{
    vec2 step = vec2(1.0, -1.0) / vec2(textureSize(shadow_map, 0));
    return 0.25 * (texture(shadow_map, shadow_point + vec3(step.xx, 0.0)) +
                   texture(shadow_map, shadow_point + vec3(step.xy, 0.0)) +
                   texture(shadow_map, shadow_point + vec3(step.yx, 0.0)) +
                   texture(shadow_map, shadow_point + vec3(step.yy, 0.0)));
}

#else

float dirt()
{
    return 0.0;
}

float sun_share()
{
    return texture(shadow_map, shadow_point);
}

#endif

void main()
{
    result = vec4(mix(shaded.rgb, sunlit.rgb, sun_share()) * (1.0 + dirt()), shaded.a);
}
