// The sun's view of a cabin.

uniform mat3 cabin_sun; // across the shadow texture, up it, and towards the sun, in cabin space

const vec3 SHADOW_CENTRE = vec3(0.0, -0.2, -0.75);
const vec3 SHADOW_REACH = vec3(1.25, 1.25, 4.0);

// From -1 to 1 over the dashboard and the front of the frame, with z rising towards the sun.
vec3 seen_from_sun(vec3 point)
{
    return (point - SHADOW_CENTRE) * cabin_sun / SHADOW_REACH;
}
