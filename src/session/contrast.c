#include "contrast.h"

#include "scene/scene_text.h"

#include <math.h>
#include <stdlib.h>

enum { GIVEN_ARROW = 126 }; /* CSS pixels */

/* Where the mover's centre would be, or its speed's arrow ends. */
static Spot draw_ruling(Canvas *canvas, const Decision *decision, Area mover, Ruling ruling,
                        Pen pen) {
    return decision->draw ? decision->draw(canvas, mover, ruling, pen) : area_centre(mover);
}

/* An answer that is far out of view still has its words on the stage. */
static Spot in_view(const Canvas *canvas, Spot at) {
    Area seen = area_grown(visible_world(canvas->viewport), -px(canvas, 12));
    return (Spot){fmax(seen.left, fmin(seen.right, at.x)), fmax(seen.top, fmin(seen.bottom, at.y))};
}

void draw_rulings(Canvas *canvas, const Decision *decision, Area mover, Ruling theirs,
                  Ruling right) {
    Spot correct = draw_ruling(canvas, decision, mover, right, PEN(INK_CONTACT, 2.5));
    Spot yours = draw_ruling(canvas, decision, mover, theirs, PEN(INK_TEXT, 2, .dashed = true));
    bool tips = decision->draw == SPEED_DECISION.draw;
    double aside = (tips ? 0 : (mover.right - mover.left) / 2) + px(canvas, 8);
    bool crossed = yours.x > correct.x;
    yours.x += crossed ? aside : -aside;
    correct.x += crossed ? -aside : aside;
    draw_label(canvas, in_view(canvas, yours), TAG(crossed ? RIGHT : LEFT),
               WORDS(T("yours: {answer}"), ruling_words(&canvas->pool, decision, theirs)));
    draw_label(canvas, in_view(canvas, correct), TAG(crossed ? LEFT : RIGHT, INK_CONTACT),
               WORDS(T("correct: {answer}"), ruling_words(&canvas->pool, decision, right)));
}

static Area ruled_area(const Session *session, Ruling ruling) {
    Area mover = shape_bounds(&session->scene.shapes[A]);
    Canvas unseen = {0};
    canvas_look(&unseen, view_viewport(&session->view, mode_of(&session->scene)));
    Spot from = area_centre(mover),
         to = draw_ruling(&unseen, session->contrast.decision, mover, ruling, PEN(INK_TEXT));
    canvas_free(&unseen);
    double dx = to.x - from.x, dy = to.y - from.y;
    return (Area){mover.left + dx, mover.top + dy, mover.right + dx, mover.bottom + dy};
}

static bool holds_area(Area outer, Area inner) {
    return area_holds(outer, (Spot){inner.left, inner.top}) &&
           area_holds(outer, (Spot){inner.right, inner.bottom});
}

/* A wild answer is left out, since the scene would be lost beside it. */
static void make_room(Session *session) {
    const Mode *mode = mode_of(&session->scene);
    Area seen = visible_world(view_viewport(&session->view, mode));
    Area wanted =
        area_joined(mode->world ? mode->world(&session->scene) : scene_bounds(&session->scene),
                    ruled_area(session, session->contrast.right));
    Spot centre = shape_centre(&session->scene.shapes[A]);
    double arrow = GIVEN_ARROW / view_viewport(&session->view, mode).scale;
    if (session->contrast.decision->at_wall)
        wanted = area_joined(wanted, area_grown(area_between(centre, centre), 1.2 * arrow));
    Area theirs = ruled_area(session, session->contrast.theirs);
    if (holds_area(area_grown(wanted, seen.right - seen.left), theirs))
        wanted = area_joined(wanted, theirs);
    if (!holds_area(area_grown(seen, 0.01), wanted)) view_centre_on(&session->view, mode, wanted);
}

static char *text_of(const Scene *scene) {
    Text text = {0};
    scene_write(scene, &text);
    return text.data;
}

void contrast_begin(Session *session, Contrast contrast) {
    contrast_end(session);
    session->contrast = contrast;
    session->contrast.scene = text_of(&session->scene);
    if (contrast.decision->draw && !session->view.moved) make_room(session);
}

void contrast_end(Session *session) {
    free(session->contrast.scene);
    session->contrast = (Contrast){0};
}

void contrast_follow(Session *session) {
    if (!session->contrast.decision) return;
    char *now = text_of(&session->scene);
    if (!session->visit.from || !same(now, session->contrast.scene)) contrast_end(session);
    free(now);
}

static Spot along(const Canvas *canvas, Spot from, Spot way, double css_length) {
    double stretch = px(canvas, css_length) / fmax(1e-9, hypot(way.x, way.y));
    return (Spot){from.x + way.x * stretch, from.y + way.y * stretch};
}

static void draw_speed_and_normal(Canvas *canvas, Spot centre, Spot speed, Spot normal) {
    Spot tail = along(canvas, centre, speed, -GIVEN_ARROW),
         tip = along(canvas, centre, normal, GIVEN_ARROW);
    draw_arrow(canvas, centre, tip, PEN(INK_B, 2));
    draw_arrow(canvas, tail, centre, PEN(INK_TEXT, 2));
    draw_label(canvas, in_view(canvas, tail), TAG(speed.y > 0 ? ABOVE : BELOW, INK_A),
               WORDS(T("in ({dx}, {dy})"), thousandths(llround(speed.x * 1000)),
                     thousandths(llround(speed.y * 1000))));
    draw_label(canvas, in_view(canvas, tip), TAG(normal.y > 0 ? BELOW : ABOVE, INK_B),
               WORDS(T("normal ({nx}, {ny})"), thousandths(llround(normal.x * 1000)),
                     thousandths(llround(normal.y * 1000))));
}

static void draw_tried_move(Canvas *canvas, Spot centre, Spot move) {
    Spot corner = {centre.x + move.x, centre.y}, end = {corner.x, centre.y + move.y};
    Pen pen = PEN(INK_A, 5, .alpha = 0.35);
    draw_line(canvas, centre, corner, pen);
    draw_line(canvas, corner, end, pen);
    draw_label(canvas, in_view(canvas, corner), TAG(move.y > 0 ? ABOVE : BELOW, INK_A),
               WORDS(T("tries ({dx}, {dy})"), move.x, move.y));
}

void draw_contrast(Session *session) {
    const Contrast *contrast = &session->contrast;
    Canvas *canvas = &session->canvas;
    if (!contrast->decision) return;
    /* Mere words stand beside both shapes. */
    Area mover = contrast->decision->draw ? shape_bounds(&session->scene.shapes[A])
                                          : scene_bounds(&session->scene);
    canvas_look(canvas, view_viewport(&session->view, mode_of(&session->scene)));
    if (contrast->decision->at_wall)
        draw_speed_and_normal(canvas, area_centre(mover), contrast->speed, contrast->normal);
    if (contrast->decision == &PLACE_DECISION)
        draw_tried_move(canvas, area_centre(mover), contrast->speed);
    draw_rulings(canvas, contrast->decision, mover, contrast->theirs, contrast->right);
}
