/* What scenes are made of: their own memory, masks, pictures, and whatever a mode works out once
 * and keeps. A session has a shelf of its own, so sessions share nothing. */
#ifndef SHELF_H
#define SHELF_H

#include "base/memory.h"
#include <stdbool.h>

typedef struct Schema Schema;

typedef struct {
    const Schema *const *schemas; /* of the modes that scene text may name; ends with NULL */
    struct Rack *racks;
} Shelf;

/* A kind of thing on a shelf. Its address tells it from the others. */
typedef struct {
    size_t size;
    void (*release)(void *item); /* frees what an item points to; may be NULL */
} Stock;

/* A zeroed item, with `extra` bytes after it. It lasts until a sweep finds that it is not kept. */
void *shelf_add(Shelf *shelf, const Stock *stock, size_t extra);
/* The newest item for a NULL `after`, and NULL after the oldest. */
void *shelf_next(Shelf *shelf, const Stock *stock, const void *after);
/* The shelf's only item of this stock, zeroed at first. It is pinned. */
void *shelf_cache(Shelf *shelf, const Stock *stock);

void shelf_keep(const void *item); /* through the next sweep */
void shelf_pin(const void *item);  /* through every sweep */
void shelf_sweep(Shelf *shelf);
void shelf_clear(Shelf *shelf);

#endif
