// The version of the simulation's rules, which is part of a build's fingerprint. Raise it with any
// change that makes some match go differently, so that builds which would desync refuse each other.
#pragma once

enum {
    RULES_VERSION = 23
};
