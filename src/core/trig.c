#include "core/trig.h"

#include <stddef.h>

#include "core/assert.h"
#include "core/scalar.h"

// Taylor series in x squared, highest term first.
static const double SINE_TERMS[] = {
    -1.0 / 1307674368000, 1.0 / 6227020800, -1.0 / 39916800, 1.0 / 362880,
    -1.0 / 5040,          1.0 / 120,        -1.0 / 6,        1.0,
};
static const double COSINE_TERMS[] = {
    -1.0 / 87178291200, 1.0 / 479001600, -1.0 / 3628800, 1.0 / 40320,
    -1.0 / 720,         1.0 / 24,        -1.0 / 2,       1.0,
};
static const double ARCTANGENT_TERMS[] = {
    1.0 / 21, -1.0 / 19, 1.0 / 17, -1.0 / 15, 1.0 / 13, -1.0 / 11,
    1.0 / 9,  -1.0 / 7,  1.0 / 5,  -1.0 / 3,  1.0,
};

static const double TAN_15_DEGREES = 0.26794919243112270647;
static const double TAN_30_DEGREES = 0.57735026918962576451;

static double series(const double *terms, size_t count, double x)
{
    double squared = x * x;
    double sum = terms[0];
    for (size_t i = 1; i < count; i++) {
        sum = sum * squared + terms[i];
    }
    return sum;
}

// The sine of `angle` plus some quarter turns, from the series about the nearest quarter turn.
static double shifted_sine(double angle, double extra_quarters)
{
    double quarters = floor(angle * (2 / PI) + 0.5);
    double rest = angle - quarters * (PI / 2);
    quarters += extra_quarters;
    double quadrant = quarters - 4 * floor(quarters / 4);
    double value = quadrant == 0 || quadrant == 2
                       ? rest * series(SINE_TERMS, COUNT_OF(SINE_TERMS), rest)
                       : series(COSINE_TERMS, COUNT_OF(COSINE_TERMS), rest);
    return quadrant < 2 ? value : -value;
}

double trig_sin(double angle)
{
    return shifted_sine(angle, 0);
}

double trig_cos(double angle)
{
    return shifted_sine(angle, 1);
}

// For a slope from 0 to 1. Steep slopes are turned back by 30 degrees to where the series is quick.
static double arctangent(double slope)
{
    double base = 0;
    if (slope > TAN_15_DEGREES) {
        slope = (slope - TAN_30_DEGREES) / (1 + slope * TAN_30_DEGREES);
        base = PI / 6;
    }
    return base + slope * series(ARCTANGENT_TERMS, COUNT_OF(ARCTANGENT_TERMS), slope);
}

double trig_atan2(double y, double x)
{
    double rise = fabs(y);
    double run = fabs(x);
    if (rise == 0 && run == 0) {
        return 0;
    }
    double angle = rise <= run ? arctangent(rise / run) : PI / 2 - arctangent(run / rise);
    if (x < 0) {
        angle = PI - angle;
    }
    return y < 0 ? -angle : angle;
}
