-- What is said in a dialog, and what its log stores.
SELECT value AS seed FROM json_each('["undo", "Like hexapawn, but 4x4, no wait, 5x5", "make it 6",
  "You also win by reaching the far row.", "Call the pieces \"ants\". It wobbles. I mean it loses."]');
SELECT understood AS seed FROM dialog_log UNION SELECT tree_before FROM dialog_log;

SELECT dialog_say(3, :text);
UPDATE dialog_log SET understood = :text, tree_before = :text;
SELECT dialog_say(3, 'Make it 5. Undo.');
