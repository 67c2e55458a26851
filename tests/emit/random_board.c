#include "tests/emit/random_board.h"

#include "base/strings.h"
#include "tests/emit/drawing.h"

/* Besides what expand() knows, a template has these marks, which a Setting fills in. */
#define PIECE "$"
#define AHEAD "^"
#define SIDE "&"
#define THROWN "!"
#define GUARD "?"
#define AREA "*"
#define LINE "~"

typedef struct {
    const char *pieces, *piece, *setup;
} Army;

static const Army ARMIES[] = {
    {"{|(GamePiece Count={5|6|7})}", "", ""},
    {"{|(GamePiece Count={5|6|7})}", "", ""},
    {"(GamePiece Kind=a Owner=1 {|Count=6}) (GamePiece Kind=b Owner=2)", "{|||Piece=a|Piece=b}",
     ""},
    {"(GamePiece Kind=a Shared=1 {|Count={6|9}})", "{|Piece=a}", "Piece=a"},
    {"(GamePiece Kind=a {|Count=6}) (GamePiece Kind=b {|Count={1|2}})", "{||Piece=a|Piece=b}",
     "Piece=a"},
    {"(GamePiece Kind=a {|Count=6}) (GamePiece Kind=b Shared=1 {|Count=2})", "{||Piece=a|Piece=b}",
     "Piece=a"},
    {"(GamePiece Kind=a Shared=1) (GamePiece Kind=b Shared=1 {|Count=3})", "{||Piece=a|Piece=b}",
     "Piece=a"},
};

/* Shapes go only with the armies before this one, in which a player has one kind. */
enum { FIRST_MIXED_ARMY = 4 };

#define ANY_AREA                                                                                   \
    "{(Squares Part=dark)|(Squares Part=edge)|(Squares Column=# Except=1)|(Squares Region=camp)"   \
    "|(Squares Part=" SIDE " Half=1) (Squares Row=#)|(Squares Part=" SIDE                          \
    " Depth=3) (Squares Column=# Row=# Except=1)}"
#define ANY_LINE                                                                                            \
    "(Line Directions={horizontal,vertical,diagonal|horizontal,vertical,diagonal|vertical|diagonal} " PIECE \
    " {Length=3|Length=3|Length=4|Length=2 Exact=1|Length=3 Exact=1|Whole=1}"                               \
    " {|||Whose=opponent|Whose=alike|Whose=any} {|||" AREA "})"
#define ANY_GUARD "{|||||||(Not (Filled Any=1 (Squares Column=# Row=#)))|(Not " LINE ")}"

#define WAY                                                                                        \
    "Directions={orthogonal|diagonal|orthogonal,diagonal|" AHEAD "|" AHEAD                         \
    "|sideways,north,southeast} "
#define RANGE "{|||Distance=2|Distance=2 Exact=1|AnyDistance=1|Jump=1|" THROWN "}"
#define STEP                                                                                       \
    "(StepPiece " PIECE " {|||Captures=1} {" WAY RANGE "|" WAY RANGE "|" WAY RANGE                 \
    "|Directions={knight|knight,orthogonal|anywhere}} " GUARD " {|||||" AREA "})"
#define CAPTURE "(CapturePiece " PIECE " {||Forced=1} {|" WAY "|" WAY "} " RANGE GUARD ")"
#define NEIGHBOURS "Neighbours={orthogonal|diagonal|orthogonal,diagonal}"
#define PUT(attributes)                                                                            \
    "(PlacePiece Empty=1 " attributes " {||||Gravity=1} {||||NextTo={own|enemy|any} " NEIGHBOURS   \
    "|NotNextTo={own|enemy|any} " NEIGHBOURS "}" GUARD "{|||||" AREA "})"
#define ORIENTATION "Orientation={any|any|rotations|fixed|horizontal|vertical}"
#define SHAPES(attributes)                                                                                  \
    "(PlaceShape " attributes " " ORIENTATION                                                               \
    " {|||TouchCorner=1 AvoidEdge=1|TouchEdge=1|AvoidEdge=1}" GUARD                                         \
    "{(Shape Size=2)|(Shape Cells=XX/X.)|(Shape Size=3 UpTo=1)|(Shape Size=2 UpTo=1) (Shape Cells=XX./.XX)" \
    " (Shape Cells=X./X./XX)} {||||" AREA "})"
#define REFINED "{||(PlaceShape Player=1 " ORIENTATION " {||" AREA "})}"
#define PASS "{||||(Pass " GUARD ")|(Pass Player=1)}"
#define FLIP                                                                                                            \
    "(FlipEnclosed Directions={horizontal,vertical,diagonal|horizontal,vertical,diagonal|horizontal,vertical|diagonal}" \
    " {|||Length={1|2}} {||Remove=1})"
#define FIRST "{||(FirstPlacement {|Player=1} " AREA ")}"
#define MOST(measure) "(Ranking Measure=" measure " Order={most|fewest})"

static const struct {
    const char *moves, *after, *setup, *ends;
    bool starts_with_pieces, has_shapes;
} FAMILIES[] = {
    {STEP "{|" STEP "} {|" CAPTURE "}", "{|||" FLIP "}", "", "", true, false},
    {STEP CAPTURE, "{|||(AddScore Amount=2 Per=captured)}", "",
     "{|" WIN("(HasCount Measure=captured AtLeast=2)") "}", true, false},
    {"Either={0|1}" PUT("") STEP "{||" CAPTURE "}", "{|||" FLIP "}", FIRST, "", false, false},
    {PUT(PIECE) "{||" PUT("") "}", "{|" FLIP "}", FIRST, "", false, false},
    {"(PlacePiece MustEnclose=1)", FLIP, "", MOST("pieces"), true, false},
    {SHAPES("") REFINED, "{|||" FLIP "}", FIRST, "", false, true},
    {SHAPES("EachOnce=1 {||CommonSet=1}") REFINED, "", FIRST, "{|" MOST("squares_left") "}", false,
     true},
};

#define ENDING                                                                                     \
    "(EndRule Result={win|win|lose} {|||||Player=1} {" LINE "|" LINE "|(Occupies " PIECE           \
    " {(Squares Part=" SIDE                                                                        \
    ")|All=1 (Squares Column=# Row=#) (Squares Column=# Row=#)})|(AllOf (JustMoved) (Filled " AREA \
    "))"                                                                                           \
    "|(AllOf (AllPlaced) (JustMoved))|(AllOf (JustMoved) (HasCount Measure=pieces " PIECE          \
    " AtMost=2 AtLeast=2))})"
#define STANDSTILL                                                                                 \
    "(EndRule Result={win|lose} {(CannotMove)|(MovedLast)|(AllOf (AllPassed) (JustMoved))|Player=1 (NobodyCanMove)})"

/* Pieces in the middle give those that start something to enclose and capture. */
#define CROWD                                                                                      \
    "(StartingPieces %s Player=1 (Squares Row=1) (Squares Column=2 Row=3))"                        \
    "(StartingPieces %s Player=2 {(Squares Column=2 Row=2) (Squares Column=3 Row=2) (Squares Column=3 Row=3)|(Squares Part=near)})"
#define THIRD "(StartingPieces %s Player=3 (Squares Column=1 Row=2) (Squares Column=4 Row=3))"

typedef struct {
    Drawing drawing;
    const Army *army;
    int players;
    bool has_die;
} Setting;

static const char *filling(const Setting *setting, char mark) {
    const char *const fillings[] = {
        setting->army->piece,
        setting->players > 2
            ? "orthogonal"
            : "{forward|forward,forward_diagonal|forward_diagonal,left|backward_diagonal,forward}",
        setting->players > 2 ? "top" : "{far|far|near}",
        setting->has_die ? "Distance=roll {|Exact=1}" : "",
        ANY_GUARD,
        ANY_AREA,
        ANY_LINE,
    };
    static const char MARKS[] = PIECE AHEAD SIDE THROWN GUARD AREA LINE;
    const char *found = strchr(MARKS, mark);
    return found ? fillings[found - MARKS] : NULL;
}

static const char *draw(Setting *setting, const char *template) {
    Drawing *drawing = &setting->drawing;
    Buffer text = {0};
    for (const char *at = expand(drawing, template); *at; at++) {
        if (filling(setting, *at)) {
            buffer_format(&text, &drawing->error, "%s", draw(setting, filling(setting, *at)));
        } else {
            buffer_add(&text, at, 1, &drawing->error);
        }
    }
    return buffer_finish(&text, drawing->arena, &drawing->error);
}

#define DRAWN(setting, ...)                                                                        \
    draw(setting, arena_format((setting)->drawing.arena, &(setting)->drawing.error, __VA_ARGS__))

static const char *starting_pieces(Setting *setting) {
    const char *kind = setting->army->setup;
    const char *two = DRAWN(setting, CROWD, kind, kind);
    const char *third = setting->players > 2 ? DRAWN(setting, THIRD, kind) : "";
    bool is_mixed = setting->army >= &ARMIES[FIRST_MIXED_ARMY];
    return DRAWN(setting, "%s %s %s", two, third,
                 is_mixed ? "(StartingPieces Piece=b Player=1 (Squares Column=4 Row=2))" : "");
}

Game random_board(uint64_t seed, Arena *arena) {
    Setting setting = {.drawing = {.random = random_new(seed, 3), .arena = arena, .length = 4}};
    Random *random = &setting.drawing.random;
    size_t family = seed % COUNT_OF(FAMILIES);
    size_t army =
        random_below(random, FAMILIES[family].has_shapes ? FIRST_MIXED_ARMY : COUNT_OF(ARMIES));
    setting.army = &ARMIES[army];
    setting.players = random_below(random, 4) ? 2 : 3;
    setting.has_die = !random_below(random, 4);
    const char *after = draw(&setting, FAMILIES[family].after);
    bool scores = strstr(after, "AddScore");
    const char *choice = DRAWN(&setting, "(Choice (MoveOptions %s " PASS ") (ActionSequence %s))",
                               FAMILIES[family].moves, after);
    Game game = {.players = DRAWN(&setting, "MinNumPlayers=%d", setting.players)};
    game.areas = draw(
        &setting, "(Grid Columns={4|5} Rows={4|5} {||(BlockedSquares (Squares Column=1 Row=3))}"
                  "  (Region name=camp (Squares Row=#) (Squares Column=#) (Squares Column=2)))");
    game.pieces = DRAWN(&setting, "%s %s", setting.army->pieces,
                        setting.has_die ? "(Randomizer Count=1 Faces=1,2,3)" : "");
    game.setup = FAMILIES[family].starts_with_pieces ? starting_pieces(&setting)
                                                     : draw(&setting, FAMILIES[family].setup);
    if (setting.has_die) {
        game.turn = strstr(choice, "=roll")
                        ? DRAWN(&setting, ROLL "%s", choice)
                        : DRAWN(&setting, ROLL REPEAT("Times=roll", "%s"), choice);
    } else {
        game.turn =
            DRAWN(&setting, "{%s|%s|%s " WHEN(LINE, "(ExtraTurn)") "|" REPEAT("Times=2", "%s") "}",
                  choice, choice, choice, choice);
    }
    bool looks_ahead = !setting.has_die && !scores && !strstr(game.turn, "Conditional");
    game.ends =
        DRAWN(&setting, ENDING "%s %s %s", looks_ahead ? "{|" STANDSTILL "}" : "",
              scores ? WIN("(HasCount Measure=score AtLeast=4)") : "", FAMILIES[family].ends);
    assert_no_error(&setting.drawing.error);
    return game;
}
