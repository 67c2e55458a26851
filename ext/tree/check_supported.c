/* What the compiler can take. Users may add to the mechanic tables, and a rule that was merely
 * passed over would give a different game. */
#include "tree/consistency.h"

#include "base/strings.h"
#include "tree/dice.h"

enum { LARGEST_NUMBER = 2500, MOST_TURN_SIZE = 200 };

typedef struct {
    const char *mechanic, *attributes;
} Supported;

static const Supported SUPPORTED[] = {
    {"Game", "Game Name,Literal"},
    {"Players", "MinNumPlayers,MaxNumPlayers"},
    {"Areas", ""},
    {"GamePieces", ""},
    {"LookupTables", ""},
    {"InitialSetup", ""},
    {"GameControl", ""},
    {"GameEnd", ""},
    {"Unread", "Text,Reason,Readings"},

    {"Grid", "Columns,Rows"},
    {"BlockedSquares", ""},
    {"Squares", "Column,Row,Part,Depth,Width,Height,Count,Region,Half,Except"},
    {"Region", ""},
    {"DirectedPath", "Length,Open"},
    {"ExtraConnections", ""},
    {"Connection", "From,To,Direction,Count"},
    {"SquareProperties", ""},
    {"SafeSquares", "Squares,Shared,EntryCaptures"},
    {"UniquenessRequirements", "ShareWithOwn,ShareWithOpponents,Capacity"},
    {"Blockade", "Size,BarsOwn,BarsPassing,MovesTogether"},
    {"EntrySquares", "Squares,Spacing,Even"},
    {"FinishLane", "Length,Home,TurnOff,Lap"},
    {"PrivateSquares", "Squares"},
    {"ColourCycle", "Colours"},
    {"ColouredSquares", "Colour,Squares"},
    {"PictureSquare", "Picture,Square"},

    {"GamePiece", "Type,Owner,Count,Kind,Shared"},
    {"Randomizer", "Kind,Count,Sides,Faces,Colours,Cards,Replace"},
    {"Card", "Kind,Colour,Picture,Values,Count,Steps"},
    {"LookupTable", ""},
    {"TableEntry", "Key,Value"},
    {"RepeatActionPerPlayer", ""},
    {"Side", "Name,Seat"},
    {"StartingPieces", "Player,Piece,Total"},
    {"FirstPlacement", "Player"},
    {"StartingSquare", "Square"},

    {"Round", ""},
    {"TurnOrder", ""},
    {"StartingPlayer", "Player"},
    {"Turn", ""},
    {"ActionSequence", ""},
    {"ConditionalAction", ""},
    {"RepeatAction", "Times,OpeningTimes,Player"},
    {"Choice", ""},
    {"MoveOptions", "Either"},
    {"ExtraTurn", ""},
    {"MissTurn", "Turns"},
    {"EndTurn", "Forfeit"},

    {"PlacePiece", "Player,Gravity,Empty,Piece,NextTo,NotNextTo,Neighbours,MustEnclose"},
    {"StepPiece", "Player,Piece,Directions,Distance,Exact,AnyDistance,Jump,Captures"},
    {"CapturePiece", "Player,Piece,Directions,Distance,Exact,AnyDistance,Jump,Forced"},
    {"PlaceShape", "Player,Orientation,EachOnce,CommonSet,TouchCorner,TouchEdge,AvoidEdge"},
    {"Shape", "Cells,Size,UpTo"},
    {"Pass", "Player"},
    {"FlipEnclosed", "Directions,Length,Remove"},

    {"GenerateRandomNumber", ""},
    {"MovePiecesFixedDistance",
     "Distance,Entities,RequireFullMove,Bounce,EnterOn,EnterTo,MustEnter"},
    {"MovePiecesToMatch", "PastEnd"},
    {"TableLookup", "Table"},
    {"RepeatPerDie", "TotalEnters"},
    {"DoublesBonus", "Second"},
    {"BonusMove", "Distance"},
    {"GetLocationFromQuery", "Colour,Picture,Behind"},
    {"FollowConnection", ""},
    {"SendBack", ""},
    {"SetLocationOfPieces", "Square,Piece"},
    {"GatherPiecesFromQuery", "Square"},
    {"OwnersOfPieces", "Pieces"},

    {"EndRule", "Result,Player"},
    {"Line", "Length,Exact,Directions,Whole,Whose,Piece"},
    {"Occupies", "All,Piece"},
    {"Filled", "Any"},
    {"JustMoved", ""},
    {"AllPassed", ""},
    {"ReachedEnd", "Square"},
    {"AllPiecesHome", ""},
    {"AllPlaced", ""},
    {"MovedLast", ""},
    {"BoardFull", ""},
    {"CannotMove", ""},
    {"NobodyCanMove", ""},
    {"NumberIs", "Values,InARow"},
    {"RolledDoubles", "InARow"},
    {"LandedOn", "Squares"},
    {"LandedHome", ""},
    {"Captured", ""},
    {"AllPiecesEntered", ""},
    {"IsPlayer", "Player"},
    {"AllOf", ""},
    {"AnyOf", ""},
    {"Not", ""},
    {"ForOpponent", ""},
    {"ForEveryone", ""},

    {"Heaps", "Sizes,Count,Total,Several,CountFrom,CountTo,CountPast,Aloud"},
    {"Heap", "Label,Size"},
    {"TakeFromHeap", "Player,Amounts,Least,Most,AnyAmount,Overdraw,OneHeap"},
    {"TookLast", ""},
    {"HeapsEmpty", ""},
    {"Scores", "Start,StopAtZero,Limit"},
    {"AddScore", "Amount,Multiplier,Per,Pending,Opponents,Role"},
    {"SetScore", "Score"},
    {"RollAgainOrHold", "Banks,After"},
    {"NumberWithin", "AtLeast,AtMost,Parity"},
    {"DieShows", "Values,Count,Exact"},
    {"HasCount", "Measure,Piece,AtLeast,AtMost"},
    {"HasMost", "Measure,Piece,Order,OrLevel"},
    {"RoundOver", ""},
    {"Ranking", "Measure,Piece,Order,TiesDraw,TieWinner"},
};

static const Supported *support_for(const Node *node) {
    for (size_t i = 0; i < COUNT_OF(SUPPORTED); i++) {
        if (text_equal(SUPPORTED[i].mechanic, node->mechanic)) {
            return &SUPPORTED[i];
        }
    }
    return NULL;
}

static bool has_huge_number(const Tree *tree, const Node *node, const AttributeSchema *schema) {
    if (schema->type == TYPE_TEXT || schema->type == TYPE_PLAYER) {
        return false;
    }
    Integers numbers = node_ints(tree, node, schema->name);
    for (size_t i = 0; i < numbers.count; i++) {
        if (numbers.items[i] > LARGEST_NUMBER || numbers.items[i] < -LARGEST_NUMBER) {
            return true;
        }
    }
    return false;
}

/* A few mechanics allow attributes outside their schema. One may be a slip of the pen. */
static void report_notes(Findings *findings, const Node *node) {
    for (size_t i = 0; i < node->attributes.count; i++) {
        const char *name = node->attributes.items[i].name;
        if (!mechanic_attribute(node->schema, name)) {
            findings_add(findings, SEVERITY_ASSUMED, node, "%s of %s has no effect on play", name,
                         node->mechanic);
        }
    }
}

static void check_node(Findings *findings, const Node *node) {
    const Tree *tree = findings->tree;
    const Supported *support = support_for(node);
    if (!support) {
        INVALID(findings, node, "ludolex has no compiler for the mechanic %s", node->mechanic);
        return;
    }
    report_notes(findings, node);
    Texts known = text_split(tree->arena, support->attributes, ",", tree->error);
    for (size_t i = 0; i < node->schema->attributes.count; i++) {
        const AttributeSchema *schema = &node->schema->attributes.items[i];
        if (node_attribute(node, schema->name) && !texts_contain(known, schema->name)) {
            INVALID(findings, node, "ludolex has no compiler for the attribute %s of %s",
                    schema->name, node->mechanic);
        } else if (has_huge_number(tree, node, schema)) {
            INVALID(findings, node, "%s of %s is too large to compile", schema->name,
                    node->mechanic);
        }
    }
}

/* The actions and conditions once repeats are written out; any number past the limit if more. */
static int64_t unrolled_size(const Node *node, int most_thrown) {
    int64_t size = 0;
    for (size_t i = 0; node && i < node->children.count && size <= MOST_TURN_SIZE; i++) {
        size += unrolled_size(node->children.items[i], most_thrown);
    }
    if (node_is(node, "RepeatAction")) {
        int64_t times = node_int(node, "Times", node_text(node, "Times") ? most_thrown : 1);
        int64_t opening = node_int(node, "OpeningTimes", 0);
        size = (size ? size : 1) * (times > opening ? times : opening);
    } else {
        size += node_is(node, "Action") || node_is(node, "Condition");
    }
    return size > MOST_TURN_SIZE ? MOST_TURN_SIZE + 1 : size;
}

bool check_supported(Findings *findings) {
    const Tree *tree = findings->tree;
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        check_node(findings, nodes.items[i]);
    }
    if (findings_first(findings, SEVERITY_INVALID) || failed(tree->error)) {
        return false;
    }
    const Node *turn = tree_find(tree, "Turn");
    if (unrolled_size(turn, dice_of(tree).most_total) > MOST_TURN_SIZE) {
        INVALID(findings, turn,
                "a turn can have at most %d actions and conditions, counting every repetition",
                MOST_TURN_SIZE);
    }
    return true;
}
