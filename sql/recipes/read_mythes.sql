-- LibreOffice's Italian thesaurus. A headword's line is followed by one for each of its senses:
--
--   amministratore|1
--   (s.m. Chi amministra)|curatore|direttore
CREATE TEMP TABLE mythes_lines AS
SELECT line FROM read_lines('build/italian/debian/usr/share/mythes/th_it_IT_v2.dat');

CREATE TEMP TABLE mythes_senses AS
WITH numbered AS (
  SELECT line, max(iif(line GLOB '*|[0-9]*', rowid, NULL)) OVER (ORDER BY rowid) AS heading
  FROM mythes_lines
)
SELECT trim(substr(head.line, 1, instr(head.line, '|') - 1)) AS headword,
       trim(substr(sense.line, 1, instr(sense.line, '|') - 1), '()') AS label,
       '[' || replace(json_quote(substr(sense.line, instr(sense.line, '|') + 1)), '|', '","') || ']'
         AS synonyms
FROM numbered AS sense JOIN mythes_lines AS head ON head.rowid = sense.heading
WHERE sense.line GLOB '(*|*';
