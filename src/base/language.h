/* The language that the page's words are in. It is the one thing that all sessions share. */
#ifndef LANGUAGE_H
#define LANGUAGE_H

#include <stdbool.h>
#include <stdint.h>

/* These mark English that a user of the page reads, and the build collects it for the catalogues.
 * Each is a whole sentence or label. {name} is a place, and [a:words] gives words an ink.
 * In TN, the place {count} chooses between the forms. */
#define T(english) english
#define TN(one, many) one "\x1f" many

/* A catalogue is records, with \x1e between them. The first has a digit for each count from 0 to
 * 199, its plural form; larger counts go by their last two digits. Each other is a message, \x1d,
 * and its translation, with \x1f between forms. An empty catalogue is English.
 * False, and no change, if it is not of this form. */
bool language_use(const char *catalogue);

/* NULL stays NULL. A message with no translation stays English. */
const char *tr(const char *message);
/* Where the form for `count` starts, within tr(message). It ends at \x1f or with the string. */
const char *tr_counted(const char *message, int64_t count);

#endif
