#include "history.h"

#include "scene/text.h"

#include <stdlib.h>
#include <string.h>

void history_record(History *history, const char *text) {
    if (history->count > 0 && same(history->texts[history->at], text)) return;
    while (history->count > history->at + 1)
        free(history->texts[--history->count]);
    if (history->count == COUNT(history->texts)) {
        free(history->texts[0]);
        memmove(history->texts, history->texts + 1, sizeof history->texts - sizeof(char *));
        history->count--;
    }
    history->at = history->count++;
    history->texts[history->at] = duplicate(text);
}

bool history_has(const History *history, int steps) {
    return history->at + steps >= 0 && history->at + steps < history->count;
}

const char *history_go(History *history, int steps) {
    if (!history_has(history, steps)) return NULL;
    history->at += steps;
    return history->texts[history->at];
}

void history_free(History *history) {
    while (history->count > 0)
        free(history->texts[--history->count]);
    history->at = 0;
}
