/* Memory for the program around the core. Running out of it here ends the program. */
#ifndef MEMORY_H
#define MEMORY_H

#include <stddef.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

void *must(void *allocated);
void *zeroed(size_t bytes);
char *duplicate(const char *string);

/* Many allocations that are freed together. A zeroed pool is empty. */
typedef struct {
    struct PoolBlock *blocks;
} Pool;

void *pool_take(Pool *pool, size_t bytes); /* zeroed */
void pool_free(Pool *pool);

#endif
