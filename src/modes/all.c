#include "all.h"

#include "explain/mode.h"

/* The Makefile finds any mode that is not named below, and passes it in here. */
#ifndef UNPLACED_MODES
#define UNPLACED_MODES
#endif

/* The modes, in the order of the page's menu. */
#define EACH_MODE \
    X(RECT)       \
    X(CIRCLE)     \
    X(PIXEL)      \
    X(LINE)       \
    X(MIXED)      \
    X(POLYGON)    \
    X(COMPARE) X(BULLET) X(RAY) X(WALK) X(BOUNCE) X(POOL) X(TILES) X(CROWD) UNPLACED_MODES

#define X(name) extern const Mode name##_MODE;
EACH_MODE
#undef X

#define X(name) &name##_MODE.schema,
const Schema *const MODES[] = {EACH_MODE NULL};
