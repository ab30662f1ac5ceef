/* Three plain ways to find overlapping boxes, for teaching. Each counts its box tests. */
#include "arithmetic.h"

#include <stdlib.h>

typedef struct {
    collide_survey *survey;
    const collide_box *boxes;
    int32_t count;
} search;

/* Counts a test. Only the watched box's are traced, so for the others this returns NULL. */
BODY collide_trace *count_test(search job, int32_t i, int32_t j, collide_trace *trace) {
    collide_survey *survey = job.survey;
    survey->tests++;
    if (i != survey->watched && j != survey->watched) return NULL;
    if (survey->tested_with) survey->tested_with[i + j - survey->watched] = true;
    return trace;
}

static void keep_pair(search job, int32_t i, int32_t j) {
    collide_survey *survey = job.survey;
    if (survey->found < survey->capacity)
        survey->pairs[survey->found] = (collide_pair){min(i, j), max(i, j)};
    survey->found++;
}

/* Each of the boxes could meet each of the others. */
BODY int64_t pairs_among(int64_t count, collide_trace *trace) {
    return VALUE("every.tests", count * (count - 1) / 2);
}

/* Every method ends here. */
BODY bool test_boxes(search job, int32_t i, int32_t j, collide_trace *trace) {
    RECORD(trace = count_test(job, i, j, trace));
    PASS("test.other", i + j - job.survey->watched);
    return ASK("test.boxes", collide_boxes(job.boxes[i], job.boxes[j]));
}

/* Each box against every later one. */
SHOWN void every_pair(search job, collide_trace *trace) {
    for (int32_t i = 0; i < job.count; i++) {
        for (int32_t j = i + 1; j < job.count; j++) {
            if (test_boxes(job, i, j, trace)) keep_pair(job, i, j);
        }
    }
}

/* ---- The grid ---- */

typedef struct {
    int32_t *members;
    int32_t count;
} cell;

typedef struct {
    collide_box span; /* the columns and rows in use */
    cell *cells;
    int32_t cell_count;
    int32_t *room; /* for all the cells' members */
} grid;

/* Which column or row of cells a coordinate is in. */
SHOWN int32_t cell_of(int32_t coordinate) {
    return (coordinate + COLLIDE_LIMIT) / COLLIDE_CELL;
}

BODY cell *cell_at(const grid *world, int32_t column, int32_t row) {
    collide_box span = world->span;
    return &world->cells[(row - span.top) * (span.right - span.left + 1) + column - span.left];
}

/* Before there is room, it only counts. */
BODY void add_to_cell(cell *here, int32_t box) {
    if (here->members) here->members[here->count] = box;
    here->count++;
}

/* Lists each box in every cell that it touches. Returns how many entries that makes. */
SHOWN int32_t list_in_cells(search job, grid *world) {
    int32_t entries = 0;
    for (int32_t i = 0; i < job.count; i++) {
        collide_box box = job.boxes[i];
        for (int32_t row = cell_of(box.top); row <= cell_of(box.bottom); row++) {
            for (int32_t column = cell_of(box.left); column <= cell_of(box.right); column++) {
                add_to_cell(cell_at(world, column, row), i);
                entries++;
            }
        }
    }
    return entries;
}

/* Two boxes may share several cells. They are kept in just one of them:
 * the cell where their overlap starts. */
SHOWN cell *first_shared(const grid *world, collide_box a, collide_box b) {
    return cell_at(world, cell_of(max(a.left, b.left)), cell_of(max(a.top, b.top)));
}

/* Each box is tested only against the others in its cells. */
BODY void by_grid(search job, grid *world, collide_trace *trace) {
    VALUE("grid.listed", list_in_cells(job, world));
    for (cell *here = world->cells; here < world->cells + world->cell_count; here++) {
        for (int32_t one = 0; one < here->count; one++) {
            for (int32_t other = one + 1; other < here->count; other++) {
                int32_t i = here->members[one], j = here->members[other];
                if (!test_boxes(job, i, j, trace)) continue;
                if (first_shared(world, job.boxes[i], job.boxes[j]) == here) keep_pair(job, i, j);
            }
        }
    }
}

/* Gives each cell just the room that it needs. Returns how many tests the grid takes, or -1. */
static int64_t prepare_grid(search job, grid *world) {
    int64_t entries = 0, tests = 0;
    collide_box all = {INT32_MAX, INT32_MAX, 0, 0};
    for (const collide_box *box = job.boxes; box < job.boxes + job.count; box++) {
        collide_box own = {cell_of(box->left), cell_of(box->top), cell_of(box->right),
                           cell_of(box->bottom)};
        all = (collide_box){min(all.left, own.left), min(all.top, own.top),
                            max(all.right, own.right), max(all.bottom, own.bottom)};
        entries += (int64_t)(own.right - own.left + 1) * (own.bottom - own.top + 1);
    }
    if (entries > INT64_C(16) * COLLIDE_BROAD_LIMIT) return -1;
    *world = (grid){all, .cell_count = (all.right - all.left + 1) * (all.bottom - all.top + 1)};
    world->cells = calloc((size_t)world->cell_count, sizeof(cell));
    world->room = calloc((size_t)entries + 1, sizeof(int32_t));
    if (!world->cells || !world->room) return -1;
    list_in_cells(job, world);
    int32_t *room = world->room;
    for (cell *here = world->cells; here < world->cells + world->cell_count; here++) {
        int32_t count = here->count;
        tests += pairs_among(count, NULL);
        *here = (cell){room, 0};
        room += count;
    }
    return tests;
}

/* ---- Sort and sweep ---- */

typedef struct {
    int32_t left, right, number;
} shadow;

/* Of two with the same left edge, the lower number comes first. */
SHOWN int by_left_edge(const void *one, const void *other) {
    const shadow *a = one, *b = other;
    return a->left != b->left ? a->left - b->left : a->number - b->number;
}

/* Sorts the boxes' shadows on x. Returns how many there are. */
SHOWN int32_t sort_shadows(search job, shadow *sorted) {
    for (int32_t i = 0; i < job.count; i++)
        sorted[i] = (shadow){job.boxes[i].left, job.boxes[i].right, i};
    qsort(sorted, (size_t)job.count, sizeof(shadow), by_left_edge);
    return job.count;
}

/* Each box is tested only against those after it that start before it ends. */
BODY void by_sweep(search job, shadow *sorted, collide_trace *trace) {
    int32_t count = VALUE("sweep.sorted", sort_shadows(job, sorted));
    for (int32_t one = 0; one < count; one++) {
        for (int32_t next = one + 1; next < count; next++) {
            if (sorted[next].left > sorted[one].right) break;
            int32_t i = sorted[one].number, j = sorted[next].number;
            if (test_boxes(job, i, j, trace)) keep_pair(job, i, j);
        }
    }
}

/* Without sorting: all the pairs, less those in which one starts after the other ends. Or -1. */
static int64_t count_sweep(search job) {
    int32_t least = COLLIDE_LIMIT, most = -COLLIDE_LIMIT;
    for (int32_t i = 0; i < job.count; i++) {
        least = min(least, job.boxes[i].left);
        most = max(most, job.boxes[i].right);
    }
    int32_t *starting_from = calloc((size_t)(most - least) + 2, sizeof(int32_t));
    if (!starting_from) return -1;
    for (int32_t i = 0; i < job.count; i++)
        starting_from[job.boxes[i].left - least]++;
    for (int32_t x = most - least; x >= 0; x--)
        starting_from[x] += starting_from[x + 1];
    int64_t tests = pairs_among(job.count, NULL);
    for (int32_t i = 0; i < job.count; i++)
        tests -= starting_from[job.boxes[i].right - least + 1];
    free(starting_from);
    return tests;
}

bool collide_survey_run(collide_survey *survey, const collide_box *boxes, int32_t count,
                        collide_trace *trace) {
    search job = {survey, boxes, count};
    grid world = {0};
    survey->tests = survey->found = 0;
    survey->skipped = false;
    if (count <= 0) return count == 0;
    for (int32_t i = 0; i < count; i++) {
        collide_box box = boxes[i];
        if (!collide_segment_valid((collide_segment){box.left, box.top, box.right, box.bottom}))
            return false;
        if (box.right < box.left || box.bottom < box.top) return false;
    }
    int64_t tests = pairs_among(count, trace_resume(trace));
    if (survey->method == COLLIDE_GRID) tests = prepare_grid(job, &world);
    if (survey->method == COLLIDE_SWEEP) tests = count_sweep(job);
    bool fine = tests >= 0;
    survey->skipped = fine && survey->most_tests != 0 && tests > survey->most_tests;
    if (survey->skipped) {
        survey->tests = tests;
    } else if (fine && survey->method == COLLIDE_GRID) {
        by_grid(job, &world, trace);
    } else if (fine && survey->method == COLLIDE_SWEEP) {
        shadow *sorted = calloc((size_t)count, sizeof *sorted);
        fine = sorted != NULL;
        if (fine) by_sweep(job, sorted, trace);
        free(sorted);
    } else if (fine) {
        every_pair(job, trace);
    }
    free(world.cells);
    free(world.room);
    return fine;
}
