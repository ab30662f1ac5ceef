#include "working.h"

#include <string.h>

static void add_row(Working *working, Row row) {
    if (working->count < COUNT(working->rows)) working->rows[working->count++] = row;
}

static RowState state_at(const Frame *frame, int32_t stop) {
    return stop < frame->stop ? ROW_DONE : stop == frame->stop ? ROW_CURRENT : ROW_AHEAD;
}

static void add_step(Frame *frame, Working *working, const collide_step *step) {
    const Wording *wording = mode_wording(frame->scene->mode, step->id);
    bool check = step->kind == COLLIDE_CHECK;
    const char *numbers = wording->numbers ? wording->numbers
                          : check          ? "{left} {op} {right}"
                                           : "{left}";
    add_row(working,
            (Row){
                .id = step->id,
                .code = check ? step->expr
                              : say(frame, "%s = %s", strchr(step->id, '.') + 1, step->expr),
                .say = fill_template(frame, step, wording->say),
                .numbers = fill_template(frame, step, numbers),
                .outcome = !check        ? NULL
                           : step->holds ? "yes"
                                         : "no",
                .stop = step->stop,
                .state = state_at(frame, step->stop),
            });
}

static void add_fold(Frame *frame, Working *working, const collide_step *pass, int32_t count,
                     int32_t stop, const char *when) {
    if (count == 0) return;
    const Wording *wording = mode_wording(frame->scene->mode, pass->id);
    const char *noun = frame->pass_noun ? frame->pass_noun : wording->noun;
    RowState state = state_at(frame, stop);
    add_row(working, (Row){
                         .id = pass->id,
                         .title = say(frame, "%s %s", counted(count, noun).text, when),
                         .say = state == ROW_AHEAD ? "Still to come." : wording->say,
                         .stop = stop,
                         .state = state,
                     });
}

/* The index of the last step in the same stop as `index`. */
static int32_t end_of_stop(const collide_trace *trace, int32_t index) {
    while (index + 1 < trace->count && trace->steps[index + 1].stop == trace->steps[index].stop)
        index++;
    return index;
}

/* Returns the index of the loop's last step. */
static int32_t add_loop(Frame *frame, Working *working, int32_t start) {
    const collide_trace *trace = &frame->trace;
    const collide_step *first = &trace->steps[start];
    int32_t end = end_of_stop(trace, start), shown = end;
    while (end + 1 < trace->count && same(trace->steps[end + 1].id, first->id)) {
        end = end_of_stop(trace, end + 1);
        if (trace->steps[end].stop <= frame->stop) shown = end;
    }
    int32_t stop = trace->steps[shown].stop;
    add_fold(frame, working, first, stop - first->stop, stop - 1, "before");
    add_step(frame, working, &trace->steps[shown]);
    add_fold(frame, working, first, trace->steps[end].stop - stop, stop + 1, "after");
    return end;
}

static void add_not_run(Frame *frame, Working *working, const char *prefix) {
    const Mode *mode = frame->scene->mode;
    const char *why = frame->not_run ? frame->not_run : "the answer is already known";
    for (int table = 0; table < COUNT(mode->wordings) && mode->wordings[table]; table++) {
        for (const Wording *wording = mode->wordings[table]; wording->id; wording++) {
            if (!starts_with(wording->id, prefix) || wording->unlisted || wording->noun) continue;
            if (frame_step(frame, wording->id)) continue;
            add_row(working, (Row){.id = wording->id,
                                   .say = say(frame, "Not run: %s.", why),
                                   .state = ROW_NOT_RUN});
        }
    }
}

void working_build(Frame *frame, Working *working) {
    working->count = 0;
    for (int32_t i = 0; i < frame->trace.count; i++) {
        const collide_step *step = &frame->trace.steps[i];
        if (step->kind == COLLIDE_PASS) {
            i = add_loop(frame, working, i);
        } else if (step->kind != COLLIDE_NOTE) {
            add_step(frame, working, step);
        }
    }
    for (int i = 0; i < COUNT(frame->plan) && frame->plan[i]; i++)
        add_not_run(frame, working, frame->plan[i]);
}
