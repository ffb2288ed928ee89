// What a hull looks like where a part has been torn from it: ribs and embers within a ragged rim
// that glows. See HullTear in hull_list.h.

uniform samplerBuffer tears;

struct Torn {
    float open;   // 1 where the skin has gone
    float ribs;   // 1 on the frames that show there
    float charred;
    float heat;
};

// `ragged` is noise, from about -1 to 1.
Torn torn_at(vec3 place, ivec2 range, float ragged)
{
    Torn torn = Torn(0.0, 0.0, 0.0, 0.0);
    for (int i = range.x; i < range.y; i++) {
        vec4 centre_and_rim = texelFetch(tears, 3 * i);
        centre_and_rim.w = max(centre_and_rim.w, 1e-4);
        vec4 half_and_heat = texelFetch(tears, 3 * i + 2);
        vec3 inside = rotate(texelFetch(tears, 3 * i + 1), place - centre_and_rim.xyz);

        // In widths of the rim: how far it is outside the patch's outline, and off its plane.
        vec3 beyond = (abs(inside) - half_and_heat.xyz) / centre_and_rim.w;
        float outline = max(beyond.x, beyond.y) + 0.3 + 0.7 * ragged;
        float depth = max(beyond.z + 0.7 * ragged, 0.0);
        float rim = max(1.0 - length(vec2(outline, depth)), 0.0);
        float open = clamp(-4.0 * outline, 0.0, 1.0) * clamp(2.0 - 3.0 * depth, 0.0, 1.0);

        vec2 cell = abs(fract(inside.xy / (centre_and_rim.w * vec2(2.6, 1.5))) - 0.5);
        float ribs = smoothstep(0.36, 0.42, max(cell.x, cell.y));
        float embers = open * (1.0 - ribs) * clamp(0.4 * half_and_heat.w - 0.35 * ragged, 0.0, 0.8);
        torn.ribs = max(torn.ribs, ribs * open);
        torn.open = max(torn.open, open);
        torn.charred = max(torn.charred, 1.0 - 0.3 * length(vec2(max(outline, 0.0), depth)));
        torn.heat = max(torn.heat, half_and_heat.w * max(rim, embers));
    }
    return torn;
}

// From dull red, through orange, to white.
vec3 incandescence(float heat)
{
    float squared = heat * heat;
    return vec3(9.0, 3.6 * heat, 1.6 * squared * heat) * squared;
}
