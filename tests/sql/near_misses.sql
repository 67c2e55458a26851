-- Sentences that are a word or two away from a known rule. The texts are model-written.
SELECT ludolex_init();

-- Each of these rulebooks has one that must not pass for that rule.
SELECT value ->> 'sentence' FROM json_each(read_text('tests/rulebooks/near_misses.json', '{"format": "text"}'))
WHERE dialog_question(rulebook_json(value ->> 'text')) IS NULL;
--> (none)

-- Of two rules in one sentence, neither is lost.
SELECT mechanic, attributes ->> 'Squares' FROM extract_rules('Roll a die and move along a track of 20 squares.
  Squares 6 and 12 are safe and give another roll.') WHERE attributes ->> 'Squares' IS NOT NULL ORDER BY 1;
--> LandedOn|6,12
--> SafeSquares|6,12

-- A player's way of laying the common shape replaces the free choice.
SELECT paths FROM gdl_perft(gdl_emit(rulebook_json('Two players take turns placing a domino on a 5 by 5 board.
  A player who cannot move loses. The first player places dominoes horizontally.
  The second player places dominoes vertically.')), 1);
--> 20

SELECT attributes ->> 'Player' FROM extract_rules('Red plays against Yellow. Yellow (the younger player) starts.')
WHERE mechanic = 'StartingPlayer';
--> yellow
SELECT attributes ->> 'Count' FROM extract_rules('Four in a row wins. There are 20 stones, 10 of each colour.')
WHERE mechanic = 'GamePiece';
--> 10
