-- Rulebooks: markup, sentences, the chart parser, and descriptions read back.
SELECT text AS seed FROM rule_trees WHERE text <> '';
SELECT tree_describe(tree) AS seed FROM known_games LIMIT 8;
SELECT '# Rules

<b>Set-up</b>: 2&ndash;4 players.

1. Take 1, 2 or 3 stones from a heap of 21.
2. Whoever takes the *last* one wins (see [tips](a)).

| From | To |
|---|---|
| 3 | 11 |' AS seed;

SELECT count(*) FROM tree_check(rulebook_json(:text));
