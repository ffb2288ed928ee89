// Prints what golden_hashes.txt should hold, which must be the same from every build.
#include <stdio.h>

#include "tests/match/golden_runs.h"

int main(void)
{
    Bytes report = {0};
    golden_runs_report(&report);
    bool printed = fwrite(report.data, 1, report.size, stdout) == report.size;
    bytes_free(&report);
    return !printed;
}
