-- Attributes that stand in place of one another.

INSERT INTO mechanic_rivals (mechanic, name, rival) VALUES
  ('Randomizer', 'Sides', 'Faces'), ('Randomizer', 'Sides', 'Colours'), ('Randomizer', 'Faces', 'Colours'),
  ('Line', 'Length', 'Whole'),
  ('StepPiece', 'Distance', 'AnyDistance'), ('StepPiece', 'Exact', 'AnyDistance'),
  ('CapturePiece', 'Distance', 'AnyDistance'), ('CapturePiece', 'Exact', 'AnyDistance'),
  ('TakeFromHeap', 'Amounts', 'Most'), ('TakeFromHeap', 'Amounts', 'Least'),
  ('TakeFromHeap', 'Amounts', 'AnyAmount'), ('TakeFromHeap', 'Most', 'AnyAmount'),
  ('Heaps', 'Sizes', 'Total'),
  ('FinishLane', 'TurnOff', 'Lap'),
  ('EntrySquares', 'Spacing', 'Even');
