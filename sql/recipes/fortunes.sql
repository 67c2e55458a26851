-- The sayings and jokes of fortunes-it as a corpus, a document each. A line of `%` parts them, and
-- one that starts with `--` names the author. Beside each text lie its index and a link to it.
CREATE TEMP VIEW fortunes AS
WITH lines AS (
  SELECT file, line, sum(line = '%') OVER (PARTITION BY file ORDER BY number) AS fortune,
         count(*) OVER (PARTITION BY line) AS repeats, number
  FROM read_lines('build/italian/debian/usr/share/games/fortunes/it/*.u8')
)
-- Only blank lines repeat often by right; the rest are the heading of a series, and the `%`.
SELECT group_concat(line, char(10)) AS text
FROM (SELECT * FROM lines ORDER BY file, number)
WHERE (repeats <= 3 OR line = '') AND ltrim(line, char(9, 32)) NOT GLOB '--*'
GROUP BY file, fortune;

SELECT format('      %,d tokens from fortunes-it', source_query('fortunes', 'corpus',
  'SELECT text FROM fortunes'));
