-- KIF: the parser, the validator, and both engines on whatever passes.
SELECT read_text('tests/gdl/games/' || value || '.kif') AS seed FROM json_each('["gamble", "tic_tac_toe"]');
SELECT '(role a) (init (n z)) (legal a go) (<= (next (n (s ?x))) (true (n ?x))) (goal a 0)
  (<= terminal (true (n (s ?x))) (or (distinct ?x z) (not (and p (q ?x))))) (base p) (input a go)' AS seed;

SELECT * FROM gdl_validate(:text);
SELECT * FROM gdl_legal(:text, gdl_initial(:text));
SELECT * FROM gdl_perft(:text, 2, '{"engine": "evaluator", "max_work": 20000, "threads": 1}');
SELECT * FROM gdl_playouts(:text, 2, 1, '{"engine": "circuit", "max_steps": 20, "threads": 1}');
