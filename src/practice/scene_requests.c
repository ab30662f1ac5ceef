#include "scene_requests.h"

#include "base/json.h"
#include "explain/frame_json.h"
#include "explain/given.h"
#include "scene/scene_text.h"
#include "session/paper.h"

#include <math.h>

static bool read_scene(Request *request, Scene *scene) {
    Notices notices = {0};
    bool fine = scene_read(scene, request->shelf, request->arguments, &notices, request->problem);
    notices_free(&notices);
    return fine;
}

bool evaluate_scene(Request *request) {
    Scene scene;
    Notices notices = {0};
    bool fine = scene_read(&scene, request->shelf, request->arguments, &notices, request->problem);
    if (fine) {
        Frame frame;
        frame_build(&frame, &scene, (Viewer){0});
        frame_json(&frame, &notices, request->out);
        frame_free(&frame);
    }
    notices_free(&notices);
    return fine;
}

static bool hits(const Scene *scene) {
    Frame frame;
    frame_build(&frame, scene, (Viewer){0});
    bool hit = frame.hit;
    frame_free(&frame);
    return hit;
}

bool find_edge(Request *request) {
    static const collide_point MOVES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Scene scene;
    if (!read_scene(request, &scene)) return false;
    bool hit = hits(&scene), edge = false;
    for (int i = 0; i < COUNT(MOVES) && !edge && shape_present(&scene.shapes[A]); i++) {
        Scene moved = scene_copy(&scene);
        Problem problem = {0};
        shape_move(&moved.shapes[A], MOVES[i].x, MOVES[i].y);
        edge = scene_check(&moved, &problem) && hits(&moved) != hit;
        problem_free(&problem);
    }
    json_bool(request->out, "edge", edge);
    return true;
}

bool print_scene(Request *request) {
    Scene scene;
    if (!read_scene(request, &scene)) return false;
    json_bool(request->out, "hit", hits(&scene));
    given_json(&scene, B, request->out);
    if (!shape_present(&scene.shapes[A])) return true; /* a crowd is too many marks for paper */
    Area world = scene_bounds(&scene);
    if (mode_of(&scene)->world) world = area_joined(world, mode_of(&scene)->world(&scene));
    double margin = ceil(fmax(world.right - world.left, world.bottom - world.top) / 20);
    world = (Area){world.left - margin, world.top - margin, world.right + margin,
                   world.bottom + margin};
    Text svg = {0};
    paper_svg(&scene, world, scene.options[OPTION_PICTURE], &svg);
    json_string(request->out, "picture", text_string(&svg));
    text_free(&svg);
    return true;
}
