#include "shelf.h"

#include <stdlib.h>

typedef struct Item {
    struct Item *next;
    bool kept, pinned;
    max_align_t data[];
} Item;

typedef struct Rack {
    struct Rack *next;
    const Stock *stock;
    Item *items;
} Rack;

static Item *item_around(const void *data) {
    return (Item *)((char *)data - offsetof(Item, data));
}

static Rack *rack_for(Shelf *shelf, const Stock *stock) {
    Rack *rack = shelf->racks;
    while (rack && rack->stock != stock)
        rack = rack->next;
    if (rack) return rack;
    rack = zeroed(sizeof *rack);
    *rack = (Rack){shelf->racks, stock};
    return shelf->racks = rack;
}

void *shelf_add(Shelf *shelf, const Stock *stock, size_t extra) {
    Rack *rack = rack_for(shelf, stock);
    Item *item = zeroed(sizeof *item + stock->size + extra);
    item->next = rack->items;
    rack->items = item;
    return item->data;
}

void *shelf_next(Shelf *shelf, const Stock *stock, const void *after) {
    Item *item = after ? item_around(after)->next : rack_for(shelf, stock)->items;
    return item ? item->data : NULL;
}

void *shelf_cache(Shelf *shelf, const Stock *stock) {
    void *cache = shelf_next(shelf, stock, NULL);
    if (!cache) cache = shelf_add(shelf, stock, 0);
    shelf_pin(cache);
    return cache;
}

void shelf_keep(const void *item) {
    if (item) item_around(item)->kept = true;
}

void shelf_pin(const void *item) {
    item_around(item)->pinned = true;
}

static void sweep_rack(Rack *rack, bool all) {
    for (Item **link = &rack->items; *link;) {
        Item *item = *link;
        if (!all && (item->kept || item->pinned)) {
            item->kept = false;
            link = &item->next;
            continue;
        }
        *link = item->next;
        if (rack->stock->release) rack->stock->release(item->data);
        free(item);
    }
}

void shelf_sweep(Shelf *shelf) {
    for (Rack *rack = shelf->racks; rack; rack = rack->next)
        sweep_rack(rack, false);
}

void shelf_clear(Shelf *shelf) {
    while (shelf->racks) {
        Rack *rack = shelf->racks;
        shelf->racks = rack->next;
        sweep_rack(rack, true);
        free(rack);
    }
}
