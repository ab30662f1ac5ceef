#include "referee.h"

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
