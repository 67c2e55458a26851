-- Word classes, and other people's names for them.

INSERT INTO tagger_classes (class, tag, weight, content, transparent, takes_clitics) VALUES
  ('N',          'N',        0,    1, 0, 0),
  ('NAME',       'N',        0,    1, 0, 0),
  ('A',          'A',        0,    1, 0, 0),
  ('A_BEFORE',   'A',        0,    1, 0, 0),  -- an adjective that is usual before its noun
  ('V',          'V',        -1,   1, 0, 0),
  ('INFINITIVE', 'V',        0,    1, 0, 1),
  ('GERUND',     'V',        0,    1, 0, 1),
  ('IMPERATIVE', 'V',        -4,   1, 0, 1),
  ('PARTICIPLE', 'V',        -0.5, 1, 0, 0),
  ('AUX',        'AUX',      0,    0, 0, 0),  -- essere, and venire in a passive
  ('AUX_INF',    'AUX',      0,    0, 0, 1),
  ('AUX_PAST',   'AUX',      0,    0, 0, 0),  -- stato
  ('HAVE',       'AUX',      0,    0, 0, 0),
  ('MODAL',      'AUX',      0,    0, 0, 0),
  ('PREP',       'PREP',     0,    0, 0, 0),
  ('PREP DET',   'PREP DET', 0,    0, 0, 0),
  ('DET',        'DET',      0,    0, 0, 0),
  ('ARTICLE',    'DET',      0,    0, 0, 0),
  ('POSSESSIVE', 'DET',      0,    0, 0, 0),
  ('ALL',        'DET',      0,    0, 0, 0),  -- stands before an article
  ('CONJ',       'CONJ',     0,    0, 0, 0),
  ('SCONJ',      'SCONJ',    0,    0, 0, 0),
  ('PRON',       'PRON',     0,    0, 0, 0),
  ('CLITIC',     'PRON',     0,    0, 0, 0),
  ('RELATIVE',   'PRON',     0,    0, 0, 0),
  ('ADV',        'ADV',      0,    1, 1, 0),
  ('DEGREE',     'ADV',      0,    0, 0, 0),
  ('NEGATION',   'ADV',      0,    0, 0, 0),
  ('NUM',        'NUM',      0,    1, 0, 0),
  ('PUNCT',      'PUNCT',    0,    0, 0, 0),
  ('QUOTE',      'PUNCT',    0,    0, 1, 0),
  ('X',          'X',        0,    0, 0, 0);

-- Universal Dependencies. The tags that are spelled like ours need no row.
INSERT INTO tag_map VALUES
  ('NOUN', 'N'), ('PROPN', 'NAME'), ('ADJ', 'A'), ('VERB', 'V'), ('ADP', 'PREP'),
  ('CCONJ', 'CONJ'), ('INTJ', 'X'), ('PART', 'X'), ('SYM', 'X');

-- Tanl, as in PAISÀ. Its N is a numeral, so that one is known by its coarse and fine tag together.
INSERT INTO tag_map VALUES
  ('S', 'N'), ('SW', 'N'), ('SA', 'N'), ('SP', 'NAME'), ('AP', 'POSSESSIVE'), ('VA', 'AUX'),
  ('VM', 'MODAL'), ('E', 'PREP'), ('EA', 'PREP DET'), ('R', 'ARTICLE'), ('R[DI]', 'ARTICLE'),
  ('D', 'DET'), ('D[DEIQR]', 'DET'), ('T', 'ALL'), ('CC', 'CONJ'), ('CS', 'SCONJ'), ('F', 'PUNCT'),
  ('F[BCFS]', 'PUNCT'), ('B', 'ADV'), ('BN', 'NEGATION'), ('P', 'PRON'), ('P[CDEIPQR]', 'PRON'),
  ('N/N', 'NUM'), ('NO', 'A'), ('I', 'X');

-- Morph-it!, and the TreeTagger tags of itWaC.
INSERT INTO tag_map VALUES
  ('NOUN[-:]*', 'N'), ('NOM', 'N'), ('NPR', 'NAME'), ('ADJ:*', 'A'), ('VER*', 'V'),
  ('VER:inf*', 'INFINITIVE'), ('VER:ger*', 'GERUND'), ('VER:impr*', 'IMPERATIVE'),
  ('VER:part+past*', 'PARTICIPLE'), ('VER:pp[ae]*', 'PARTICIPLE'), ('VER2*', 'MODAL'),
  ('AUX:*', 'AUX'), ('MOD:*', 'MODAL'), ('CAU:*', 'V'), ('ASP:*', 'V'), ('PRE', 'PREP'),
  ('PRE:det', 'PREP DET'), ('ARTPRE*', 'PREP DET'), ('ART*', 'ARTICLE'), ('DET[-:]*', 'DET'),
  ('DET-NUM-CARD', 'NUM'), ('CON', 'CONJ'), ('PRO[-:]*', 'PRON'), ('CLI', 'CLITIC'),
  ('ADV:*', 'ADV'), ('NEG', 'NEGATION'), ('PON', 'PUNCT'), ('PUN', 'PUNCT'), ('SENT', 'PUNCT');

-- Apertium.
INSERT INTO tag_map VALUES
  ('<n>*', 'N'), ('<np>*', 'NAME'), ('<adj>*', 'A'), ('<adv>*', 'ADV'), ('<num>*', 'NUM'),
  ('<pr>*', 'PREP'), ('<vblex>*', 'V'), ('<vblex><inf>*', 'INFINITIVE'),
  ('<vblex><ger>*', 'GERUND'), ('<vblex><imp>*', 'IMPERATIVE'), ('<vblex><pp>*', 'PARTICIPLE');
