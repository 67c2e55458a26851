#include "ghigliottina/meanings.h"

#include <math.h>
#include <string.h>

#include "base/random.h"

enum { ITERATIONS = 3, ROWS_PER_CHECK = 256 };

typedef struct {
    float at[MEANING_SIZE];
} Point;

typedef struct {
    uint32_t family;
    float value;
} Cell;

typedef struct {
    size_t first, count;
} Row;

/* The matrix has a row for each term, and a column for each answer that stands for a family. */
struct Meanings {
    const Survey *survey;
    Row *rows;
    VECTOR(Cell) cells;
    float *shares; /* by column: its part of all sightings */
    float *sums;   /* by column, for the row being added */
    Point *points; /* by column */
};

Meanings *meanings_new(const Survey *survey, Error *error) {
    Meanings *meanings = memory_new(1, sizeof *meanings, error);
    if (!meanings) {
        return NULL;
    }
    size_t columns = survey->answers.count;
    meanings->survey = survey;
    meanings->rows = memory_new(survey->terms.count, sizeof *meanings->rows, error);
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
    size_t first = meanings->cells.count;
    for (const Pair *pair = pairs->items; pair < pairs->items + pairs->count; pair++) {
        uint32_t family = survey->answers.items[pair->answer].family;
        /* Smoothed, so that a lone sighting in a corpus counts for nothing. */
        float lift = meanings->sums[family] / (1 + worth * meanings->shares[family]);
        if (lift > 1) {
            VECTOR_PUSH(&meanings->cells, error, (Cell){family, logf((1 + lift) / 2)});
        }
        meanings->sums[family] = 0;
    }
    meanings->rows[clue] = (Row){first, meanings->cells.count - first};
}

static void add_scaled(Point *restrict sum, const Point *restrict point, float factor) {
    for (size_t i = 0; i < MEANING_SIZE; i++) {
        sum->at[i] += factor * point->at[i];
    }
}

static Point project_row(const Meanings *meanings, Row row) {
    Point sum = {0};
    for (size_t i = row.first; i < row.first + row.count; i++) {
        const Cell *cell = &meanings->cells.items[i];
        add_scaled(&sum, &meanings->points[cell->family], cell->value);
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
    for (size_t term = 0; term < meanings->survey->terms.count && !failed(error); term++) {
        Row row = meanings->rows[term];
        Point projected = project_row(meanings, row);
        for (size_t i = row.first; i < row.first + row.count; i++) {
            const Cell *cell = &meanings->cells.items[i];
            add_scaled(&next[cell->family], &projected, cell->value);
        }
        if (term % ROWS_PER_CHECK == 0) {
            monitor_progress(monitor, "comparing words", done, ITERATIONS, error);
        }
    }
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

void meanings_of_clue(const Meanings *meanings, uint32_t clue, Profile *profile) {
    store_direction(project_row(meanings, meanings->rows[clue]), profile);
}

void meanings_of_answer(const Meanings *meanings, size_t answer, Profile *profile) {
    store_direction(meanings->points[meanings->survey->answers.items[answer].family], profile);
}

void meanings_free(Meanings *meanings) {
    if (meanings) {
        free(meanings->rows);
        VECTOR_FREE(&meanings->cells);
        free(meanings->shares);
        free(meanings->sums);
        free(meanings->points);
        free(meanings);
    }
}
