/* Memory for the program around the core. Running out of it here ends the program. */
#ifndef MEMORY_H
#define MEMORY_H

#include <stddef.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

_Noreturn void give_up(const char *why); /* for what only a fault in the program can cause */
void *must(void *allocated);
void *zeroed(size_t bytes);
char *duplicate(const char *string);

/* Many allocations that are freed together. A zeroed pool is empty. */
typedef struct {
    struct PoolBlock *blocks;
} Pool;

void *pool_take(Pool *pool, size_t bytes); /* zeroed */
/* Adds a zeroed item to a list in the pool, and is that item. An empty list is NULL. */
#define POOL_ADD(pool, items, count) \
    (*((items) = pool_room(pool, items, count, sizeof *(items)), &(items)[(count)++]))
void *pool_room(Pool *pool, void *items, int count, size_t item_size);
void pool_free(Pool *pool);

#endif
