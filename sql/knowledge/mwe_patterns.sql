-- Table 1 of Cirillo, Pericolo and Tufano. Its example for `A -> N` has the noun as antecedent, so
-- that direction is mined too.
INSERT INTO mwe_patterns VALUES
  ('N -> N',          'N',          'N',    'both',     0),
  ('A -> N',          'A',          'N',    'both',     0),
  ('N -> A',          'N',          'A',    'both',     0),
  ('PREP N -> N',     'PREP N',     'N',    'backward', 0),
  ('PREP DET N -> N', 'PREP DET N', 'N',    'backward', 0),
  ('CONJ N -> N',     'CONJ N',     'N',    'backward', 0),
  ('N -> PREP',       'N',          'PREP', 'backward', 0),
  ('N -> V',          'N',          'V',    'backward', 1),
  ('DET N -> V',      'DET N',      'V',    'backward', 1),
  ('PREP N -> V',     'PREP N',     'V',    'backward', 1),
  ('PREP DET N -> V', 'PREP DET N', 'V',    'backward', 1);
