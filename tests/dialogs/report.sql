-- The figures on blind descriptions and rulebooks; `make dialogs` runs this. It fails if any gives a wrong game.
-- The descriptions are model-written and model-labelled, by models that had not seen the grammar.
.load build/ludolex
.once /dev/null
SELECT ludolex_init();
CREATE TEMP TABLE descriptions AS
SELECT value AS entry FROM json_each(read_text('tests/dialogs/descriptions.json', '{"format": "text"}'))
UNION ALL SELECT value FROM json_each(read_text('tests/dialogs/rulebooks.json', '{"format": "text"}'));
.read tests/dialogs/score.sql
.mode box
SELECT family, sum(outcome = 'right') AS "right", sum(outcome = 'refused') AS refused,
       sum(outcome = 'wrong') AS wrong
FROM outcomes GROUP BY 1;
SELECT batch, name AS wrong FROM outcomes WHERE outcome = 'wrong';
CREATE TEMP TABLE verdict(wrong_games CHECK (wrong_games = 0));
INSERT INTO verdict SELECT count(*) FROM outcomes WHERE outcome = 'wrong';

-- Each twist edits one rule into a rulebook. One that leaves the game as it was has been missed.
CREATE TEMP TABLE twisted AS
SELECT twist.value ->> 'set' AS "set", tree_id,
       rulebook_json(replace(entry ->> 'rulebook', twist.value ->> 'old', twist.value ->> 'new')) AS tree
FROM json_each(read_text('tests/dialogs/twists.json', '{"format": "text"}')) AS twist
JOIN dialogs ON batch = twist.value ->> 'batch' AND name = twist.value ->> 'name' AND entry ->> 'rulebook' IS NOT NULL;
CREATE TEMP TABLE twist_outcomes AS
SELECT "set", CASE WHEN dialog_question(tree) IS NOT NULL THEN 'refused'
                   WHEN tree_describe(tree) = tree_describe(tree_id) THEN 'missed' ELSE 'changed' END AS outcome
FROM twisted;
SELECT "set" AS twists, sum(outcome = 'changed') AS changed, sum(outcome = 'refused') AS refused,
       sum(outcome = 'missed') AS missed
FROM twist_outcomes GROUP BY 1;
CREATE TEMP TABLE twist_verdict(share_missed CHECK (share_missed < 0.11));
INSERT INTO twist_verdict SELECT avg(outcome = 'missed') FROM twist_outcomes;
