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

void explain_sprites(Frame *frame) {
    collide_sprite a = shape_sprite(&frame->scene->shapes[A]),
                   b = shape_sprite(&frame->scene->shapes[B]);
    json_open(&frame->members, "sprites", '{');
    sprite_json(&frame->members, "a", a.mask);
    sprite_json(&frame->members, "b", b.mask);
    json_close(&frame->members, '}');

    collide_pixel_contact contact;
    collide_rect window = {0};
    bool near = sprite_window(frame, &window);
    if (window.w > 64 && frame_step(frame, "bits.y")) frame->pass_noun = "row piece";
    if (collide_sprites_contact(a, b, &contact)) {
        frame_contact_pixels(frame, contact);
        frame->reason =
            say(frame, "A and B share %s, %s (%d, %d).", counted(contact.count, "solid pixel").text,
                contact.count == 1 ? "at" : "the first at", contact.first.x, contact.first.y);
    } else if (!collide_mask_solid(a.mask) || !collide_mask_solid(b.mask)) {
        frame->reason = say(frame, "%s has no solid pixels, so it hits nothing.",
                            collide_mask_solid(a.mask) ? "B" : "A");
    } else if (near) {
        frame->reason = "The boxes around A and B overlap, but no pixel is solid in both.";
    } else {
        frame->reason = "The boxes around A and B are apart, so no pixel needs a look.";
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
    if (same(id, "points.lands")) {
        return (collide_rect){looked_value(frame, "stage_x"), looked_value(frame, "stage_y"), 1, 1};
    }
    return window;
}

static void light_pixels(const Frame *frame, Canvas *canvas) {
    light_area(canvas, area_of(lit_pixels(frame)));
}

const Wording WINDOW_WORDING[] = {
    {"window.blank", "Does each sprite have a solid pixel?", .unlisted = true,
     .light = light_bounds},
    {"window.boxes", "Do the boxes overlap? Only that window can hold a hit.", "",
     .light = light_bounds},
    {0},
};

const Wording BITS_WORDING[] = {
    {"bits.y", "No pixel there is solid in both.", .noun = "row"},
    {"bits.x", "Where this piece of the row starts.", .unlisted = true},
    {"bits.width", "How many pixels it holds.", .unlisted = true},
    {"bits.a_row", "A’s pixels, 1 for solid.", .unlisted = true},
    {"bits.b_row", "B’s pixels, 1 for solid.", .unlisted = true},
    {"bits.and", "Row {y}: one AND tests all these pixels at once.",
     "[a:{a_row:width}]\n[b:{b_row:width}]\n[contact:{left:width}]", .light = light_pixels},
    {0},
};

const Wording OVERLAY_WORDING[] = {
    {"overlay.solid", "Copy A’s part of the window.", "[a:{left}] solid", .light = light_pixels},
    {"overlay.opaque", "Make B’s negative: opaque where B is empty.", "[b:{left}] opaque",
     .light = light_pixels},
    {"overlay.hidden", "Lay the negative over the copy of A.", "[a:{left}] hidden",
     .light = light_pixels},
    {"overlay.y", "Nothing shows through there.", .noun = "row"},
    {"overlay.shows", "Row {y}: does A show through before the row ends?", .light = light_pixels},
    {0},
};

const Wording POINTS_WORDING[] = {
    {"points.i", "B is empty where those land.", .noun = "point"},
    {"points.a_x", "The point’s column in A.", .unlisted = true},
    {"points.a_y", "The point’s row in A.", .unlisted = true},
    {"points.stage_x", "Its column on the stage.", .unlisted = true},
    {"points.stage_y", "Its row on the stage.", .unlisted = true},
    {"points.b_x", "Its column in B.", .unlisted = true},
    {"points.b_y", "Its row in B.", .unlisted = true},
    {"points.lands", "Is B solid under point {i}? (The first is 0.)",
     "[a:in A ({a_x}, {a_y})]\non stage ({stage_x}, {stage_y})\n[b:in B ({b_x}, {b_y})]",
     .light = light_pixels},
    {0},
};
