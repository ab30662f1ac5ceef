#include "match.h"

#include "base/json.h"
#include "changes.h"
#include "contrast.h"

const Call *disputed_call(const Match *match) {
    return match->disputing && match->referee.disputed
               ? &match->referee.calls[match->referee.disputed - 1]
               : NULL;
}

void match_json(Session *session, Text *out) {
    const Referee *referee = &session->match.referee;
    const Call *disputed = disputed_call(&session->match);
    if (!referee->decision) return;
    json_open(out, "match", '{');
    json_integer(out, "serial", referee->serial);
    json_integer(out, "disputes", session->match.disputes);
    json_open(out, "calls", '[');
    for (int i = 0; i < referee->count; i++) {
        if (!referee->calls[i].ruled) json_string(out, NULL, referee->calls[i].arguments);
    }
    json_close(out, ']');
    if (disputed) {
        json_open(out, "dispute", '{');
        json_string(out, "call", disputed->arguments);
        json_string(out, "theirs",
                    ruling_words(&session->frame.pool, referee->decision, disputed->theirs));
        json_string(
            out, "right",
            ruling_words(&session->frame.pool, referee->decision, disputed->rightness.all[0]));
        json_close(out, '}');
    }
    json_close(out, '}');
}

void draw_dispute(Session *session) {
    const Call *call = disputed_call(&session->match);
    const Decision *decision = session->match.referee.decision;
    Canvas *canvas = &session->canvas;
    if (!call) return;
    canvas_look(canvas, session_viewport(session));
    draw_area(canvas, call->other, PEN(INK_LIGHT, 4));
    draw_area(canvas, call->mover, PEN(INK_A, 2, .dashed = true));
    draw_rulings(canvas, decision, call->mover, call->theirs, call->rightness.all[0]);
}
