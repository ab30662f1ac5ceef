/* Shared by the files of the Ray mode. Slot A is the ray, and the rest are obstacles. */
#ifndef RAY_H
#define RAY_H

#include "modes/map/map.h"

/* With MIRRORS, a segment among the obstacles reflects the ray. */
enum { RAY_METHOD = OWN_OPTIONS, RAY_LIGHT, RAY_MIRRORS, RAY_STRIDE = AFTER_THE_MAP };
enum { BY_CELLS, BY_WALLS, BY_STEPS, RAY_METHODS };
enum { RAY_SLOTS = 26 };

/* What a ray can meet, as the core takes it. */
typedef struct {
    collide_court court;
    collide_level level;
    int slots[RAY_SLOTS]; /* of each obstacle */
} Room;

/* room.c */
extern const Property RAY_PROPERTIES[];
extern const Builder RAY_BUILDER;
bool has_map(const Scene *scene);
Room room_of(const Scene *scene, Pool *pool);
Area room_bounds(const Scene *scene); /* with the ray */
void follow_painting(Scene *scene);
void explain_painting(Frame *frame);
/* The shape that was hit. A slope's corners go in `corners`. */
collide_shape shape_hit(const Room *room, collide_ray_hit hit, collide_point corners[3]);
bool is_mirror(const Scene *scene, const Room *room, collide_ray_hit hit);

/* What a frame of this mode knows. Its verdict is the true one, whatever the method. */
typedef struct {
    Room room;
    collide_segment ray;
    collide_ray_hit hit;
    bool stepped_in;   /* small steps find something, */
    double stepped_to; /* this far along */
    int64_t work[RAY_METHODS];
} Cast;

/* words.c */
extern const Wording RAY_WORDING[];
void explain_cast(Frame *frame);

/* light.c */
void draw_light(const Frame *frame, Canvas *canvas);

/* picture.c */
void draw_uncast(const Frame *frame, Canvas *canvas);
void draw_cast(const Frame *frame, Canvas *canvas);
void light_cell(const Frame *frame, Canvas *canvas);
void light_lines(const Frame *frame, Canvas *canvas);
void light_wall(const Frame *frame, Canvas *canvas);
void light_stride(const Frame *frame, Canvas *canvas);
void light_end(const Frame *frame, Canvas *canvas);

#endif
