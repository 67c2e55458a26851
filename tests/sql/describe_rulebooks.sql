-- Trees that come from rulebooks mix stated, assumed and absent values as no random tree does.
-- Each one that compiles must give the same GDL after the trip through English.
SELECT ludolex_init() > 0;
--> 1
CREATE TABLE games AS
WITH read AS MATERIALIZED (
  SELECT value ->> 'text' AS text, rulebook_json(value ->> 'text') AS tree
  FROM (VALUES ('rulebooks'), ('races'), ('tallies')),
       json_each(read_text('tests/rulebooks/' || column1 || '.json', '{"format": "text"}')))
SELECT text, tree, tree_describe(tree) AS english FROM read
WHERE NOT EXISTS (SELECT 1 FROM tree_check(tree) WHERE severity <> 'assumed');
SELECT count(*) > 300 FROM games;
--> 1
SELECT english FROM games WHERE english GLOB '*[Tt]he rule "*';
--> (none)
SELECT text, english FROM games
WHERE CASE WHEN EXISTS (SELECT 1 FROM tree_check(rulebook_json(english)) WHERE severity <> 'assumed') THEN true
           ELSE gdl_emit(rulebook_json(english)) <> gdl_emit(tree) END;
--> (none)
