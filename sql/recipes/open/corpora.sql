-- Running text. A repeated sentence is loaded once, or its words would pass for an expression.

-- Formats that source_load() knows: novels in TEI, and a token a line.
SELECT format('      %,d tokens from %s',
              source_load(column1, 'corpus', 'build/italian/sources/' || column1), column1)
FROM (VALUES ('eltec'), ('kind'), ('wikineural'));

-- A sentence a line, after a prefix that ends with `separator` where there is one.
WITH sources (name, separator) AS (VALUES
  ('apertium-wikipedia', '. '), ('common-voice', ''), ('iconclass', '|'), ('kiparla', char(9)),
  ('tatoeba', ''))
SELECT format('      %,d tokens from %s', source_query(name, 'corpus', format(
  'SELECT DISTINCT substr(line, instr(line, %Q) + %d) FROM read_lines(%Q)',
  separator, length(separator), 'build/italian/sources/' || name)), name)
FROM sources;

-- Exam questions in JSON Lines. Each choice comes with sentences from Wikipedia.
CREATE TEMP VIEW exam_sentences AS
SELECT DISTINCT trim(sentence.value) AS text
FROM read_lines('build/italian/sources/exams'),
     json_each(line, '$.question.choices') AS choice,
     json_each('[' || replace(json_quote(replace(choice.value ->> 'para', char(10), '. ')),
                              '. ', '","') || ']') AS sentence
WHERE line <> '';

SELECT format('      %,d tokens from exams', source_query('exams', 'corpus',
  'SELECT text FROM exam_sentences'));
