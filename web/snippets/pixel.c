#include <stdbool.h>

typedef struct {
    int x, y, w, h;
    const bool *solid; /* w * h of them, row by row */
} Sprite;

static bool solid_at(Sprite sprite, int x, int y) {
    return sprite.solid[(y - sprite.y) * sprite.w + (x - sprite.x)];
}

/* Looks only at the window where the two boxes overlap. */
bool sprites_hit(Sprite a, Sprite b) {
    int left = a.x > b.x ? a.x : b.x;
    int top = a.y > b.y ? a.y : b.y;
    for (int y = top; y < a.y + a.h && y < b.y + b.h; y++) {
        for (int x = left; x < a.x + a.w && x < b.x + b.w; x++) {
            if (solid_at(a, x, y) && solid_at(b, x, y)) return true;
        }
    }
    return false;
}
