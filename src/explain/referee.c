#include "referee.h"

#include <math.h>

const char *const DECISION_NAMES[] = {"nothing", "hit", "side", "push", "speed", "place"};

bool is_right(Rightness rightness, Ruling ruling) {
    for (int i = 0; i < rightness.count; i++) {
        if (fabs(rightness.all[i].x - ruling.x) <= 0.01 &&
            fabs(rightness.all[i].y - ruling.y) <= 0.01)
            return true;
    }
    return false;
}

const char *ruling_words(Pool *pool, Decision decision, Ruling ruling) {
    static const char *const SIDES[] = {"none", "top", "left", "right",
                                        "bottom"}; /* as a function returns them */
    if (decision == DECIDES_HIT) return tr(ruling.x != 0 ? T("Hit") : T("Miss"));
    if (decision == DECIDES_SIDE) return SIDES[(int)fmax(0, fmin(COLLIDE_BOTTOM, ruling.x))];
    return pool_say(pool, "({x}, {y})", thousandths(llround(ruling.x * 1000)),
                    thousandths(llround(ruling.y * 1000)));
}

Ruling referee_ask(Referee *referee, Call call) {
    int index = 0;
    while (index < referee->count && !same(referee->calls[index].arguments, call.arguments))
        index++;
    if (index == referee->count) {
        call.arguments = pool_format(&referee->pool, "%s", call.arguments);
        POOL_ADD(&referee->pool, referee->calls, referee->count) = call;
    }
    const Call *known = &referee->calls[index];
    referee->waiting = referee->waiting || !known->ruled;
    if (!known->ruled) return call.rightness.all[0];
    if (!referee->disputed && !is_right(call.rightness, known->theirs))
        referee->disputed = index + 1;
    return known->theirs;
}

bool referee_has_calls(const Referee *referee) {
    return referee->count > 0 && !referee->calls[referee->count - 1].ruled;
}

void referee_forget(Referee *referee) {
    pool_free(&referee->pool);
    *referee = (Referee){referee->decision, (referee->serial + 1) % 10000};
}
