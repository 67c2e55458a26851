CREATE TABLE game AS SELECT
    CAST(file_content('tests/gdl/games/tic_tac_toe.kif') AS TEXT) AS ttt,
    CAST(file_content('tests/gdl/games/gamble.kif') AS TEXT) AS gamble;

SELECT gdl_roles(ttt), gdl_initial(ttt), gdl_terminal(ttt, gdl_initial(ttt)) FROM game;
--> ["cross","nought"]|["(turn cross)"]|0
SELECT gdl_roles(NULL), (SELECT count(*) FROM gdl_legal(NULL, '[]'));
--> NULL|0

-- Terms go in with any spelling, and come out canonical and sorted.
SELECT gdl_next(ttt, '["(TURN  Nought)", "(owns cross 5)"]', '["(noop)", "( take 1 )"]') FROM game;
--> ["(owns cross 5)","(owns nought 1)","(turn cross)"]
SELECT gdl_initial('(role r) (init (f b)) (init (f a b)) (init (f a)) (init (f a!)) (init f) (init (f (g a))) (init !)');
--> ["!","(f (g a))","(f a b)","(f a!)","(f a)","(f b)","f"]
SELECT role, move FROM game, gdl_legal(gamble, '["choosing"]');
--> player|(bet fair)
--> player|(bet risky)
--> player|settle
--> random|noop
SELECT role, goal, typeof(goal) FROM game,
    gdl_goals(ttt, '["(owns cross 1)", "(owns cross 5)", "(owns cross 9)"]');
--> cross|100|integer
--> nought|0|integer
SELECT role, percept FROM game, gdl_sees(gamble, '["(staked fair)"]', '["noop", "(roll 5)"]');
--> player|(does player noop)
--> player|high

SELECT gdl_next(ttt, gdl_initial(ttt), '["noop", "(take 1)"]') FROM game;
--! noop is not a legal move for cross in this state
SELECT gdl_next(ttt, gdl_initial(ttt), '["(take 1)"]') FROM game;
--! needs one for each role, in this order: cross, nought
SELECT gdl_next(gamble, '["(paid 40)"]', '["noop", "noop"]') FROM game;
--! the state is terminal
SELECT gdl_terminal(ttt, '(turn cross)') FROM game;
--! state must be a JSON array of terms
SELECT gdl_terminal(ttt, gdl_initial(gamble)) FROM game;
--! the state is not this game's, which never has the fact "choosing"
SELECT gdl_terminal(ttt, '["(owns 1 cross)"]') FROM game;
--! the state is not this game's
SELECT gdl_terminal(ttt, '["(turn ?who)"]') FROM game;
--! the state is not this game's

-- Tests before the literal that binds them, cyclic recursion, and a negative cycle by name alone.
SELECT group_concat(move, ' ') FROM gdl_legal('(role r) (e 1 2) (e 2 3) (e 3 1) (e 4 4)
    (<= (path ?a ?b) (e ?a ?b)) (<= (path ?a ?c) (path ?a ?b) (path ?b ?c) (e ?b ?d))
    (<= (legal r (to ?x)) (distinct ?x 2) (not (e ?x ?x)) (path 1 ?x))
    (<= (legal r (same ?x)) (not (distinct (f ?x) (f ?y))) (e ?x ?y))
    (<= (legal r never) (or)) (<= (legal r pass) (not (legal r (to 2))))', '[]');
--> (same 4) (to 1) (to 3) pass

-- A relation of 10^12 facts is derived only where it is asked about.
SELECT count(*), min(move) FROM gdl_legal('(role r) (d 0) (d 1) (d 2) (d 3) (d 4) (d 5) (d 6) (d 7) (d 8) (d 9)
    (<= (six ?a ?b ?c ?d ?e (last ?f)) (d ?a) (d ?b) (d ?c) (d ?d) (d ?e) (d ?f))
    (<= (twelve ?a ?b ?c ?d ?e ?f ?g ?h ?i ?j ?k (last ?l)) (d ?a) (d ?b) (d ?c) (d ?d) (d ?e) (d ?f)
        (d ?g) (d ?h) (d ?i) (d ?j) (d ?k) (d ?l) (distinct ?a ?l))
    (<= (legal r ?x) (twelve 0 1 2 3 4 5 6 7 8 9 0 ?x))
    (<= (legal r none) (not (twelve 0 1 2 3 4 5 6 7 8 9 0 other)))', '[]');
--> 10|(last 1)

-- So is a recursive one of 10^8, by the arguments that its recursion passes on.
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100)
SELECT count(*), min(move + 0) FROM gdl_legal((SELECT group_concat(printf('(s %d %d)', i, i + 1), ' ') FROM n) ||
    '(role r) (init (wall 40)) (init (wall 50))
     (<= (ray ?a ?b ?u ?v) (s ?a ?b) (s ?u ?x) (s ?v ?y))
     (<= (ray ?a ?c ?u ?v) (s ?a ?b) (ray ?b ?c ?u ?v) (or (not (true (wall ?b))) (not (distinct ?b ?u))))
     (<= (legal r ?a) (ray ?a 60 50 1))', '["(wall 40)", "(wall 50)"]');
--> 20|40

-- More games than the cache holds, each asked while the others' rows are being read.
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20)
SELECT sum(a.move = b.move) FROM n AS x, gdl_legal(printf('(role r) (legal r %d)', x.i), '[]') AS a,
    n AS y, gdl_legal(printf('(role r) (legal r %d)', y.i), '[]') AS b;
--> 20
