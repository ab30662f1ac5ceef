/* Beside the Crowd mode's stage: the funnel, and box tests against the number of shapes. */
#include "crowd.h"

#include <math.h>

static void draw_funnel(const Headcount *count, Canvas *canvas, Area area) {
    int64_t shapes = count->crowd.key.count;
    const int64_t figures[] = {shapes * (shapes - 1) / 2, count->survey.tests, count->near,
                               count->hits};
    const char *const nouns[] = {
        TN("{count} possible pair", "{count} possible pairs"),
        count->survey.skipped ? TN("{count} box test (calc.)", "{count} box tests (calc.)")
                              : TN("{count} box test", "{count} box tests"),
        TN("{count} exact test", "{count} exact tests"), TN("{count} hit", "{count} hits")};
    double pitch = fmin(44, (area.bottom - area.top - 24) / 4), middle = area_centre(area).x;
    draw_label(canvas, (Spot){middle, area.top}, TAG(BELOW, INK_TEXT, STYLE_CAPTION),
               WORDS(T("From pairs to hits")));
    for (int i = 0; i < COUNT(figures); i++) {
        double top = area.top + 22 + pitch * i;
        double half = (area.right - area.left) / 2 * log((double)figures[i] + 1) /
                      log((double)figures[0] + 1);
        Area bar = {middle - half, top + 19, middle + half, top + pitch - 3};
        if (i == 3) hatch_area(canvas, bar);
        if (i != 3) fill_area(canvas, bar, PEN(INK_QUIET, .alpha = 0.35 + 0.25 * i));
        draw_label(canvas, (Spot){middle, top}, TAG(BELOW, INK_TEXT, STYLE_RULER),
                   WORDS(nouns[i], figures[i]));
    }
}

enum { SIZES = 10, DECADES_ACROSS = 5, DECADES_UP = 10 };
static const int32_t PLOTTED[SIZES] = {3,    10,   30,    100,   300,
                                       1000, 3000, 10000, 30000, MOST_IN_CROWD};

/* Calculated once for each kind of shape, on the first seed's crowds at rest. */
static int64_t plotted_tests(Shelf *shelf, int32_t kind, int size, int method) {
    static const Stock TESTS = {sizeof(int64_t[SPRITES + 1][SIZES][METHODS])};
    int64_t(*tests)[SIZES][METHODS] = shelf_cache(shelf, &TESTS);
    int64_t *known = tests[kind][size];
    if (known[COLLIDE_EVERY_PAIR] == 0) {
        Pool pool = {0};
        Crowd crowd = crowd_place(shelf, (CrowdKey){PLOTTED[size], kind, 1}, &pool);
        for (int each = 0; each < METHODS; each++)
            known[each] = crowd_tests(&crowd, (collide_method)each);
        pool_free(&pool);
    }
    return known[method];
}

static Spot plotted(Area plot, double shapes, double tests) {
    return (Spot){plot.left + (plot.right - plot.left) * log10(shapes) / DECADES_ACROSS,
                  plot.bottom - (plot.bottom - plot.top) * log10(fmax(1, tests)) / DECADES_UP};
}

static void draw_axes(Canvas *canvas, Area plot) {
    static const char *const POWERS[] = {"1",    "10", "100", "1k",   "10k",
                                         "100k", "1M", "10M", "100M", T("1bn")};
    for (int power = 0; power < DECADES_UP; power += 3) {
        Spot at = plotted(plot, 1, pow(10, power));
        draw_line(canvas, at, (Spot){plot.right, at.y}, PEN(INK_GRID));
        draw_label(canvas, at, TAG(LEFT, INK_QUIET, STYLE_RULER), WORDS(POWERS[power]));
    }
    for (int power = 1; power <= DECADES_ACROSS; power += 2) {
        Spot at = plotted(plot, pow(10, power), 1);
        draw_line(canvas, at, (Spot){at.x, plot.top}, PEN(INK_GRID));
        draw_label(canvas, at, TAG(BELOW, INK_QUIET, STYLE_RULER), WORDS(POWERS[power]));
    }
    draw_area(canvas, plot, PEN(INK_QUIET));
}

static void draw_plot(const Frame *frame, Canvas *canvas, Area area) {
    const Headcount *count = frame->detail;
    static const char *const NAMES[METHODS] = {T("every pair"), T("grid"), T("sweep")};
    Area plot = {area.left + 28, area.top + 24, area.right - 6, area.bottom - 16};
    draw_label(canvas, (Spot){area_centre(area).x, area.top}, TAG(BELOW, INK_TEXT, STYLE_CAPTION),
               WORDS(T("Tests ↑ as shapes grow →")));
    draw_axes(canvas, plot);
    for (int method = 0; method < METHODS; method++) {
        bool chosen = method == (int)count->survey.method;
        Ink ink = chosen ? INK_A : INK_QUIET;
        Spot last = {0};
        for (int size = 0; size < SIZES; size++) {
            Spot next = plotted(
                plot, PLOTTED[size],
                (double)plotted_tests(frame->scene->shelf, count->crowd.key.kind, size, method));
            if (size > 0)
                draw_line(canvas, last, next,
                          PEN(ink, chosen ? 3 : 1.5, .dashed = method == COLLIDE_SWEEP && !chosen));
            last = next;
        }
        Spot name = method == COLLIDE_EVERY_PAIR
                        ? (Spot){last.x - 22, last.y + 6}
                        : (Spot){last.x, last.y + (method == COLLIDE_GRID ? 32 : -8)};
        draw_label(canvas, name, TAG(LEFT, ink, STYLE_RULER), WORDS(NAMES[method]));
    }
    Spot now = plotted(plot, count->crowd.key.count, (double)count->survey.tests);
    draw_dot(canvas, now, 6.5, PEN(INK_PAPER));
    draw_dot(canvas, now, 5, PEN(INK_TEXT));
}

void draw_crowd_charts(const Frame *frame, Canvas *canvas) {
    draw_funnel(frame->detail, canvas, panel_part(canvas->panel, 0, 2));
    draw_plot(frame, canvas, panel_part(canvas->panel, 1, 2));
}
