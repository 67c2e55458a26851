#include "gdl/table.h"

#include <string.h>

#include "gdl/limits.h"

enum { FEWEST_HEADS = 16 };

Table *table_new(TableStore *store, uint32_t relation, uint32_t width, Error *error) {
    Table *table = arena_new(&store->arena, 1, sizeof *table, error);
    uint32_t *columns = arena_new(&store->arena, width, sizeof *columns, error);
    if (!table || !columns) {
        return NULL;
    }
    for (uint32_t i = 0; i < width; i++) {
        columns[i] = i;
    }
    *table = (Table){.width = width, .relation = relation, .store = store};
    return table_index(table, columns, width, error) ? table : NULL;
}

/* The term with one and the same variable for every leaf. Adds its leaves to `width`. */
static Term shape_of(TableStore *store, Term term, uint32_t *width, Error *error) {
    uint32_t arity = term_arity(&store->terms, term);
    if (arity == 0) {
        ++*width;
        return TERM_VARIABLE;
    }
    Term *parts = memory_new(arity, sizeof *parts, error);
    for (size_t i = 0; parts && i < arity; i++) {
        parts[i] = shape_of(store, term_argument(&store->terms, term, i), width, error);
    }
    Term shape = terms_add(&store->terms, term_name(&store->terms, term), parts, arity, error);
    free(parts);
    return shape;
}

Table *table_view(Table *table, Term sentence, Error *error) {
    TableStore *store = table->store;
    if (store->terms.nodes.items[sentence].depth <= 1) {
        return failed(error) ? NULL : table;
    }
    uint32_t width = 0;
    Term shape = shape_of(store, sentence, &width, error);
    const uint64_t *known = failed(error) ? NULL : map_find(&table->view_of_shape, shape);
    if (known) {
        return table->views.items[*known];
    }
    Table *view = table_new(store, table->relation, width, error);
    uint64_t *position = view && ARENA_PUSH(&store->arena, &table->views, error, view)
                             ? map_put(&table->view_of_shape, shape, error)
                             : NULL;
    if (!position) {
        return NULL;
    }
    *position = table->views.count - 1;
    view->source = table;
    view->shape = shape;
    return view;
}

Index *table_index(Table *table, const uint32_t *columns, uint32_t column_count, Error *error) {
    for (size_t i = 0; i < table->indexes.count && !failed(error); i++) {
        Index *index = table->indexes.items[i];
        if (index->column_count == column_count &&
            (!column_count ||
             memcmp(index->columns, columns, column_count * sizeof *columns) == 0)) {
            return index;
        }
    }
    Arena *arena = &table->store->arena;
    Index added = {.table = table, .column_count = column_count};
    added.columns = arena_copy(arena, columns, column_count, sizeof *columns, error);
    Index *index = arena_copy(arena, &added, 1, sizeof added, error);
    return index && ARENA_PUSH(arena, &table->indexes, error, index) ? index : NULL;
}

static bool grow(TableStore *store, uint32_t **items, size_t *capacity, size_t wanted,
                 Error *error) {
    size_t before = *capacity;
    if (store->bytes + (wanted > before * 2 ? wanted - before : before) * sizeof **items >
        GDL_MOST_TABLE_BYTES) {
        error_set(error, "the facts that the rules derive pass the limit of %d MiB",
                  GDL_MOST_TABLE_BYTES >> 20U);
        return false;
    }
    *items = vector_grow(NULL, *items, capacity, wanted, sizeof **items, error);
    store->bytes += (*capacity - before) * sizeof **items;
    return *capacity > before;
}

/* VECTOR_RESERVE that counts against the store's limit. */
#define RESERVE(store, vector, wanted, error)                                                      \
    (((vector)->items && (wanted) <= (vector)->capacity) ||                                        \
     grow(store, &(vector)->items, &(vector)->capacity, wanted, error))

/* Makes room to chain `rows` rows, which may empty the index. */
static bool make_room(Index *index, size_t rows, Error *error) {
    TableStore *store = index->table->store;
    if (rows * 2 > index->heads.count || !index->heads.count) {
        size_t count = index->heads.count ? index->heads.count : FEWEST_HEADS;
        while (count < rows * 2) {
            count *= 2;
        }
        if (!RESERVE(store, &index->heads, count, error)) {
            return false;
        }
        memset(index->heads.items, 0xFF, count * sizeof *index->heads.items);
        index->heads.count = count;
        index->mask = (uint32_t)count - 1;
        index->earlier.count = 0;
    }
    return RESERVE(store, &index->earlier, rows, error);
}

static void chain_new_rows(Index *index) {
    const Table *table = index->table;
    for (uint32_t row = (uint32_t)index->earlier.count; row < table->count; row++) {
        const Term *cells = table_row(table, row);
        uint32_t hash = 0;
        for (size_t i = 0; i < index->column_count; i++) {
            hash = term_hash_step(hash, cells[index->columns[i]]);
        }
        index->earlier.items[row] = index->heads.items[hash & index->mask];
        index->heads.items[hash & index->mask] = row;
    }
    index->earlier.count = table->count;
}

static inline uint32_t *head_for(const Table *table, const Term *row) {
    const Index *index = table->indexes.items[0];
    uint32_t hash = 0;
    for (size_t i = 0; i < table->width; i++) {
        hash = term_hash_step(hash, row[i]);
    }
    return &index->heads.items[hash & index->mask];
}

static inline uint32_t find_in_chain(const Table *table, uint32_t at, const Term *row) {
    for (; at != NO_ROW; at = table->indexes.items[0]->earlier.items[at]) {
        const Term *cells = table_row(table, at);
        size_t same = 0;
        while (same < table->width && cells[same] == row[same]) {
            same++;
        }
        if (same == table->width) {
            break;
        }
    }
    return at;
}

uint32_t table_find(const Table *table, const Term *row) {
    return table->count ? find_in_chain(table, *head_for(table, row), row) : NO_ROW;
}

void table_add(Table *table, const Term *row, Error *error) {
    Index *index = table->indexes.items[0];
    size_t width = table->width;
    if (!make_room(index, table->count + 1U, error) ||
        !RESERVE(table->store, &table->cells, (table->count + 1U) * width, error)) {
        return;
    }
    chain_new_rows(index);
    uint32_t *head = head_for(table, row);
    if (find_in_chain(table, *head, row) == NO_ROW) {
        for (size_t i = 0; i < width; i++) {
            table->cells.items[table->count * width + i] = row[i];
        }
        index->earlier.items[index->earlier.count++] = *head;
        *head = table->count++;
    }
}

/* Writes the leaves that `parts` have under the arguments of `shape`, and returns their end; NULL
 * if they have another shape. */
static Term *flatten(const Terms *terms, Term shape, const Term *parts, Term *leaves) {
    const TermNode *node = &terms->nodes.items[shape];
    const Term *wanted = terms->arguments.items + node->first_argument;
    for (size_t i = 0; i < node->arity && leaves; i++) {
        if (term_is_variable(wanted[i])) {
            *leaves++ = parts[i];
        } else if (term_functor(terms, wanted[i]) == term_functor(terms, parts[i])) {
            const Term *inner =
                terms->arguments.items + terms->nodes.items[parts[i]].first_argument;
            leaves = flatten(terms, wanted[i], inner, leaves);
        } else {
            return NULL;
        }
    }
    return leaves;
}

void table_catch_up(Table *table, Error *error) {
    for (; table->source && table->rows_seen < table->source->count; table->rows_seen++) {
        size_t used = (size_t)table->count * table->width;
        if (!RESERVE(table->store, &table->cells, used + table->width, error) ||
            !RESERVE(table->store, &table->origins, table->count + 1U, error)) {
            return;
        }
        if (flatten(&table->store->terms, table->shape, table_row(table->source, table->rows_seen),
                    table->cells.items + used)) {
            table->origins.items[table->count++] = table->rows_seen;
        }
    }
}

void index_catch_up(Index *index, Error *error) {
    table_catch_up(index->table, error);
    if (make_room(index, index->table->count, error)) {
        chain_new_rows(index);
    }
}

void table_distrust_indexes(Table *table) {
    for (size_t i = 0; i < table->indexes.count; i++) {
        table->indexes.items[i]->is_ready = false;
    }
    for (size_t i = 0; i < table->views.count; i++) {
        table_distrust_indexes(table->views.items[i]);
    }
}

void table_clear(Table *table) {
    table->count = table->rows_seen = 0;
    for (size_t i = 0; i < table->indexes.count; i++) {
        Index *index = table->indexes.items[i];
        if (index->earlier.count) {
            memset(index->heads.items, 0xFF, index->heads.count * sizeof *index->heads.items);
        }
        index->earlier.count = 0;
        index->is_ready = false;
    }
    for (size_t i = 0; i < table->views.count; i++) {
        table_clear(table->views.items[i]);
    }
}

void table_free(Table *table) {
    for (size_t i = 0; i < table->indexes.count; i++) {
        VECTOR_FREE(&table->indexes.items[i]->heads);
        VECTOR_FREE(&table->indexes.items[i]->earlier);
    }
    for (size_t i = 0; i < table->views.count; i++) {
        table_free(table->views.items[i]);
    }
    map_free(&table->view_of_shape);
    VECTOR_FREE(&table->cells);
    VECTOR_FREE(&table->origins);
}
