#include "ghigliottina/meanings.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "base/spool.h"

enum { ITERATIONS = 3, ROWS_PER_CHECK = 256 };

typedef struct {
    float at[MEANING_SIZE];
} Point;

typedef struct {
    uint32_t family;
    float value;
} Cell;

/* The matrix has a row for each term, and a column for each answer that stands for a family. */
struct Meanings {
    const Survey *survey;
    Spool rows;         /* the cells of each that has any, under its term */
    SpoolReader row;    /* for meanings_of_clue() */
    VECTOR(Cell) cells; /* of the row being added */
    float *shares;      /* by column: its part of all sightings */
    float *sums;        /* by column, for the row being added */
    Point *points;      /* by column */
};

Meanings *meanings_new(const Survey *survey, Error *error) {
    Meanings *meanings = memory_new(1, sizeof *meanings, error);
    if (!meanings) {
        return NULL;
    }
    size_t columns = survey->answers.count;
    meanings->survey = survey;
    meanings->shares = memory_new(columns, sizeof *meanings->shares, error);
    meanings->sums = memory_new(columns, sizeof *meanings->sums, error);
    meanings->points = memory_new(columns, sizeof *meanings->points, error);
    if (failed(error)) {
        meanings_free(meanings);
        return NULL;
    }
    double total = 1;
    for (size_t term = 0; term < survey->terms.count; term++) {
        total += profile_worth(&survey->terms.items[term].profile, NEAR);
    }
    for (size_t i = 0; i < columns; i++) {
        const SurveyAnswer *answer = &survey->answers.items[i];
        meanings->shares[answer->family] +=
            (float)(profile_worth(&survey->terms.items[answer->term].profile, NEAR) / total);
    }
    return meanings;
}

void meanings_add_clue(Meanings *meanings, uint32_t clue, const Pairs *pairs, Error *error) {
    const Survey *survey = meanings->survey;
    for (const Pair *pair = pairs->items; pair < pairs->items + pairs->count; pair++) {
        meanings->sums[survey->answers.items[pair->answer].family] +=
            KIND_WORTH[pair->kind] * (float)pair->counts[NEAR];
    }
    float worth = profile_worth(&survey->terms.items[clue].profile, NEAR);
    meanings->cells.count = 0;
    for (const Pair *pair = pairs->items; pair < pairs->items + pairs->count; pair++) {
        uint32_t family = survey->answers.items[pair->answer].family;
        /* Smoothed, so that a lone sighting in a corpus counts for nothing. */
        float lift = meanings->sums[family] / (1 + worth * meanings->shares[family]);
        if (lift > 1) {
            VECTOR_PUSH(&meanings->cells, error, (Cell){family, logf((1 + lift) / 2)});
        }
        meanings->sums[family] = 0;
    }
    if (meanings->cells.count) {
        spool_add(&meanings->rows, clue, meanings->cells.items,
                  meanings->cells.count * sizeof(Cell), error);
    }
}

static inline void add_scaled(Point *restrict sum, const Point *restrict point, float factor) {
#pragma GCC unroll 16
    for (size_t i = 0; i < MEANING_SIZE; i++) {
        sum->at[i] += factor * point->at[i];
    }
}

static SpoolReader read_rows(const Meanings *meanings) {
    return (SpoolReader){.spool = &meanings->rows, .end = spool_end(&meanings->rows)};
}

static Point project_row(const Meanings *meanings, const SpoolReader *row) {
    const Cell *cells = row->bytes;
    Point sum = {0};
    for (size_t i = 0; i < row->length / sizeof *cells; i++) {
        add_scaled(&sum, &meanings->points[cells[i].family], cells[i].value);
    }
    return sum;
}

/* Modified Gram-Schmidt on the axes. One that the matrix has no use for becomes zero. */
static void orthonormalize(Point *points, size_t count) {
    for (size_t axis = 0; axis < MEANING_SIZE; axis++) {
        Point products = {0};
        for (size_t i = 0; i < count; i++) {
            add_scaled(&products, &points[i], points[i].at[axis]);
        }
        float scale = products.at[axis] > 1e-6F ? 1 / sqrtf(products.at[axis]) : 0;
        memset(products.at, 0, (axis + 1) * sizeof *products.at);
        for (size_t i = 0; i < count; i++) {
            points[i].at[axis] *= scale;
            add_scaled(&points[i], &products, -points[i].at[axis] * scale);
        }
    }
}

/* Multiplies the points by the matrix and its transpose. */
static void iterate(Meanings *meanings, int done, const Monitor *monitor, Error *error) {
    size_t columns = meanings->survey->answers.count;
    Point *next = memory_new(columns, sizeof *next, error);
    if (!next) {
        return;
    }
    SpoolReader row = read_rows(meanings);
    for (size_t rows = 0; spool_next(&row, error); rows++) {
        const Cell *cells = row.bytes;
        Point projected = project_row(meanings, &row);
        for (size_t i = 0; i < row.length / sizeof *cells; i++) {
            add_scaled(&next[cells[i].family], &projected, cells[i].value);
        }
        if (rows % ROWS_PER_CHECK == 0) {
            monitor_progress(monitor, "comparing words", done, ITERATIONS, error);
        }
    }
    buffer_free(&row.window);
    orthonormalize(next, columns);
    free(meanings->points);
    meanings->points = next;
}

void meanings_solve(Meanings *meanings, const Monitor *monitor, Error *error) {
    Random random = random_new(0, 0);
    for (size_t i = 0; i < meanings->survey->answers.count; i++) {
        for (size_t axis = 0; axis < MEANING_SIZE; axis++) {
            meanings->points[i].at[axis] = random_below(&random, 2) ? 1 : -1;
        }
    }
    for (int done = 0; done < ITERATIONS; done++) {
        iterate(meanings, done, monitor, error);
    }
    meanings->row = read_rows(meanings);
    spool_next(&meanings->row, error);
}

static void store_direction(Point point, Profile *profile) {
    float square = 0;
    for (size_t i = 0; i < MEANING_SIZE; i++) {
        square += point.at[i] * point.at[i];
    }
    float scale = square > 1e-20F ? MEANING_UNIT / sqrtf(square) : 0;
    for (size_t i = 0; i < MEANING_SIZE; i++) {
        profile->meaning[i] = (int8_t)lrintf(point.at[i] * scale);
    }
}

void meanings_of_clue(Meanings *meanings, uint32_t clue, Profile *profile, Error *error) {
    SpoolReader *row = &meanings->row;
    while (row->bytes && row->key < clue) {
        spool_next(row, error);
    }
    store_direction(row->bytes && row->key == clue ? project_row(meanings, row) : (Point){0},
                    profile);
}

void meanings_of_answer(const Meanings *meanings, size_t answer, Profile *profile) {
    store_direction(meanings->points[meanings->survey->answers.items[answer].family], profile);
}

void meanings_free(Meanings *meanings) {
    if (meanings) {
        spool_free(&meanings->rows);
        buffer_free(&meanings->row.window);
        VECTOR_FREE(&meanings->cells);
        free(meanings->shares);
        free(meanings->sums);
        free(meanings->points);
        free(meanings);
    }
}
