// The patches of the screen that smooth.frag works on.

layout(location = 0) in vec2 corner; // in pixels

uniform vec2 pixel;

void main()
{
    gl_Position = vec4(2.0 * corner * pixel - 1.0, 0.0, 1.0);
}
