SELECT ludolex_init();

SELECT parse FROM semantic_parse('the twenty-one', 'NUM');
--> (NUM (TENS twenty) (SMALL_NUMBER one))
SELECT parse FROM semantic_parse('Gerbils never sleep.');
--> (none)
SELECT parse FROM semantic_parse('x', 'NOWHERE');
--! there is no symbol NOWHERE in grammar_rules

-- A row teaches the reader at once, and a rollback makes it forget.
CREATE VIEW length_read AS
SELECT (SELECT value FROM tree_facts(rulebook_json('A quartet in a row wins.')) WHERE key = 'line_length');
SELECT * FROM length_read;
--> NULL
BEGIN;
INSERT INTO grammar_rules (symbol, pattern, meaning) VALUES ('NUM', 'quartet/foursome', '4');
SELECT * FROM length_read;
--> 4
ROLLBACK;
SELECT * FROM length_read;
--> NULL

-- The operators of a meaning.
INSERT INTO grammar_rules (symbol, pattern, meaning) VALUES
  ('CLAUSE', 'zap NUM1 NUM2', '(Connection From=$NUM1 To=(sum $NUM1 $NUM2)) (SafeSquares Squares=(range $NUM2 $NUM1))'),
  ('CLAUSE', 'zip NUMS', '(Players MinNumPlayers=(count $NUMS))'),
  ('CLAUSE', 'zop', '(refuse "that is not done")');
SELECT mechanic, attributes FROM extract_rules('Zap 5 3. Zip 9, 9 and 9.')
WHERE origin = 'text';
--> Players|{"MinNumPlayers":3}
--> Connection|{"From":5,"To":8}
--> SafeSquares|{"Squares":"3,4,5"}
SELECT reason FROM rulebook_sentences('Zap 3 5. Zop.');
--> there is no range of 5 and 3
--> that is not done

-- A topic holds by a sign in the sentence, or by a node from anywhere in the text.
INSERT INTO grammar_rules (symbol, pattern, meaning) VALUES
  ('SPINNING', 'whirligig', '(Randomizer Kind=spinner)'),
  ('CLAUSE', '@SPINNING zup [whirligig]', '(Players MinNumPlayers=3)'),
  ('CLAUSE', '@!SPINNING zup', '(Players MinNumPlayers=4)'),
  ('CLAUSE', '@SPINNING zonk', '(TurnOrder)');
SELECT (SELECT value FROM tree_facts(rulebook_json(column1)) WHERE key = 'players_min')
FROM (VALUES ('Zup.'), ('Zup. Use a die.'), ('Zup whirligig.'), ('Zup. Use a spinner.'));
--> 4
--> 4
--> 3
--> 3
SELECT parse FROM semantic_parse('zonk', 'THING');
--> (THING (UNKNOWN zonk))

-- A malformed rule is an error that quotes it.
INSERT INTO grammar_rules (symbol, pattern) VALUES ('MINE', '(a b');
SELECT * FROM length_read;
--! grammar_rules, MINE -> (a b: a ) is missing
UPDATE grammar_rules SET pattern = '[a]' WHERE symbol = 'MINE';
SELECT * FROM length_read;
--! a pattern must match at least one word
UPDATE grammar_rules SET pattern = '@ a' WHERE symbol = 'MINE';
SELECT * FROM length_read;
--! expected a SYMBOL after the @
UPDATE grammar_rules SET pattern = 'MINE a' WHERE symbol = 'MINE';
SELECT * FROM length_read;
--! MINE can begin with itself
UPDATE grammar_rules SET pattern = 'a YOURS' WHERE symbol = 'MINE';
SELECT * FROM length_read;
--! a pattern uses YOURS, which has no rules
UPDATE grammar_rules SET pattern = 'a', meaning = '$NUM' WHERE symbol = 'MINE';
SELECT * FROM length_read;
--! the meaning has $NUM, which the pattern lacks
