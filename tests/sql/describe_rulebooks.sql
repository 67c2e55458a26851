-- Trees that come from rulebooks mix stated, assumed and absent values as no random tree does.
-- Each one that compiles must give the same GDL, comments apart, after the trip through English.
SELECT ludolex_init() > 0;
--> 1
CREATE TABLE games AS
WITH read AS MATERIALIZED (
  SELECT value ->> 'text' AS text, rulebook_json(value ->> 'text') AS tree
  FROM (VALUES ('rulebooks'), ('races'), ('tallies')),
       json_each(read_text('tests/rulebooks/' || column1 || '.json', '{"format": "text"}')))
SELECT text, tree, tree_describe(tree) AS english FROM read
WHERE text NOT NULL AND NOT EXISTS (SELECT 1 FROM tree_check(tree) WHERE severity <> 'assumed');
SELECT count(*) > 300 FROM games;
--> 1
SELECT english FROM games WHERE english GLOB '*[Tt]he rule "*';
--> (none)
CREATE TABLE versions AS
SELECT text, (SELECT group_concat(value, char(10))
              FROM json_each('[' || replace(json_quote(gdl), '\n', '","') || ']')
              WHERE value NOT LIKE ';%') AS rules
FROM (SELECT text, gdl_emit(tree) AS gdl FROM games
      UNION ALL SELECT text, gdl_emit(rulebook_json(english)) FROM games);
SELECT text FROM versions GROUP BY text HAVING count(DISTINCT rules) <> 1;
--> (none)
