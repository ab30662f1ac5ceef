/* What stands beside the lines of a listing. */
#ifndef VALUES_H
#define VALUES_H

#include "frame.h"

/* Writes the member `values`: for each step id, its latest step up to the stop on show, in the
 * order in which they ran. Each has `id` and `shown`, and `value` or else `left`, `op`, `right` and
 * `holds`. */
void values_json(Frame *frame, Text *out);

#endif
