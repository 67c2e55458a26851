-- Italian Wikipedia's titles, from a file for each other language: its title, a tab, and ours.
-- The more languages have an article, the better known its subject is.
CREATE TEMP VIEW wikipedia_titles AS
WITH titles AS (
  SELECT substr(line, instr(line, char(9)) + 1) AS title, count(*) AS weight
  FROM read_lines('build/italian/sources/wikipedia-titles') GROUP BY 1
)
-- Without a qualifier such as `(film 1954)`, and without `Categoria:` pages and their like.
SELECT substr(title, 1, instr(title || ' (', ' (') - 1) AS text, weight
FROM titles WHERE text GLOB '?*[- '']?*' AND title NOT GLOB '*[^ ]:[^ ]*';

SELECT format('      %,d titles from Wikipedia', source_query('wikipedia-titles', 'titles',
  'SELECT text, weight FROM wikipedia_titles'));

SELECT format('      %,d film titles',
              source_load('films', 'titles', 'build/italian/sources/films'));
