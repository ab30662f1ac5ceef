#include "render.h"

#include <math.h>

enum { HATCH_TILE = 252 }; /* a multiple of every stripe period in use */

typedef struct {
    SDL_Renderer *renderer;
    double ratio;
    SDL_Rect clip;
    SDL_Rect boxes[1024]; /* of one colour, waiting to be filled together */
    int box_count;
    Colour box_colour;
} Painter;

static SDL_Texture *hatch_texture, *cell_texture;
static int hatch_period, cell_w, cell_h;
static bool in_software;

void render_forget_textures(void) {
    hatch_texture = cell_texture = NULL;
    hatch_period = cell_w = cell_h = 0;
}

void render_set_colour(SDL_Renderer *renderer, Colour colour, double coverage) {
    /* In software, SDL would blend even an opaque colour. For WebGL a change ends a batch. */
    bool plain = in_software && colour >> 24 == 255 && coverage == 1;
    SDL_SetRenderDrawBlendMode(renderer, plain ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, colour >> 16 & 255, colour >> 8 & 255, colour & 255,
                           (Uint8)((colour >> 24) * coverage));
}

static int device(const Painter *painter, double css) {
    return (int)floor(fmax(-1e8, fmin(1e8, css * painter->ratio)) + 0.5);
}

/* Something too small to see still gets one device pixel, unless it is nothing at all. */
static SDL_Rect device_rect(const Painter *painter, Area area) {
    int x = device(painter, area.left), y = device(painter, area.top);
    return (SDL_Rect){x, y, SDL_max(area.right > area.left, device(painter, area.right) - x),
                      SDL_max(area.bottom > area.top, device(painter, area.bottom) - y)};
}

static void flush_boxes(Painter *painter) {
    if (painter->box_count == 0) return;
    render_set_colour(painter->renderer, painter->box_colour, 1);
    SDL_RenderFillRects(painter->renderer, painter->boxes, painter->box_count);
    painter->box_count = 0;
}

static void add_box(Painter *painter, SDL_Rect box, Colour colour) {
    if (!SDL_IntersectRect(&box, &painter->clip, &box)) return;
    if (colour != painter->box_colour || painter->box_count == COUNT(painter->boxes))
        flush_boxes(painter);
    painter->box_colour = colour;
    painter->boxes[painter->box_count++] = box;
}

/* Level and upright lines are boxes on whole device pixels, which keeps them sharp. */
static void add_straight_line(Painter *painter, const Mark *mark) {
    Area area = mark->area;
    SDL_Rect box = device_rect(
        painter, area_between((Spot){area.left, area.top}, (Spot){area.right, area.bottom}));
    int width = SDL_max(1, device(painter, mark->width));
    box = (SDL_Rect){box.x - width / 2, box.y - width / 2, box.w + width, box.h + width};
    if (!SDL_IntersectRect(&box, &painter->clip, &box)) return;
    if (!mark->dashed) {
        add_box(painter, box, mark->colour);
        return;
    }
    bool level = area.top == area.bottom;
    int length = level ? box.w : box.h, period = SDL_max(2, device(painter, DASH_PERIOD));
    for (int done = 0; done < length; done += period) {
        int dash = SDL_min(device(painter, DASH_LENGTH), length - done);
        add_box(painter,
                level ? (SDL_Rect){box.x + done, box.y, dash, box.h}
                      : (SDL_Rect){box.x, box.y + done, box.w, dash},
                mark->colour);
    }
}

static SDL_Texture *new_texture(SDL_Renderer *renderer, SDL_Texture *old, int w, int h) {
    if (old) SDL_DestroyTexture(old);
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, w, h);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

static void prepare_hatch(const Painter *painter) {
    int period = painter->ratio < 1.3   ? 6
                 : painter->ratio < 1.8 ? 9
                 : painter->ratio < 2.5 ? 12
                                        : 18;
    if (period == hatch_period) return;
    static Colour stripes[HATCH_TILE][HATCH_TILE];
    for (int y = 0; y < HATCH_TILE; y++) {
        for (int x = 0; x < HATCH_TILE; x++)
            stripes[y][x] = (x + y) % period < period / 2 ? 0xFFFFFFFF : 0x00FFFFFF;
    }
    hatch_period = period;
    hatch_texture = new_texture(painter->renderer, hatch_texture, HATCH_TILE, HATCH_TILE);
    SDL_UpdateTexture(hatch_texture, NULL, stripes, sizeof stripes[0]);
}

/* The stripes are fixed to the screen, so neighbouring areas join up. */
static void draw_hatch(const Painter *painter, const Mark *mark) {
    SDL_Rect box = device_rect(painter, mark->area), part;
    if (!SDL_IntersectRect(&box, &painter->clip, &box)) return;
    prepare_hatch(painter);
    SDL_SetTextureColorMod(hatch_texture, mark->colour >> 16 & 255, mark->colour >> 8 & 255,
                           mark->colour & 255);
    for (int y = box.y - box.y % HATCH_TILE; y < box.y + box.h; y += HATCH_TILE) {
        for (int x = box.x - box.x % HATCH_TILE; x < box.x + box.w; x += HATCH_TILE) {
            SDL_IntersectRect(&box, &(SDL_Rect){x, y, HATCH_TILE, HATCH_TILE}, &part);
            SDL_RenderCopy(painter->renderer, hatch_texture,
                           &(SDL_Rect){part.x - x, part.y - y, part.w, part.h}, &part);
        }
    }
}

static void draw_colours(const Painter *painter, const Mark *mark) {
    if (mark->columns > cell_w || mark->rows > cell_h) {
        cell_w = SDL_max(cell_w, (mark->columns + 127) / 128 * 128);
        cell_h = SDL_max(cell_h, (mark->rows + 127) / 128 * 128);
        cell_texture = new_texture(painter->renderer, cell_texture, cell_w, cell_h);
    }
    SDL_Rect from = {0, 0, mark->columns, mark->rows}, to = device_rect(painter, mark->area);
    SDL_UpdateTexture(cell_texture, &from, mark->data, mark->columns * (int)sizeof(Colour));
    SDL_RenderCopy(painter->renderer, cell_texture, &from, &to);
}

static void draw_mark(Painter *painter, const Mark *mark) {
    if (mark->kind != MARK_CLIP && mark->kind != MARK_CELLS && mark->colour >> 24 == 0) return;
    bool straight = mark->area.left == mark->area.right || mark->area.top == mark->area.bottom;
    if (mark->kind == MARK_BOX) {
        add_box(painter, device_rect(painter, mark->area), mark->colour);
        return;
    }
    if (mark->kind == MARK_LINE && straight) {
        add_straight_line(painter, mark);
        return;
    }
    flush_boxes(painter);
    switch (mark->kind) {
    case MARK_CLIP:
        painter->clip = device_rect(painter, mark->area);
        SDL_RenderSetClipRect(painter->renderer, &painter->clip);
        break;
    case MARK_HATCH: draw_hatch(painter, mark); break;
    case MARK_CELLS: draw_colours(painter, mark); break;
    default: render_smooth(painter->renderer, mark, painter->ratio, painter->clip);
    }
}

void render_canvas(SDL_Renderer *renderer, const Canvas *canvas) {
    Painter painter = {.renderer = renderer, .ratio = canvas->ratio};
    SDL_RenderSetClipRect(renderer, NULL);
    SDL_RendererInfo info;
    in_software = SDL_GetRendererInfo(renderer, &info) == 0 && info.flags & SDL_RENDERER_SOFTWARE;
    render_set_colour(renderer, ink_colour(canvas, INK_PAPER, 1), 1);
    SDL_RenderClear(renderer);
    for (int i = 0; i < canvas->mark_count; i++)
        draw_mark(&painter, &canvas->marks[i]);
    flush_boxes(&painter);
    SDL_RenderPresent(renderer);
}
