-- Each text is added to a small valid game, from line 2 on.
CREATE TABLE base AS SELECT '(role p) (init a) (legal p go) (<= (next b) (does p go)) '
    || '(<= terminal (true b)) (goal p 100)' || char(10) AS gdl;
CREATE TABLE addition (text);
CREATE VIEW finding AS SELECT severity, code, line, message
FROM addition, base, gdl_validate(base.gdl || text) ORDER BY addition.rowid;

SELECT * FROM base, gdl_validate(base.gdl);
--> (none)

INSERT INTO addition VALUES ('(q'), (char(13, 10) || '))'), ('(() q)'), (char(1)), ('(<=)'),
    ('(<= q ?x)'), ('(legal p)'), ('(distinct a b)'), ('(q (not r))'), ('(true a)'),
    ('(<= (role q) (legal p go))'), ('(<= q (init a))'), ('(q ?x)'),
    ('(q 1) (<= (r ?x) (or (q ?x) (q 1)))'), ('(<= q (not r)) (<= r (not q))'),
    ('(<= moved (does p go)) (<= terminal' || char(10) || 'moved)'), ('(<= (init c) (true a))'),
    ('(n 0) (<= (n (s ?x)) (n ?x))'), ('(e 1 2) (<= (e ?a ?c) (e ?a ?b) (e ?b ?c))');
SELECT code, line, message FROM finding WHERE severity = 'error';
--> syntax|2|the ( that opens here is never closed; add the missing )
--> syntax|3|this ) closes nothing; remove it, or add its (
--> syntax|2|a list must start with a name; add one, or remove the ( )
--> syntax|2|a control character is not KIF; remove it
--> syntax|2|this rule has no head; write (<= head body...)
--> syntax|2|the variable ?x cannot stand for a sentence; put it inside one, as in (true ?x)
--> arity|2|legal has 1 argument here; give it 2
--> misplaced_keyword|2|distinct cannot be a fact, a head or part of a term; move it to a rule's body, or use another name
--> misplaced_keyword|2|not cannot be a fact, a head or part of a term; move it to a rule's body, or use another name
--> misplaced_keyword|2|true cannot be a fact or a head; use init or next
--> misplaced_keyword|2|role cannot be the head of a rule; list each role as a fact
--> misplaced_keyword|2|init cannot be in a rule's body; use true, or a relation of your own
--> unsafe|2|nothing gives ?x a value; add a positive literal that holds it to the body, or to every branch of an `or`
--> unsafe|2|nothing gives ?x a value; add a positive literal that holds it to the body, or to every branch of an `or`
--> unstratified|2|q depends on its own negation, through (not r); break the cycle
--> unstratified|2|r depends on its own negation, through (not q); break the cycle
--> dependency|3|terminal must not depend on does, as it does through moved; remove that condition
--> dependency|2|init must not depend on true, as it does through (true a); remove that condition
--> recursion|2|?x in (n ?x) breaks the recursion restriction; make it an argument of the head, or bind it with a literal outside the recursion
--> recursion|2|?b in (e ?a ?b) breaks the recursion restriction; make it an argument of the head, or bind it with a literal outside the recursion
--> recursion|2|?b in (e ?b ?c) breaks the recursion restriction; make it an argument of the head, or bind it with a literal outside the recursion

-- What real games get away with is a warning at most.
DELETE FROM addition;
INSERT INTO addition VALUES ('(<= q (not (distinct a a)))'), ('(q) (q 1)'), ('(<= q missing)'),
    ('(<= (goal p 0) (not (goal p 100)))'), ('(goal p 101)'), ('(role p)'),
    ('(<= acts (legal p (put ?x))) (<= (legal p pass) (not acts))'),
    ('(<= q (or)) (<= R (TRUE A)) ; no newline');
SELECT DISTINCT severity, code FROM finding;
--> warning|nonstandard
--> warning|arity
--> warning|undefined
--> warning|goal_value
--> warning|role
--> warning|recursion

SELECT severity, message FROM gdl_validate('');
--> error|the game has no role; add one
--> warning|the game has no legal; add one
--> warning|the game has no terminal; add one
--> warning|the game has no goal; add one
SELECT gdl_roles(gdl || '(q ?x)') FROM base;
--! gdl_roles: line 2: nothing gives ?x a value

-- Limits.
CREATE TABLE number AS
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1100) SELECT i FROM n;
DELETE FROM addition;
INSERT INTO addition VALUES
    (printf('%.17000000c', ' ')), (printf('%.1001c', 'w')),
    ((SELECT group_concat('(f ', '') FROM number)),
    ('(q ' || replace(printf('%.10000c', 'x'), 'x', 'x ') || ')'),
    ((SELECT '(<= q (r ' || group_concat('?v' || i, ' ') || '))' FROM number)),
    ((SELECT '(<= q ' || group_concat('(true a)', ' ') || ')' FROM number)),
    ((SELECT '(<= q ' || group_concat('(or r s)', ' ') || ')' FROM number WHERE i < 30)),
    ((SELECT group_concat(printf('(role r%d)', i), ' ') FROM number)),
    ((SELECT 'r1101 ' || group_concat(printf('(<= r%d r%d)', i, i + 1), ' ') FROM number));
SELECT DISTINCT code, substr(message, instr(message, 'limit of'), 22) FROM finding;
--> limit|limit of 16 MiB; short
--> limit|limit of 1000 bytes; s
--> limit|limit of 500 levels of
--> limit|limit of 10000 symbols
--> limit|limit of 256 variables
--> limit|limit of 1000 literals
--> limit|limit of 4096 alternat
--> limit|limit of 64 roles; rem
--> limit|limit of 1000 relation

-- The longest chain that is allowed runs on both engines.
SELECT paths FROM (SELECT gdl || '(<= r998 (true a)) (<= (legal p stay) r1)' ||
                   group_concat(printf('(<= r%d r%d)', i, i + 1), ' ') AS g
                   FROM base, number WHERE i < 998),
    json_each('["circuit", "evaluator"]'), gdl_perft(g, 1, json_object('engine', value));
--> 2
--> 2
