#include "tests/emit/random_race.h"

#include "tests/emit/drawing.h"

#define ROUTE                                                                                      \
    "{(SquareProperties|Open=0 (SquareProperties (EntrySquares {Spacing={0|2|3}|Squares=#,#,#})"   \
    "  (FinishLane {Length={0|1|2} Home=1|Length=3 Home=0} {TurnOff={1|2|3}|Lap={4|6}})}"
#define PATH                                                                                             \
    "(DirectedPath Length=%d " ROUTE                                                                     \
    "  {|(SafeSquares Squares=#,#,1 Shared={0|1} EntryCaptures={0|1})} {||(PrivateSquares Squares=#,#)}" \
    "  (ColourCycle Colours=red,blue{|,green}) {|(ColouredSquares Colour=red Squares=#,#)}"              \
    "  (PictureSquare Picture=cake Square=#))"                                                           \
    " {||(ExtraConnections (Connection From={2|3} To=#))}"                                               \
    " {|(UniquenessRequirements ShareWithOwn={0|1} ShareWithOpponents={0|1|1})"                          \
    "  |(UniquenessRequirements ShareWithOwn=1 ShareWithOpponents=1 {|Capacity=2}"                       \
    "     (Blockade Size=2 BarsOwn={0|1} BarsPassing={0|1|1} MovesTogether=1))})"
#define COLOUR_CARD(kind) "(Card " kind " Colour={red|blue} Count={1|2})"
#define DECK                                                                                       \
    "(Randomizer Kind=cards Replace={0|1}" COLOUR_CARD("Kind=single") COLOUR_CARD(                 \
        "Kind=double Steps=2") "{|(Card Kind=picture Picture=cake Count=1)} (Card Kind=number Values=@ Count=2))"
#define BY_THE_ROLL                                                                                \
    MOVE("Distance=roll {|EnterOn=@ EnterTo={first_square|distance}} MustEnter={0|0|1}"            \
         " {RequireFullMove=0|RequireFullMove=1|RequireFullMove=1|RequireFullMove=1 Bounce=1}")
#define LANDING "(FollowConnection) {|(SendBack)|(SendBack)}"
#define PUT                                                                                        \
    "(SetLocationOfPieces Piece={moved|furthest}"                                                  \
    " {|Square=#|(GetLocationFromQuery {Picture=cake|Colour=blue Behind={0|1}})})"
#define EVENT "{(Captured)|(LandedHome)|(LandedOn Squares=#,#)|(AllPiecesEntered)}"
#define CONSEQUENCE "{|" WHEN(EVENT, "{(ExtraTurn)|(MissTurn)|" PUT "}") "}"
#define STREAK(test)                                                                               \
    WHEN("(" test " InARow={2|3})", PUT "{|(EndTurn)}") WHEN("(" test ")", "(ExtraTurn)")
#define PER_DIE                                                                                    \
    "(RepeatPerDie produces=roll TotalEnters={0|1}"                                                \
    " {|(DoublesBonus Second={same|opposite} {|(AllPiecesEntered)})}"                              \
    " (ActionSequence " BY_THE_ROLL LANDING                                                        \
    "{|" WHEN("{(Captured)|(LandedHome)}", "{(BonusMove Distance={2|4})|(EndTurn)}") "}))"

static const struct {
    const char *chance, *tables, *turn;
    int dice;
} KINDS[] = {
    {"(Randomizer Count=1 Faces=1,2,3)", "",
     ROLL "{|" STREAK("NumberIs Values=@") "}" BY_THE_ROLL LANDING CONSEQUENCE, 1},
    {"(Randomizer Count=2 Faces=0,1,2)", "(LookupTable (TableEntry Key={0|1} Value=5))",
     "(GenerateRandomNumber produces=thrown) (TableLookup produces=roll)"
     "{|" STREAK("NumberIs Values=5") "}" BY_THE_ROLL LANDING CONSEQUENCE,
     1},
    {DECK, "",
     ROLL "(MovePiecesToMatch PastEnd={finish|stay})" LANDING "{|" BY_THE_ROLL "}" CONSEQUENCE, 1},
    {"(Randomizer Count=2 Faces=1,2,3)", "",
     "(GenerateRandomNumber produces=thrown) {|" STREAK("RolledDoubles") "}" PER_DIE CONSEQUENCE,
     2},
};

Game random_race(uint64_t seed, Arena *arena) {
    Drawing drawing = {.random = random_new(seed, 2), .arena = arena};
    size_t kind = seed % COUNT_OF(KINDS);
    drawing.length = 6 + (int)random_below(&drawing.random, 6);
    drawing.total = KINDS[kind].dice + (int)random_below(&drawing.random, 3);
    Game game = {.players = expand(&drawing, "MinNumPlayers={1|2|2|3}")};
    game.areas = expand(&drawing, arena_format(arena, &drawing.error, PATH, drawing.length));
    game.pieces =
        expand(&drawing, arena_format(arena, &drawing.error, "(GamePiece Count={1|2|3|3}) %s",
                                      KINDS[kind].chance));
    game.tables = expand(&drawing, KINDS[kind].tables);
    game.setup =
        expand(&drawing,
               "{||(RepeatActionPerPlayer (ActionSequence (SetLocationOfPieces Square={1|2})))}");
    game.turn = expand(&drawing, KINDS[kind].turn);
    game.ends = expand(&drawing, WIN("{(ReachedEnd)|(AllPiecesHome)|(AllPiecesHome)}"));
    assert_no_error(&drawing.error);
    return game;
}
