#include "memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct PoolBlock {
    struct PoolBlock *next;
    max_align_t data[];
};

_Noreturn void give_up(const char *why) {
    fprintf(stderr, "%s\n", why);
    abort();
}

void *must(void *allocated) {
    if (!allocated) give_up("out of memory");
    return allocated;
}

void *zeroed(size_t bytes) {
    return must(calloc(1, bytes ? bytes : 1));
}

char *duplicate(const char *string) {
    size_t bytes = strlen(string) + 1;
    return memcpy(zeroed(bytes), string, bytes);
}

void *pool_take(Pool *pool, size_t bytes) {
    struct PoolBlock *block = zeroed(sizeof *block + bytes);
    block->next = pool->blocks;
    pool->blocks = block;
    return block->data;
}

void *pool_room(Pool *pool, void *items, int count, size_t item_size) {
    enum { FIRST_ROOM = 8 };
    if (count == 0) return pool_take(pool, FIRST_ROOM * item_size);
    if (count < FIRST_ROOM || (count & (count - 1))) return items;
    return memcpy(pool_take(pool, 2 * (size_t)count * item_size), items, (size_t)count * item_size);
}

void pool_free(Pool *pool) {
    while (pool->blocks) {
        struct PoolBlock *next = pool->blocks->next;
        free(pool->blocks);
        pool->blocks = next;
    }
}
