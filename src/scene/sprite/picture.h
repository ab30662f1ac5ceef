/* The pictures behind sprites: the built-in ones, and those that a student has opened. */
#ifndef PICTURE_H
#define PICTURE_H

#include "drawings.h"
#include "scene/shelf.h"

typedef struct {
    char id[16];       /* a built-in's name, or a hash of the pixels */
    const char *title; /* for menus: a file's name, or a built-in's message */
    int32_t w, h;
    uint8_t *rgba;
} Picture;

/* NULL if there is none, as when a link comes from another machine. */
const Picture *picture_named(Shelf *shelf, const char *id);
/* Keeps a copy. Only recently used pictures stay, so hold on to the id, not the pointer. */
const Picture *picture_keep(Shelf *shelf, const uint8_t *rgba, int32_t w, int32_t h,
                            const char *title);
Colour picture_colour(const Picture *picture, int32_t x, int32_t y); /* clear outside it */

#endif
