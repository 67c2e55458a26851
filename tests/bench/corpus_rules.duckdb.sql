-- DuckDB's side of corpus_bench: the rules of mwe_rules() for the built-in patterns. It gets the
-- corpus in memory with its words already numbered, and loading is not timed. It prints each
-- statement's time, then its number of rules and the number that differ from ours.
SET threads = 2;
CREATE TYPE tag AS ENUM ('X', 'PUNCT', 'N', 'A', 'V', 'PREP', 'DET', 'CONJ', 'PREP DET', 'AUX',
                         'ADV', 'PRON', 'NUM', 'SCONJ');
-- In text order. A verb's word is its lemma. Each sentence ends with a PUNCT.
CREATE TABLE words AS FROM read_csv('/dev/stdin', auto_detect = false, delim = ',',
                                    columns = {tag: 'tag', word: 'INTEGER'});
CREATE TABLE spellings AS FROM read_csv('spellings.tsv', auto_detect = false, delim = '\t',
                                        quote = '', columns = {word: 'INTEGER', text: 'VARCHAR'});
CREATE MACRO joined(a, b) AS CASE WHEN a IS NULL THEN b WHEN a LIKE '%''' THEN a || b
                                  ELSE a || ' ' || b END;
CREATE MACRO x_log_x(x) AS if(x > 0, x * ln(x::DOUBLE), 0);
CREATE MACRO g2(a, b, c, d) AS greatest(0, 2 * (
  x_log_x(a) + x_log_x(b) + x_log_x(c) + x_log_x(d) + x_log_x(a + b + c + d)
  - x_log_x(a + b) - x_log_x(c + d) - x_log_x(a + c) - x_log_x(b + d)));

.timer on

-- Every pattern has a noun. An empty OVER () streams, and needs no sort.
CREATE TABLE nouns AS FROM (
  SELECT tag, word AS w0,
         lag(tag, 1) OVER () AS t1, lag(word, 1) OVER () AS w1,
         lag(tag, 2) OVER () AS t2, lag(word, 2) OVER () AS w2,
         lag(tag, 3) OVER () AS t3, lag(word, 3) OVER () AS w3,
         lead(tag) OVER () AS t_next, lead(word) OVER () AS w_next
  FROM words) WHERE tag = 'N';

CREATE TABLE singles AS SELECT tag, word, count(*) AS n FROM words WHERE tag <> 'PUNCT' GROUP BY ALL;

CREATE VIEW groups AS
SELECT t1::VARCHAR || ' N' AS side, 0 AS a2, w1 AS a1, w0 AS a0, t1, t2 AS before, w2 AS c
FROM nouns WHERE t1 IN ('PREP', 'DET', 'CONJ', 'PREP DET')
UNION ALL
SELECT 'PREP DET N', w2, w1, w0, t1, t3, w3 FROM nouns WHERE t1 = 'DET' AND t2 = 'PREP';

CREATE TABLE pairs AS
WITH beside AS (
  SELECT 'N'::tag AS a_tag, w0 AS a0, t1 AS c_tag, w1 AS c, 0 AS first
  FROM nouns WHERE t1 IN ('N', 'A', 'PREP', 'V')
  UNION ALL
  SELECT 'N'::tag, w0, t_next, w_next, 1 FROM nouns
  WHERE t_next IN ('N', 'A') AND (t1 IS DISTINCT FROM t_next OR w1 <> w_next)
  UNION ALL
  SELECT 'A'::tag, w_next, 'N'::tag, w0, 0 FROM nouns WHERE t_next = 'A'
  UNION ALL
  SELECT 'A'::tag, w1, 'N'::tag, w0, 1 FROM nouns
  WHERE t1 = 'A' AND (t2 IS DISTINCT FROM 'N' OR w2 <> w0)
), short AS (
  SELECT a_tag, a0, c_tag, c, count(*) AS count, sum(first) AS first
  FROM beside GROUP BY ALL HAVING count(*) >= 2
), long AS (
  SELECT side, a2, a1, a0, before AS c_tag, c, count(*) AS count FROM groups
  WHERE (before = 'N' AND side <> 'DET N') OR (before = 'V' AND side <> 'CONJ N')
  GROUP BY ALL HAVING count(*) >= 2
), sides AS (
  SELECT side, a2, a1, a0, count(*) AS n FROM groups GROUP BY ALL
)
SELECT a_tag::VARCHAR AS side, 0 AS a2, 0 AS a1, a0, c_tag, c, count, first, n AS antecedent_count
FROM short JOIN singles ON tag = a_tag AND word = a0
UNION ALL
SELECT side, a2, a1, a0, c_tag, c, count, 0, n FROM long JOIN sides USING (side, a2, a1, a0);

CREATE TABLE rules AS
WITH figures AS (
  SELECT pairs.*, n AS consequent_count, total,
         count / antecedent_count AS confidence,
         count * total / (antecedent_count * consequent_count) AS lift,
         100 * count * count / antecedent_count AS score
  FROM pairs JOIN singles ON tag = c_tag AND word = c, (SELECT sum(n)::BIGINT AS total FROM singles)
), spelled AS (
  SELECT figures.*, joined(joined(s2.text, s1.text), s0.text) AS antecedent, sc.text AS consequent,
         greatest(consequent_count - count, 0) AS consequent_only
  FROM figures JOIN spellings AS s0 ON s0.word = a0 JOIN spellings AS s1 ON s1.word = a1
  JOIN spellings AS s2 ON s2.word = a2 JOIN spellings AS sc ON sc.word = c
  WHERE confidence > 0.001 AND lift > 1 AND score > 2
)
SELECT side || ' -> ' || c_tag AS pattern, antecedent, consequent,
       if(2 * first > count, joined(antecedent, consequent), joined(consequent, antecedent)) AS phrase,
       count, antecedent_count, consequent_count, total, confidence, lift, score, log2(lift) AS pmi,
       g2(count, antecedent_count - count, consequent_only,
          greatest(total - antecedent_count - consequent_only, 0)) AS log_likelihood
FROM spelled ORDER BY score DESC, pattern, antecedent, consequent;

.timer off

-- Row by row, so that the order is checked too.
CREATE TABLE ours AS FROM rules LIMIT 0;
COPY ours FROM 'rules.tsv' (DELIMITER '\t', QUOTE '', HEADER false);
SELECT (SELECT count(*) FROM rules), count(*) FROM rules AS r POSITIONAL JOIN ours AS o
WHERE (r.pattern, r.antecedent, r.consequent, r.phrase, r.count, r.antecedent_count,
       r.consequent_count, r.total) IS DISTINCT FROM
      (o.pattern, o.antecedent, o.consequent, o.phrase, o.count, o.antecedent_count,
       o.consequent_count, o.total)
   OR abs(r.confidence / o.confidence - 1) + abs(r.lift / o.lift - 1) + abs(r.score / o.score - 1)
      + abs(r.pmi - o.pmi) > 1e-9
   OR abs(r.log_likelihood - o.log_likelihood) > 1e-3;
