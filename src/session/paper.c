#include "paper.h"

#include "draw/svg.h"
#include "stage.h"

#include <math.h>

enum { WIDTH = 340, TALLEST = 300, RULER_SPACING = 18 };

void paper_svg(const Scene *scene, Area world, bool shapes, Text *out) {
    Canvas canvas = {.ratio = 1,
                     .dashed_b = true,
                     .covered = {-9, -9, -9, -9},
                     .palette = {[INK_TEXT] = 0x1B2130,
                                 [INK_A] = 0x0B62D0,
                                 [INK_B] = 0xB04600,
                                 [INK_CONTACT] = 0x7B1FA2,
                                 [INK_QUIET] = 0x5B6478,
                                 [INK_GRID] = 0x9AA3B5,
                                 [INK_PAPER] = 0xFFFFFF,
                                 [INK_LIGHT] = 0xE0A800}};
    View view = {WIDTH, TALLEST, 1, world, .ruler_spacing = RULER_SPACING, .bare = true};
    Viewport roomy = view_viewport(&view, mode_of(scene));
    view.height -= floor(roomy.clip.bottom - area_to_screen(roomy, world).bottom);
    canvas_look(&canvas, view_viewport(&view, mode_of(scene)));
    stage_draw_grid(scene, &view, &canvas);
    if (shapes) {
        Frame frame;
        frame_build(&frame, scene, (Viewer){0});
        stage_draw_world(&frame, &canvas);
        frame_free(&frame);
    }
    stage_draw_rulers(scene, &view, &canvas);
    canvas_svg(&canvas, (Spot){view.width, view.height},
               tr(shapes ? T("A and B on squared paper") : T("Squared paper to sketch on")), out);
    canvas_free(&canvas);
}
