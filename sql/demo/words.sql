-- The word game. Needs the extension, and build/italian.db open or attached.

.print
.print "mwe_rules(): expressions mined from Italian sayings and jokes, the best two of five patterns"
SELECT pattern, phrase, count, round(confidence, 2) AS confidence, CAST(lift AS INTEGER) AS lift,
       CAST(score AS INTEGER) AS score
FROM (SELECT *, row_number() OVER (PARTITION BY pattern ORDER BY score DESC, phrase) AS place
      FROM mwe_rules('fortunes'))
WHERE place <= 2 AND pattern IN ('A -> N', 'CONJ N -> N', 'PREP N -> N', 'DET N -> V', 'N -> V')
ORDER BY pattern, place;

.print
.print "ghigliottina_rank(): which word goes with miele, piena, mezza, eclissi and park?"
SELECT rank, word, round(confidence, 3) AS confidence, linked AS clues_linked
FROM ghigliottina_rank('miele, piena, mezza, eclissi, park', 3);

.print
.print "ghigliottina_explain(): the phrases behind the first answer"
WITH game (clues) AS (VALUES ('miele, piena, mezza, eclissi, park'))
SELECT why.clue, best.word, why.phrase, why.source, round(max(why.score)) AS score
FROM game, ghigliottina_rank(clues, 1) AS best, ghigliottina_explain(clues, best.word) AS why
GROUP BY why.clue
ORDER BY instr(clues, why.clue);
