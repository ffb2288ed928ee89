// Smooth noise in three dimensions, from about -1 to 1.

// Added to every count of octaves. Being unknown, it also keeps the compiler from unrolling the
// loops, which would add seconds to the start on a software renderer.
uniform int extra_octaves;

vec4 lattice_values(uvec4 keys)
{
    keys = (keys ^ (keys >> 15u)) * 0x85EBCA6Bu;
    return vec4(ivec4(keys)) / 2147483648.0;
}

float noise(vec3 point)
{
    const uvec3 STRIDES = uvec3(0x2C1B3C6Du, 0x9E3779B1u, 0x7FEB352Du);
    vec3 cell = floor(point);
    vec3 share = point - cell;
    share = share * share * (3.0 - 2.0 * share);
    uvec3 key = uvec3(ivec3(cell)) * STRIDES;
    uvec4 square = key.x + key.y + key.z + uvec4(0u, STRIDES.x, STRIDES.y, STRIDES.x + STRIDES.y);
    vec4 four = mix(lattice_values(square), lattice_values(square + STRIDES.z), share.z);
    vec2 two = mix(four.xy, four.zw, share.y);
    return mix(two.x, two.y, share.x);
}

// Each octave is turned, so that no lattice shows. `roughness` is its strength against the last.
float layered(vec3 point, int octaves, float roughness)
{
    const mat3 NEXT = 2.07 / 3.0 * mat3(2, 2, -1, -1, 2, 2, 2, -1, 2);
    float sum = 0.0;
    float strength = 0.6;
    for (int octave = 0; octave < octaves + extra_octaves; octave++) {
        point = NEXT * point;
        sum += strength * noise(point);
        strength *= roughness;
    }
    return sum;
}

vec3 swirl(vec3 point, int octaves)
{
    return vec3(layered(point, octaves, 0.5), layered(point + 7.3, octaves, 0.5),
                layered(point - 4.9, octaves, 0.5));
}
