#include "history.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

bool history_record(History *history, const char *text) {
    if (history->count > 0 && same(history->texts[history->at], text)) return false;
    while (history->count > history->at + 1)
        free(history->texts[--history->count]);
    if (history->count == COUNT(history->texts)) {
        free(history->texts[0]);
        memmove(history->texts, history->texts + 1, sizeof history->texts - sizeof(char *));
        history->count--;
    }
    history->at = history->count++;
    history->texts[history->at] = duplicate(text);
    history->draft = false;
    return true;
}

void history_drop_draft(History *history) {
    if (!history->draft || history->at == 0) return;
    free(history->texts[history->at--]);
    history->count--;
    history->draft = false;
}

bool history_has(const History *history, int steps) {
    return history->at + steps >= 0 && history->at + steps < history->count;
}

const char *history_go(History *history, int steps) {
    if (!history_has(history, steps)) return NULL;
    history->at += steps;
    history->draft = false;
    return history->texts[history->at];
}

void history_free(History *history) {
    while (history->count > 0)
        free(history->texts[--history->count]);
    *history = (History){0};
}
