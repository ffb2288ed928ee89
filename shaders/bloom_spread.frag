// Doubles one level of bloom, to be blended over the next larger.

uniform sampler2D source;

in vec2 place;
out vec4 result;

const float WIDE_SHARE = 0.62;

void main()
{
    vec2 step = vec2(0.7, -0.7);
    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    vec3 light = texture(source, place + step.xx * texel).rgb +
                 texture(source, place + step.xy * texel).rgb +
                 texture(source, place + step.yx * texel).rgb +
                 texture(source, place + step.yy * texel).rgb;
    result = vec4(0.25 * light, WIDE_SHARE);
}
