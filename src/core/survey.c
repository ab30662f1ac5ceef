/* Three plain ways to find overlapping boxes, for teaching. Each counts its box tests. */
#include "arithmetic.h"

#include <stdlib.h>

typedef struct {
    collide_survey *survey;
    const collide_box *boxes;
    int32_t count;
} search;

/* Every method ends here. Only the watched box's tests are recorded. */
BODY bool test_boxes(search job, int32_t i, int32_t j, collide_trace *trace) {
    collide_survey *survey = job.survey;
    collide_box a_box = job.boxes[i], b_box = job.boxes[j];
    survey->tests++;
    if (i != survey->watched && j != survey->watched) return collide_boxes(a_box, b_box);
    int32_t other = i == survey->watched ? j : i;
    if (survey->tested_with) survey->tested_with[other] = true;
    PASS("test.other", other);
    return ASK("test.boxes", collide_boxes(a_box, b_box));
}

static void keep_pair(collide_survey *survey, int32_t i, int32_t j) {
    if (survey->found < survey->capacity)
        survey->pairs[survey->found] = (collide_pair){min(i, j), max(i, j)};
    survey->found++;
}

static int64_t pairs_among(int64_t count) {
    return count * (count - 1) / 2;
}

/* Whether there are more tests to do than the caller allows. */
static bool too_many(collide_survey *survey, int64_t tests) {
    survey->skipped = tests > survey->most_tests;
    if (survey->skipped) survey->tests = tests;
    return survey->skipped;
}

/* Each box against every later one. */
BODY void every_pair(search job, collide_trace *trace) {
    int64_t tests = VALUE("every.tests", pairs_among(job.count));
    if (too_many(job.survey, tests)) return;
    for (int32_t i = 0; i < job.count; i++) {
        for (int32_t j = i + 1; j < job.count; j++) {
            if (test_boxes(job, i, j, trace)) keep_pair(job.survey, i, j);
        }
    }
}

/* Boxes listed by key: those of key K are members[starts[K]] up to members[starts[K + 1]]. */
typedef struct {
    int32_t *starts, *members;
    collide_box keys; /* the columns and rows in use */
} buckets;

BODY int32_t cell_of(int32_t coordinate) {
    return (coordinate + COLLIDE_LIMIT) / COLLIDE_CELL;
}

/* For the grid, the cells that a box touches. For sorting, its left edge. */
static collide_box keys_of(collide_box box, bool grid) {
    return grid ? (collide_box){cell_of(box.left), cell_of(box.top), cell_of(box.right),
                                cell_of(box.bottom)}
                : (collide_box){box.left, 0, box.left, 0};
}

BODY int32_t key_at(buckets lists, int32_t column, int32_t row) {
    return (row - lists.keys.top) * (lists.keys.right - lists.keys.left + 1) + column -
           lists.keys.left;
}

BODY int32_t key_count(buckets lists) {
    return key_at(lists, lists.keys.right, lists.keys.bottom) + 1;
}

static void visit_keys(search job, bool grid, buckets lists) {
    for (int32_t i = job.count - 1; i >= 0; i--) {
        collide_box keys = keys_of(job.boxes[i], grid);
        for (int32_t row = keys.top; row <= keys.bottom; row++) {
            for (int32_t column = keys.left; column <= keys.right; column++) {
                int32_t *start = &lists.starts[key_at(lists, column, row)];
                if (lists.members) lists.members[--*start] = i;
                if (!lists.members) ++*start;
            }
        }
    }
}

/* A counting sort: count each key, add the counts up, then fill from the back. */
static bool fill_buckets(search job, bool grid, buckets *lists) {
    int64_t total = 0;
    collide_box all = keys_of(job.boxes[0], grid);
    for (int32_t i = 0; i < job.count; i++) {
        collide_box keys = keys_of(job.boxes[i], grid);
        all = (collide_box){min(all.left, keys.left), min(all.top, keys.top),
                            max(all.right, keys.right), max(all.bottom, keys.bottom)};
        total += (int64_t)(keys.right - keys.left + 1) * (keys.bottom - keys.top + 1);
    }
    lists->keys = all;
    lists->starts = calloc((size_t)key_count(*lists) + 1, sizeof(int32_t));
    if (!lists->starts || total > INT64_C(16) * COLLIDE_BROAD_LIMIT) return false;
    visit_keys(job, grid, *lists);
    for (int32_t key = 0; key < key_count(*lists); key++)
        lists->starts[key + 1] += lists->starts[key];
    lists->members = calloc((size_t)total, sizeof(int32_t));
    if (lists->members) visit_keys(job, grid, *lists);
    return lists->members != NULL;
}

static int64_t pairs_in_cells(buckets cells) {
    int64_t pairs = 0;
    for (int32_t cell = 0; cell < key_count(cells); cell++)
        pairs += pairs_among(cells.starts[cell + 1] - cells.starts[cell]);
    return pairs;
}

/* Each box is listed in every cell that it touches, and tested only
 * against the others there. A pair that shares several cells is kept
 * in just one: the cell where their overlap starts. */
BODY void by_grid(search job, buckets cells, collide_trace *trace) {
    VALUE("grid.listed", cells.starts[key_count(cells)]);
    int64_t tests = VALUE("grid.tests", pairs_in_cells(cells));
    if (too_many(job.survey, tests)) return;
    for (int32_t cell = 0; cell < key_count(cells); cell++) {
        for (int32_t one = cells.starts[cell]; one < cells.starts[cell + 1]; one++) {
            for (int32_t next = one + 1; next < cells.starts[cell + 1]; next++) {
                int32_t i = cells.members[one], j = cells.members[next];
                if (!test_boxes(job, i, j, trace)) continue;
                int32_t column = cell_of(max(job.boxes[i].left, job.boxes[j].left));
                int32_t row = cell_of(max(job.boxes[i].top, job.boxes[j].top));
                if (key_at(cells, column, row) == cell) keep_pair(job.survey, i, j);
            }
        }
    }
}

/* The place in the sorted list after the last box that starts by x. */
BODY int32_t place_after(buckets sorted, int32_t x) {
    return sorted.starts[min(x, sorted.keys.right) - sorted.keys.left + 1];
}

static int64_t overlaps_on_x(search job, buckets sorted) {
    int64_t pairs = 0;
    for (int32_t place = 0; place < job.count; place++)
        pairs += place_after(sorted, job.boxes[sorted.members[place]].right) - place - 1;
    return pairs;
}

/* With the boxes sorted by left edge, each is tested only against
 * those after it that start before it ends. */
BODY void by_sweep(search job, buckets sorted, collide_trace *trace) {
    VALUE("sweep.sorted", job.count);
    int64_t tests = VALUE("sweep.tests", overlaps_on_x(job, sorted));
    if (too_many(job.survey, tests)) return;
    for (int32_t place = 0; place < job.count; place++) {
        int32_t i = sorted.members[place];
        int32_t end = place_after(sorted, job.boxes[i].right);
        for (int32_t next = place + 1; next < end; next++) {
            int32_t j = sorted.members[next];
            if (test_boxes(job, i, j, trace)) keep_pair(job.survey, i, j);
        }
    }
}

bool collide_survey_run(collide_survey *survey, const collide_box *boxes, int32_t count,
                        collide_trace *trace) {
    search job = {survey, boxes, count};
    buckets lists = {0};
    survey->tests = survey->found = 0;
    survey->skipped = false;
    if (count <= 0) return count == 0;
    for (int32_t i = 0; i < count; i++) {
        collide_box box = boxes[i];
        if (!collide_segment_valid((collide_segment){box.left, box.top, box.right, box.bottom}))
            return false;
        if (box.right < box.left || box.bottom < box.top) return false;
    }
    trace = trace_resume(trace);
    bool fine = survey->method == COLLIDE_EVERY_PAIR ||
                fill_buckets(job, survey->method == COLLIDE_GRID, &lists);
    if (fine && survey->method == COLLIDE_EVERY_PAIR) every_pair(job, trace);
    if (fine && survey->method == COLLIDE_GRID) by_grid(job, lists, trace);
    if (fine && survey->method == COLLIDE_SWEEP) by_sweep(job, lists, trace);
    free(lists.starts);
    free(lists.members);
    return fine;
}
