/* UCT in which each role keeps its own statistics, so that simultaneous moves need nothing special.
 * The caller picks leaves ahead, counting each pick as a loss until its result is in; threads
 * expand a bunch of leaves and play a batch of games from them; and the results go back up in
 * order. A node whose result is certain is not played out again. */
#include <math.h>
#include <stdalign.h>
#include <string.h>
#include <time.h>

#include "gdl/pipeline.h"
#include "gdl/search.h"

enum {
    FEWEST_PENDING = 6,       /* bunches */
    BUNCHES_PER_PENDING = 16, /* a young tree is picked from less far ahead */
    MOST_PENDING_VISITS = 4096,
    BUNCHES_PER_REPORT = 16,
    DEEPEST_PATH = 256,

    /* Leaves get fewer games each, rather than let the tree be smaller than either of these. */
    FEWEST_LEAVES = 256,
    LEAVES_PER_FIRST_MOVE = 4,
    FIRST_MOVES_PER_PICK = 4, /* a bunch is picked blind, so it stays well below the moves */

    /* The default playouts take about this work, within these bounds. */
    DEFAULT_WORK = 200000000,
    FEWEST_DEFAULT_BATCHES = 12,
    FEWEST_DEFAULT_GAMES = 64,
    MOST_DEFAULT_BATCHES = 2048,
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
    bool needs_games;
    Node fresh; /* the state outside the tree, in the bunch's arena */
    double goals[GDL_MOST_ROLES];
    Move moves[GDL_MOST_ROLES]; /* of the last hop */
    size_t hop_count;
    Hop hops[DEEPEST_PATH];
} Visit;

/* The visits of one task, whose games fill a batch together. */
typedef struct {
    alignas(CACHE_LINE_BYTES) Visit *visits;
    size_t count;
    bool is_late; /* the time ran out before its turn */
    Arena arena;
} Bunch;

/* What the tasks read. It never changes, and shares no cache line with what does. */
typedef struct {
    alignas(CACHE_LINE_BYTES) SearchOptions options;
    size_t role_count;
    uint32_t games_per_leaf;
    size_t bunch_size, ring_size;
    double deadline;
    Bunch *ring;
} Settings;

typedef struct {
    Settings settings;
    Machine *machine;
    const Monitor *host;
    Arena arena;
    Node *root;
    VECTOR(Node *) nodes;
    Map children; /* a node's number and a joint move, hashed, to the child's number */
    uint64_t visits, most_visits, playouts;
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
    visit->needs_games = !node || !node->certain;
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

static void check_moves(Machine *machine, const Node *node, Error *error) {
    if (!failed(error) && !node->position.is_terminal &&
        machine_count_joint_moves(machine, node->state, &node->position, error) == UINT64_MAX) {
        error_set(error, "a state has more joint moves than 64 bits can count");
    }
}

static void reach(Task task, Visit *visit, State state, Position position) {
    visit->fresh = (Node){.state = state, .position = position};
    visit->state = state;
    visit->needs_games = !position.is_terminal;
    check_moves(task.machine, &visit->fresh, task.error);
    if (position.is_terminal) {
        int32_t goals[GDL_MOST_ROLES];
        memcpy(goals, position.goals, machine_role_count(task.machine) * sizeof *goals);
        machine_check_goals(task.machine, goals, task.error);
        for (size_t role = 0; role < machine_role_count(task.machine); role++) {
            visit->goals[role] = goals[role];
        }
    }
}

/* Takes the last hop of the visits that leave the tree at this depth, as one batch. Returns the
 * next depth at which any does, or 0. */
static size_t expand_at(Task task, Bunch *bunch, size_t depth) {
    size_t role_count = machine_role_count(task.machine);
    Visit *leaving[MACHINE_BATCH];
    State parents[MACHINE_BATCH];
    Move *moves = arena_new(&bunch->arena, bunch->count * role_count, sizeof *moves, task.error);
    size_t count = 0;
    size_t next_depth = 0;
    for (Visit *visit = bunch->visits; moves && visit < bunch->visits + bunch->count; visit++) {
        if (!visit->reached && visit->hop_count == depth) {
            memcpy(moves + count * role_count, visit->moves, role_count * sizeof *moves);
            parents[count] = visit->state;
            leaving[count++] = visit;
        } else if (!visit->reached && visit->hop_count > depth &&
                   (!next_depth || visit->hop_count < next_depth)) {
            next_depth = visit->hop_count;
        }
    }
    if (count) {
        const MachineKind *kind = task.machine->kind;
        State states[MACHINE_BATCH];
        Position positions[MACHINE_BATCH];
        kind->advance(task.machine, (Batch){parents, count, &bunch->arena}, moves, states,
                      task.error);
        kind->inspect(task.machine, (Batch){states, count, &bunch->arena}, GOALS_AT_END, positions,
                      task.error);
        for (size_t i = 0; i < count && !failed(task.error); i++) {
            reach(task, leaving[i], states[i], positions[i]);
        }
    }
    return next_depth;
}

static void play_out(const Settings *settings, Task task, Bunch *bunch) {
    State starts[MACHINE_BATCH];
    SampleRequest request = {starts, 0, settings->games_per_leaf,
                             random_new(settings->options.seed, task.number + 1),
                             settings->options.max_steps};
    for (size_t i = 0; i < bunch->count; i++) {
        starts[request.count] = bunch->visits[i].state;
        request.count += bunch->visits[i].needs_games;
    }
    double *totals =
        arena_new(&bunch->arena, bunch->count * settings->role_count, sizeof *totals, task.error);
    task.machine->kind->sample(task.machine, request, totals, task.error);
    for (Visit *visit = bunch->visits; totals && visit < bunch->visits + bunch->count; visit++) {
        for (size_t role = 0; visit->needs_games && role < settings->role_count; role++) {
            visit->goals[role] = *totals++ / request.games_each;
        }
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
    bool may_prove = !visit->needs_games;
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
    search->playouts += visit->needs_games ? search->settings.games_per_leaf : 0;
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

static Bunch *bunch_of(const Settings *settings, size_t number) {
    return &settings->ring[number % settings->ring_size];
}

/* The evaluator searches on one thread, so it gains nothing by picking ahead. */
static bool pick_leaves(void *context, size_t number, size_t pending) {
    Search *search = context;
    const Settings *settings = &search->settings;
    size_t most_pending =
        search->machine->is_circuit ? FEWEST_PENDING + number / BUNCHES_PER_PENDING : 1;
    if (pending >= most_pending || pending == settings->ring_size ||
        search->visits == search->most_visits || search->root->certain ||
        (number && !has_time(settings))) {
        return false;
    }
    Bunch *bunch = bunch_of(settings, number);
    for (bunch->count = 0;
         bunch->count < settings->bunch_size && search->visits < search->most_visits;
         search->visits++) {
        descend(search, &bunch->visits[bunch->count++]);
    }
    return true;
}

static void evaluate_leaves(void *context, Task task) {
    const Settings *settings = &((const Search *)context)->settings;
    Bunch *bunch = bunch_of(settings, task.number);
    bunch->is_late = task.number && !has_time(settings);
    if (bunch->is_late) {
        return;
    }
    arena_reset(&bunch->arena);
    for (size_t depth = 1; depth && !failed(task.error);) {
        depth = expand_at(task, bunch, depth);
    }
    play_out(settings, task, bunch);
}

static void finish_visits(void *context, size_t number, Error *error) {
    Search *search = context;
    const Bunch *bunch = bunch_of(&search->settings, number);
    for (size_t i = 0; i < bunch->count && !failed(error); i++) {
        if (bunch->is_late) {
            cancel(search, &bunch->visits[i]);
        } else {
            back_up(search, &bunch->visits[i], error);
        }
    }
    if (number % BUNCHES_PER_REPORT == 0) {
        monitor_progress(search->host, "search", (int64_t)(number * search->settings.bunch_size),
                         (int64_t)search->most_visits, error);
    }
}

static uint64_t clamped(uint64_t number, uint64_t least, uint64_t most) {
    number = number < least ? least : number;
    return number > most ? most : number;
}

/* One batch shows what the games cost. The evaluator's is one game. */
static uint64_t default_playouts(const Search *search, Error *error) {
    Machine *machine = search->machine;
    SampleRequest trial = {&search->root->state, 1, machine->is_circuit ? MACHINE_BATCH : 1,
                           search->random, search->settings.options.max_steps};
    double totals[GDL_MOST_ROLES] = {0};
    uint64_t first_work = machine->work;
    machine->kind->sample(machine, trial, totals, error);
    return trial.games_each *
           clamped(DEFAULT_WORK / (machine->work - first_work + 1),
                   machine->is_circuit ? FEWEST_DEFAULT_BATCHES : FEWEST_DEFAULT_GAMES,
                   MOST_DEFAULT_BATCHES);
}

/* Divides the playouts into visits, and the visits into bunches. */
static void divide_playouts(Search *search, Error *error) {
    Settings *settings = &search->settings;
    SearchOptions options = settings->options;
    uint64_t playouts = options.playouts ? options.playouts : default_playouts(search, error);
    uint64_t moves = 0;
    for (size_t role = 0; role < settings->role_count; role++) {
        moves = clamped(search->root->position.legal[role].count, moves, UINT64_MAX);
    }
    uint64_t leaves = clamped(moves * LEAVES_PER_FIRST_MOVE, FEWEST_LEAVES, UINT64_MAX);
    uint32_t games = search->machine->is_circuit ? MACHINE_BATCH : 1;
    while (games > 1 && playouts / games < leaves) {
        games /= 2;
    }
    settings->games_per_leaf = games;
    uint64_t fitting = clamped(MACHINE_BATCH / games, 1, search->machine->batch_size);
    uint64_t wanted = moves / FIRST_MOVES_PER_PICK;
    settings->bunch_size = fitting < 2 ? 1 : clamped(wanted, 2, fitting);
    settings->ring_size = clamped(MOST_PENDING_VISITS / settings->bunch_size, 1, PIPELINE_DEPTH);
    bool is_open_ended = !options.playouts && options.seconds > 0;
    search->most_visits = is_open_ended ? UINT32_MAX : clamped(playouts / games, 1, UINT32_MAX);
}

static void grow_tree(Search *search, Error *error) {
    Settings *settings = &search->settings;
    divide_playouts(search, error);
    /* Not zeroed, since a short search touches little of it. */
    Visit *visits =
        memory_resize(NULL, settings->ring_size * settings->bunch_size, sizeof *visits, error);
    if (!visits) {
        return;
    }
    for (size_t i = 0; i < settings->ring_size; i++) {
        settings->ring[i].visits = visits + i * settings->bunch_size;
    }
    pipeline_run(search->machine, search->machine->is_circuit ? settings->options.threads : 1,
                 (Stream){pick_leaves, evaluate_leaves, finish_visits, search}, error);
    for (size_t i = 0; i < settings->ring_size; i++) {
        arena_free(&settings->ring[i].arena);
    }
    free(visits);
}

SearchResult gdl_tree_search(Machine *machine, State state, SearchOptions options, Error *error) {
    Bunch ring[PIPELINE_DEPTH] = {0};
    Search search = {.settings = {.options = options,
                                  .role_count = machine_role_count(machine),
                                  .deadline = seconds_now() + options.seconds,
                                  .ring = ring},
                     .machine = machine,
                     .host = machine->monitor,
                     .random = random_new(options.seed, 0)};
    Node root = {.state = state};
    machine->kind->inspect(machine, (Batch){&state, 1, &search.arena}, GOALS_NEVER, &root.position,
                           error);
    check_moves(machine, &root, error);
    search.root =
        failed(error) || root.position.is_terminal ? NULL : keep(&search, &root, NULL, error);
    SearchResult result = {0};
    if (search.root) {
        grow_tree(&search, error);
        result = (SearchResult){!failed(error), final_choice(&search), search.playouts};
    }
    VECTOR_FREE(&search.nodes);
    map_free(&search.children);
    arena_free(&search.arena);
    return result;
}
