-- @begin_simulating
-- `slot` is 1 for the first game on the command line, and 2 for the second.
CREATE TEMP TABLE simulated (slot INTEGER PRIMARY KEY, game TEXT);
CREATE TEMP TABLE seats (slot INTEGER, seat INTEGER, role_index INTEGER, role TEXT, strategy TEXT);
CREATE TEMP TABLE outcomes (
  slot INTEGER,
  goals TEXT,  -- in role order; NULL if the game was cut off
  steps INTEGER,
  games INTEGER,
  fingerprint INTEGER  -- of the moves, if a search chose any
);

-- @add_seat
INSERT INTO seats
SELECT :slot, count(*) + 1, :role_index, :role, :strategy FROM seats WHERE slot = :slot;

-- @play_at_random
INSERT INTO outcomes
SELECT :slot, iif(goals ->> 0 = -1, NULL, goals), steps, playouts, NULL
FROM gdl_playouts(:watched, :count, :seed, json_object('max_steps', :most_steps));

-- @add_outcome
WITH goals AS (
  SELECT (SELECT max(goal) FROM gdl_goals(:watched, :state) WHERE role = roles.value) AS goal
  FROM json_each(gdl_roles(:gdl)) AS roles)
INSERT INTO outcomes
SELECT :slot, iif(min(goal) = -1 OR NOT gdl_terminal(:gdl, :state), NULL, json_group_array(goal)),
       :steps, 1, iif(:has_searched, :fingerprint, NULL)
FROM goals;

-- @sum_up
CREATE TEMP TABLE totals AS
SELECT slot, game, sum(games) AS games, count(DISTINCT fingerprint) AS distinct_games
FROM simulated JOIN outcomes USING (slot) GROUP BY slot;

-- A seat wins with a goal of 100, or with more than every other seat.
CREATE TEMP TABLE results AS
SELECT outcomes.rowid AS outcome, slot, seat, games, goals ->> role_index AS goal,
       coalesce(goals ->> role_index = 100 OR goals ->> role_index > (
         SELECT max(goals ->> other.role_index) FROM seats AS other
         WHERE other.slot = seats.slot AND other.seat <> seats.seat), 0) AS won
FROM outcomes JOIN seats USING (slot);

-- Wilson's 95% interval, which stays honest for few games and for rates near 0 and 1.
CREATE TEMP TABLE rates AS
WITH counts (slot, kind, seat, hits) AS (
  SELECT slot, 'win', seat, sum(games * won) FROM results GROUP BY slot, seat
  UNION ALL
  SELECT slot, 'no_winner', NULL, sum(games * drawn)
  FROM (SELECT slot, games, max(goal) NOT NULL AND NOT max(won) AS drawn FROM results GROUP BY outcome)
  GROUP BY slot
  UNION ALL
  SELECT slot, 'cut_off', NULL, sum(games * (goals IS NULL)) FROM outcomes GROUP BY slot),
intervals AS (
  SELECT slot, kind, seat, hits, 1.0 * hits / games AS rate,
         (hits + z * z / 2) / (games + z * z) AS centre,
         z * sqrt(1.0 * hits * (games - hits) / games + z * z / 4) / (games + z * z) AS reach
  FROM counts JOIN totals USING (slot), (SELECT 1.959964 AS z))
SELECT slot, kind, seat, hits, rate, reach + abs(centre - rate) AS margin,
       iif(hits, centre - reach, 0.0) AS low, iif(rate < 1, centre + reach, 1.0) AS high
FROM intervals;

CREATE TEMP TABLE lengths AS
SELECT slot, steps, sum(games) AS games,
       1.0 * sum(sum(games)) OVER (PARTITION BY slot ORDER BY steps)
           / sum(sum(games)) OVER (PARTITION BY slot) AS share_so_far
FROM outcomes WHERE goals NOT NULL GROUP BY slot, steps;

CREATE TEMP TABLE length_figures AS
WITH means AS (SELECT slot, total(1.0 * steps * games) / total(games) AS mean FROM lengths GROUP BY slot)
SELECT slot, mean, min(steps) AS least, max(steps) AS most,
       min(steps) FILTER (WHERE share_so_far >= 0.5) AS median,
       1.959964 * sqrt(total(games * (steps - mean) * (steps - mean)) / (total(games) - 1)
                       / total(games)) AS margin
FROM lengths JOIN means USING (slot) GROUP BY slot;

-- @simulation_json
WITH shares AS (
  SELECT *, json_object('games', hits, 'rate', rate, 'low', low, 'high', high) AS json FROM rates)
SELECT json_group_array(json_object(
  'game', game, 'games', games, 'distinct_games', nullif(distinct_games, 0),
  'seats', (SELECT json_group_array(json_object(
              'role', role, 'strategy', strategy, 'wins', json(json),
              'mean_goal', (SELECT total(1.0 * goal * games) / sum(games) FROM results
                            WHERE (slot, seat) = (seats.slot, seats.seat) AND goal NOT NULL)))
            FROM seats JOIN shares USING (slot, seat) WHERE slot = totals.slot),
  'no_winner', json((SELECT json FROM shares WHERE slot = totals.slot AND kind = 'no_winner')),
  'cut_off', json((SELECT json FROM shares WHERE slot = totals.slot AND kind = 'cut_off')),
  'steps', json_object(
    'mean', mean, 'margin', margin, 'median', median, 'least', least, 'most', most,
    'histogram', (SELECT json_group_array(json_object('steps', steps, 'games', games))
                  FROM lengths WHERE slot = totals.slot))))
FROM totals LEFT JOIN length_figures USING (slot);

-- @simulation_table
-- Both games share the bins: at most 16 of a round width, the last taking the longest hundredth.
WITH RECURSIVE
span AS (
  SELECT min(steps) AS least, max(steps) AS most,
         (SELECT max(usual) FROM (SELECT min(steps) AS usual FROM lengths
                                  WHERE share_so_far >= 0.99 GROUP BY slot)) AS usual
  FROM lengths),
widths (width) AS (
  SELECT round.value * scale.value
  FROM json_each('[1, 2, 5]') AS round, json_each('[1, 10, 100, 1000, 10000, 100000]') AS scale),
scale AS (
  SELECT min(width) AS width, least / min(width) AS first, usual / min(width) AS last, most
  FROM span, widths WHERE usual / width - least / width < 16),
bins (bin) AS (
  SELECT first FROM scale WHERE first NOT NULL
  UNION ALL
  SELECT bin + 1 FROM bins, scale WHERE bin < last),
bars AS (
  SELECT totals.slot, bin,
         (SELECT total(games) FROM lengths
          WHERE slot = totals.slot AND min(steps / width, last) = bin) / totals.games AS share
  FROM totals, bins, scale),
lines (part, place, label, slot, text) AS (
  SELECT 1, 1, '', slot, game FROM totals
  UNION ALL
  SELECT 1, 2, 'games', slot, format('%,d', games) FROM totals
  UNION ALL
  SELECT 2, CASE kind WHEN 'win' THEN seat WHEN 'no_winner' THEN 100 ELSE 101 END,
         CASE kind WHEN 'win' THEN format('seat %d wins', seat) WHEN 'no_winner' THEN 'no winner'
                   ELSE 'cut off' END,
         slot,
         CASE WHEN kind = 'cut_off' AND hits = 0 THEN '  none'
              WHEN abs(high + low - 2 * rate) > 0.01
                THEN format('%5.1f%% (%.1f to %.1f)', 100 * rate, 100 * low, 100 * high)
              ELSE format(iif(games < 1000000, '%5.1f%% ± %.1f', '%6.2f%% ± %.2f'), 100 * rate,
                          max(100 * margin, iif(games < 1000000, 0.1, 0.01))) END
         || iif(role IS NULL, '', format('  %s, %s', role, strategy))
  FROM rates JOIN totals USING (slot) LEFT JOIN seats USING (slot, seat)
  UNION ALL
  SELECT 3, 0, '', slot, '' FROM length_figures
  UNION ALL
  SELECT 3, 1, 'mean steps', slot,
         format('%.2f', mean) || iif(margin IS NULL, '', format(' ± %.2f', margin))
  FROM length_figures
  UNION ALL
  SELECT 3, 2, 'median, range', slot, format('%d, %d to %d', median, least, most) FROM length_figures
  UNION ALL
  SELECT 4, bin,
         format('%13s', CASE WHEN bin = last AND most / width > last THEN format('%d or more', bin * width)
                             WHEN width = 1 THEN bin
                             ELSE format('%d-%d', bin * width, bin * width + width - 1) END),
         slot,
         format('%5.1f%% ', 100 * share)
         || replace(hex(zeroblob(round(24 * share / (SELECT max(share) FROM bars)))), '00', '█')
  FROM bars, scale)
SELECT label, max(text) FILTER (WHERE slot = 1), max(text) FILTER (WHERE slot = 2)
FROM lines GROUP BY part, place ORDER BY part, place;

-- @simulation_remarks
SELECT 'Margins are for 95% confidence. A step is one decision or one throw.'
UNION ALL
SELECT 'Games cut off at the turn limit count neither as draws nor among the lengths.'
WHERE EXISTS (SELECT 1 FROM outcomes WHERE goals IS NULL)
UNION ALL
SELECT format('%s: the search repeats itself, with %s among %d. %s the opening.',
              game, iif(distinct_games = 1, 'one game', distinct_games || ' different games'), games,
              iif(:random_steps, 'More --random-steps vary', '--random-steps varies'))
FROM totals WHERE distinct_games BETWEEN 1 AND games / 2;
