/* The built-in sprites. */
#ifndef DRAWINGS_H
#define DRAWINGS_H

#include "base/words.h"

typedef uint32_t Colour; /* 0xAARRGGBB */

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

#endif
