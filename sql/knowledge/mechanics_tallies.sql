-- Heaps, scores and counting. Each description is the mechanic's meaning.

INSERT INTO mechanic_schemas
  (name, class, produces, requires, extra_attributes, needs, within, home, rank, assumption, description)
VALUES
  -- Heaps
  ('Heaps', 'Area', NULL, NULL, 0, NULL, NULL, 'Areas', 30, NULL,
   'Heaps of like items that belong to nobody. Counting up to 21 together is taking from one heap of 21.'),
  ('Heap', NULL, NULL, NULL, 0, NULL, NULL, 'Heaps', 50, NULL, 'One heap, where the rules list them one by one.'),
  ('TakeFromHeap', 'Move', NULL, NULL, 0, 'Heaps', NULL, 'MoveOptions', 60, NULL,
   'Takes from one heap a number of items that meets all of Amounts, Least and Most, and that the heap holds. One of Amounts, Most and AnyAmount must be given.'),
  ('TookLast', 'Condition', NULL, NULL, 0, 'Heaps', NULL, 'EndRule', 25, NULL,
   'Every heap is empty, and the player took the last item.'),
  ('HeapsEmpty', 'Condition', NULL, NULL, 0, 'Heaps', NULL, 'EndRule', 70, NULL, 'Every heap is empty.'),

  -- Scores
  ('Scores', NULL, NULL, NULL, 0, NULL, NULL, 'InitialSetup', 40, NULL,
   'Where scores start, and their bounds. Without this node they start at 0 and have none.'),
  ('AddScore', 'Action', NULL, NULL, 0, NULL, NULL, 'ActionSequence', 65, NULL,
   'Adds Amount times Multiplier to the mover''s score.'),
  ('SetScore', 'Action', NULL, NULL, 0, NULL, NULL, 'ActionSequence', 64, NULL,
   'Makes the mover''s score this number. The turn total is left alone.'),
  ('RollAgainOrHold', 'Action', NULL, NULL, 0, NULL, 'Turn', 'ActionSequence', 80, NULL,
   'One decision. To go again is to run the turn from its first action once more, keeping the turn total. To hold is to add the turn total to the score, and go on to the next action. A turn that ends any other way loses its total, so a bust is a ConditionalAction with an EndTurn before this node.'),
  ('NumberWithin', 'Condition', NULL, 'Number', 0, 'Randomizer', 'Turn', NULL, 40, NULL,
   'The Number meets all the attributes that are given.'),
  ('DieShows', 'Condition', NULL, 'Number', 0, 'Randomizer', 'Turn', NULL, 40, NULL,
   'At least Count of the dice thrown show one of the values, whatever their total.'),

  -- Counting
  ('HasCount', 'Condition', NULL, NULL, 0, NULL, NULL, 'EndRule', 30, NULL,
   'The player''s Measure is from AtLeast to AtMost; one of the two must be given.'),
  ('HasMost', 'Condition', NULL, NULL, 0, NULL, NULL, NULL, 50, NULL,
   'The player''s Measure is higher than every other player''s, or with Order fewest, lower.'),
  ('RoundOver', 'Condition', NULL, NULL, 0, NULL, 'GameEnd', 'EndRule', 75, NULL,
   'The last player in the order of play has just finished a turn, so all have had equally many.'),
  ('Ranking', NULL, NULL, NULL, 0, NULL, NULL, 'GameEnd', 60, NULL,
   'Settles an EndRule whose Result is rank, and a game that nobody can continue: the player with the most, or the fewest, wins. A further Ranking breaks ties. Players who are still level at the top draw, and the others lose.');

INSERT INTO mechanic_attributes
  (mechanic, name, type, least, most, choices, is_key, default_value, gap, assumption, only_with, description)
VALUES
  ('Heaps', 'Sizes', 'integers', 1, 1000, NULL, 0, NULL, NULL, NULL, NULL,
   'The items in each heap at the start. A single size is that of all Count heaps. Absent: the Heap children, or one heap as long as the count, or one of Total.'),
  ('Heaps', 'Count', 'integer', 1, 20, NULL, 0, NULL, NULL, NULL, NULL, 'How many heaps; absent for one for each of Sizes.'),
  ('Heaps', 'Total', 'integer', 1, 2500, NULL, 0, NULL, NULL, NULL, NULL, 'How many items the text says there are in all; another number is an error.'),
  ('Heaps', 'Several', 'boolean', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'Whether the text speaks of heaps or of the heap; the sizes must agree.'),
  ('Heaps', 'CountFrom', 'integer', 0, 1000, NULL, 0, NULL, NULL, NULL, NULL, 'Where a shared count starts; absent for 0.'),
  ('Heaps', 'CountTo', 'integer', 0, 1000, NULL, 0, NULL, NULL, NULL, NULL, 'Where it ends, above or below; absent for 0. To reach it is to take the last item.'),
  ('Heaps', 'CountPast', 'integer', 0, 999, NULL, 0, NULL, NULL, NULL, NULL, 'In place of CountTo: the count ends on rising above this.'),
  ('Heaps', 'Aloud', 'boolean', NULL, NULL, NULL, 0, '0', NULL, NULL, NULL, 'The numbers are said one by one, so a CountFrom above 0 is yet to be said.'),
  ('Heap', 'Label', 'text', NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, 'What the rules call it.'),
  ('Heap', 'Size', 'integer', 1, 1000, NULL, 0, NULL, 'heap_sizes', NULL, NULL, NULL),
  ('TakeFromHeap', 'Player', 'player', NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, 'Absent for every player.'),
  ('TakeFromHeap', 'Amounts', 'integers', 1, 1000, NULL, 0, NULL, NULL, NULL, NULL, 'The only numbers that may be taken.'),
  ('TakeFromHeap', 'Least', 'amount', 1, 1000, NULL, 0, '1', NULL, NULL, NULL, NULL),
  ('TakeFromHeap', 'Most', 'amount', 1, 1000, NULL, 0, NULL, NULL, NULL, NULL, NULL),
  ('TakeFromHeap', 'AnyAmount', 'boolean', NULL, NULL, NULL, 0, '0', NULL, NULL, NULL, 'Up to the whole heap.'),
  ('TakeFromHeap', 'Overdraw', 'boolean', NULL, NULL, NULL, 0, '0', NULL, NULL, NULL, 'A number larger than the heap may be chosen, and takes all of it.'),
  ('TakeFromHeap', 'OneHeap', 'boolean', NULL, NULL, NULL, 0, '1', NULL, NULL, NULL, 'Always 1; present when the rules say so.'),

  ('Scores', 'Start', 'integer', 0, 2500, NULL, 0, '0', NULL, NULL, NULL, 'Every player''s first score.'),
  ('Scores', 'StopAtZero', 'boolean', NULL, NULL, NULL, 0, '0', NULL, NULL, NULL, 'A score that would fall below 0 becomes 0.'),
  ('Scores', 'Limit', 'integer', 1, 2500, NULL, 0, NULL, NULL, NULL, NULL, 'Points that would take a score past it are not added at all.'),
  ('AddScore', 'Amount', 'amount', -1000, 1000, NULL, 0, NULL, 'points', NULL, NULL, 'A negative one takes points away.'),
  ('AddScore', 'Multiplier', 'integer', -100, 100, NULL, 0, '1', NULL, NULL, NULL, '2 scores double the number thrown, and -1 subtracts it.'),
  ('AddScore', 'Per', 'choice', NULL, NULL, 'captured taken', 1, NULL, NULL, NULL, NULL,
   'Once for each piece that this step''s move captured, or each item that it took from a heap. Amount must be a number.'),
  ('AddScore', 'Pending', 'boolean', NULL, NULL, NULL, 0, '0', NULL, NULL, NULL, 'To the turn total instead, which RollAgainOrHold banks.'),
  ('AddScore', 'Opponents', 'boolean', NULL, NULL, NULL, 1, '0', NULL, NULL, NULL, 'To the score of each other player instead.'),
  ('AddScore', 'Role', 'choice', NULL, NULL, 'usual otherwise instead besides unsaid', 0, NULL, NULL, NULL, NULL,
   'A note by which the reader orders the turn. Points for every throw are usual, or for those that no other rule covers (otherwise). Points for some throws come instead of those, or besides them.'),
  ('RollAgainOrHold', 'Banks', 'boolean', NULL, NULL, NULL, 0, '1', NULL, NULL, NULL, 'Always 1; present when the rules say that holding banks points.'),
  ('RollAgainOrHold', 'After', 'integers', 0, 1000, NULL, 0, NULL, NULL, NULL, NULL, 'The numbers after which the text offers the choice; any other must end the turn.'),
  ('EndTurn', 'Forfeit', 'boolean', NULL, NULL, NULL, 0, '1', NULL, NULL, NULL, 'Always 1; present when the rules say that the turn''s points are lost.'),
  ('NumberWithin', 'AtLeast', 'integer', 0, 1000, NULL, 1, NULL, NULL, NULL, NULL, NULL),
  ('NumberWithin', 'AtMost', 'integer', 0, 1000, NULL, 1, NULL, NULL, NULL, NULL, NULL),
  ('NumberWithin', 'Parity', 'choice', NULL, NULL, 'even odd', 1, NULL, NULL, NULL, NULL, NULL),
  ('SetScore', 'Score', 'integer', 0, 2500, NULL, 0, '0', NULL, NULL, NULL, NULL),
  ('DieShows', 'Values', 'integers', 0, 100, NULL, 1, NULL, 'values', NULL, NULL, NULL),
  ('DieShows', 'Count', 'integer', 1, 6, NULL, 1, '1', NULL, NULL, NULL, NULL),
  ('DieShows', 'Exact', 'boolean', NULL, NULL, NULL, 1, '0', NULL, NULL, NULL, 'No more than Count of them do.'),

  ('HasCount', 'AtLeast', 'integer', -2500, 2500, NULL, 0, NULL, NULL, NULL, NULL, NULL),
  ('HasCount', 'AtMost', 'integer', -2500, 2500, NULL, 0, NULL, NULL, NULL, NULL, NULL),
  ('HasMost', 'Order', 'choice', NULL, NULL, 'most fewest', 1, 'most', NULL, NULL, NULL, NULL),
  ('HasMost', 'OrLevel', 'boolean', NULL, NULL, NULL, 0, '0', NULL, NULL, NULL, 'Being level with the best is enough.'),
  ('Ranking', 'Order', 'choice', NULL, NULL, 'most fewest', 0, 'most', NULL, NULL, NULL, 'Which wins.'),
  ('Ranking', 'TiesDraw', 'boolean', NULL, NULL, NULL, 0, '1', NULL, NULL, NULL, 'Always 1; present when the rules say so.'),
  ('Ranking', 'TieWinner', 'player', NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'Wins alone when level at the top after every Ranking.');

-- The three mechanics that count do so alike.
INSERT INTO mechanic_attributes (mechanic, name, type, choices, is_key, gap, description)
SELECT counter.column1, attribute.*
FROM (VALUES ('HasCount'), ('HasMost'), ('Ranking')) AS counter, (VALUES
  ('Measure', 'choice',
   'pieces pieces_left squares_left captured score turn_total running_score taken turns position pieces_home', 1, 'measure',
   'What is counted for a player. pieces: on the grid, within the given squares if any. pieces_left: not yet placed. '
   || 'squares_left: the squares that those would cover. captured: enemy pieces taken off the grid so far. score. '
   || 'turn_total: points not yet banked, 0 off turn. running_score: the two together. taken: items from heaps so far. '
   || 'turns: turns finished, missed ones too; an extra turn is part of the one that earned it. '
   || 'position: the square of the furthest piece on the track. pieces_home: on its last square.'),
  ('Piece', 'text', NULL, 1, NULL, 'With pieces: only those of this Kind.')) AS attribute;

INSERT INTO mechanic_children (mechanic, position, child, least, most, gap) VALUES
  ('Areas', 3, 'Heaps', 0, 1, NULL),
  ('Heaps', 1, 'Heap', 0, 20, NULL),
  ('InitialSetup', 9, 'Scores', 0, 1, NULL),
  ('GameEnd', 2, 'Ranking', 0, 3, NULL),
  ('TakeFromHeap', 1, 'Condition', 0, 1, NULL),
  ('HasCount', 1, 'Squares', 0, NULL, NULL),
  ('HasMost', 1, 'Squares', 0, NULL, NULL),
  ('Ranking', 1, 'Squares', 0, NULL, NULL);

INSERT INTO rule_gaps (topic, position, message, question) VALUES
  ('heap_sizes', 12, 'the size of each heap is not given', 'How many objects are in each heap at the start?'),
  ('take_amounts', 43, 'how many may be taken from a heap is not given', 'How many objects may a player take in one turn?'),
  ('heap_count', 13, 'the number of heaps is not given', 'How many heaps are there?'),
  ('remainder', 44, 'what happens when too few items remain is not given',
   'When fewer remain than a player must take, does the player take the rest, pass, or lose?'),
  ('bonus', 49, 'whether the points for a special roll replace the usual ones is not given',
   'Do the points for the special roll come instead of the usual points, or on top of them?'),
  ('overlap', 49, 'what a throw does that meets two rules is not given',
   'One throw meets two of the scoring rules. What does that throw do?'),
  ('score_overshoot', 80, 'what passing the exact score does is not given',
   'What happens when a score would go past the target: do the points not count, or does the player lose?'),
  ('points', 47, 'how many points are scored is not given', 'How many points does a player score?'),
  ('scoring', 47, 'how points are scored is not given', 'How does a player score points?'),
  ('banking', 48, 'when the points of a turn are banked is not given',
   'When are the points of a turn added to the score: may a player choose to stop or roll again?'),
  ('bust', 49, 'what a player risks by rolling again is not given', 'Which roll ends a turn and loses its points?'),
  ('score_use', 72, 'what the scores decide is not given', 'How do points decide who wins?'),
  ('ranking', 73, 'who wins when the game ends is not given', 'Who wins when the game ends?'),
  ('measure', 74, 'what is counted is not given', 'What is counted: pieces, points or something else?'),
  ('target', 75, 'the number to reach is not given', 'What number must a player reach?'),
  ('game_end', 76, 'when the game ends is not given', 'When does the game end?');
