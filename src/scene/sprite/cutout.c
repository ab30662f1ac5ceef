#include "cutout.h"

#include "mask_text.h"

#include <stdlib.h>

static const collide_pose PLAIN = {.scale = 100};

static void release(void *item) {
    Cutout *cutout = item;
    if (cutout->mask != cutout->source) collide_mask_free(cutout->mask);
    collide_mask_free(cutout->source);
    free(cutout->text);
}

static const Stock CUTOUTS = {sizeof(Cutout), release}, SERIALS = {sizeof(int)};

static bool same_pose(collide_pose a, collide_pose b) {
    return a.flip_x == b.flip_x && a.flip_y == b.flip_y && a.scale == b.scale && a.turn == b.turn;
}

static const Cutout *find(Shelf *shelf, const char *text, collide_pose pose) {
    for (const Cutout *cutout = NULL; (cutout = shelf_next(shelf, &CUTOUTS, cutout));) {
        if (same_pose(cutout->posing.pose, pose) && same(cutout->text, text)) return cutout;
    }
    return NULL;
}

static const Cutout *shelve(Shelf *shelf, const char *text, collide_mask *source,
                            collide_pose pose) {
    Cutout *cutout = shelf_add(shelf, &CUTOUTS, 0);
    *cutout = (Cutout){
        .text = duplicate(text),
        .source = source,
        .mask = same_pose(pose, PLAIN) ? source : must(collide_mask_posed(source, pose)),
        .posing = collide_posing_of(collide_mask_width(source), collide_mask_height(source), pose),
        .serial = ++*(int *)shelf_cache(shelf, &SERIALS),
        .shelf = shelf,
    };
    if (cutout->mask == source && drawing_named(text)) shelf_pin(cutout);
    return cutout;
}

/* Takes over both. */
static const Cutout *cutout_of(Shelf *shelf, collide_mask *source, Text *text) {
    const Cutout *cutout = source ? find(shelf, text->data, PLAIN) : NULL;
    if (cutout) {
        collide_mask_free(source);
    } else if (source) {
        cutout = shelve(shelf, text->data, source, PLAIN);
    }
    text_free(text);
    return cutout;
}

const Cutout *cutout_of_mask(Shelf *shelf, collide_mask *source) {
    Text text = {0};
    mask_write(source, &text);
    return cutout_of(shelf, source, &text);
}

const Cutout *cutout_read(Shelf *shelf, const char *text, Problem *problem) {
    const Drawing *drawing = drawing_named(text);
    const Cutout *cutout = find(shelf, drawing ? drawing->name : text, PLAIN);
    if (cutout) return cutout;
    if (drawing) {
        const Picture *picture = picture_named(shelf, drawing->name);
        collide_mask *mask = collide_mask_from_rgba(picture->rgba, picture->w, picture->h,
                                                    (collide_mask_rule){.min_alpha = 128});
        return shelve(shelf, drawing->name, must(mask), PLAIN);
    }
    Text written = {0};
    collide_mask *mask = mask_read(text, &written, problem);
    return cutout_of(shelf, mask, &written);
}

const Cutout *cutout_posed(const Cutout *cutout, collide_pose pose, Problem *problem) {
    collide_posing posing =
        collide_posing_of(cutout->posing.source_w, cutout->posing.source_h, pose);
    const Cutout *posed = find(cutout->shelf, cutout->text, posing.pose);
    if (posed) return posed;
    /* Scene text is read scale first, so that must fit before the turn as well. */
    collide_posing unturned =
        collide_posing_of(posing.source_w, posing.source_h, (collide_pose){.scale = pose.scale});
    if (unturned.w > COLLIDE_MASK_LIMIT || unturned.h > COLLIDE_MASK_LIMIT) posing = unturned;
    if (posing.w > COLLIDE_MASK_LIMIT || posing.h > COLLIDE_MASK_LIMIT) {
        refuse(problem, T("The sprite would be {w} × {h} pixels, and the limit is 4,096 a side."),
               posing.w, posing.h);
        return NULL;
    }
    return shelve(cutout->shelf, cutout->text, must(collide_mask_copy(cutout->source)),
                  posing.pose);
}

const Cutout *cutout_builtin(Shelf *shelf, const char *name, collide_pose pose) {
    return cutout_posed(cutout_read(shelf, name, NULL), pose, NULL);
}
