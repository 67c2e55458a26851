-- Trees in brackets and JSON, and all that is made from one.
SELECT tree AS seed FROM known_games;
SELECT tree_json(2) AS seed;

SELECT * FROM tree_check(:text);
SELECT * FROM tree_facts(:text);
SELECT tree_describe(:text), tree_dot(:text), tree_html(:text);
SELECT * FROM tree_compare(2, :text);
SELECT gdl_emit(:text);
