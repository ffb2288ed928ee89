// Quick 64-bit hashes (XXH3), for comparing states and files. They keep out no attacker.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Folds bytes into `hash`. Start from 0.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
