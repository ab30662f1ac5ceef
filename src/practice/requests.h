/* What the page may ask about practice: a line of text in, a JSON object out. Nothing is kept from
 * one request to the next. requests.c lists them. */
#ifndef REQUESTS_H
#define REQUESTS_H

#include "scene/scene.h"

/* `stage` is the scene on show. A refusal is {error, key}. */
void practice_request(const char *text, const Scene *stage, Text *out);

#endif
