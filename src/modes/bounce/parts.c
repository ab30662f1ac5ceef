/* The picture of one formula for a bounce and a slide: the speed's part along the wall stays, and
 * some of its part into the wall comes back. */
#include "bounce.h"

#include <math.h>

enum { LENGTH = 130, SHORTEST = 8 }; /* CSS pixels: of the speed that comes in, and of any arrow */

Side side_of(Spot way) {
    return fabs(way.x) > 0.4 * fabs(way.y) ? way.x < 0 ? LEFT : RIGHT : way.y < 0 ? ABOVE : BELOW;
}

static Spot plus(Spot at, Spot way, double times) {
    return (Spot){at.x + way.x * times, at.y + way.y * times};
}

static void draw_part(Canvas *canvas, Spot from, Spot to, Lettering where, const Word *words) {
    if (spot_distance(from, to) < px(canvas, SHORTEST)) return;
    draw_arrow(canvas, from, to, PEN(where.ink, 2.5));
    draw_label(canvas, spot_along(from, to, 0.5), where, words);
}

void draw_parts(Canvas *canvas, Spot centre, collide_mover in, collide_mover out,
                collide_touch wall) {
    if (in.dx == 0 && in.dy == 0) return;
    Spot normal = {wall.nx, wall.ny}, tangent = {-wall.ny, wall.nx};
    double scale = px(canvas, LENGTH) / hypot(in.dx, in.dy);
    double along = in.dx * tangent.x + in.dy * tangent.y;
    double into = -(in.dx * normal.x + in.dy * normal.y),
           back = out.dx * normal.x + out.dy * normal.y;
    Spot onward = {tangent.x * copysign(1, along), tangent.y * copysign(1, along)};
    Spot tail = plus(centre, (Spot){in.dx, in.dy}, -scale),
         corner = plus(tail, tangent, along * scale);
    Spot foot = plus(centre, tangent, along * scale), tip = plus(foot, normal, back * scale);
    Word kept = thousandths(llround(fabs(along) / 10) * 10);

    draw_line(canvas, tail, centre, PEN(INK_A, 1.5, .dashed = true));
    draw_line(canvas, centre, tip, PEN(INK_A, 1.5, .dashed = true));
    draw_part(canvas, tail, corner, TAG(side_of(normal), INK_A), WORDS(T("along {speed}"), kept));
    draw_part(canvas, corner, centre, TAG(side_of(onward), INK_CONTACT),
              WORDS(T("into {speed}"), thousandths(llround(into / 10) * 10)));
    draw_part(canvas, centre, foot, TAG(side_of((Spot){-normal.x, -normal.y}), INK_A),
              WORDS(T("along {speed}"), kept));
    draw_part(canvas, foot, tip, TAG(side_of(onward), INK_CONTACT),
              WORDS(T("back {speed}"), thousandths(llround(back / 10) * 10)));
}
