/* A list of things to draw, and labels to lay over them. It knows no renderer.
 * Positions are in the current viewport's units; line widths and dot sizes are in CSS pixels. */
#ifndef CANVAS_H
#define CANVAS_H

#include "base/words.h"
#include "scene/sprite/drawings.h"
#include "viewport.h"

/* The page's style sheet gives each ink its colour, under the name in INK_NAMES. */
typedef enum {
    INK_TEXT,
    INK_A,
    INK_B,
    INK_CONTACT,
    INK_QUIET,
    INK_GRID,
    INK_PAPER,
    INK_LIGHT, /* the current step */
    INK_COUNT
} Ink;

extern const char *const INK_NAMES[INK_COUNT];

typedef struct {
    Ink ink;
    double width; /* 0 means 1 */
    double alpha; /* 0 means opaque */
    bool dashed;
    bool on_paper; /* nothing is under it, so its alpha can be mixed in beforehand */
} Pen;

#define PEN(...) ((Pen){__VA_ARGS__})

typedef enum {
    MARK_CLIP,    /* later marks stay inside `area` */
    MARK_BOX,     /* fills `area` */
    MARK_HATCH,   /* stripes over `area` */
    MARK_LINE,    /* from (left, top) to (right, bottom) */
    MARK_DISC,    /* inside the square `area` */
    MARK_RING,    /* the same, as a line */
    MARK_POLYGON, /* fills `columns` spots by the even-odd rule */
    MARK_CELLS,   /* stretches columns x rows colours over `area` */
} MarkKind;

/* One thing to draw, in CSS pixels. */
typedef struct {
    MarkKind kind;
    Colour colour;
    Area area;
    float width;
    bool dashed;
    int32_t columns, rows;
    const void *data;
} Mark;

typedef enum { CENTRED, ABOVE, BELOW, LEFT, RIGHT, ABOVE_RIGHT, BELOW_LEFT } Side;
/* STYLE_SPACE has no words: it keeps other labels off its spot. */
typedef enum {
    STYLE_NOTE,
    STYLE_NAME,
    STYLE_RULER,
    STYLE_CAPTION,
    STYLE_CELLS,
    STYLE_SPACE,
    STYLE_BANNER
} LabelStyle;

typedef struct {
    Side side; /* of its spot; the page tries others if that one is taken */
    Ink ink;
    LabelStyle style;
    double pitch; /* in CSS pixels: from one of STYLE_CELLS to the next, or a STYLE_SPACE's side */
} Lettering;

#define TAG(...) ((Lettering){__VA_ARGS__})

typedef struct {
    Spot at;
    Lettering lettering;
    const char *words;
} Label;

typedef struct {
    Viewport viewport;
    Area panel;    /* the screen area beside the world, for a mode that asks for one */
    Area covered;  /* a screen area where labels would be in the way */
    double ratio;  /* device pixels per CSS pixel */
    double fade;   /* from 0 to 1: makes what is drawn fainter */
    bool mute;     /* drops labels */
    bool ghostly;  /* dashes every line, and leaves out the washes */
    bool dashed_b; /* for paper, where blue and orange may be the same grey */
    Colour palette[INK_COUNT];
    Mark *marks;
    int mark_count, mark_capacity;
    Label *labels;
    int label_count;
    Pool pool;
    struct KeptCells *kept;
} Canvas;

void canvas_clear(Canvas *canvas);
void canvas_free(Canvas *canvas);
void canvas_look(Canvas *canvas, Viewport viewport);
void canvas_look_at_screen(Canvas *canvas, Area clip); /* from here on, units are CSS pixels */
double px(const Canvas *canvas, double css_pixels);    /* as a length in the viewport's units */
Colour ink_colour(const Canvas *canvas, Ink ink, double alpha);
Colour mixed(Colour from, Colour to, double share);

/* A mark, for the caller to finish. */
Mark *canvas_mark(Canvas *canvas, MarkKind kind, Area world, Pen pen);
void fill_area(Canvas *canvas, Area area, Pen pen);
void hatch_area(Canvas *canvas, Area area); /* as a contact */
void fill_disc(Canvas *canvas, Spot centre, double radius, Pen pen);
void fill_polygon(Canvas *canvas, const collide_point *corners, int count, Pen pen);
void fill_spots(Canvas *canvas, const Spot *corners, int count, Pen pen); /* likewise */
void draw_line(Canvas *canvas, Spot from, Spot to, Pen pen);
void draw_area(Canvas *canvas, Area area, Pen pen);
void draw_circle(Canvas *canvas, Spot centre, double radius, Pen pen);
void draw_dot(Canvas *canvas, Spot centre, double css_radius, Pen pen);
void draw_arrow(Canvas *canvas, Spot from, Spot to, Pen pen);
void draw_contact(Canvas *canvas, Spot at);
void draw_label(Canvas *canvas, Spot at, Lettering lettering, const Word *words); /* WORDS(...) */

/* Colours the unit squares of `rect`. Only visible ones are asked for, and no more than the screen
 * can show. A square whose colour is HATCHED is drawn as a contact. */
typedef Colour CellPainter(const void *subject, int32_t x, int32_t y);
#define HATCHED ((Colour)1)
void draw_cells(Canvas *canvas, collide_rect rect, CellPainter *paint, const void *subject);

/* The same for what has very many squares, a stretch of a row at a time, counted from the rect's
 * corner. The colours start as 0. They are kept for the next picture under `name`, which must tell
 * all that they depend on. */
enum { LONGEST_STRETCH = 256 };
typedef struct {
    collide_point first;
    int32_t stride, count; /* the squares are `stride` apart */
} CellStretch;
typedef void StretchPainter(const void *subject, CellStretch cells, Colour *colours);
void draw_kept_cells(Canvas *canvas, collide_rect rect, const char *name, StretchPainter *paint,
                     const void *subject);

#endif
