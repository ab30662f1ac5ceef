#include "working.h"

#include "template.h"

#include <string.h>

static void add_row(Frame *frame, Working *working, Row row) {
    /* A pass has several rows but one stop, and the last of them is the current one. */
    Row *before = working->count ? &working->rows[working->count - 1] : NULL;
    if (row.state == ROW_CURRENT && before && before->state == ROW_CURRENT)
        before->state = ROW_DONE;
    if (row.depth == 0) row.number = ++working->numbered;
    POOL_ADD(&frame->pool, working->rows, working->count) = row;
}

static RowState state_at(const Frame *frame, int32_t stop) {
    return stop < frame->stop ? ROW_DONE : stop == frame->stop ? ROW_CURRENT : ROW_AHEAD;
}

/* The page's build refuses a step with no wording. The program shows its code alone. */
static Wording wording_of(const Frame *frame, const collide_step *step) {
    const Wording *found = mode_wording(mode_of(frame->scene), step->id);
    Wording wording = found ? *found : (Wording){step->id};
    if (!wording.say) wording.say = "";
    if (!wording.numbers)
        wording.numbers = step->kind == COLLIDE_CHECK ? "{left} {op} {right}" : "{left}";
    if (!wording.place) wording.place = T("pass {number} of {all}");
    return wording;
}

static void add_step(Frame *frame, Working *working, const collide_step *step) {
    Wording wording = wording_of(frame, step);
    bool check = step->kind == COLLIDE_CHECK;
    const char *name = strchr(step->id, '.') + 1, *outcome = step->holds ? "yes" : "no";
    add_row(frame, working,
            (Row){
                .id = step->id,
                .code = check ? step->expr : pool_format(&frame->pool, "%s = %s", name, step->expr),
                .say = fill_template(frame, step, wording.say),
                .numbers = wording.worked ? wording.worked(frame, step)
                                          : fill_template(frame, step, wording.numbers),
                .outcome = check ? outcome : NULL,
                .stop = step->stop,
                .depth = step->depth,
                .state = state_at(frame, step->stop),
            });
}

static void add_loop(Frame *frame, Working *working, const collide_step *first,
                     const collide_step *shown, int32_t passes) {
    Wording wording = wording_of(frame, shown);
    add_row(frame, working,
            (Row){
                .id = shown->id,
                .pass = say(frame, wording.place, grouped(shown->pass),
                            grouped(shown->right ? shown->right : passes)),
                .say = tr(wording.say),
                .stop = first->stop,
                .depth = shown->depth - 1,
                .state = first->stop > frame->stop ? ROW_AHEAD : ROW_DONE,
            });
}

/* The first step after a pass, and all that it holds. */
static const collide_step *after_pass(const collide_step *pass, const collide_step *end) {
    const collide_step *step = pass + 1;
    while (step < end && step->depth - (step->kind == COLLIDE_PASS) >= pass->depth)
        step++;
    return step;
}

static bool carries_on(const collide_step *pass, const collide_step *next,
                       const collide_step *end) {
    return next < end && next->kind == COLLIDE_PASS && next->depth == pass->depth && next->pass > 1;
}

/* NOLINTNEXTLINE(misc-no-recursion): loops nest at most four deep */
static void add_steps(Frame *frame, Working *working, const collide_step *step,
                      const collide_step *end) {
    while (step < end) {
        if (step->kind != COLLIDE_PASS) {
            if (step->kind != COLLIDE_NOTE) add_step(frame, working, step);
            step++;
            continue;
        }
        const collide_step *first = step, *shown = step, *last = step;
        while (carries_on(last, step = after_pass(last, end), end)) {
            last = step;
            if (last->stop <= frame->stop) shown = last;
        }
        add_loop(frame, working, first, shown, last->pass);
        add_steps(frame, working, shown + 1, after_pass(shown, end));
    }
}

static void add_not_run(Frame *frame, Working *working, const char *prefix) {
    const char *why =
        frame->not_run ? frame->not_run : tr(T("Not run: the answer is already known."));
    for (const Wording *const *table = mode_of(frame->scene)->wordings; *table; table++) {
        for (const Wording *wording = *table; wording->id; wording++) {
            if (!starts_with(wording->id, prefix) || wording->unlisted || wording->place) continue;
            if (frame_step(frame, wording->id)) continue;
            add_row(frame, working,
                    (Row){.id = wording->id,
                          .say = *why ? why : tr(wording->say),
                          .state = ROW_NOT_RUN});
        }
    }
}

Working working_of(Frame *frame) {
    Working working = {0};
    add_steps(frame, &working, frame->trace.steps, frame->trace.steps + frame->trace.count);
    for (int i = 0; i < frame->plan_count; i++)
        add_not_run(frame, &working, frame->plan[i]);
    return working;
}
