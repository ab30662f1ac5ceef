/* What a student's game draws, as marks. The numbers come from its code, so none is trusted. */
#ifndef GAME_MARKS_H
#define GAME_MARKS_H

#include "canvas.h"
#include "scene/shelf.h"

/* Each mark is its kind, its colour as 0xRRGGBB, its alpha from 0 to 1, its line's width, how many
 * values follow, and those values. */
typedef enum {
    GAME_SCREEN,  /* x y w h: later marks stay inside it */
    GAME_BOX,     /* x y w h */
    GAME_LINES,   /* x y x y ... */
    GAME_CIRCLE,  /* x y r. With a width of 0 it is filled */
    GAME_POLYGON, /* x y x y ... */
    GAME_PICTURE, /* its place among the pictures; then where its top left goes, and how far its
                     top edge and its left edge reach: x y, x y, x y */
} GameMarkKind;

typedef struct {
    const double *numbers;
    int count;
    const char *pictures; /* their ids, joined by spaces */
    double scale;         /* CSS pixels for each of the game's */
    Spot origin;          /* where its (0, 0) is on the stage */
} GameMarks;

/* False if they would cover the screen so many times over that the page would stall. Then the
 * rest is left out. */
bool draw_game(Canvas *canvas, Shelf *shelf, GameMarks marks);

typedef struct {
    int32_t w, h;
    uint8_t rgba[];
} SpritePixels;

/* SPRITE [PICTURE]: its picture where its mask is solid, and a plain colour where it was painted.
 * The caller frees it. NULL if there is no such sprite. */
SpritePixels *sprite_pixels(Shelf *shelf, const char *name);

#endif
