-- Mills's extractors.
SELECT text AS seed FROM rule_trees WHERE text <> '';

SELECT rulebook_json(:text, 'filtered');
SELECT rulebook_json(:text, 'maxent');
