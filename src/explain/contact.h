/* Where two shapes meet. */
#ifndef CONTACT_H
#define CONTACT_H

#include "base/words.h"
#include "scene/area.h"

typedef enum {
    CONTACT_NONE,
    CONTACT_RECT,
    CONTACT_POINT,
    CONTACT_SEGMENT,
    CONTACT_PIXELS,
    CONTACT_IMPACT
} ContactKind;

typedef struct {
    ContactKind kind;
    union {
        collide_rect rect;
        collide_exact_point point;
        collide_segment segment;
        collide_pixel_contact pixels;
        collide_impact impact;
    };
} Contact;

Contact contact_of_segments(collide_segment_contact contact);
Spot contact_spot(const Contact *contact); /* its first point */
void contact_json(const Contact *contact, const char *key, Text *out);

#endif
