#include "mills/order.h"

#include "base/strings.h"

typedef enum { ONLY_PRODUCES, PRODUCES_AND_REQUIRES, PRODUCES_NOTHING } Section;

static Section section_of(const Node *node) {
    if (!node->schema->produces) {
        return PRODUCES_NOTHING;
    }
    return node->schema->requires ? PRODUCES_AND_REQUIRES : ONLY_PRODUCES;
}

static int compare_integers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

/* Within a section: as in the text, and then the implied nodes by rank. */
static int by_section(const void *left, const void *right) {
    const Node *a = *(Node *const *)left;
    const Node *b = *(Node *const *)right;
    int order = compare_integers(section_of(a), section_of(b));
    order = order ? order : compare_integers(a->span.start == 0, b->span.start == 0);
    order = order ? order : compare_integers(a->span.start, b->span.start);
    order = order ? order : compare_integers(a->schema->rank, b->schema->rank);
    order = order ? order : strcmp(a->mechanic, b->mechanic);
    return order ? order : compare_integers(a->span.length, b->span.length);
}

/* The first child but `user` that makes what `user` requires; `user` if there is none. */
static size_t first_maker(Nodes children, size_t user) {
    for (size_t i = 0; i < children.count && children.items[i]->schema->produces; i++) {
        if (i != user && text_equal(children.items[i]->schema->produces,
                                    children.items[user]->schema->requires)) {
            return i;
        }
    }
    return user;
}

/* Rules that need each other's variables would swap for ever, so the moves are counted. */
static void move_after_makers(Nodes children) {
    size_t moves_left = children.count;
    for (size_t i = 0; i < children.count;) {
        Node *user = children.items[i];
        size_t maker = section_of(user) == PRODUCES_AND_REQUIRES ? first_maker(children, i) : i;
        if (maker <= i || moves_left == 0) {
            i++;
            continue;
        }
        /* Those already moved there came earlier in the text. */
        while (maker + 1 < children.count &&
               section_of(children.items[maker + 1]) == PRODUCES_AND_REQUIRES &&
               by_section((const void *)&children.items[maker + 1], (const void *)&user) < 0) {
            maker++;
        }
        memmove((void *)&children.items[i], (const void *)&children.items[i + 1],
                (maker - i) * sizeof(Node *));
        children.items[maker] = user;
        moves_left--;
    }
}

void order_children(Node *node) {
    Nodes children = node->children;
    if (children.count > 0) {
        qsort((void *)children.items, children.count, sizeof(Node *), by_section);
    }
    move_after_makers(children);
    for (size_t i = 0; i < children.count; i++) {
        order_children(children.items[i]);
    }
}
