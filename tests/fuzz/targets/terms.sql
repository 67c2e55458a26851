-- States, moves and roles.
CREATE TEMP TABLE game AS SELECT read_text('tests/gdl/games/gamble.kif') AS gdl;
SELECT value AS seed FROM json_each('["[\"choosing\"]", "[\"(staked fair)\", \"(paid 40)\"]",
  "[\"(bet fair)\", \"noop\"]", "player"]');

SELECT move FROM game, gdl_legal(gdl, :text);
SELECT goal FROM game, gdl_goals(gdl, :text);
SELECT gdl_next(gdl, '["choosing"]', :text) FROM game;
SELECT gdl_best_move(gdl, '["choosing"]', :text, '{"threads": 1}') FROM game;
