#include "contact.h"

#include "base/json.h"

Contact contact_of_segments(collide_segment_contact contact) {
    return contact.overlaps ? (Contact){CONTACT_SEGMENT, .segment = contact.shared}
                            : (Contact){CONTACT_POINT, .point = contact.point};
}

static Spot exact_spot(collide_exact_point point) {
    return (Spot){fraction_value(point.x), fraction_value(point.y)};
}

Spot contact_spot(const Contact *contact) {
    const collide_impact *impact = &contact->impact;
    switch (contact->kind) {
    case CONTACT_RECT: return (Spot){contact->rect.x, contact->rect.y};
    case CONTACT_POINT: return exact_spot(contact->point);
    case CONTACT_SEGMENT: return (Spot){contact->segment.x1, contact->segment.y1};
    case CONTACT_PIXELS: return spot_of(contact->pixels.first);
    case CONTACT_IMPACT:
        return impact->exact ? exact_spot(impact->point) : (Spot){impact->x, impact->y};
    case CONTACT_NONE: break;
    }
    return (Spot){0, 0};
}

static void numbers_json(const char *kind, const char *const *names, const int32_t *values,
                         Text *out) {
    json_string(out, "kind", kind);
    for (int i = 0; names[i]; i++)
        json_integer(out, names[i], values[i]);
}

static void point_json(collide_exact_point point, Text *out) {
    json_string(out, "kind", "point");
    json_fraction(out, "x", point.x);
    json_fraction(out, "y", point.y);
}

static void impact_json(const collide_impact *impact, Text *out) {
    if (impact->exact) {
        point_json(impact->point, out);
        json_fraction(out, "t", impact->time);
        return;
    }
    json_string(out, "kind", "point");
    json_decimal(out, "x", impact->x, 9);
    json_decimal(out, "y", impact->y, 9);
    json_decimal(out, "t", impact->t, 12);
}

void contact_json(const Contact *contact, const char *key, Text *out) {
    const collide_rect *rect = &contact->rect;
    const collide_segment *ends = &contact->segment;
    const collide_pixel_contact *pixels = &contact->pixels;
    if (contact->kind != CONTACT_NONE) json_open(out, key, '{');
    switch (contact->kind) {
    case CONTACT_NONE: json_raw(out, key, "null"); return;
    case CONTACT_POINT: point_json(contact->point, out); break;
    case CONTACT_IMPACT: impact_json(&contact->impact, out); break;
    case CONTACT_RECT:
        numbers_json("rect", (const char *[]){"x", "y", "w", "h", NULL},
                     (int32_t[]){rect->x, rect->y, rect->w, rect->h}, out);
        break;
    case CONTACT_SEGMENT:
        numbers_json("segment", (const char *[]){"x1", "y1", "x2", "y2", NULL},
                     (int32_t[]){ends->x1, ends->y1, ends->x2, ends->y2}, out);
        break;
    case CONTACT_PIXELS:
        numbers_json("pixel", (const char *[]){"x", "y", "count", NULL},
                     (int32_t[]){pixels->first.x, pixels->first.y, pixels->count}, out);
    }
    json_close(out, '}');
}
