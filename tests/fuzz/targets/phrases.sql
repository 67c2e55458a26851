-- The templates of mechanic_phrases, written and read back.
SELECT template AS seed FROM mechanic_phrases WHERE mechanic IN ('Grid', 'Line', 'EndRule', 'Players');
DELETE FROM grammar_rules WHERE symbol <> 'NUM' OR pattern GLOB '*[A-Z]*';
INSERT INTO grammar_rules (symbol, pattern) VALUES ('SENTENCE', 'NUM');

UPDATE mechanic_phrases SET template = :text WHERE mechanic = 'Grid';
SELECT rulebook_json(tree_describe(3));
