SELECT ludolex_init();

-- Mills's four games, in our own words. Answers give what only their boards show.
SELECT tree_from_rulebook(column1, read_text('sql/evaluate/gold/' || column1 || '.txt'))
FROM (VALUES ('chutes'), ('candy'), ('trouble'), ('parcheesi'));
SELECT dialog_question(tree_id) FROM rule_trees ORDER BY tree_id;
--> From which squares to which do the ladders, snakes or shortcuts lead?
--> NULL
--> NULL
--> Which squares are safe?
SELECT dialog_say(1, 'Ladders go from 1 to 38, 4 to 14, 9 to 31, 21 to 42, 28 to 84, 36 to 44, 51 to 67, 71 to 91
  and 80 to 100. Chutes go from 16 to 6, 47 to 26, 49 to 11, 56 to 53, 62 to 19, 64 to 60, 87 to 24, 93 to 73,
  95 to 75 and 98 to 78. There is one player.');
SELECT dialog_say(4, '5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63 and 68');
SELECT abs(1.0 * sum(steps * playouts) / sum(playouts) - 39.225) < 4 * 25.3 / sqrt(20000)
FROM gdl_playouts(gdl_emit(1), 20000, 1);
--> 1
-- A deck of 64 without replacement; a die that only a six can use; 36 throws of two dice.
SELECT group_concat(paths, ' ') FROM rule_trees, gdl_perft(gdl_emit(tree_id), 2) WHERE tree_id > 1
GROUP BY tree_id ORDER BY tree_id;
--> 64 4032
--> 6 6
--> 36 36

-- The rulebooks of Trouble and Parcheesi give the built-in games of those names.
SELECT dialog_say(dialog_start('known ' || name), name) FROM rule_trees WHERE tree_id IN (3, 4);
CREATE TABLE shapes AS
SELECT t.name, group_concat(mechanic, ' ') AS mechanics
FROM rule_trees AS t, (SELECT * FROM rule_nodes WHERE mechanic <> 'TurnOrder' ORDER BY tree_id, node_id) AS n
WHERE n.tree_id = t.tree_id GROUP BY t.name;
SELECT a.name FROM shapes AS a JOIN shapes AS b ON b.name = 'known ' || a.name AND a.mechanics = b.mechanics ORDER BY 1;
--> parcheesi
--> trouble
SELECT dialog_say(dialog_start('known'), 'ludo');
SELECT dialog_question(tree_id) FROM rule_trees WHERE name = 'known';
--> NULL
SELECT dialog_say(dialog_start('known'), 'the Royal Game of Ur');
SELECT paths FROM rule_trees, gdl_perft(gdl_emit(tree_id), 1) WHERE name = 'known';
--> 16

-- Short answers complete a loop.
SELECT tree_from_rulebook('loop', 'Two players each have two pegs in their base. The track is a loop. Roll a die and
  move a peg that many spaces. A peg cannot pass the end of its finish lane. The first to get both pegs home wins.');
SELECT dialog_say(tree_id, value) FROM rule_trees,
  json_each('["20", "10 spaces apart", "3", "the space just before its start space", "anywhere in the lane"]')
WHERE name = 'loop';
SELECT name, value FROM rule_attributes
WHERE tree_id = (SELECT tree_id FROM rule_trees WHERE name = 'loop') AND name IN ('Length', 'Spacing', 'TurnOff', 'Home')
ORDER BY node_id, name;
--> Length|20
--> Spacing|10
--> Home|0
--> Length|3
--> TurnOff|1

-- Markup is passed over, and spans still count the characters of the text as given.
SELECT reading, substr(text, span_start, span_length)
FROM (SELECT '<h2>Règles</h2><p>Roll <b>two</b> dice.<br>![é](a.png) A [laddder](http://x.org/é) goes from 3 to 11.{12}</p>' AS text),
     rulebook_sentences(text);
--> aside|Règles
--> rule|Roll <b>two</b> dice.
--> rule|A [laddder](http://x.org/é) goes from 3 to 11.

-- Of rules to choose from, the default is read; with none, the question is asked.
CREATE TABLE race AS SELECT 'Two players take turns rolling a die and moving that many squares along a track of
30 squares. Each player has one pawn. The first to reach the last square wins.

' AS text;
SELECT attributes FROM race, extract_rules(text || 'Choose one of two finish rules:
* Strict: if you roll too many, you do not move.
* Bounce, default: if you roll too many, you bounce back.') WHERE mechanic = 'MovePiecesFixedDistance';
--> {"Bounce":1,"Distance":"roll","RequireFullMove":1}

-- An unknown noun is no piece or link without a reason, and a count of links must be met.
SELECT message FROM race, json_each('["Move the dragon that many squares.", "Fog goes from 3 to 11.",
  "There are three ladders: 3 to 11 and 8 to 20.", "There are two ladders: 3 to 11, 8 to 20 and 9 to 12."]'),
  tree_check(rulebook_json(text || 'You need an exact roll. ' || value)) WHERE severity <> 'assumed';
--> "Move the dragon that many squares." was not understood: nothing says that "dragon" is another word for a player's pawn
--> "Fog goes from 3 to 11." was not understood: it may mean a link between two squares or all the squares between them; say where it takes a piece
--> where the ladders, snakes or shortcuts are is not given
--> there are said to be 2 such connections, but 3 are given

-- Unknown words among rules are a rule; in a paragraph of their own they are not.
SELECT group_concat(reading, ' ') FROM race, rulebook_sentences(text || 'Roll a die. Ghosts haunt stragglers. You need an exact roll.

Ghosts haunt the attic.');
--> rule rule rule rule unread rule aside

-- An unread sentence still gives its facts, except those that it denies.
SELECT key, value FROM tree_facts(rulebook_json('Brandish two dice over the track, but never a spinner.')) ORDER BY 1;
--> board|path
--> dice_count|2
--> randomizer|die

-- Sentences that resemble another rule: how many pieces must finish, "exactly" with no finish in
-- sight, and numbers in words that are no squares.
SELECT (SELECT group_concat(mechanic, ' ') FROM extract_rules('Roll a die and move that many squares. ' || value)
        WHERE mechanic IN ('ReachedEnd', 'AllPiecesHome', 'Connection', 'Line', 'Unread')
           OR attributes ->> 'RequireFullMove' OR attributes ->> 'Length' = 20)
FROM json_each('["You win when both of your boats have reached space 12.",
  "The first player whose pawns reach the end wins.", "The first to get one of their pawns to space 12 wins.",
  "Cross the finish line first to win.", "Every player has exactly one pawn on a track of 20 spaces.",
  "Two players fly rockets along 20 spaces.", "If you land on an opponent, the former goes back to the start."]');
--> AllPiecesHome
--> AllPiecesHome
--> ReachedEnd
--> ReachedEnd
--> DirectedPath
--> DirectedPath
--> Unread
SELECT attributes ->> 'Squares'
FROM race, extract_rules(text || 'Spaces 4 and 9 are lanterns. If you land on one, roll again.')
WHERE mechanic = 'LandedOn';
--> 4,9

-- Rules that no mechanic expresses, each added to a game that is nearly or wholly complete.
SELECT rule.value
FROM json_each(read_text('tests/rulebooks/unknown_rules.json', '{"format": "text"}')) AS base,
     json_each(base.value -> 'rules') AS rule
WHERE dialog_question(rulebook_json((base.value ->> 'game') || char(10, 10) || rule.value)) IS NULL;
--> (none)

.read tests/rulebooks/score_races.sql
SELECT name FROM race_outcomes WHERE outcome = 'wrong';
--> (none)
SELECT count(*) >= 89 FROM race_outcomes WHERE outcome = 'right';
--> 1
