/* Undo and redo: a line of scene texts, and a place in it. A zeroed history is empty. */
#ifndef HISTORY_H
#define HISTORY_H

#include <stdbool.h>

typedef struct {
    char *texts[200];
    int count, at;
} History;

/* Does nothing if `text` is the current one. Otherwise what was undone is forgotten. */
void history_record(History *history, const char *text);
bool history_has(const History *history, int steps);
/* Goes back (-1) or forward (1), and returns the text there; NULL if there is none. */
const char *history_go(History *history, int steps);
void history_free(History *history);

#endif
