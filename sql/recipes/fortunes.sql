-- The sayings and jokes of fortunes-it as a corpus, a document each. A line of `%` parts them, and
-- one that starts with `--` names the author. Beside each text lie its index and a link to it.
CREATE TEMP VIEW fortunes AS
WITH lines AS (
  SELECT file, line, sum(line = '%') OVER (PARTITION BY file ORDER BY number) AS fortune
  FROM read_lines('build/italian/debian/usr/share/games/fortunes/it/*.u8')
)
SELECT group_concat(line, char(10)) AS text
FROM lines
WHERE line <> '%' AND ltrim(line, char(9, 32)) NOT GLOB '--*'
GROUP BY file, fortune;

SELECT format('      %,d words from fortunes-it', source_query('fortunes', 'corpus',
  'SELECT text FROM fortunes'));
