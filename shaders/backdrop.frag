// Shows the sky as it was painted.

uniform sampler2D source;

centroid in vec2 place;
out vec4 result;

void main()
{
    result = texture(source, place);
}
