#include "trace.h"

#include <string.h>

/* Where that loop is among those in progress, or else just inside them. */
static int32_t level_of(const collide_trace *trace, const char *id) {
    int32_t level = 0;
    while (level < trace->depth && strcmp(trace->loops[level].id, id) != 0)
        level++;
    return level;
}

/* Nobody knows that a pass is the last until the loop ends. So every pass is recorded, and the
 * next one takes its place unless it is wanted. */
static void fold_pass(collide_trace *trace, const struct collide_loop *loop) {
    bool in_focus = trace->focus >= loop->first_stop && trace->focus <= trace->stops;
    if (trace->detail == 0 || loop->passes <= trace->detail || in_focus) return;
    trace->folded += trace->count - loop->pass_start;
    trace->count = loop->pass_start;
}

static bool begin_pass(collide_trace *trace, collide_step *step) {
    int32_t level = level_of(trace, step->id);
    if (level == (int32_t)(sizeof trace->loops / sizeof trace->loops[0])) return false;
    struct collide_loop *loop = &trace->loops[level];
    bool first = level == trace->depth;
    if (first) *loop = (struct collide_loop){step->id};
    if (!first) fold_pass(trace, loop);
    /* An inner loop that starts its outer pass shares that stop, which would show nothing. */
    if (!first || level == 0 || trace->stop_used) trace->stops++;
    trace->stop_ended = trace->stop_used = false;
    trace->depth = level + 1;
    loop->pass_start = trace->count;
    loop->first_stop = trace->stops;
    step->pass = ++loop->passes;
    return true;
}

void collide_trace_end_loop(collide_trace *trace, const char *id) {
    int32_t level = level_of(trace, id);
    if (level == trace->depth) return; /* it had no passes */
    trace->depth = level;
    trace->stop_ended = trace->stop_used = true;
}

int32_t collide_trace_unwanted(const collide_trace *trace) {
    if (trace->depth == 0) return 0;
    if (trace->count == trace->capacity && trace->detail == 0) return INT32_MAX;
    const struct collide_loop *loop = &trace->loops[trace->depth - 1];
    if (trace->detail == 0 || loop->passes <= trace->detail) return 0;
    if (trace->focus < loop->first_stop) return INT32_MAX;
    return trace->focus > trace->stops ? trace->focus - trace->stops - 1 : 0;
}

void collide_trace_skip(collide_trace *trace, int32_t passes, int32_t steps) {
    struct collide_loop *loop = &trace->loops[trace->depth - 1];
    int64_t folded = trace->detail ? trace->count - loop->pass_start : 0;
    loop->passes += passes;
    trace->stops += passes;
    trace->folded += passes * folded;
    trace->dropped += passes * (steps - folded);
}

void collide_trace_record(collide_trace *trace, collide_step step) {
    bool note = step.kind == COLLIDE_NOTE, kept = true;
    bool of_next_stop = step.kind != COLLIDE_PASS && (trace->depth == 0 || trace->stop_ended);
    if (step.kind == COLLIDE_PASS) {
        kept = begin_pass(trace, &step);
    } else if (!note) {
        trace->stops += of_next_stop;
        trace->stop_ended = false;
        trace->stop_used = true;
    }
    step.stop = trace->stops + (note && of_next_stop);
    step.depth = trace->depth;
    if (kept && trace->count < trace->capacity) {
        trace->steps[trace->count++] = step;
    } else {
        trace->dropped++;
    }
}
