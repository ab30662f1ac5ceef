/* One request, as the function that answers it sees it. That returns false if it refuses. */
#ifndef REQUEST_H
#define REQUEST_H

#include "scene/scene.h"

typedef struct {
    char *arguments;
    const Scene *stage;
    Text *out; /* an open object */
    Problem *problem;
    Shelf *shelf; /* this and the pool last as long as the request */
    Pool *pool;
} Request;

#endif
