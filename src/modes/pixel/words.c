/* What is said and lit when two sprites are tested. */
#include "base/json.h"
#include "pixel.h"

bool sprite_window(const Frame *frame, collide_rect *window) {
    return collide_rects_contact(collide_sprite_rect(shape_sprite(&frame->scene->shapes[A])),
                                 collide_sprite_rect(shape_sprite(&frame->scene->shapes[B])),
                                 window);
}

static void sprite_json(Text *out, const char *key, const collide_mask *mask) {
    json_open(out, key, '{');
    json_integer(out, "w", collide_mask_width(mask));
    json_integer(out, "h", collide_mask_height(mask));
    json_integer(out, "solid", collide_mask_solid(mask));
    json_close(out, '}');
}

void report_sprites(const Frame *frame, Text *out) {
    json_open(out, "sprites", '{');
    sprite_json(out, "a", frame->scene->shapes[A].cutout->mask);
    sprite_json(out, "b", frame->scene->shapes[B].cutout->mask);
    json_close(out, '}');
}

void explain_sprites(Frame *frame) {
    collide_sprite a = shape_sprite(&frame->scene->shapes[A]),
                   b = shape_sprite(&frame->scene->shapes[B]);
    collide_pixel_contact contact;
    collide_rect window = {0};
    bool near = sprite_window(frame, &window);
    if (collide_sprites_contact(a, b, &contact)) {
        frame_contact(frame, (Contact){CONTACT_PIXELS, .pixels = contact});
        frame->reason =
            say(frame,
                TN("[a:A] and [b:B] share {count} solid pixel, at ({x}, {y}).",
                   "[a:A] and [b:B] share {count} solid pixels, the first at ({x}, {y})."),
                contact.count, contact.first.x, contact.first.y);
    } else if (!collide_mask_solid(a.mask)) {
        frame->reason = tr(T("[a:A] has no solid pixels, so it hits nothing."));
    } else if (!collide_mask_solid(b.mask)) {
        frame->reason = tr(T("[b:B] has no solid pixels, so it hits nothing."));
    } else if (near) {
        frame->reason =
            tr(T("The boxes around [a:A] and [b:B] overlap, but no pixel is solid in both."));
    } else {
        frame->reason =
            tr(T("The boxes around [a:A] and [b:B] are apart, so no pixel needs a look."));
    }
}

collide_rect lit_pixels(const Frame *frame) {
    collide_rect window = {0};
    const char *id = frame->looked->id;
    if (!sprite_window(frame, &window) || same(id, "window.blank")) return (collide_rect){0};
    if (same(id, "bits.and")) {
        return (collide_rect){looked_value(frame, "x"), looked_value(frame, "y"),
                              looked_value(frame, "width"), 1};
    }
    if (same(id, "overlay.shows")) {
        int32_t read = (int32_t)frame->looked->left + frame->looked->holds;
        return (collide_rect){window.x, looked_value(frame, "y"), read, 1};
    }
    if (same(id, "scan.both"))
        return (collide_rect){looked_value(frame, "x"), looked_value(frame, "y"), 1, 1};
    if (same(id, "points.lands")) {
        return (collide_rect){looked_value(frame, "stage_x"), looked_value(frame, "stage_y"), 1, 1};
    }
    return window;
}

static void light_pixels(const Frame *frame, Canvas *canvas) {
    light_area(canvas, area_of(lit_pixels(frame)));
}

/* The places that have been looked at are washed over, so the eye can follow the walk. */
static void light_scan(const Frame *frame, Canvas *canvas) {
    collide_rect window = {0}, at = lit_pixels(frame);
    sprite_window(frame, &window);
    Pen wash = PEN(INK_LIGHT, .alpha = 0.25);
    fill_area(canvas, (Area){window.x, window.y, window.x + window.w, at.y}, wash);
    fill_area(canvas, (Area){window.x, at.y, at.x, at.y + 1}, wash);
    light_pixels(frame, canvas);
}

static const char *scan_worked(Frame *frame, const collide_step *step) {
    return say(frame, "[a:{a}], [b:{b}]",
               tr(step_value(frame, step, "in_a") ? T("A is solid") : T("A is empty")),
               tr(step_value(frame, step, "in_b") ? T("B is solid") : T("B is empty")));
}

const Wording SCAN_WORDING[] = {
    {"scan.y", T("Is any pixel of the overlap solid in both?"),
     .place = T("pixel {number} of {all}")},
    {"scan.x", .unlisted = true},
    {"scan.in_a", .unlisted = true},
    {"scan.in_b", .unlisted = true},
    {"scan.both", T("Are both solid at ({x}, {y})?"), .worked = scan_worked, .light = light_scan},
    {0},
};

const Wording WINDOW_WORDING[] = {
    {"window.blank", T("Does each sprite have a solid pixel?"), .unlisted = true,
     .light = light_bounds},
    {"window.boxes", T("Do the boxes around them overlap? Only there can they hit."), "",
     .light = light_bounds},
    {0},
};

const Wording BITS_WORDING[] = {
    {"bits.y", T("Does any row have a pixel that is solid in both?"),
     .place = T("AND {number} of {all}")},
    {"bits.x", .unlisted = true},
    {"bits.width", .unlisted = true},
    {"bits.a_row", .unlisted = true},
    {"bits.b_row", .unlisted = true},
    {"bits.and", T("At y = {y}, is any pixel 1 in both? One AND tells."),
     "[a:{a_row:width}]\n[b:{b_row:width}]\n[contact:{left:width}]", .light = light_pixels},
    {0},
};

const Wording OVERLAY_WORDING[] = {
    {"overlay.solid", T("What is A’s part of the overlap? Copy it."), T("[a:{left}] solid"),
     .light = light_pixels},
    {"overlay.opaque", T("Where is B empty? Make that opaque: its negative."),
     T("[b:{left}] opaque"), .light = light_pixels},
    {"overlay.hidden", T("What does the negative hide of A?"), T("[a:{left}] hidden"),
     .light = light_pixels},
    {"overlay.y", T("Does A show through in any row?"), .place = T("row {number} of {all}")},
    {"overlay.shows", T("Does it at y = {y}?"), T("{left} of {right} pixels are blank first"),
     .light = light_pixels},
    {0},
};

const Wording POINTS_WORDING[] = {
    {"points.i", T("Does any solid pixel of A land on a solid pixel of B?"),
     .place = T("pixel {number} of {all}")},
    {"points.a_x", .unlisted = true},
    {"points.a_y", .unlisted = true},
    {"points.stage_x", .unlisted = true},
    {"points.stage_y", .unlisted = true},
    {"points.b_x", .unlisted = true},
    {"points.b_y", .unlisted = true},
    {"points.lands", T("Is B solid at ({stage_x}, {stage_y})?"), "", .light = light_pixels},
    {0},
};
