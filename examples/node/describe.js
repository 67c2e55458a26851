// ludolex from Node: describe a game a sentence at a time, then count its longest games.
//   npm install && node describe.js "$(pkg-config --variable=extension ludolex)"
import Database from 'better-sqlite3';

const db = new Database(':memory:');
db.loadExtension(process.argv[2]);

const value = (sql, ...values) => db.prepare(sql).pluck().get(...values);
value('SELECT ludolex_init()');

const tree = value('SELECT dialog_start(?)', 'my game');
for (const sentence of [
  'The board is 3 by 3.',
  'Two players take turns marking an empty square.',
  'Three in a row wins.',
]) {
  console.log(`> ${sentence}\n${value('SELECT dialog_say(?, ?)', tree, sentence)}`);
}

const paths = value('SELECT paths FROM gdl_perft(gdl_emit(?), 9) WHERE depth = 9', tree);
console.log(`${paths} games fill the board.`);
db.close();
