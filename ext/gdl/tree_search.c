/* UCT in which each role keeps its own statistics, so that simultaneous moves need nothing special.
 * A round picks many leaves, counting each pick as a loss until its result is in; threads then
 * expand the leaves and play a batch of games from each, while one picks the next round's leaves;
 * and the results go back up in order. A node whose result is certain is not played out again. */
#include <math.h>
#include <string.h>
#include <time.h>

#include "gdl/crew.h"
#include "gdl/search.h"

enum {
    SMALLEST_ROUND = 4,
    LARGEST_ROUND = 64,
    VISITS_PER_ROUND_MEMBER = 16, /* a young tree gets smaller rounds */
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
} Hop;

/* One visit, from the root to a leaf. */
typedef struct {
    Hop hops[DEEPEST_PATH];
    size_t hop_count;
    Node *reached; /* NULL if the last hop leads out of the tree */
    Node fresh;    /* that state, in `arena` */
    Arena arena;
    double goals[GDL_MOST_ROLES];
    uint64_t games;
    bool is_evaluated;
} Visit;

typedef struct {
    Visit *visits;
    size_t count;
    uint64_t first; /* how many visits came before */
} Round;

typedef struct {
    Machine *machine;
    SearchOptions options;
    size_t role_count;
    Arena arena;
    Node *root;
    VECTOR(Node *) nodes;
    Map children; /* a node's number and a joint move, hashed, to the child's number */
    Round current, coming;
    uint64_t games_per_leaf, most_visits, playouts;
    double deadline;
    Random random;
    Error *error;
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
 */
static uint32_t choose_arm(Search *search, const Node *node, size_t role) {
    const Arm *arms = arms_of(node, role);
    uint32_t count = node->position.legal[role].count;
    bool is_chance = role == search->machine->program->chance_role;
    double curiosity = EXPLORATION * GOAL_WIN * sqrt(log(node->visits + 1.0));
    uint32_t best = 0;
    double highest = -INFINITY;
    for (uint32_t i = 0, move = random_below(&search->random, count); i < count; i++) {
        const Arm *arm = &arms[move];
        if (!arm->visits) {
            return move;
        }
        bool is_certain = arm->child && arm->child->certain;
        double score = is_chance
                           ? -(double)arm->visits
                           : value_of(arm, role) + (is_certain ? 0 : curiosity / sqrt(arm->visits));
        best = score > highest ? move : best;
        highest = score > highest ? score : highest;
        move = move + 1 < count ? move + 1 : 0;
    }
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
        Hop hop = {node, 0};
        for (size_t role = 0; role < search->role_count; role++) {
            uint32_t count = node->position.legal[role].count;
            uint32_t move = count > 1 ? choose_arm(search, node, role) : 0;
            arms_of(node, role)[move].visits++;
            hop.joint = hop.joint * count + move;
        }
        node->visits++;
        visit->hops[visit->hop_count++] = hop;
        node = child_of(search, hop);
    }
    visit->reached = node;
    visit->is_evaluated = false;
}

static void inspect_node(Machine *machine, Node *node, Arena *arena, Error *error) {
    machine->kind->inspect(machine, (Batch){&node->state, 1, arena}, GOALS_AT_END, &node->position,
                           error);
    if (!failed(error) && !node->position.is_terminal &&
        machine_count_joint_moves(machine, node->state, &node->position, error) == UINT64_MAX) {
        error_set(error, "a state has more joint moves than 64 bits can count");
    }
}

static void play_from(const Search *search, Task task, State state, Visit *visit) {
    Tally tally = {.role_count = search->role_count};
    PlayRequest request = {state, search->games_per_leaf,
                           random_new(search->options.seed, search->current.first + task.number),
                           search->options.max_steps, false};
    task.machine->kind->play(task.machine, request, &tally, task.error);
    for (size_t i = 0; i < tally.games.count; i++) {
        Outcome outcome = tally_outcome(&tally, i);
        for (size_t role = 0; role < search->role_count; role++) {
            visit->goals[role] += (double)outcome.goals[role] * (double)tally.games.items[i];
        }
    }
    for (size_t role = 0; role < search->role_count; role++) {
        visit->goals[role] /= (double)request.games;
    }
    visit->games = request.games;
    tally_free(&tally);
}

static void evaluate(const Search *search, Task task, Visit *visit) {
    const Node *leaf = visit->reached ? visit->reached : &visit->fresh;
    memset(visit->goals, 0, search->role_count * sizeof *visit->goals);
    visit->games = 0;
    visit->is_evaluated = true;
    if (!visit->reached) {
        Hop last = visit->hops[visit->hop_count - 1];
        Move moves[GDL_MOST_ROLES];
        position_joint_move(&last.node->position, search->role_count, last.joint, moves);
        arena_reset(&visit->arena);
        visit->fresh = (Node){0};
        task.machine->kind->advance(task.machine, (Batch){&last.node->state, 1, &visit->arena},
                                    moves, &visit->fresh.state, task.error);
        inspect_node(task.machine, &visit->fresh, &visit->arena, task.error);
    }
    if (failed(task.error)) {
        return;
    }
    if (leaf->certain) {
        memcpy(visit->goals, leaf->certain, search->role_count * sizeof *visit->goals);
    } else if (leaf->position.is_terminal) {
        int32_t goals[GDL_MOST_ROLES];
        memcpy(goals, leaf->position.goals, search->role_count * sizeof *goals);
        machine_check_goals(task.machine, goals, task.error);
        for (size_t role = 0; role < search->role_count; role++) {
            visit->goals[role] = goals[role];
        }
    } else {
        play_from(search, task, leaf->state, visit);
    }
}

/* Copies a node into the tree. `goals` are those of a terminal one. NULL on an error. */
static Node *keep(Search *search, const Node *fresh, const double *goals) {
    Arena *arena = &search->arena;
    Error *error = search->error;
    Node node = {.number = (uint32_t)search->nodes.count,
                 .position.is_terminal = fresh->position.is_terminal};
    if (node.position.is_terminal) {
        node.certain = arena_copy(arena, goals, search->role_count, sizeof *goals, error);
    } else {
        node.state = (State){arena_copy(arena, fresh->state.bytes, fresh->state.length, 1, error),
                             fresh->state.length};
        Moves *legal =
            arena_copy(arena, fresh->position.legal, search->role_count, sizeof *legal, error);
        size_t arm_count = 0;
        for (uint32_t role = 0; legal && role < search->role_count; role++) {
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
static void attach(Search *search, const Visit *visit) {
    Hop hop = visit->hops[visit->hop_count - 1];
    if (child_of(search, hop) ||
        search->arena.total_bytes + search->children.capacity * sizeof(MapEntry) >
            GDL_MOST_STATE_BYTES / 2) {
        return;
    }
    Node *child = keep(search, &visit->fresh, visit->goals);
    if (hop.node->chooser_count <= 1) {
        arms_of(hop.node, hop.node->chooser)[hop.joint].child = child;
    } else if (child) {
        uint64_t *number = map_put(&search->children, child_key(hop), search->error);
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
        for (size_t role = search->role_count; role-- > 0;) {
            uint32_t move = joint_take_move(hop.node->position.legal[role].count, &hop.joint);
            arms_of(hop.node, role)[move].visits--;
        }
    }
}

static void back_up(Search *search, const Visit *visit) {
    if (!visit->reached) {
        attach(search, visit);
    }
    bool may_prove = visit->games == 0;
    for (size_t i = visit->hop_count; i-- > 0;) {
        Hop hop = visit->hops[i];
        for (size_t role = search->role_count; role-- > 0;) {
            uint32_t move = joint_take_move(hop.node->position.legal[role].count, &hop.joint);
            arms_of(hop.node, role)[move].total += visit->goals[role];
        }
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
    size_t role = search->options.role;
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

static bool has_time(const Search *search) {
    return search->options.seconds == 0 || seconds_now() < search->deadline;
}

static void pick_leaves(Search *search) {
    Round *round = &search->coming;
    round->first = search->current.first + search->current.count;
    uint64_t size = SMALLEST_ROUND * (1 + round->first / SMALLEST_ROUND / VISITS_PER_ROUND_MEMBER);
    size = size < LARGEST_ROUND ? size : LARGEST_ROUND;
    round->count =
        size < search->most_visits - round->first ? size : search->most_visits - round->first;
    for (size_t i = 0; i < round->count; i++) {
        descend(search, &round->visits[i]);
    }
}

/* Picking changes only the counts of visits, which evaluating never reads. */
static void run_task(void *context, Task task) {
    Search *search = context;
    if (task.number == 0) {
        pick_leaves(search);
    } else if (has_time(search) || search->current.first + task.number == 1) {
        evaluate(search, task, &search->current.visits[task.number - 1]);
    }
}

static void finish_round(Search *search, Round round) {
    for (size_t i = 0; i < round.count && !failed(search->error); i++) {
        (round.visits[i].is_evaluated ? back_up : cancel)(search, &round.visits[i]);
    }
}

static void run_rounds(Search *search, Crew *crew) {
    SearchOptions options = search->options;
    uint64_t most_games = search->machine->is_circuit ? MACHINE_BATCH : 1;
    uint64_t games = options.playouts / SEARCH_FEWEST_LEAVES;
    search->games_per_leaf = games < 1 ? 1 : games > most_games ? most_games : games;
    uint64_t visits = options.playouts / search->games_per_leaf;
    search->most_visits = visits < UINT32_MAX ? visits : UINT32_MAX;
    search->deadline = seconds_now() + options.seconds;
    pick_leaves(search);
    do {
        Round finished = search->current;
        search->current = search->coming;
        search->coming = finished;
        crew_run(crew, (Job){run_task, search, search->current.count + 1, NULL}, search->error);
        finish_round(search, search->current);
    } while (search->coming.count && !search->root->certain && has_time(search) &&
             monitor_progress(search->machine->monitor, "search", (int64_t)search->coming.first,
                              (int64_t)search->most_visits, search->error));
    finish_round(search, search->coming);
}

SearchResult gdl_tree_search(Machine *machine, State state, SearchOptions options, Error *error) {
    Search search = {.machine = machine,
                     .options = options,
                     .role_count = machine_role_count(machine),
                     .random = random_new(options.seed, 0),
                     .error = error};
    Node root = {.state = state};
    inspect_node(machine, &root, &search.arena, error);
    search.root = failed(error) || root.position.is_terminal ? NULL : keep(&search, &root, NULL);
    size_t visit_count = (size_t)2 * LARGEST_ROUND;
    Visit *visits = memory_new(visit_count, sizeof *visits, error);
    Crew *crew = crew_new(machine, machine->is_circuit ? options.threads : 1, error);
    SearchResult result = {0};
    if (search.root && visits && crew) {
        search.current.visits = visits;
        search.coming.visits = visits + LARGEST_ROUND;
        run_rounds(&search, crew);
        result = (SearchResult){!failed(error), final_choice(&search), search.playouts};
    }
    crew_free(crew);
    for (size_t i = 0; visits && i < visit_count; i++) {
        arena_free(&visits[i].arena);
    }
    free(visits);
    VECTOR_FREE(&search.nodes);
    map_free(&search.children);
    arena_free(&search.arena);
    return result;
}
