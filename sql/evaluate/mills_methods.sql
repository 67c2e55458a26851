-- F for the four methods, on all games and then apart for the texts that are ours and other
-- people's. Read gold.sql and mills_scores.sql first.

INSERT INTO mills_methods SELECT method FROM mills_methods;

SELECT games, method, rules, attributes, "values", parent_child, rule_attribute, attribute_value,
       overall, ordering
FROM mills_summary JOIN mills_methods ON method = run
WHERE grouping IN ('all', 'author') ORDER BY games, overall;
