-- The tables of a user's own that the examples read.
CREATE TEMP TABLE songs AS SELECT 'Luna di carta' AS title, 12 AS plays;
