-- The patterns and meanings of grammar rules. Few rules stay, since each input reloads them.
SELECT pattern AS seed FROM grammar_rules WHERE rowid % 100 = 0
UNION SELECT meaning FROM grammar_rules WHERE rowid % 40 = 0;
SELECT '[a] NUM1 (by | x)+ =four/five*' AS seed UNION SELECT '(Grid Columns=$NUM Rows~3)';
DELETE FROM grammar_rules WHERE symbol <> 'NUM' OR pattern GLOB '*[A-Z]*';
INSERT INTO grammar_rules (symbol, pattern) VALUES ('SENTENCE', 'NUM by NUM2'), ('FUZZED', 'a');

UPDATE grammar_rules SET pattern = :text WHERE symbol = 'FUZZED';
SELECT * FROM semantic_parse('a three by four', 'FUZZED');
UPDATE grammar_rules SET pattern = 'a' WHERE symbol = 'FUZZED';
UPDATE grammar_rules SET meaning = :text WHERE symbol = 'SENTENCE';
SELECT rulebook_json('Three by four.');
