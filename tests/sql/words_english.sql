SELECT ludolex_init();

CREATE TEMP TABLE sentences (text);
INSERT INTO sentences VALUES
  ('Roll the dice and move your pawn.'),
  ('The move ends your turn.'),
  ('If she threw doubles, you can''t land on her squares.'),
  ('Doublets are thrown again.');
SELECT (SELECT group_concat(lemma || '/' || tag, ' ') FROM text_words(text, 'en') WHERE tag <> 'PUNCT')
FROM sentences;
--> roll/V the/DET die/N and/CONJ move/V your/DET pawn/N
--> the/DET move/N end/V your/DET turn/N
--> if/SCONJ she/PRON throw/V double/N you/PRON can/AUX land/V on/PREP her/DET square/N
--> doublet/N be/AUX throw/V again/ADV

-- No list has these words, so their endings give the lemmas.
SELECT group_concat(lemma, ' ') FROM text_words(
  'hoping hopping looping filled settled opened visited sliced glued dressed copied boxes cities glass', 'en');
--> hope hop loop fill settle open visit slice glue dress copy box city glass
