/* UCT in which each role keeps its own statistics, so that simultaneous moves need nothing special.
 * The caller picks leaves ahead, counting each pick as a loss until its result is in; threads
 * expand the leaves and play a batch of games from each; and the results go back up in order. A
 * node whose result is certain is not played out again. */
#include <math.h>
#include <stdalign.h>
#include <string.h>
#include <time.h>

#include "gdl/pipeline.h"
#include "gdl/search.h"

enum {
    FEWEST_PENDING = 6,
    VISITS_PER_PENDING = 16, /* a young tree is picked from less far ahead */
    VISITS_PER_REPORT = 16,
    DEEPEST_PATH = 256,
};

#define EXPLORATION 0.35

typedef struct {
    double total; /* of goals */
    uint32_t visits;
    struct Node *child; /* where this move alone decides the next state */
} Arm;

typedef struct Node {
    State state;
    Position position;
    Arm *arms;             /* each role's moves in turn */
    const double *certain; /* the goals under best play, once known */
    uint32_t number, visits;
    uint32_t chooser, chooser_count; /* of the roles that have several moves */
    uint32_t certain_move;           /* the chooser's, if `certain` */
} Node;

typedef struct {
    Node *node;
    uint64_t joint;
    const double *settled; /* the goals of a certain move, which the chooser prefers to this one */
} Hop;

/* One visit, from the root to a leaf. Its task reads nothing of the tree but the bytes of `state`,
 * since the tree changes meanwhile. */
typedef struct {
    Node *reached; /* NULL if the last hop leads out of the tree */
    State state;   /* of `reached`, or else before the last hop */
    bool is_evaluated;
    uint32_t games;
    Node fresh; /* the state outside the tree, in `arena` */
    Arena arena;
    double goals[GDL_MOST_ROLES];
    Move moves[GDL_MOST_ROLES]; /* of the last hop */
    size_t hop_count;
    Hop hops[DEEPEST_PATH];
} Visit;

/* What the tasks read. It never changes, and shares no cache line with what does. */
typedef struct {
    alignas(CACHE_LINE_BYTES) SearchOptions options;
    size_t role_count;
    uint32_t games_per_leaf;
    double deadline;
    Visit *visits; /* a ring of PIPELINE_DEPTH */
} Settings;

typedef struct {
    Settings settings;
    Machine *machine;
    const Monitor *host;
    Arena arena;
    Node *root;
    VECTOR(Node *) nodes;
    Map children; /* a node's number and a joint move, hashed, to the child's number */
    uint64_t most_visits, playouts;
    Random random;
} Search;

static Arm *arms_of(const Node *node, size_t role) {
    Arm *arms = node->arms;
    for (size_t earlier = 0; earlier < role; earlier++) {
        arms += node->position.legal[earlier].count;
    }
    return arms;
}

static double value_of(const Arm *arm, size_t role) {
    return arm->child && arm->child->certain ? arm->child->certain[role] : arm->total / arm->visits;
}

/* Untried moves go first, from a random one on. Chance takes the outcome that it has tried least.
 * A certain move has nothing more to teach, so the best other one is tried in its place; `settled`
 * then gets its goals. */
static uint32_t choose_arm(Search *search, const Node *node, size_t role, const double **settled) {
    const Arm *arms = arms_of(node, role);
    uint32_t count = node->position.legal[role].count;
    bool is_chance = role == search->machine->program->chance_role;
    double curiosity = EXPLORATION * GOAL_WIN * sqrt(log(node->visits + 1.0));
    uint32_t best = 0;
    double highest = -INFINITY;
    const double *surest = NULL;
    for (uint32_t i = 0, move = random_below(&search->random, count); i < count; i++) {
        const Arm *arm = &arms[move];
        if (!arm->visits) {
            return move;
        }
        const double *certain = arm->child && !is_chance ? arm->child->certain : NULL;
        if (certain) {
            surest = !surest || certain[role] > surest[role] ? certain : surest;
        } else {
            double score = is_chance ? -(double)arm->visits
                                     : arm->total / arm->visits + curiosity / sqrt(arm->visits);
            best = score > highest ? move : best;
            highest = score > highest ? score : highest;
        }
        move = move + 1 < count ? move + 1 : 0;
    }
    *settled = surest && surest[role] > highest ? surest : NULL;
    return best;
}

static uint64_t child_key(Hop hop) {
    return hash_number(hash_number(hop.joint) + hop.node->number) >> 1U;
}

static Node *child_of(const Search *search, Hop hop) {
    if (hop.node->chooser_count <= 1) {
        return arms_of(hop.node, hop.node->chooser)[hop.joint].child;
    }
    const uint64_t *number = map_find(&search->children, child_key(hop));
    return number ? search->nodes.items[*number] : NULL;
}

static void descend(Search *search, Visit *visit) {
    Node *node = search->root;
    for (visit->hop_count = 0; node && !node->certain && visit->hop_count < DEEPEST_PATH;) {
        Hop hop = {.node = node};
        for (size_t role = 0; role < search->settings.role_count; role++) {
            uint32_t count = node->position.legal[role].count;
            uint32_t move = count > 1 ? choose_arm(search, node, role, &hop.settled) : 0;
            arms_of(node, role)[move].visits++;
            hop.joint = hop.joint * count + move;
        }
        node->visits++;
        visit->hops[visit->hop_count++] = hop;
        node = child_of(search, hop);
    }
    visit->reached = node;
    visit->is_evaluated = node && node->certain;
    visit->games = 0;
    if (!node) {
        Hop last = visit->hops[visit->hop_count - 1];
        position_joint_move(&last.node->position, search->settings.role_count, last.joint,
                            visit->moves);
        node = last.node;
    } else if (node->certain) {
        memcpy(visit->goals, node->certain, search->settings.role_count * sizeof *visit->goals);
    }
    visit->state = node->state;
}

static void inspect_node(Machine *machine, Node *node, Arena *arena, Error *error) {
    machine->kind->inspect(machine, (Batch){&node->state, 1, arena}, GOALS_AT_END, &node->position,
                           error);
    if (!failed(error) && !node->position.is_terminal &&
        machine_count_joint_moves(machine, node->state, &node->position, error) == UINT64_MAX) {
        error_set(error, "a state has more joint moves than 64 bits can count");
    }
}

static void play_from(const Settings *settings, Task task, State state, Visit *visit) {
    Tally tally = {.role_count = settings->role_count};
    PlayRequest request = {state, settings->games_per_leaf,
                           random_new(settings->options.seed, task.number + 1),
                           settings->options.max_steps, false};
    task.machine->kind->play(task.machine, request, &tally, task.error);
    memset(visit->goals, 0, settings->role_count * sizeof *visit->goals);
    for (size_t i = 0; i < tally.games.count; i++) {
        Outcome outcome = tally_outcome(&tally, i);
        for (size_t role = 0; role < settings->role_count; role++) {
            visit->goals[role] += (double)outcome.goals[role] * (double)tally.games.items[i];
        }
    }
    for (size_t role = 0; role < settings->role_count; role++) {
        visit->goals[role] /= (double)request.games;
    }
    visit->games = settings->games_per_leaf;
    tally_free(&tally);
}

static void expand(const Settings *settings, Task task, Visit *visit) {
    Node *fresh = &visit->fresh;
    arena_reset(&visit->arena);
    task.machine->kind->advance(task.machine, (Batch){&visit->state, 1, &visit->arena},
                                visit->moves, &fresh->state, task.error);
    inspect_node(task.machine, fresh, &visit->arena, task.error);
    if (failed(task.error)) {
        return;
    }
    if (!fresh->position.is_terminal) {
        play_from(settings, task, fresh->state, visit);
        return;
    }
    int32_t goals[GDL_MOST_ROLES];
    memcpy(goals, fresh->position.goals, settings->role_count * sizeof *goals);
    machine_check_goals(task.machine, goals, task.error);
    for (size_t role = 0; role < settings->role_count; role++) {
        visit->goals[role] = goals[role];
    }
}

/* Copies a node into the tree. `goals` are those of a terminal one. NULL on an error. */
static Node *keep(Search *search, const Node *fresh, const double *goals, Error *error) {
    Arena *arena = &search->arena;
    Node node = {.number = (uint32_t)search->nodes.count,
                 .position.is_terminal = fresh->position.is_terminal};
    if (node.position.is_terminal) {
        node.certain = arena_copy(arena, goals, search->settings.role_count, sizeof *goals, error);
    } else {
        node.state = (State){arena_copy(arena, fresh->state.bytes, fresh->state.length, 1, error),
                             fresh->state.length};
        Moves *legal = arena_copy(arena, fresh->position.legal, search->settings.role_count,
                                  sizeof *legal, error);
        size_t arm_count = 0;
        for (uint32_t role = 0; legal && role < search->settings.role_count; role++) {
            legal[role].items =
                arena_copy(arena, legal[role].items, legal[role].count, sizeof(Move), error);
            arm_count += legal[role].count;
            node.chooser = legal[role].count > 1 ? role : node.chooser;
            node.chooser_count += legal[role].count > 1;
        }
        node.position.legal = legal;
        node.arms = arena_new(arena, arm_count, sizeof(Arm), error);
    }
    Node *kept = arena_copy(arena, &node, 1, sizeof node, error);
    return kept && VECTOR_PUSH(&search->nodes, error, kept) ? kept : NULL;
}

/* A full tree stops growing, and the search goes on in what there is. */
static void attach(Search *search, const Visit *visit, Error *error) {
    Hop hop = visit->hops[visit->hop_count - 1];
    if (child_of(search, hop) ||
        search->arena.total_bytes + search->children.capacity * sizeof(MapEntry) >
            GDL_MOST_STATE_BYTES / 2) {
        return;
    }
    Node *child = keep(search, &visit->fresh, visit->goals, error);
    if (hop.node->chooser_count <= 1) {
        arms_of(hop.node, hop.node->chooser)[hop.joint].child = child;
    } else if (child) {
        uint64_t *number = map_put(&search->children, child_key(hop), error);
        if (number) {
            *number = child->number;
        }
    }
}

/* A lone player's result is certain once one move surely wins, or every move's result is. */
static void prove(const Search *search, Node *node) {
    size_t role = node->chooser;
    if (node->certain || node->chooser_count > 1 ||
        (node->chooser_count && role == search->machine->program->chance_role)) {
        return;
    }
    const Arm *arms = arms_of(node, role);
    const double *best = NULL;
    bool are_all_certain = true;
    for (uint32_t move = 0; move < node->position.legal[role].count; move++) {
        const double *goals = arms[move].child ? arms[move].child->certain : NULL;
        are_all_certain = are_all_certain && goals;
        if (goals && (!best || goals[role] > best[role])) {
            best = goals;
            node->certain_move = move;
        }
    }
    node->certain = best && (are_all_certain || best[role] == GOAL_WIN) ? best : NULL;
}

/* Takes back the picks of a visit for which there was no time. */
static void cancel(Search *search, const Visit *visit) {
    for (size_t i = 0; i < visit->hop_count; i++) {
        Hop hop = visit->hops[i];
        for (size_t role = search->settings.role_count; role-- > 0;) {
            uint32_t move = joint_take_move(hop.node->position.legal[role].count, &hop.joint);
            arms_of(hop.node, role)[move].visits--;
        }
    }
}

static void back_up(Search *search, const Visit *visit, Error *error) {
    if (!visit->reached) {
        attach(search, visit, error);
    }
    bool may_prove = visit->games == 0;
    const double *goals = visit->goals;
    for (size_t i = visit->hop_count; i-- > 0;) {
        Hop hop = visit->hops[i];
        for (size_t role = search->settings.role_count; role-- > 0;) {
            uint32_t move = joint_take_move(hop.node->position.legal[role].count, &hop.joint);
            arms_of(hop.node, role)[move].total += goals[role];
        }
        goals = hop.settled ? hop.settled : goals;
        if (may_prove) {
            prove(search, hop.node);
            may_prove = hop.node->certain != NULL;
        }
    }
    search->playouts += visit->games;
}

/* The most visited move, among those that are not surely worse than another looks. */
static Move final_choice(const Search *search) {
    const Node *root = search->root;
    size_t role = search->settings.options.role;
    const Arm *arms = arms_of(root, role);
    Moves legal = root->position.legal[role];
    if (root->certain) {
        return legal.items[role == root->chooser ? root->certain_move : 0];
    }
    uint32_t best = 0;
    for (uint32_t move = 1; move < legal.count; move++) {
        const Arm *pair[] = {&arms[move], &arms[best]};
        bool by_value = pair[0]->visits == pair[1]->visits;
        for (size_t i = 0; i < 2; i++) {
            by_value = by_value || (pair[i]->child && pair[i]->child->certain);
        }
        by_value = by_value && pair[0]->visits && pair[1]->visits;
        if (by_value ? value_of(pair[0], role) > value_of(pair[1], role)
                     : pair[0]->visits > pair[1]->visits) {
            best = move;
        }
    }
    return legal.items[best];
}

static double seconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool has_time(const Settings *settings) {
    return settings->options.seconds == 0 || seconds_now() < settings->deadline;
}

/* The evaluator searches on one thread, so it gains nothing by picking ahead. */
static bool pick_leaf(void *context, size_t number, size_t pending) {
    Search *search = context;
    size_t most_pending =
        search->machine->is_circuit ? FEWEST_PENDING + number / VISITS_PER_PENDING : 1;
    if (pending >= most_pending || number == search->most_visits || search->root->certain ||
        (number && !has_time(&search->settings))) {
        return false;
    }
    descend(search, &search->settings.visits[number % PIPELINE_DEPTH]);
    return true;
}

static void evaluate_leaf(void *context, Task task) {
    const Settings *settings = &((const Search *)context)->settings;
    Visit *visit = &settings->visits[task.number % PIPELINE_DEPTH];
    if (visit->is_evaluated || (task.number && !has_time(settings))) {
        return;
    }
    visit->is_evaluated = true;
    if (visit->reached) {
        play_from(settings, task, visit->state, visit);
    } else {
        expand(settings, task, visit);
    }
}

static void finish_visit(void *context, size_t number, Error *error) {
    Search *search = context;
    const Visit *visit = &search->settings.visits[number % PIPELINE_DEPTH];
    if (visit->is_evaluated) {
        back_up(search, visit, error);
    } else {
        cancel(search, visit);
    }
    if (number % VISITS_PER_REPORT == 0) {
        monitor_progress(search->host, "search", (int64_t)number, (int64_t)search->most_visits,
                         error);
    }
}

static uint32_t games_per_leaf(const Machine *machine, uint64_t playouts) {
    uint64_t most = machine->is_circuit ? MACHINE_BATCH : 1;
    uint64_t games = playouts / SEARCH_FEWEST_LEAVES;
    return (uint32_t)(games < 1 ? 1 : games > most ? most : games);
}

SearchResult gdl_tree_search(Machine *machine, State state, SearchOptions options, Error *error) {
    /* Not zeroed, since a short search touches little of it. */
    Visit *visits = memory_resize(NULL, PIPELINE_DEPTH, sizeof *visits, error);
    if (!visits) {
        return (SearchResult){0};
    }
    for (size_t i = 0; i < PIPELINE_DEPTH; i++) {
        visits[i].arena = (Arena){0};
    }
    Search search = {.settings = {options, machine_role_count(machine),
                                  games_per_leaf(machine, options.playouts),
                                  seconds_now() + options.seconds, visits},
                     .machine = machine,
                     .host = machine->monitor,
                     .random = random_new(options.seed, 0)};
    uint64_t most_visits = options.playouts / search.settings.games_per_leaf;
    search.most_visits = most_visits < UINT32_MAX ? most_visits : UINT32_MAX;
    Node root = {.state = state};
    inspect_node(machine, &root, &search.arena, error);
    search.root =
        failed(error) || root.position.is_terminal ? NULL : keep(&search, &root, NULL, error);
    SearchResult result = {0};
    if (search.root) {
        pipeline_run(machine, machine->is_circuit ? options.threads : 1,
                     (Stream){pick_leaf, evaluate_leaf, finish_visit, &search}, error);
        result = (SearchResult){!failed(error), final_choice(&search), search.playouts};
    }
    for (size_t i = 0; i < PIPELINE_DEPTH; i++) {
        arena_free(&visits[i].arena);
    }
    free(visits);
    VECTOR_FREE(&search.nodes);
    map_free(&search.children);
    arena_free(&search.arena);
    return result;
}
