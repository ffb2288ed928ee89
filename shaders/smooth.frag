// Anti-aliasing at low quality: finds an edge from four brightnesses, and blurs along it.

uniform sampler2D source;
uniform vec2 pixel;

out vec4 result;

const float BLUR_SHARE = 0.72; // the rest is the pixel itself, which keeps a window square
const float FAINTEST_EDGE = 0.09;
const float LONGEST_BLUR = 1.25; // pixels either way

float brightness(vec2 place)
{
    return texture(source, place).g;
}

void main()
{
    vec2 place = gl_FragCoord.xy * pixel;
    vec2 step = vec2(0.5, -0.5);
    float rising = brightness(place + step.xx * pixel) - brightness(place + step.yy * pixel);
    float falling = brightness(place + step.xy * pixel) - brightness(place + step.yx * pixel);
    vec2 along = vec2(falling - rising, rising + falling);
    float contrast = length(along);
    if (contrast < FAINTEST_EDGE) {
        discard;
    }
    // The nearer an edge is to level or upright, the longer its steps are.
    vec2 direction = along / contrast;
    float reach = min(0.3 / (min(abs(direction.x), abs(direction.y)) + 0.05), LONGEST_BLUR);
    vec2 offset = direction * reach * pixel;
    // After a discard there are no derivatives to choose a level by.
    vec3 blurred = textureLod(source, place + offset, 0.0).rgb +
                   textureLod(source, place - offset, 0.0).rgb;
    result = vec4(0.5 * blurred, BLUR_SHARE);
}
