-- The figures on blind descriptions and rulebooks; `make dialogs` runs this. It fails if any description gives a wrong game.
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
