#include "tree/check.h"

void check_consistency(Findings *findings, int64_t players) {
    (void)findings, (void)players;
}
