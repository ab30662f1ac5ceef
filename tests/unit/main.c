#include "test.h"

#include <stdio.h>

/* clang-format off */
#define EACH_SUITE(X) \
    X(RECT) X(CIRCLE) X(SEGMENT) X(PAIR) X(SHAPE) X(QUICK_PUSH) X(MASK) X(KERNEL) X(BROAD) X(POSE) X(BULLET) X(WALK) X(BOUNCE) X(SQUEEZE) X(TILES) X(TRACE) \
    X(SCENE) X(MODE) X(SESSION) X(GAME) X(LEVEL) X(STATE) X(WORKING) X(WORDS) X(PAPER) X(QUESTION) X(GAME_QUESTION) X(RESULT) X(MISTAKE) X(FUZZ) X(GOLDEN)
/* clang-format on */

#define DECLARE(name) extern const Test name##_TESTS[];
#define LIST(name) name##_TESTS,
EACH_SUITE(DECLARE)

static long met, failures;
static uint64_t seed;

void expectation_met(void) {
    met++;
}

void expectation_failed(const char *file, int line, const char *claim, const char *format, ...) {
    if (++failures > 5) return;
    va_list arguments;
    va_start(arguments, format);
    printf("  %s:%d: expected %s\n    ", file, line, claim);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
}

int32_t random_between(int32_t low, int32_t high) {
    seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int32_t)((seed >> 33) % (uint64_t)(high - low + 1));
}

int main(void) {
    static const Test *const SUITES[] = {EACH_SUITE(LIST)};
    int passed = 0, failed = 0;
    for (int suite = 0; suite < COUNT(SUITES); suite++) {
        for (const Test *test = SUITES[suite]; test->name; test++) {
            met = failures = 0;
            seed = 1992;
            test->run();
            shelf_sweep(&test_shelf);
            if (failures == 0 && met > 0) {
                passed++;
            } else {
                failed++;
                printf("FAILED %s: %ld of %ld expectations\n", test->name, failures,
                       met + failures);
            }
        }
    }
    shelf_clear(&test_shelf);
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0;
}
