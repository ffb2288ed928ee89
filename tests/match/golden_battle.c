// Prints the hash of a minute of the compiled-in battle, which must be the same from every build.
#include <inttypes.h>
#include <stdio.h>

#include "match/golden.h"

int main(void)
{
    return printf("%016" PRIx64 "\n", golden_hash(60 * TICKS_PER_SECOND)) < 0;
}
