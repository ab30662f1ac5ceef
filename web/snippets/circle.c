#include <stdbool.h>

typedef struct {
    int x, y, r;
} Circle;

/* Touching counts. The squares can outgrow an int. */
bool circles_hit(Circle a, Circle b) {
    long long dx = b.x - a.x;
    long long dy = b.y - a.y;
    long long reach = a.r + b.r;
    return dx * dx + dy * dy <= reach * reach;
}
