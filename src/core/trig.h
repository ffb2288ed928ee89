// Trigonometry in radians, built from the four basic operations so that every machine gets the same
// bits, which the C library does not promise. Errors are below 1e-14 for angles of a few turns.
#pragma once

double trig_sin(double angle);
double trig_cos(double angle);

// From -PI to PI, and 0 at the origin.
double trig_atan2(double y, double x);
