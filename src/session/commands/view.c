/* Commands about how the stage is seen: its size, colours and language, zoom and pan. */
#include "commands.h"

#include <math.h>
#include <stdlib.h>

static bool size(Session *session, char *arguments) {
    Spot sides = next_spot(&arguments);
    session->view.ratio = fmax(0.25, fmin(8, next_number(&arguments)));
    view_resize(&session->view, mode_of(&session->scene), fmax(120, fmin(8192, sides.x)),
                fmax(120, fmin(8192, sides.y)));
    return true;
}

static bool palette(Session *session, char *arguments) {
    for (const char *name; (name = next_piece(&arguments, ' ')) && arguments;) {
        Colour colour = (Colour)strtoul(next_piece(&arguments, ' '), NULL, 16);
        for (int ink = 0; ink < INK_COUNT; ink++) {
            if (same(INK_NAMES[ink], name)) session->canvas.palette[ink] = colour;
        }
    }
    return true;
}

/* About the pointer if there is one; else about the frame's point of interest, if it is in view. */
static bool zoom(Session *session, char *arguments) {
    double factor = fmax(0.01, next_number(&arguments));
    Area seen = visible_world(session_viewport(session));
    Spot about =
        area_holds(seen, session->frame.interest) ? session->frame.interest : area_centre(seen);
    if (arguments) about = to_world(session_viewport(session), next_spot(&arguments));
    view_zoom(&session->view, mode_of(&session->scene), factor, about);
    return true;
}

static bool pan(Session *session, char *arguments) {
    Spot by = next_spot(&arguments);
    view_pan(&session->view, mode_of(&session->scene), by.x, by.y);
    return true;
}

static bool fit(Session *session, char *unused) {
    (void)unused;
    view_fit(&session->view, &session->scene);
    return true;
}

/* look X Y W H: the part of the world that a link asks for. */
static bool look(Session *session, char *arguments) {
    Spot from = next_spot(&arguments), sides = next_spot(&arguments);
    double longest = 16.0 * COLLIDE_LIMIT;
    Area world = {from.x, from.y, from.x + fmax(2, fmin(longest, sides.x)),
                  from.y + fmax(2, fmin(longest, sides.y))};
    current_work(session)->origin_view = world;
    view_look(&session->view, mode_of(&session->scene), world);
    return true;
}

/* language CATALOGUE, as base/language.h describes it. */
static bool language(Session *session, char *catalogue) {
    if (!language_use(catalogue))
        refuse(&session->problem, T("That language’s catalogue is damaged."));
    return true;
}

/* listing c|js|python */
static bool listing(Session *session, char *name) {
    static const char *const NAMES[] = {
        [LISTING_C] = "c", [LISTING_JS] = "js", [LISTING_PYTHON] = "python"};
    for (int i = 0; i < COUNT(NAMES); i++) {
        if (!same_word(NAMES[i], name)) continue;
        session->listing = (Listing)i;
        return true;
    }
    notice(&session->notices,
           T("There is no listing called {name}. The listings are: c, js, python."), quoted(name));
    return true;
}

static bool example(Session *session, char *unused) {
    (void)unused;
    return session->copying = true;
}

const Command VIEW_COMMANDS[] = {
    {"example", example, .edits = false},   {"size", size, .edits = false},
    {"palette", palette, .edits = false},   {"zoom", zoom, .edits = false},
    {"pan", pan, .edits = false},           {"fit", fit, .edits = false},
    {"language", language, .edits = false}, {"listing", listing, .edits = false},
    {"look", look, .edits = false},         {0},
};
