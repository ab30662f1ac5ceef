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
        frame_contact(frame, (Contact){CONTACT_RECT, .rect = collide_box_rect(shared)});
    } else if (kind == CIRCLES && collide_circles_contact(crowd_circle(crowd, pair.a),
                                                          crowd_circle(crowd, pair.b), &point)) {
        frame_contact(frame, (Contact){CONTACT_POINT, .point = point});
    } else if (collide_sprites_contact(crowd_sprite(crowd, pair.a), crowd_sprite(crowd, pair.b),
                                       &pixels)) {
        frame_contact(frame, (Contact){CONTACT_PIXELS, .pixels = pixels});
    }
}

static void count_hits(Frame *frame, Headcount *count) {
    collide_pair lowest = {INT32_MAX, INT32_MAX}; /* the same pair, whichever method found it */
    for (int64_t i = 0; i < count->near; i++) {
        const collide_pair *pair = &count->survey.pairs[i];
        if (!crowd_exact_test(&count->crowd, *pair)) continue;
        count->hits++;
        count->in_hit[pair->a] = count->in_hit[pair->b] = true;
        if (pair->a < lowest.a || (pair->a == lowest.a && pair->b < lowest.b)) lowest = *pair;
    }
    if (count->hits) report_contact(frame, &count->crowd, lowest);
}

static const char *time_words(Frame *frame, const Headcount *count) {
    if (count->survey.skipped) return tr(T("calculated: too slow to run"));
    if (count->ms < 0) return tr(T("counted"));
    if (count->ms < 0.05) return tr(T("too quick to time"));
    return say(frame, T("{ms} ms a frame"), pool_format(&frame->pool, "%.1f", count->ms));
}

static void explain(Frame *frame, const Headcount *count) {
    const collide_survey *survey = &count->survey;
    for (int method = 0; method < METHODS; method++) {
        bool chosen = method == (int)survey->method;
        int64_t tests = chosen ? survey->tests : crowd_tests(&count->crowd, (collide_method)method);
        Fact fact = {NULL, say(frame, TN("{count} test", "{count} tests"), tests),
                     chosen ? time_words(frame, count) : tr(T("calculated")),
                     tests > MOST_TESTS ? TONE_WARNING : TONE_PLAIN};
        frame_choice(frame, METHOD, method, fact);
    }
    if (count->hits)
        frame->headline = say(frame, TN("{count} collision", "{count} collisions"), count->hits);
    frame->reason =
        survey->skipped
            ? say(frame,
                  T("This method’s {tests} tests would freeze the page, so it was not run. The "
                    "hits come from a faster one."),
                  grouped(survey->tests))
            : say(frame,
                  TN("There is {count} possible pair. Box tests: {boxes}. Exact tests: {exact}.",
                     "There are {count} possible pairs. Box tests: {boxes}. Exact tests: {exact}."),
                  crowd_tests(&count->crowd, COLLIDE_EVERY_PAIR), grouped(survey->tests),
                  grouped(count->near));
}

static void report(const Frame *frame, Text *out) {
    const Headcount *count = frame->detail;
    json_open(out, "funnel", '{');
    json_integer(out, "possible", crowd_tests(&count->crowd, COLLIDE_EVERY_PAIR));
    json_integer(out, "boxes", count->survey.tests);
    json_integer(out, "exact", count->near);
    json_integer(out, "hits", count->hits);
    json_bool(out, "calculated", count->survey.skipped);
    json_close(out, '}');
}

/* The first of the boxes are enough to try the code on. */
static const char *example(Frame *frame) {
    enum { MOST_COPIED = 1000 };
    static const char *const LINES[METHODS] = {
        [COLLIDE_EVERY_PAIR] = "boxes = [%s]\nprint(every_pair(boxes))",
        [COLLIDE_GRID] = "boxes = [%s]\nprint(by_grid(boxes))",
        [COLLIDE_SWEEP] = "boxes = [%s]\nprint(by_sweep(boxes))"};
    const Crowd *crowd = &((const Headcount *)frame->detail)->crowd;
    Text boxes = {0};
    for (int32_t i = 0; i < crowd->key.count && i < MOST_COPIED; i++) {
        collide_box box = crowd->boxes[i];
        text_list(&boxes, record_literal(frame, "Box left top right bottom", "%d|%d|%d|%d",
                                         box.left, box.top, box.right, box.bottom));
    }
    return example_lines(frame, LINES[frame->scene->options[METHOD]],
                         pool_adopt(&frame->pool, &boxes));
}

static void run(Frame *frame) {
    Headcount *count = frame->detail = pool_take(&frame->pool, sizeof *count);
    count->crowd = crowd_place(frame->scene->shelf, crowd_key(frame->scene), &frame->pool);
    size_t shapes = (size_t)count->crowd.key.count;
    count->in_hit = pool_take(&frame->pool, shapes);
    count->survey =
        (collide_survey){(collide_method)frame->scene->options[METHOD], watched_shape(frame->scene),
                         pool_take(&frame->pool, shapes), .most_tests = MOST_TESTS};
    double (*stopwatch)(void) = frame->viewer.stopwatch;
    double start = stopwatch ? stopwatch() : 0;
    find_near_pairs(frame, count);
    count_hits(frame, count);
    count->ms = stopwatch ? stopwatch() - start : -1;

    frame->hit = count->hits > 0;
    frame->interest =
        area_centre(area_of(collide_box_rect(count->crowd.boxes[count->survey.watched])));
    frame_plan(frame, "test.");
    frame->not_run =
        tr(count->survey.skipped ? T("Not run: there are too many tests.")
                                 : T("Not run: no other shape is near the watched one."));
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
    Crowd crowd = crowd_place(scene->shelf, crowd_key(scene), &pool);
    double nearest = INFINITY;
    for (int32_t i = 0; i < crowd.key.count; i++) {
        double distance =
            spot_distance(click, area_centre(area_of(collide_box_rect(crowd.boxes[i]))));
        if (distance < nearest) scene->options[WATCHED] = i;
        nearest = fmin(nearest, distance);
    }
    pool_free(&pool);
}

static bool next_tick(Scene *scene, Input input) {
    (void)input;
    scene->options[TICK] = (scene->options[TICK] + 1) % scene->schema->options[TICK].max;
    return true;
}

static const Option OPTIONS[] = {
    [SHAPE_COUNT] = {"n", T("Shapes"), CONTROL_SCALE, .min = 2, .max = MOST_IN_CROWD,
                     .fallback = 100, .always_written = true, .stated = true},
    [SHAPES] = {"shapes", T("Kind of shape"), CONTROL_CHOICE, .fallback = CIRCLES,
                .choices = CHOICES({"rects", T("Rects")}, {"circles", T("Circles")},
                                   {"sprites", T("Sprites")})},
    [WATCHED] = {"watch", T("Watch"), CONTROL_COUNTER, .max = MOST_IN_CROWD - 1, .most = last_shape,
                 .incidental = true},
    [METHOD] = {"method", T("Method"), .stated = true, .fallback = COLLIDE_GRID,
                .choices = CHOICES([COLLIDE_EVERY_PAIR] = {"every", T("Every pair")},
                                   [COLLIDE_GRID] = {"grid", T("Grid")},
                                   [COLLIDE_SWEEP] = {"sweep", T("Sort and sweep")})},
    [SEED] = {"seed", .max = 999999, .fallback = 1},
    [TICK] = {"tick", .max = 100000000},
    [CHARTS] = {"charts", T("Charts"), CONTROL_SWITCH, .fallback = 1, .second_idea = true,
                .lasting = true},
    {0},
};

static const Preset PRESETS[] = {
    {T("Ten shapes"),
     T("Each shape meets 9 others, so 45 pairs. How many for 20 shapes? Guess, then try."),
     "n=10&shapes=rects&method=every"},
    {T("A thousand"), T("100 times the shapes is about 10,000 times the tests."),
     "n=1000&method=every&charts=1", .plays = true},
    {T("Neighbours only"), T("Click a shape. It is tested only against those in its own cells."),
     "n=60&watch=5"},
    {T("One axis"), T("Only shapes whose shadows overlap on x are tested, however far apart on y."),
     "n=40&shapes=rects&method=sweep&watch=3"},
    {T("The funnel"), T("Boxes are cheap and pixels are not, so few pairs get the exact test."),
     "n=150&shapes=sprites&charts=1", .plays = true},
    {T("Too many"), T("Every pair would stall the page. Click the other two methods and compare."),
     "n=20000&method=every"},
    {T("100,000"), T("With a grid, the work grows only as fast as the crowd. Zoom in."), "n=100000",
     .plays = true},
    {0},
};

const Mode CROWD_MODE = {
    .schema = {.name = "crowd", .opening = "charts=0", .options = OPTIONS},
    .title = T("Crowd"),
    .group = T("What if there are thousands?"),
    .question = T("Why is my game so slow?"),
    .presets = PRESETS,
    .wordings = WORDINGS(CROWD_WORDING),
    .about =
        {
            .idea =
                T("Among N shapes there are N × (N − 1) / 2 pairs, and nearly all are far apart. "
                  "A broad phase finds the few that might hit, without looking at the rest. A "
                  "grid lists each shape in the cells that it touches, and tests only shapes "
                  "that share a cell. Sort and sweep orders them by left edge, and tests only "
                  "those that overlap on x. Pairs whose boxes meet go on to the exact test."),
            .cost = T("For ten times the shapes, every pair takes 100 times the tests, sort and "
                      "sweep about 30 times, and the grid 10 times. The time shown covers sorting, "
                      "box tests and exact tests, but not drawing."),
            .use =
                T("Every pair is fine up to a hundred shapes or so. Use a grid for many shapes of "
                  "like size, and sort and sweep for a long, low world such as a side-scroller’s."),
            .fails =
                T("A grid suffers when a few shapes are huge, or when all crowd into one cell. "
                  "Sort and sweep suffers when many shapes stand in one column. The library’s "
                  "collide_broad_pairs combines the two, and avoids both."),
        },
    .motion = {T("Move"), 25, next_tick},
    .run = run,
    .example = example,
    .report = report,
    .draw = draw_crowd,
    .draw_question = draw_plain_crowd,
    .draw_panel = draw_crowd_charts,
    .world = world,
    .grid_pitch = cell_pitch,
    .click = watch_nearest,
};
