-- The Onboard keyboard's counts of words, and of pairs that are mostly names:
-- `117 Accademia Militare`.
CREATE TEMP TABLE onboard_counts AS
SELECT text_normalize(substr(line, instr(line, ' ') + 1)) AS text,
       sum(CAST(line AS INTEGER)) AS count
FROM read_lines('build/italian/debian/usr/share/onboard/models/it_IT.lm')
WHERE line GLOB '[0-9]* [^<]*'
GROUP BY 1;
