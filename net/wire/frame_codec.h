// Inputs and frames on the wire, each as its difference from the one before it in the packet.
// The table of ShipInput drives this, so a new control travels with no change here.
#pragma once

#include "core/wire.h"
#include "match/frame.h"

typedef struct SealedFrame {
    Frame frame;   // seats that are not piloted have inputs of all zeros
    uint32_t hash; // the low half of the match's hash after the step
} SealedFrame;

void wire_input(Wire *wire, ShipInput *input, const ShipInput *previous);

// A frame that is read into must start as all zeros.
void wire_frame(Wire *wire, SealedFrame *sealed, const Frame *previous);
