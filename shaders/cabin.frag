// Chooses between a cabin's sunlit and shaded colours, and dirties the result.

uniform sampler2D grime;
uniform sampler2DShadow shadow_map;

in vec4 shaded;
in vec4 sunlit;
in vec3 shadow_point;
in vec2 grime_place;

out vec4 result;

#ifdef HIGH

const float GRIME_CONTRAST = 1.7;

float sun_share()
{
    vec2 step = vec2(1.0, -1.0) / vec2(textureSize(shadow_map, 0));
    return 0.25 * (texture(shadow_map, shadow_point + vec3(step.xx, 0.0)) +
                   texture(shadow_map, shadow_point + vec3(step.xy, 0.0)) +
                   texture(shadow_map, shadow_point + vec3(step.yx, 0.0)) +
                   texture(shadow_map, shadow_point + vec3(step.yy, 0.0)));
}

#else

const float GRIME_CONTRAST = 1.0; // less, since the colours have been through the tone curve

float sun_share()
{
    return texture(shadow_map, shadow_point);
}

#endif

void main()
{
    float dirt = (texture(grime, grime_place).r - 0.5) * GRIME_CONTRAST * sunlit.w;
    result = vec4(mix(shaded.rgb, sunlit.rgb, sun_share()) * (1.0 + dirt), shaded.a);
}
