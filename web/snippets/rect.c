#include <stdbool.h>

typedef struct {
    int x, y, w, h;
} Rect;

/* True if they share a pixel. x + w is one past the last pixel. */
bool rects_hit(Rect a, Rect b) {
    if (a.w <= 0 || a.h <= 0 || b.w <= 0 || b.h <= 0) return false;
    bool on_x = a.x + a.w > b.x && a.x < b.x + b.w;
    bool on_y = a.y + a.h > b.y && a.y < b.y + b.h;
    return on_x && on_y;
}
