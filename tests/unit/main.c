/* usage: unit [--times] [NAME]. Runs the suite that is called NAME, or else the tests with NAME in
 * their names, or all. With --times it prints what each took. */
#include "test.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

/* clang-format off */
#define EACH_SUITE(X) \
    X(RECT) X(CIRCLE) X(SEGMENT) X(PAIR) X(SHAPE) X(QUICK_PUSH) X(MASK) X(KERNEL) X(BROAD) X(POSE) X(BULLET) X(WALK) X(BOUNCE) X(SQUEEZE) X(SLIDE) X(POOL) X(TILES) X(SLOPE) X(RAY) X(TRACE) \
    X(SCENE) X(MODE) X(SESSION) X(GAME) X(LEVEL) X(STATE) X(WORKING) X(WORDS) X(PAPER) X(QUESTION) X(GAME_QUESTION) X(RESULT) X(MISTAKE) X(FUZZ) X(GOLDEN)
/* clang-format on */

#define DECLARE(name) extern const Test name##_TESTS[];
#define LIST(name) {#name, name##_TESTS},
EACH_SUITE(DECLARE)

static const struct {
    const char *name;
    const Test *tests;
} SUITES[] = {EACH_SUITE(LIST)};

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

static bool passes(const Test *test, bool timed) {
    clock_t start = clock();
    met = failures = 0;
    seed = 1992;
    test->run();
    shelf_sweep(&test_shelf);
    if (timed) printf("%6.2f s  %s\n", (double)(clock() - start) / CLOCKS_PER_SEC, test->name);
    if (failures == 0 && met > 0) return true;
    printf("FAILED %s: %ld of %ld expectations\n", test->name, failures, met + failures);
    return false;
}

/* In either case. Returns -1 if there is none. */
static int suite_called(const char *wanted) {
    for (int suite = 0; suite < COUNT(SUITES); suite++) {
        const char *name = SUITES[suite].name;
        for (int i = 0; name[i] == toupper((unsigned char)wanted[i]); i++)
            if (!name[i]) return suite;
    }
    return -1;
}

int main(int argc, char **argv) {
    bool timed = argc > 1 && strcmp(argv[1], "--times") == 0;
    const char *wanted = argc > 1 + timed ? argv[1 + timed] : "";
    int only = suite_called(wanted), passed = 0, failed = 0;
    for (int suite = 0; suite < COUNT(SUITES); suite++) {
        for (const Test *test = SUITES[suite].tests; test->name; test++) {
            if (only >= 0 ? suite != only : !strstr(test->name, wanted)) continue;
            if (passes(test, timed))
                passed++;
            else
                failed++;
        }
    }
    shelf_clear(&test_shelf);
    if (passed + failed == 0) {
        printf("No unit test or suite is named \"%s\".\n", wanted);
        return 2;
    }
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0;
}
