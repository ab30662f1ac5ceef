#include "trace.h"

/* Nobody knows that a pass is the last until the loop ends. So every pass is recorded, and the
 * next one takes its place unless it is wanted. */
static void begin_pass(collide_trace *trace) {
    bool wanted =
        trace->detail == 0 || trace->passes <= trace->detail || trace->stops == trace->focus;
    if (!wanted) {
        trace->folded += trace->count - trace->pass_start;
        trace->count = trace->pass_start;
    }
    trace->passes++;
    trace->pass_start = trace->count;
}

void collide_trace_record(collide_trace *trace, collide_step step) {
    if (step.kind == COLLIDE_PASS) {
        begin_pass(trace);
        step.stop = ++trace->stops;
    } else if (trace->passes > 0) {
        step.stop = trace->stops;
    } else {
        step.stop = step.kind == COLLIDE_NOTE ? trace->stops + 1 : ++trace->stops;
    }
    if (trace->count < trace->capacity) {
        trace->steps[trace->count++] = step;
    } else {
        trace->dropped++;
    }
}
