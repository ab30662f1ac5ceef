/* The public form of a frame, which the program prints and the page's hooks return. */
#ifndef FRAME_JSON_H
#define FRAME_JSON_H

#include "frame.h"

/* These write members into an object that the caller has opened. */
void frame_json(Frame *frame, const Notices *notices, Text *out);
/* A button's fact has `sets`, a {key, value}, for the page; or else the same as a `command`. */
void facts_json(Frame *frame, bool for_page, Text *out);

#endif
