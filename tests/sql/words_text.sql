SELECT text_normalize('  La CITTA'' d’ Oro '), text_normalize(NULL);
--> la città d'oro|NULL
SELECT * FROM text_words('pane');
--! run SELECT ludolex_init()
SELECT ludolex_init();

CREATE TEMP VIEW none AS SELECT * FROM text_words(NULL) UNION ALL SELECT * FROM text_words(' ');
SELECT * FROM none;
--> (none)

-- Without a lexicon, function words are known and the rest is guessed.
SELECT group_concat(form || '/' || tag, ' ') FROM text_words('La pala d’oro della chiesa è famosa.');
--> la/DET pala/N d'/PREP oro/N della/PREP DET chiesa/N è/AUX famosa/A ./PUNCT
SELECT form, lemma, tag FROM text_words('Non ha mai gettato la spugna per darlo a Maria')
WHERE tag IN ('V', 'AUX', 'N');
--> ha|avere|AUX
--> gettato|gettare|V
--> spugna|spugna|N
--> darlo|dare|V
--> maria|maria|N

SELECT group_concat(lemma || '/' || tag, ' ')
FROM text_words('Dammelo, dillo, digli, vattene dalla valle dei fatti') WHERE tag <> 'PUNCT';
--> dare/V dire/V dire/V andare/V da il/PREP DET valle/N di il/PREP DET fatto/N

-- Spans count characters of the text as it was given.
WITH given (text) AS (VALUES ('Più  CITTA'', un po'' d’''oro'' a 3,50…'))
SELECT form, substr(text, span_start, span_length) FROM given, text_words(text);
--> più|Più
--> città|CITTA'
--> ,|,
--> un|un
--> po'|po'
--> d'|d’
--> '|'
--> oro|oro
--> '|'
--> a|a
--> 3,50|3,50
--> …|…

SELECT group_concat(form, ' ') FROM text_words(
  'Il dott. Rossi va a S. Marino. «Davvero?» chiese lei. Sì! Un titolo' || char(10, 10) || 'senza punto')
GROUP BY sentence;
--> il dott . rossi va a s . marino .
--> « davvero ? » chiese lei .
--> sì !
--> un titolo
--> senza punto

-- Speech in single quotes may hold several sentences, and its end is no accent.
SELECT group_concat(form, ' ') FROM text_words(
  '‘Vado. Torno a Roma’ disse. Con ’sta pioggia. Che novita’! ‘Mai chiusa' || char(10, 10) || 'la verita’');
--> ' vado . torno a roma ' disse . con ' sta pioggia . che novità ! ' mai chiusa la verità

-- A run without an end is cut.
SELECT max(sentence), max(position) FROM text_words(replace(hex(zeroblob(2500)), '00', 'eco '));
--> 2|2000

-- In English an apostrophe joins its word.
SELECT sentence, form, lemma, tag FROM text_words('Don''t move. Stop', 'en');
--> 1|don't|do|AUX
--> 1|move|move|V
--> 1|.|.|PUNCT
--> 2|stop|stop|V
SELECT * FROM text_words('Brot', 'de');
--! language must be it or en, not de
SELECT * FROM text_words(CAST(x'63e0' AS TEXT));
--! not valid UTF-8

-- The lexicon gives the readings, and the context chooses.
SELECT lexicon_load(scratch_file('lexicon.tsv', replace(
'Porta porta NOUN-F:s
porta portare VER:ind+pres+3+s
vecchia vecchio ADJ:pos+f+s
prendi prendere VER:impr+pres+2+s
porre porre VER:inf+pres
corso corso NOUN-M:s
corso correre VER:part+past+s+m
Roma Roma NPR
', ' ', char(9))));
--> 8
SELECT * FROM word_lexicon WHERE form IN ('porta', 'roma');
--> porta|porta|N|
--> porta|portare|V|
--> roma|roma|N|NAME
SELECT group_concat(lemma || '/' || tag, ' ') FROM text_words('Chi porta la porta ha corso il corso');
--> chi/PRON portare/V il/DET porta/N avere/AUX correre/V il/DET corso/N
SELECT group_concat(lemma || '/' || tag, ' ') FROM text_words('prendilo senza porglielo');
--> prendere/V senza/PREP porre/V

-- Frequencies choose between lemmas, and loading them twice changes nothing.
INSERT INTO word_lexicon VALUES ('citato', 'cotare', 'V', 'PARTICIPLE'), ('citato', 'citare', 'V', '');
SELECT lexicon_load(scratch_file('counts.txt', 'cotare 900' || char(10) || 'citare 30' || char(10)))
FROM json_each('[1, 2]');
--> 2
--> 2
SELECT * FROM word_frequencies;
--> citare|30
--> cotare|900
SELECT lemma FROM text_words('ha citato') WHERE tag = 'V';
--> cotare

-- An unknown tag set is refused until it is mapped.
SELECT lexicon_load(scratch_file('own.tsv', 'gatti' || char(9) || 'gatto' || char(9) || 'sost'));
--! own.tsv: no word is tagged as a noun, adjective or verb, and tags such as 'sost' are unknown
SELECT count(*) FROM word_lexicon WHERE form = 'gatti';
--> 0
SELECT lexicon_load(scratch_path('own.tsv'), '{"tags": {"sost": "NOME"}}');
--! tags maps sost to NOME
SELECT lexicon_load(scratch_path('own.tsv'), '{"tags": {"sost": "N"}}');
SELECT lemma FROM text_words('gatti');
--> gatto

-- The tagger's knowledge is rows.
INSERT INTO tagger_words VALUES ('it', 'cum', 'PREP', 'con', 0);
SELECT lemma, tag FROM text_words('cum');
--> con|PREP
INSERT INTO tagger_contexts VALUES ('it', 'N', 'VERBO', 1);
SELECT * FROM text_words('cum');
--! there is no word class VERBO in tagger_classes

SELECT class FROM tag_map UNION SELECT class FROM tagger_words EXCEPT SELECT class FROM tagger_classes;
--> (none)
