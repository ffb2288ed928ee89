// The screens, lamps and lines of a cabin at low quality, which get no shadows of their own.

centroid in vec4 plain;

out vec4 result;

void main()
{
    result = plain;
}
