/* Undo and redo: a line of scene texts, and a place in it. A zeroed history is empty. */
#ifndef HISTORY_H
#define HISTORY_H

#include <stdbool.h>

typedef struct {
    char *texts[200];
    int count, at;
    bool draft; /* the last text is a number that is still being typed */
} History;

/* False, and nothing happens, if `text` is the current one. Else what was undone is forgotten. */
bool history_record(History *history, const char *text);
/* Takes the last text out again, if it is a draft. */
void history_drop_draft(History *history);
bool history_has(const History *history, int steps);
/* Goes back (-1) or forward (1), and returns the text there; NULL if there is none. */
const char *history_go(History *history, int steps);
void history_free(History *history);

#endif
