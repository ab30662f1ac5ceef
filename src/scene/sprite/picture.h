/* The pictures behind sprites: the built-in ones, and those that a student has opened. */
#ifndef PICTURE_H
#define PICTURE_H

#include "draw/canvas.h"

typedef struct {
    char id[16];       /* a built-in's name, or a hash of the pixels */
    const char *title; /* for menus; a file's name */
    int32_t w, h;
    uint8_t *rgba;
} Picture;

/* A built-in picture, as rows of colour letters or as a function from a pixel to its letter. */
typedef struct {
    const char *name, *title;
    int32_t w, h;
    const char *rows;
    char (*letter)(int32_t x, int32_t y);
    bool unlisted; /* not offered in the menu */
} Drawing;

/* Their masks are part of the link format: add drawings, but never change one's outline. */
extern const Drawing DRAWINGS[];
extern const int DRAWING_COUNT;
Colour letter_colour(char letter); /* '.' is clear */

const Drawing *drawing_named(const char *name);
/* NULL if there is none, as when a link comes from another machine. */
const Picture *picture_named(const char *id);
/* Keeps a copy. Only recently used pictures stay, so hold on to the id, not the pointer. */
const Picture *picture_keep(const uint8_t *rgba, int32_t w, int32_t h, const char *title);
Colour picture_colour(const Picture *picture, int32_t x, int32_t y); /* clear outside it */

#endif
