SELECT ludolex_init();

CREATE TABLE texts (name, text);
INSERT INTO texts VALUES
  ('heap', 'Two players take turns taking 1 to 3 stones from a pile of 15. Whoever takes the last stone wins. '),
  ('score', 'Two players take turns rolling a die and adding it to their score. First to 30 points wins. '),
  ('luck', 'Two players take turns rolling a die and adding it to their turn total. You may roll again or hold.
            If you roll a 1, you lose your turn total. First to 50 points wins. ');
SELECT count(*) FROM texts WHERE dialog_question(rulebook_json(text)) IS NULL;
--> 3

-- The same words are a square, a score or a count, by the rest of the text.
SELECT mechanic FROM (VALUES
  ('Roll a die and move that many squares.'), ('Roll a die and add it to your score.'), ('Add 1 or 2 to the total.'))
JOIN extract_rules('The first to reach 21 wins. ' || column1) WHERE mechanic IN ('ReachedEnd', 'HasCount', 'TookLast');
--> ReachedEnd
--> HasCount
--> TookLast

-- Saying the numbers from 1 takes one step more than adding to a total of 1.
SELECT (SELECT max(depth) FROM gdl_perft(gdl_emit(rulebook_json(column1 || ' Two players. Whoever reaches 6 wins.')), 9) WHERE paths)
FROM (VALUES ('Count from 1, saying one or two numbers.'), ('The total starts at 1. Add 1 or 2 to it.'));
--> 6
--> 5

-- What a text leaves out is asked for.
SELECT dialog_question(rulebook_json('Two players. ' || column1)) FROM (VALUES
  ('There are 16 matches. Take any number of matches from one row. The last match wins.'),
  ('Each pile has 5 coins. Take 1 or 2 coins. The last coin wins.'),
  ('Take at least one coin from a pile of 9. The last coin wins.'),
  ('Take 2 or 3 coins from a pile of 9. The last coin wins.'),
  ('Roll a die and add it to your score. A 6 scores 10 points. First to 30 wins.'),
  ('Roll two dice and score the total. Doubles score double. If either die shows a 1, you score nothing. First to 30 wins.'),
  ('Roll a die and add it to your score. The first to reach exactly 30 wins.'),
  ('Roll a die and add it to your turn total. On a 4, 5 or 6 you may roll again or hold. A 1 loses your turn total. First to 30 wins.'),
  ('Roll a die and add it to your score. The highest score wins.'));
--> How many objects are in each heap at the start?
--> How many heaps are there?
--> How many objects may a player take in one turn?
--> When fewer remain than a player must take, does the player take the rest, pass, or lose?
--> Do the points for the special roll come instead of the usual points, or on top of them?
--> One throw meets two of the scoring rules. What does that throw do?
--> What happens when a score would go past the target: do the points not count, or does the player lose?
--> Which roll ends a turn and loses its points?
--> When does the game end?

-- Short answers settle those questions.
CREATE TABLE answers (text, answer);
INSERT INTO answers VALUES
  ('There are 16 matches. Take any number of matches from one row. The last match wins.', '1, 3, 5 and 7'),
  ('Each pile has 5 coins. Take 1 or 2 coins. The last coin wins.', 'three'),
  ('Take at least one coin from a pile of 9. The last coin wins.', 'up to four'),
  ('Take 2 or 3 coins from a pile of 9. The last coin wins.', 'they take the rest'),
  ('Take 2 or 3 coins from a pile of 9. The last coin wins.', 'lose'),
  ('Roll a die and add it to your score. A 6 scores 10 points. First to 30 wins.', 'instead'),
  ('Roll a die and add it to your score. A 6 scores 10 points. First to 30 wins.', 'on top'),
  ('Roll a die and add it to your score. The first to reach exactly 30 wins.', 'they do not count'),
  ('Roll a die and add it to your score. The first to reach exactly 30 wins.', 'you lose'),
  ('Roll a die and add it to your turn total. You may roll again or hold. First to 30 wins.', 'a one'),
  ('Roll a die and add it to your score. The highest score wins.', 'after 5 rounds'),
  ('Roll a die and add it to your score. Play five rounds.', 'highest score');
CREATE TABLE answered AS SELECT answer, tree_from_rulebook('answer ' || rowid, 'Two players. ' || text) AS tree_id FROM answers;
SELECT answer FROM answered WHERE dialog_say(tree_id, answer) NOT LIKE '%ready to play%';
--> (none)

-- Instead of the usual points, or besides them: only with the bonus does one six win.
SELECT column1, gdl_terminal(gdl, gdl_next(gdl, gdl_initial(gdl), '["noop", "noop", "(roll 6)"]'))
FROM (SELECT column1, gdl_emit(rulebook_json(
        'Two players. Roll a die and add it to your score. First to 16 wins. A 6 scores 10 points ' || column1)) AS gdl
      FROM (VALUES ('instead.'), ('as well.')));
--> instead.|0
--> as well.|1

-- A further rule that no mechanic expresses must not pass for the usual one, or for an aside.
SELECT sentence.value FROM texts JOIN json_each(CASE name WHEN 'heap' THEN '[
  "You may pass once.", "You may split the pile.", "You may put one back.", "Each player has their own pile.",
  "The stones you take must be adjacent.", "You may not repeat the last number.", "On your first turn, take only one.",
  "Player 2 may take four.", "You may also take five.", "The opponent chooses how many you take.",
  "Whoever takes the seventh stone loses.", "If you take three, go again.", "Take turns twice.",
  "One stone is poisoned.", "You may also steal a stone.", "Then add one stone.", "The pile is refilled once.",
  "Each player starts with 3 stones.", "Each player puts 3 stones on the table.", "Each player needs 3 sticks.",
  "You can take half.", "If you do not take the last stone, you win a point."]'
WHEN 'score' THEN '[
  "The leader skips a turn.", "Fives are wild.", "You may reroll once.", "Round your score down to a ten.",
  "If you roll a 2, the banker scores 5 points.", "If you roll a 2, swap scores.", "Both players share one score.",
  "If you roll a 1, you lose your turn.", "Add one to every roll.", "Roll twice.", "Scores are halved each round.",
  "You need exactly 30.", "If you roll a 6, your opponent loses 3 points.", "The best roll wins the round.",
  "If you do not reach 30, you lose.", "Each roll costs a point.", "Everyone else scores it too."]'
WHEN 'luck' THEN '[
  "If you roll a 6, you must roll again.", "If you roll a 2, you lose all your points.", "You must roll at least twice.",
  "You may not hold on your first roll.", "You may bank and keep rolling.", "Holding costs 5 points.",
  "You can roll at most three times.", "Your opponent gets your turn total.", "You must stop at 20.",
  "If you hold, your opponent scores your turn total.", "You may bank half.", "When you bank, roll again."]' END) AS sentence
WHERE dialog_question(rulebook_json(text || sentence.value)) IS NULL;
--> (none)

-- Conversations, and the move sequences of one and of two steps in their games.
CREATE TEMP TABLE talks AS SELECT column1 AS name, column2 AS say, dialog_start(column1) AS tree_id FROM (VALUES
  ('own amounts', '["Two players, a pile of 15 stones, last stone wins.", "The first player takes 1 or 2.",
    "The other takes 1, 3 or 4."]'),
  ('one seat only', '["Two players, a pile of 15 stones, last stone wins.", "The first player takes 1 or 2."]'),
  ('no seat', '["Two players, a pile of 15 stones, last stone wins.", "She takes 1 or 2.", "He takes 1 or 3."]'),
  ('same amounts', '["Two players, a pile of 15 stones, last stone wins.", "Take 1 or 2.",
    "Then the other player takes 1 or 2.", "Raise the limit to 4."]'),
  ('topic later', '["Two players. Roll a die. The number goes into a subtotal.", "Roll again or hold.",
    "A 1 loses the turn total and ends your turn. First to bank 20 wins."]'),
  ('unreachable', '["Two players roll a die and add it to their score. First to 30 wins.",
    "A roll that would take you over 20 is ignored."]'));
SELECT count(dialog_say(tree_id, value)) FROM talks CROSS JOIN json_each(say);
--> 17
SELECT name, CASE WHEN NOT EXISTS (SELECT 1 FROM tree_check(tree_id) WHERE severity <> 'assumed')
  THEN (SELECT group_concat(paths, ' ') FROM gdl_perft(gdl_emit(tree_id), 2)) ELSE 'refused' END FROM talks;
--> own amounts|2 6
--> one seat only|refused
--> no seat|refused
--> same amounts|4 16
--> topic later|6 16
--> unreachable|refused

-- A sample of the descriptions: none gives a wrong game, and nearly all give one.
CREATE TEMP TABLE sampling AS SELECT 7 AS stride;
.read tests/rulebooks/tallies_score.sql
SELECT number FROM tally_outcomes WHERE outcome = 'wrong';
--> (none)
SELECT sum(outcome = 'right') >= 9 * sum(outcome = 'refused') FROM tally_outcomes;
--> 1
