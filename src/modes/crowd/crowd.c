#include "crowd.h"

#include "base/json.h"

#include <math.h>

static int32_t last_shape(const Scene *scene) {
    return scene->options[SHAPE_COUNT] - 1;
}

static int32_t watched_shape(const Scene *scene) {
    return scene->options[WATCHED] < last_shape(scene) ? scene->options[WATCHED]
                                                       : last_shape(scene);
}

/* The hits must still be right when the chosen method is not run. */
static int64_t pairs_by_library(const Crowd *crowd, collide_survey *survey) {
    collide_broad *broad = must(collide_broad_new(crowd->key.count));
    int64_t found =
        collide_broad_pairs(broad, crowd->boxes, crowd->key.count, survey->pairs, survey->capacity);
    collide_broad_free(broad);
    return found;
}

static void find_near_pairs(Frame *frame, Headcount *count) {
    collide_survey *survey = &count->survey;
    const collide_trace fresh = frame->trace;
    for (count->near = count->crowd.key.count + 64; count->near > survey->capacity;) {
        survey->capacity = count->near; /* again if the answer did not fit */
        survey->pairs = pool_take(&frame->pool, (size_t)survey->capacity * sizeof(collide_pair));
        frame->trace = fresh;
        if (!collide_survey_run(survey, count->crowd.boxes, count->crowd.key.count, &frame->trace))
            must(NULL);
        count->near = survey->skipped ? pairs_by_library(&count->crowd, survey) : survey->found;
    }
}

static void report_contact(Frame *frame, const Crowd *crowd, collide_pair pair) {
    collide_box shared;
    collide_exact_point point;
    collide_pixel_contact pixels;
    int32_t kind = crowd->key.kind;
    if (kind == RECTS &&
        collide_boxes_contact(crowd->boxes[pair.a], crowd->boxes[pair.b], &shared)) {
        frame_contact_rect(frame, collide_box_rect(shared));
    } else if (kind == CIRCLES && collide_circles_contact(crowd_circle(crowd, pair.a),
                                                          crowd_circle(crowd, pair.b), &point)) {
        frame_contact_point(frame, point);
    } else if (collide_sprites_contact(crowd_sprite(crowd, pair.a), crowd_sprite(crowd, pair.b),
                                       &pixels)) {
        frame_contact_pixels(frame, pixels);
    }
}

static void count_hits(Frame *frame, Headcount *count) {
    collide_pair lowest = {INT32_MAX, INT32_MAX}; /* the same pair, whichever method found it */
    for (const collide_pair *pair = count->survey.pairs; pair < count->survey.pairs + count->near;
         pair++) {
        if (!crowd_exact_test(&count->crowd, *pair)) continue;
        count->hits++;
        count->in_hit[pair->a] = count->in_hit[pair->b] = true;
        if (pair->a < lowest.a || (pair->a == lowest.a && pair->b < lowest.b)) lowest = *pair;
    }
    if (count->hits) report_contact(frame, &count->crowd, lowest);
}

static const char *time_words(Frame *frame, const Headcount *count) {
    if (count->survey.skipped) return "calculated: too slow to run";
    if (count->ms < 0) return "counted";
    return count->ms < 0.05 ? "too quick to time" : say(frame, "%.1f ms a frame", count->ms);
}

static void explain(Frame *frame, const Headcount *count) {
    const collide_survey *survey = &count->survey;
    int64_t possible = crowd_tests(&count->crowd, COLLIDE_EVERY_PAIR);
    for (int method = 0; method < METHODS; method++) {
        bool chosen = method == (int)survey->method;
        int64_t tests = chosen ? survey->tests : crowd_tests(&count->crowd, (collide_method)method);
        Fact fact = {NULL, say(frame, "%s", counted(tests, "test").text),
                     chosen ? time_words(frame, count) : "calculated",
                     tests > MOST_TESTS ? TONE_WARNING : TONE_PLAIN};
        frame_choice(frame, METHOD, method, fact);
    }
    if (count->hits) frame->headline = say(frame, "%s", counted(count->hits, "collision").text);
    frame->reason =
        survey->skipped
            ? say(frame,
                  "This method’s %s would freeze the page, so it was not run. The hits come from a "
                  "faster one.",
                  counted(survey->tests, "test").text)
            : say(frame, "Of %s, it took %s, and then %s.", counted(possible, "possible pair").text,
                  counted(survey->tests, "box test").text, counted(count->near, "exact test").text);
    json_open(&frame->members, "funnel", '{');
    json_integer(&frame->members, "possible", possible);
    json_integer(&frame->members, "boxes", survey->tests);
    json_integer(&frame->members, "exact", count->near);
    json_integer(&frame->members, "hits", count->hits);
    json_bool(&frame->members, "calculated", survey->skipped);
    json_close(&frame->members, '}');
}

static void run(Frame *frame) {
    Headcount *count = frame->detail = pool_take(&frame->pool, sizeof *count);
    count->crowd = crowd_place(crowd_key(frame->scene), &frame->pool);
    size_t shapes = (size_t)count->crowd.key.count;
    count->in_hit = pool_take(&frame->pool, shapes);
    count->survey =
        (collide_survey){(collide_method)frame->scene->options[METHOD], watched_shape(frame->scene),
                         pool_take(&frame->pool, shapes), .most_tests = MOST_TESTS};
    double start = stopwatch ? stopwatch() : 0;
    find_near_pairs(frame, count);
    count_hits(frame, count);
    count->ms = stopwatch ? stopwatch() - start : -1;

    frame->hit = count->hits > 0;
    frame->interest =
        area_centre(area_of(collide_box_rect(count->crowd.boxes[count->survey.watched])));
    frame->plan[0] = "test.";
    frame->not_run = count->survey.skipped ? "there are too many tests"
                                           : "no other shape is near the watched one";
    explain(frame, count);
}

static Area world(const Scene *scene) {
    double side = crowd_side(scene->options[SHAPE_COUNT]);
    return (Area){0, 0, side, side};
}

static int32_t cell_pitch(const Scene *scene) {
    (void)scene;
    return COLLIDE_CELL;
}

static void watch_nearest(Scene *scene, Spot click, Area panel) {
    if (area_holds(panel, click)) return;
    Pool pool = {0};
    Crowd crowd = crowd_place(crowd_key(scene), &pool);
    double nearest = INFINITY;
    for (int32_t i = 0; i < crowd.key.count; i++) {
        double distance =
            spot_distance(click, area_centre(area_of(collide_box_rect(crowd.boxes[i]))));
        if (distance < nearest) scene->options[WATCHED] = i;
        nearest = fmin(nearest, distance);
    }
    pool_free(&pool);
}

static bool next_tick(Scene *scene) {
    scene->options[TICK] = (scene->options[TICK] + 1) % scene->mode->options[TICK].max;
    return true;
}

const Mode CROWD_MODE = {
    .name = "crowd",
    .title = "Crowd",
    .options =
        {
            [SHAPE_COUNT] = {"n", "Shapes", CONTROL_SCALE, .min = 2, .max = MOST_IN_CROWD,
                             .fallback = 100, .always_written = true, .stated = true},
            [SHAPES] = {"shapes", "Kind of shape", CONTROL_CHOICE, .fallback = CIRCLES,
                        .choices = {{"rects", "Rects"},
                                    {"circles", "Circles"},
                                    {"sprites", "Sprites"}}},
            [WATCHED] = {"watch", "Watch", CONTROL_COUNTER, .max = MOST_IN_CROWD - 1,
                         .most = last_shape, .incidental = true},
            [METHOD] = {"method", "Method", .stated = true, .fallback = COLLIDE_GRID,
                        .choices = {[COLLIDE_EVERY_PAIR] = {"every", "Every pair"},
                                    [COLLIDE_GRID] = {"grid", "Grid"},
                                    [COLLIDE_SWEEP] = {"sweep", "Sort and sweep"}}},
            [SEED] = {"seed", .max = 999999, .fallback = 1},
            [TICK] = {"tick", .max = 100000000},
        },
    .presets =
        {
            {"Ten shapes",
             "Each shape meets 9 others, so 45 pairs. How many for 20 shapes? Guess, then try.",
             "n=10&shapes=rects&method=every"},
            {"A thousand", "100 times the shapes is about 10,000 times the tests.",
             "n=1000&method=every", .plays = true},
            {"Neighbours only", "Click a shape. It is tested only against those in its own cells.",
             "n=60&watch=5"},
            {"One axis",
             "Only shapes whose shadows overlap on x are tested, however far apart on y.",
             "n=40&shapes=rects&method=sweep&watch=3"},
            {"The funnel", "Boxes are cheap and pixels are not, so few pairs get the exact test.",
             "n=150&shapes=sprites", .plays = true},
            {"Too many",
             "Every pair would stall the page. Click the other two methods and compare.",
             "n=20000&method=every"},
            {"100,000", "With a grid, the work grows only as fast as the crowd. Zoom in.",
             "n=100000", .plays = true},
        },
    .wordings = {CROWD_WORDING},
    .about =
        {
            .idea = "Among N shapes there are N × (N − 1) / 2 pairs, and nearly all are far apart. "
                    "A broad phase finds the few that might hit, without looking at the rest. A "
                    "grid lists each shape in the cells that it touches, and tests only shapes "
                    "that share a cell. Sort and sweep orders them by left edge, and tests only "
                    "those that overlap on x. Pairs whose boxes meet go on to the exact test.",
            .cost = "For ten times the shapes, every pair takes 100 times the tests, sort and "
                    "sweep about 30 times, and the grid 10 times. The time shown covers sorting, "
                    "box tests and exact tests, but not drawing.",
            .use = "Every pair is fine up to a hundred shapes or so. Use a grid for many shapes of "
                   "like size, and sort and sweep for a long, low world such as a side-scroller’s.",
            .fails = "A grid suffers when a few shapes are huge, or when all crowd into one cell. "
                     "Sort and sweep suffers when many shapes stand in one column. The library’s "
                     "collide_broad_pairs combines the two, and avoids both.",
        },
    .motion = {"Move", 25, next_tick},
    .run = run,
    .draw = draw_crowd,
    .draw_question = draw_plain_crowd,
    .draw_panel = draw_crowd_charts,
    .world = world,
    .grid_pitch = cell_pitch,
    .click = watch_nearest,
};
