// Well-formed messages of every type with random contents, and ways of damaging them.
#pragma once

#include "core/random.h"
#include "net/wire/protocol.h"

// Its blobs point to static bytes.
Message sample_message(MessageType type, Random *random);

// Cuts the bytes short, lengthens them, or overwrites some.
void sample_damage(Bytes *bytes, Random *random);
