/* The `ui` member of the page's frame: all that the page needs to build its controls.
 * web/src/bridge/ has the matching types. It is not a public interface. */
#ifndef PAGE_JSON_H
#define PAGE_JSON_H

#include "state.h"

void page_json(Session *session, Text *out);

#endif
