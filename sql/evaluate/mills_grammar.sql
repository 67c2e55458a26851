-- Method grammar against the gold: the rules that it misses or adds, then F for each game and for
-- all. Read gold.sql and mills_scores.sql first.

DROP TABLE IF EXISTS temp.grammar_nodes;
CREATE TEMP TABLE grammar_nodes AS
SELECT game, 'added' AS fault, r.mechanic, r.span_start, r.span_length
FROM gold_games AS g, extract_rules(g.text) AS r WHERE r.origin = 'text' AND r.mechanic <> 'Unread'
UNION ALL
SELECT game, 'missed', mechanic, span_start, span_length
FROM gold_games JOIN rule_nodes USING (tree_id) WHERE origin = 'text';

SELECT game, fault, mechanic, span_start,
       replace(substr(text, span_start, min(span_length, 70)), char(10), ' ') AS words
FROM grammar_nodes AS n JOIN gold_games USING (game)
WHERE NOT EXISTS (SELECT 1 FROM grammar_nodes AS other
                  WHERE (other.game, other.mechanic) = (n.game, n.mechanic) AND other.fault <> n.fault
                    AND other.span_start < n.span_start + n.span_length
                    AND n.span_start < other.span_start + other.span_length)
ORDER BY game, span_start;

INSERT INTO mills_trees SELECT 'grammar', game, rulebook_json(text) FROM gold_games;

SELECT games, rules, attributes, "values", parent_child, rule_attribute, attribute_value, overall, ordering
FROM mills_summary WHERE run = 'grammar' AND grouping IN ('game', 'all') ORDER BY grouping DESC, games;
