CREATE TABLE game AS SELECT
    CAST(file_content('tests/gdl/games/tic_tac_toe.kif') AS TEXT) AS ttt,
    CAST(file_content('tests/gdl/games/connect_four.kif') AS TEXT) AS four,
    CAST(file_content('tests/gdl/games/gamble.kif') AS TEXT) AS gamble,
    '(role p) (legal p left) (legal p right) (goal p 0) (<= terminal (true end))' AS endless,
    '(role p) (init a) (<= (legal p go) (true a)) (<= (next b) (true a)) (goal p 0)' AS stuck,
    '(role p) (init z) (legal p go) (<= (next (s ?x ?x)) (true ?x)) (goal p 0)' AS growing;
CREATE TABLE engine AS SELECT json_object('engine', value) AS options
FROM json_each('["circuit", "evaluator"]');

-- gdl_perft
SELECT group_concat(paths), sum(states) + 1 FROM game, engine, gdl_perft(ttt, 20, options) GROUP BY options;
--> 9,72,504,3024,15120,54720,148176,200448,127872|5478
--> 9,72,504,3024,15120,54720,148176,200448,127872|5478
SELECT group_concat(states), max(paths) FROM game, gdl_perft(four, 7, '{"threads": 3}');
--> 7,49,238,1120,4263,16422,54859|823536
SELECT max(paths) FROM game, gdl_perft(endless, 62);
--> 4611686018427387904
SELECT * FROM game, gdl_perft(endless, 63);
--! the paths at depth 63 pass 2^63 - 1
SELECT * FROM game, gdl_perft(stuck, 2);
--! the role p has no legal move in a state that is not terminal: b
SELECT * FROM game, gdl_perft(growing, 100);
--! passes the limit of 10000 symbols
SELECT * FROM game, gdl_perft(growing, 3, '{"engine": "circuit"}');
--! the circuit cannot run this game

-- At the last depth the paths are counted even where the states are too many to hold.
CREATE TABLE crowd AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10)
SELECT group_concat(printf('(role r%d) (n %d)', i, i), ' ')
    || '(<= (legal ?r ?n) (role ?r) (n ?n)) (<= (next (said ?r ?n)) (does ?r ?n))' AS gdl FROM n;
SELECT depth, paths, states FROM crowd, gdl_perft(gdl, 1);
--> 1|10000000000|NULL
SELECT * FROM crowd, gdl_perft(gdl, 2);
--! ask for a max_depth of at most 1

-- gdl_playouts
SELECT goals, steps, chance_steps FROM game, gdl_playouts(gamble, 1000);
--> [0,0]|2|1
--> [40,0]|1|0
--> [100,0]|2|1
SELECT goals, steps, playouts FROM game, engine,
    gdl_playouts(gamble, 7, 0, json_set(options, '$.state', json('["(paid 40)"]')));
--> [40,0]|0|7
--> [40,0]|0|7
SELECT count(*) FROM game, gdl_playouts(ttt, 0);
--> 0
-- No game reaches a state in which both are to move, so the evaluator takes it.
SELECT sum(playouts) FROM game, gdl_playouts(ttt, 50, 0, '{"state": ["(turn cross)", "(turn nought)"]}');
--> 50
SELECT sum(playouts) FROM game, engine, gdl_playouts(ttt, 99, 0, json_set(options, '$.max_steps', 9));
--> 198
SELECT * FROM game, gdl_playouts(ttt, 99, 0, '{"max_steps": 8}');
--! did not end within 8 steps
SELECT * FROM game, gdl_playouts(ttt, 99, 0, '{"max_steps": 8, "engine": "evaluator"}');
--! did not end within 8 steps
SELECT * FROM game, gdl_playouts(endless, 1e12);
--! did not end within 10000 steps
SELECT * FROM game, gdl_playouts(stuck, 5);
--! the role p has no legal move in a state that is not terminal: b
SELECT * FROM game, gdl_playouts(stuck, 5, 0, '{"engine": "evaluator"}');
--! the role p has no legal move in a state that is not terminal: b
SELECT * FROM gdl_playouts('(role p) terminal', 1);
--! the role p has no goal in a terminal state
SELECT * FROM gdl_playouts('(role p) terminal (goal p 1) (goal p 2)', 1);
--! the role p has more than one goal
SELECT * FROM game, gdl_playouts(ttt, 1e13);
--! n must be a whole number from 0 to 1000000000000

-- gdl_wellformed
SELECT property, verdict, moves, detail FROM game, gdl_wellformed(ttt);
--> termination|proved|NULL|holds in all 5478 states
--> playability|proved|NULL|holds in all 5478 states
--> monotonicity|proved|NULL|holds in all 5478 states
--> winnability|proved|NULL|every player wins some game
SELECT group_concat(verdict) FROM game, gdl_wellformed(four, '{"transitions": 1000, "playouts": 600}');
--> sampled,sampled,sampled,proved
SELECT property, moves, detail FROM game, gdl_wellformed(endless) WHERE verdict = 'refuted';
--> termination|[["left"]]|these moves come back to a state that they passed, so play can go on for ever
--> winnability|NULL|in the 1 state, no game ends with a goal of 100 for p (no single goal at any end)
SELECT moves, detail FROM game, gdl_wellformed(stuck) WHERE property = 'playability';
--> [["go"]]|after these moves the game has not ended, but p has no legal move
SELECT moves, detail FROM game, gdl_wellformed(replace(gamble, '(goal player 0)', '(goal player 50)'))
WHERE verdict = 'refuted';
--> [["settle","noop"]]|the last of these moves lowers the goal of player from 50 to 40

-- An ending without one goal is shown rather than an earlier fault of the goals, by sampling too.
SELECT DISTINCT moves, detail
FROM json_each('["{}", "{\"transitions\": 1}"]'),
     gdl_wellformed('(role a) (init (at 0)) (legal a left) (legal a right)
       (<= (next (at 1)) (true (at 0)) (does a right)) (<= (next (end ?m)) (true (at 1)) (does a ?m))
       (<= (next (end left)) (true (at 0)) (does a left))
       (<= terminal (true (end ?m))) (<= (goal a 100) (true (end left)))', value)
WHERE property = 'monotonicity';
--> [["right"],["right"]]|these moves end the game, and a has no goal

-- Faults that only sampling reaches come with moves that lead to them.
CREATE TABLE fault AS SELECT g, moves FROM engine,
    (SELECT replace(ttt, '(or (won ?p) drawn)', '(won ?p)') AS g FROM game),
    gdl_wellformed(g, json_set(options, '$.transitions', 1, '$.playouts', 99))
WHERE property = 'playability' AND verdict = 'refuted';
WITH RECURSIVE replay(g, moves, step, state) AS (
    SELECT g, moves, 0, gdl_initial(g) FROM fault UNION ALL
    SELECT g, moves, step + 1, gdl_next(g, state, moves -> step) FROM replay
    WHERE step < json_array_length(moves))
SELECT step, role, move FROM replay, gdl_legal(g, state) WHERE step = json_array_length(moves);
--> 9|cross|noop
--> 9|cross|noop
SELECT verdict FROM game, gdl_wellformed(endless, '{"transitions": 1, "playouts": 1, "max_steps": 5}')
WHERE property = 'termination';
--> refuted

-- gdl_best_move: chance, a dominant move among simultaneous ones, and a mixed strategy.
SELECT gdl_best_move(gamble, '["choosing"]', 'player'), gdl_best_move(gamble, '["choosing"]', 'RANDOM'),
    gdl_best_move(replace(gamble, '40', '60'), '["choosing"]', 'player') FROM game;
--> (bet fair)|noop|settle
WITH RECURSIVE seed(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM seed WHERE i < 60)
SELECT count(DISTINCT gdl_best_move(gamble, gdl_next(gamble, '["choosing"]', '["(bet fair)", "noop"]'),
    'random', json_object('seed', i))) FROM game, seed;
--> 6
CREATE TABLE hands AS SELECT '(role a) (role b) (rival a b) (rival b a)
    (beats rock scissors) (beats scissors paper) (beats paper rock) (<= (beats ?x nothing) (hand ?x))
    (hand rock) (hand paper) (hand scissors) (<= (legal ?r ?x) (role ?r) (beats ?y ?x))
    (<= (next (won ?r)) (rival ?r ?s) (does ?r ?x) (does ?s ?y) (beats ?x ?y)) (next over)
    (<= terminal (true over)) (<= (goal ?r 100) (true (won ?r))) (<= (goal ?r 0) (rival ?r ?s) (true (won ?s)))
    (<= (goal ?r 50) (role ?r) (not (true (won a))) (not (true (won b))))' AS gdl;
WITH RECURSIVE seed(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM seed WHERE i < 30)
SELECT DISTINCT gdl_best_move(gdl, '[]', 'b', json_object('seed', i)) FROM hands, seed ORDER BY 1;
--> paper
--> rock
--> scissors

-- Play that can go round in a circle is searched, not solved.
SELECT gdl_best_move(gamble || '(<= (legal player dither) (true choosing))
        (<= (next stalling) (does player dither)) (<= (legal player noop) (true stalling))
        (<= (legal random ?n) (true stalling) (face ?n)) (<= (next (paid 0)) (does random 1))
        (<= (next stalling) (true stalling) (not (does random 1)))',
    '["choosing"]', 'player', json_set(options, '$.playouts', 5000)) FROM game, engine;
--> (bet fair)
--> (bet fair)

-- Tree search blocks three in a column, and completes its own three first.
CREATE TABLE position AS
WITH RECURSIVE play(step, state) AS (SELECT 0, gdl_initial(four) FROM game UNION ALL
    SELECT step + 1, gdl_next(four, state, iif(step % 2, '["noop", "(drop 7)"]', '["(drop 1)", "noop"]'))
    FROM play, game WHERE step < 6)
SELECT * FROM play WHERE step >= 5;
SELECT gdl_best_move(four, state, iif(step % 2, 'yellow', 'red'), '{"playouts": 20000}') FROM game, position;
--> (drop 1)
--> (drop 1)
SELECT gdl_best_move(four, gdl_initial(four), 'red', '{"seconds": 0.01}') GLOB '(drop [1-7])' FROM game;
--> 1
SELECT gdl_best_move(ttt, gdl_initial(ttt), 'circle') FROM game;
--! circle is not a role; the roles are cross, nought
SELECT gdl_best_move(gamble, '["(paid 0)"]', 'player') FROM game;
--! the state is terminal
SELECT gdl_best_move(ttt, gdl_initial(ttt), 'cross', '{"seconds": 0}') FROM game;
--! option seconds must be above 0

-- With many moves, leaves of several depths share a batch. 7 is best against random play, but it
-- has a refutation; 21 is safe.
CREATE TABLE trap AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)
SELECT group_concat(printf('(n %d)', i), ' ') || '(role p) (role q) (init (step 0))
    (turn 0 p 1) (turn 1 q 2) (turn 2 p 3) (turn 3 q 4) (<= terminal (true (step 4)))
    (<= (moving ?r) (true (step ?s)) (turn ?s ?r ?t)) (<= (legal p ?n) (moving p) (n ?n))
    (reply 11) (reply 12) (reply 13) (reply 14) (<= (legal q ?n) (moving q) (reply ?n))
    (<= (legal ?r noop) (role ?r) (not (moving ?r))) (<= (next (step ?t)) (true (step ?s)) (turn ?s ?r ?t))
    (<= (next (said ?s ?n)) (true (step ?s)) (turn ?s ?r ?t) (does ?r ?n))
    (<= (next (said ?s ?n)) (true (said ?s ?n))) (rest 90 10) (rest 40 60) (rest 0 100)
    (<= (worth 90) (true (said 0 7)) (not (true (said 1 13)))) (<= (worth 40) (true (said 0 21)))
    (<= (worth 0) (not (worth 90)) (not (worth 40)))
    (<= (goal p ?g) (worth ?g)) (<= (goal q ?h) (worth ?g) (rest ?g ?h))' AS gdl FROM n;
SELECT gdl_best_move(gdl, gdl_initial(gdl), 'p', json_object('playouts', value))
FROM trap, json_each('[50000, 400000]');
--> 21
--> 21

-- max_work bounds what steps alone do not.
SELECT * FROM game, gdl_playouts(endless, 1, 0, '{"max_work": 1000, "engine": "circuit"}');
--! a game passed the limit of 1000 units of work
SELECT * FROM game, gdl_playouts(endless, 1, 0, '{"max_work": 1000, "engine": "evaluator"}');
--! a game passed the limit of 1000 units of work
SELECT * FROM game, gdl_perft(four, 9, '{"max_work": 100000, "engine": "evaluator"}');
--! would pass the limit of 100000 units of work; ask for a max_depth of at most
SELECT depth, paths, states FROM game, gdl_perft(four, 2, '{"max_work": 3000, "engine": "evaluator"}');
--> 1|7|7
--> 2|49|NULL
SELECT verdict, detail LIKE '%had not ended after%' FROM game,
    gdl_wellformed(four, '{"max_work": 1000, "transitions": 1, "engine": "evaluator"}') LIMIT 1;
--> sampled|1

-- Where one of 50,000 facts holds at a time, a trial game chooses the engine.
CREATE TABLE sparse AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 15)
SELECT group_concat(printf('(up %d %d)', i, i % 15 + 1), ' ') || '(role p) (init (at 1 1 1 1)) (legal p a)
    (legal p b) (legal p c) (legal p d) (<= terminal (true (at 3 ?b ?c ?d))) (goal p 100)
    (<= (next (at ?e ?b ?c ?d)) (does p a) (true (at ?a ?b ?c ?d)) (up ?a ?e))
    (<= (next (at ?a ?c ?b ?d)) (does p b) (true (at ?a ?b ?c ?d)))
    (<= (next (at ?b ?c ?d ?a)) (does p c) (true (at ?a ?b ?c ?d)))
    (<= (next (at ?d ?b ?c ?a)) (does p d) (true (at ?a ?b ?c ?d)))' AS gdl FROM n;
SELECT options ->> 'engine' FROM sparse, engine
WHERE (SELECT sum(steps * playouts) FROM gdl_playouts(gdl, 100))
    = (SELECT sum(steps * playouts) FROM gdl_playouts(gdl, 100, 0, options));
--> evaluator
