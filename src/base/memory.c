#include "memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct PoolBlock {
    struct PoolBlock *next;
    max_align_t data[];
};

void *must(void *allocated) {
    if (allocated) return allocated;
    fputs("out of memory\n", stderr);
    abort();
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

void pool_free(Pool *pool) {
    while (pool->blocks) {
        struct PoolBlock *next = pool->blocks->next;
        free(pool->blocks);
        pool->blocks = next;
    }
}
