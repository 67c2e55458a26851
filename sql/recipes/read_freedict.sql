-- FreeDict's dictionaries from and into Italian, most of them made by WikDict from Wiktionary.
-- An entry is a heading, then translations, each of which may be followed by definitions in the
-- heading's language:
--
--   bastare //ba'stare// <v>
--   1. yeter
--   dire a qualcuno di smettere
CREATE TEMP TABLE freedict_lines AS
SELECT file GLOB '*/freedict-ita-???.dict*' AS from_italian, file, line,
       line GLOB '?* /*/' OR line GLOB '?* /*/ <*>' AS is_heading
FROM read_lines('build/italian/debian/usr/share/dictd/*.dict.dz');

-- The lines under each heading. A blank line ends an entry, and the dictionary's own notes follow.
CREATE TEMP TABLE freedict_entries AS
WITH RECURSIVE entry (id, from_italian, file, headword, kind, depth, line) AS (
  SELECT rowid, from_italian, file, substr(line, 1, instr(line, ' /') - 1),
         iif(line GLOB '*>', substr(line, instr(line, '/ <') + 2), ''), 0, ''
  FROM freedict_lines WHERE is_heading
  UNION ALL
  SELECT id + 1, entry.from_italian, entry.file, headword, kind, depth + 1, trim(next.line)
  FROM entry JOIN freedict_lines AS next ON next.rowid = id + 1
  WHERE NOT next.is_heading AND next.line <> '' AND next.file = entry.file
)
SELECT from_italian, headword, kind, depth, line,
       -- The Swedish dictionary numbers its definitions as well.
       depth = 1 OR (file NOT GLOB '*-swe-ita.*'
                     AND (line GLOB '[1-9]. *' OR line GLOB '[1-9][0-9]. *')) AS is_translation
FROM entry WHERE depth > 0;

-- Every Italian word and phrase: the headings on one side, the translations on the other.
CREATE TEMP TABLE freedict_terms AS
WITH translations (kind, list) AS (
  -- What follows the last [note], without the numbers of senses.
  SELECT kind, trim(substr(line, length(rtrim(line, replace(line, ']', ''))) + 1), '0123456789. ')
  FROM freedict_entries WHERE is_translation AND NOT from_italian
)
SELECT headword AS term, kind, 1 AS is_heading
FROM freedict_entries WHERE from_italian AND depth = 1
UNION ALL
SELECT trim(value), kind, 0
FROM translations, json_each('[' || replace(json_quote(list), ',', '","') || ']');
