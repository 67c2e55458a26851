#include "tests/emit/referee.h"

#include "base/strings.h"
#include "tests/emit/referee_step.h"

/* When the GDL says that nobody can continue, the model tries this many more turns alone. */
enum { IDLE_TURNS = 40, MOST_UNSPENT = 8 };

bool referee_can_judge(const Tree *tree) {
    static const char *const COMPLICATIONS[] = {"Randomizer",        "DirectedPath", "Heaps",
                                                "ConditionalAction", "MissTurn",     "AddScore",
                                                "SetScore",          "EndTurn"};
    Nodes nodes = tree_find_all(tree, NULL);
    bool looks_ahead = false;
    for (size_t i = 0; i < nodes.count; i++) {
        looks_ahead |= model_looks_ahead(nodes.items[i]);
    }
    bool is_plain = tree_find_all(tree, "Choice").count == 1;
    for (size_t i = 0; i < COUNT_OF(COMPLICATIONS); i++) {
        is_plain &= !tree_find(tree, COMPLICATIONS[i]);
    }
    return is_plain || !looks_ahead;
}

static void forced_step(Referee *referee, const char *move) {
    referee_step(referee, referee->model.mover, (Texts){&move, 1, 1});
}

/* What happens before any decision or throw of a turn is a step of its own. */
static void ensure_step(Referee *referee) {
    if (!referee->has_stepped) {
        forced_step(referee, "noop");
    }
}

/* The cards in the order of the tree; returns how many. */
static int list_cards(const Tree *tree, Throw cards[MOST_CARDS]) {
    Nodes kinds = tree_find_all(tree, "Card");
    int count = 0;
    for (size_t i = 0; i < kinds.count; i++) {
        const Node *kind = kinds.items[i];
        for (int64_t copies = node_int(kind, "Count", 0); copies-- && count < MOST_CARDS;) {
            cards[count++] = (Throw){.total = (int)node_int(kind, "Values", 0),
                                     .colour = node_text(kind, "Colour"),
                                     .picture = node_text(kind, "Picture"),
                                     .steps = (int)node_int(kind, "Steps", 1)};
        }
    }
    return count;
}

static Throw draw_card(Referee *referee, bool replaces) {
    Throw cards[MOST_CARDS] = {0};
    int left[MOST_CARDS] = {0};
    Texts moves = {0};
    for (int card = 0, count = list_cards(referee->model.tree, cards); card < count; card++) {
        if (!referee->discarded[card]) {
            left[moves.count] = card;
            ADD(referee, &moves, "(draw %d)", card + 1);
        }
    }
    int drawn = left[referee_step(referee, CHANCE, moves)];
    referee->discarded[drawn] = true;
    if (replaces || moves.count == 1) {
        memset(referee->discarded, 0, sizeof referee->discarded);
    }
    return cards[drawn];
}

static Throw throw_dice(Referee *referee) {
    const Node *randomizer = tree_find(referee->model.tree, "Randomizer");
    if (node_child(randomizer, "Card")) {
        return draw_card(referee, node_flag(randomizer, "Replace"));
    }
    const int64_t *faces = node_ints(referee->model.tree, randomizer, "Faces").items;
    if (!faces) {
        return (Throw){0};
    }
    bool is_pair = node_int(randomizer, "Count", 1) == 2;
    bool repeats = faces[0] == faces[1] || faces[0] == faces[2] || faces[1] == faces[2];
    Texts moves = {0};
    Throw throws[9] = {0};
    for (int a = 0; a < 3; a++) {
        for (int b = 0; b < (is_pair ? 3 : 1); b++) {
            throws[moves.count] =
                (Throw){.total = (int)(faces[a] + is_pair * faces[b]),
                        .is_double = faces[a] == faces[b],
                        .faces = {(int)faces[a], is_pair ? (int)faces[b] : NOWHERE}};
            const char *second =
                is_pair ? TEXT(referee, " %d", repeats ? b + 1 : (int)faces[b]) : "";
            ADD(referee, &moves, "(roll %d%s)", repeats ? a + 1 : (int)faces[a], second);
        }
    }
    return throws[referee_step(referee, CHANCE, moves)];
}

/* Returns whether the mover made a move, and did not pass. */
static bool play_on_grid(Referee *referee, const Node *options, Throw throw) {
    Model *model = &referee->model;
    GridMoves moves = model_grid_moves(model, options, model->mover, throw);
    Texts terms = {0};
    for (size_t i = 0; i < moves.count; i++) {
        ADD(referee, &terms, "%s", moves.items[i].term);
    }
    if (!moves.count || model_may_pass(model, options, moves, throw)) {
        ADD(referee, &terms, "pass");
    }
    size_t chosen = referee_step(referee, model->mover, terms);
    if (chosen >= moves.count) {
        model->has_passed[model->mover] = true;
        return false;
    }
    model_make_move(model, &moves.items[chosen]);
    referee->has_placed = true;
    return true;
}

/* Returns whether there was a move. */
static bool is_part_of_throw(const Tree *tree, const Node *options) {
    const Node *choice = options->parent;
    const Node *only = options->children.count == 1 ? options->children.items[0] : NULL;
    const Node *before = NULL;
    for (size_t i = 0; choice->parent->children.items[i] != choice; i++) {
        before = choice->parent->children.items[i];
    }
    return text_equal(node_text(only, "Least"), "roll") && !node_child(only, NULL) &&
           node_is(before, "GenerateRandomNumber") && tree_find_all(tree, "Choice").count == 1 &&
           node_ints(tree, tree_find(tree, "Heaps"), "Sizes").count == 1 &&
           !tree_find(tree, "CannotMove") && !tree_find(tree, "MovedLast");
}

static bool take(Referee *referee, const Node *options, Throw throw) {
    Texts moves = {0};
    int takes[MODEL_HEAPS * MODEL_HEAP_SIZE] = {0};
    for (int i = 0; i < MODEL_HEAPS * MODEL_HEAP_SIZE; i++) {
        int heap = i / MODEL_HEAP_SIZE + 1;
        int amount = i % MODEL_HEAP_SIZE + 1;
        bool is_open = false;
        for (size_t j = 0; j < options->children.count; j++) {
            is_open |=
                model_can_take(&referee->model, options->children.items[j], heap, amount, throw);
        }
        if (is_open) {
            takes[moves.count] = i;
            ADD(referee, &moves, "(take %d %d)", heap, amount);
        }
    }
    bool is_step = !is_part_of_throw(referee->model.tree, options);
    if (!moves.count) {
        if (is_step) {
            forced_step(referee, "pass");
        }
        return false;
    }
    int chosen = takes[is_step ? referee_step(referee, referee->model.mover, moves) : 0];
    model_take(&referee->model, chosen / MODEL_HEAP_SIZE + 1, chosen % MODEL_HEAP_SIZE + 1);
    return true;
}

static void roll_again_or_hold(Referee *referee) {
    Model *model = &referee->model;
    const char *moves[] = {"hold", "roll_again"};
    referee->goes_again = referee->turn_is_over =
        referee_step(referee, model->mover, (Texts){moves, 2, 2});
    if (!referee->goes_again) {
        model_credit(model, model->mover, model->turn_total);
        model->turn_total = 0;
    }
}

/* The mover's different moves, and the piece and distance of each. */
typedef struct {
    Texts terms;
    struct {
        int piece, to, distance;
    } moves[MODEL_PIECES * (MOST_DISTANCE + 1)];
    bool must_enter;
} Options;

static void offer(Referee *referee, Options *options, const Node *move, int piece, Throw throw) {
    const Model *model = &referee->model;
    int from = model->layout.squares[model->mover][piece];
    int to = model_destination(model, move, piece, throw);
    bool is_spent =
        node_is(move->parent->parent, "RepeatPerDie") && node_child(move->parent, NULL) == move;
    const char *term = TEXT(referee, "(move %d %d%s)", from, to,
                            is_spent ? TEXT(referee, " %d", throw.total) : "");
    if (to == NOWHERE || texts_contain(options->terms, term) ||
        (options->must_enter && from != model->start)) {
        return;
    }
    if (from == model->start && node_flag(move, "MustEnter") && !options->must_enter) {
        *options = (Options){.must_enter = true};
    }
    options->moves[options->terms.count].piece = piece;
    options->moves[options->terms.count].to = to;
    options->moves[options->terms.count].distance = throw.total;
    ADD(referee, &options->terms, "%s", term);
}

/* Returns the distance of the move made, or NOWHERE. */
static int make_move(Referee *referee, const Options *options) {
    Model *model = &referee->model;
    size_t chosen = 0;
    if (!referee_counts_stacks(model)) {
        ensure_step(referee);
    } else if (!options->terms.count) {
        forced_step(referee, "pass");
    } else {
        chosen = referee_step(referee, model->mover, options->terms);
    }
    if (!options->terms.count) {
        return NOWHERE;
    }
    model_put(model, options->moves[chosen].piece, options->moves[chosen].to);
    return options->moves[chosen].distance;
}

static void move_piece(Referee *referee, const Node *move, Throw throw) {
    throw = node_child(move, "GenerateRandomNumber") ? throw_dice(referee) : throw;
    throw.total = (int)node_int(move, "Distance", throw.total);
    Options options = {0};
    for (int piece = 0; piece < referee->model.pieces[referee->model.mover]; piece++) {
        offer(referee, &options, move, piece, throw);
    }
    make_move(referee, &options);
}

static void add_unspent(Referee *referee, int distance) {
    referee->unspent[distance] += distance && referee->unspent[distance] < MOST_UNSPENT;
}

static void take_up_dice(Referee *referee, const Node *bonus, Throw throw) {
    const Model *model = &referee->model;
    const int64_t *faces =
        node_ints(model->tree, tree_find(model->tree, "Randomizer"), "Faces").items;
    bool is_doubled = bonus && throw.is_double &&
                      (!bonus->children.count ||
                       model_holds(model, bonus->children.items[0], model->mover, throw));
    bool is_opposite = text_equal(node_text(bonus, "Second"), "opposite");
    memset(referee->unspent, 0, sizeof referee->unspent);
    for (int die = 0; faces && die < 2; die++) {
        int face = throw.faces[die];
        add_unspent(referee, face);
        /* random_race() lists the faces in rising order. */
        add_unspent(referee, is_doubled * (is_opposite ? (int)(faces[0] + faces[2]) - face : face));
    }
}

/* Returns whether there was a move. `total` may enter a piece, unless it is 0. */
static bool spend_a_die(Referee *referee, const Node *move, int total) {
    const Model *model = &referee->model;
    Options options = {0};
    for (int distance = 1; distance <= MOST_DISTANCE; distance++) {
        for (int piece = 0; piece < model->pieces[model->mover]; piece++) {
            if (referee->unspent[distance] ||
                (distance == total && model->layout.squares[model->mover][piece] == model->start)) {
                offer(referee, &options, move, piece, (Throw){.total = distance});
            }
        }
    }
    int spent = make_move(referee, &options);
    if (spent == NOWHERE || referee->unspent[spent]-- == 0) {
        memset(referee->unspent, 0, sizeof referee->unspent);
    }
    return spent != NOWHERE;
}

static bool has_dice_left(const Referee *referee) {
    static const int NONE[MOST_DISTANCE + 1] = {0};
    return memcmp(referee->unspent, NONE, sizeof NONE) != 0;
}

static void run_simple_action(Referee *referee, const Node *node, Throw throw) {
    Model *model = &referee->model;
    int *misses = &referee->misses[model->mover];
    ensure_step(referee);
    if (node_is(node, "FollowConnection")) {
        model_follow_connection(model);
    } else if (node_is(node, "SendBack")) {
        model_send_back(model);
    } else if (node_is(node, "SetLocationOfPieces")) {
        model_set_location(model, node);
    } else if (node_is(node, "FlipEnclosed")) {
        model_flip(model, node);
    } else if (node_is(node, "BonusMove")) {
        add_unspent(referee, (int)node_int(node, "Distance", 0));
    } else if (node_is(node, "AddScore")) {
        model_add_score(model, node, throw);
    } else if (node_is(node, "SetScore")) {
        model->layout.scores[model->mover] = (int)node_int(node, "Score", 0);
    } else if (node_is(node, "MissTurn") && node_int(node, "Turns", 1) > *misses) {
        *misses = (int)node_int(node, "Turns", 1);
    }
    referee->has_extra_turn |= node_is(node, "ExtraTurn");
    referee->turn_is_over |= node_is(node, "EndTurn");
}

static void run_sequence(Referee *referee, const Node *sequence, Throw throw);

static void run_action(Referee *referee, const Node *node, Throw throw);

static void run_per_die(Referee *referee, const Node *node, Throw throw) {
    Nodes actions = node_child(node, "ActionSequence")->children;
    take_up_dice(referee, node_child(node, "DoublesBonus"), throw);
    int total = node_flag(node, "TotalEnters") * throw.total;
    for (bool goes_on = true; goes_on && spend_a_die(referee, actions.items[0], total); total = 0) {
        for (size_t i = 1; i < actions.count && !referee->turn_is_over; i++) {
            run_action(referee, actions.items[i], throw);
        }
        goes_on = has_dice_left(referee) && !referee->turn_is_over && !referee_is_stopped(referee);
    }
}

static void run_action(Referee *referee, const Node *node, Throw throw) {
    Nodes children = node->children;
    if (node_is(node, "ConditionalAction")) {
        size_t branch =
            model_holds(&referee->model, children.items[0], referee->model.mover, throw) ? 1 : 2;
        run_sequence(referee, branch < children.count ? children.items[branch] : NULL, throw);
    } else if (node_is(node, "RepeatAction")) {
        int64_t times = node_int(node, "Times", throw.total);
        times = node_int(node, "Player", referee->model.mover) == referee->model.mover ? times : 1;
        for (times = referee->is_past_opening ? times : node_int(node, "OpeningTimes", times);
             times--;) {
            run_sequence(referee, children.items[0], throw);
        }
    } else if (node_is(node, "RollAgainOrHold")) {
        roll_again_or_hold(referee);
    } else if (node_is(node, "Choice") && node_child(children.items[0], "TakeFromHeap")) {
        run_sequence(referee, take(referee, children.items[0], throw) ? children.items[1] : NULL,
                     throw);
    } else if (node_is(node, "Choice")) {
        run_sequence(referee,
                     play_on_grid(referee, children.items[0], throw) ? children.items[1] : NULL,
                     throw);
    } else if (node_is(node, "RepeatPerDie")) {
        run_per_die(referee, node, throw);
    } else if (node_is(node, "MovePiecesFixedDistance") || node_is(node, "MovePiecesToMatch")) {
        move_piece(referee, node, throw);
    } else {
        run_simple_action(referee, node, throw);
    }
}

static void run_sequence(Referee *referee, const Node *sequence, Throw throw) {
    for (size_t i = 0; sequence && i < sequence->children.count && !referee->turn_is_over; i++) {
        if (node_is(sequence->children.items[i], "GenerateRandomNumber")) {
            throw = referee->latest = throw_dice(referee);
        } else if (node_is(sequence->children.items[i], "TableLookup")) {
            const Node *entry = tree_find(referee->model.tree, "TableEntry");
            if (throw.total == node_int(entry, "Key", 0)) {
                throw.total = referee->latest.total = (int)node_int(entry, "Value", 0);
            }
        } else {
            run_action(referee, sequence->children.items[i], throw);
        }
    }
}

static void run_actions_of_turn(Referee *referee) {
    do {
        referee->has_stepped = referee->turn_is_over = referee->goes_again = false;
        run_sequence(referee, node_child(tree_find(referee->model.tree, "Turn"), NULL), (Throw){0});
        ensure_step(referee);
        referee->turns += referee->goes_again;
    } while (referee->goes_again);
}

static void run_turn(Referee *referee) {
    Model *model = &referee->model;
    referee->has_stepped = referee->has_extra_turn = referee->turn_is_over = false;
    model->moved = NOWHERE;
    model->has_captured = false;
    if (referee->misses[model->mover]) {
        forced_step(referee, "pass");
        referee->misses[model->mover]--;
    } else {
        run_actions_of_turn(referee);
    }
    model->turn_total = 0;
    if (!referee->has_extra_turn || referee->misses[model->mover]) {
        model->turns[model->mover]++;
        model->mover = model->mover % model->players + 1;
        model->round_is_over = model->mover == referee->first;
        model->streak_length = 0;
    } else {
        memmove(model->streak + 1, model->streak, sizeof model->streak - sizeof(Throw));
        model->streak[0] = referee->latest;
        model->streak_length++;
    }
    referee->is_past_opening = true;
    referee->turns++;
}

int referee_game(const Tree *tree, GdlGame *game, int max_turns, uint64_t seed) {
    Referee referee = {.model = model_new(tree),
                       .ask = {game, NULL, tree->arena, tree->error},
                       .random = random_new(seed, 1),
                       .max_turns = max_turns,
                       .has_chance = tree_find(tree, "GenerateRandomNumber")};
    referee_begin(&referee);
    while (!referee_is_stopped(&referee) &&
           !(referee.idle_since && referee.turns > referee.idle_since + IDLE_TURNS)) {
        run_turn(&referee);
        if (referee.idle_since &&
            memcmp(&referee.idle_layout, &referee.model.layout, sizeof(Layout)) != 0) {
            error_set(tree->error, "the game was drawn after %d steps, but play could go on",
                      referee.steps);
        }
    }
    return referee.steps;
}
