"""ludolex from Python: the answer to a word puzzle, and the phrases behind it.

usage: python3 solve.py EXTENSION KNOWLEDGE CLUE...
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path


def connect(extension: str, knowledge: Path) -> sqlite3.Connection:
    """Opens the knowledge file read-only, with ludolex loaded."""
    db = sqlite3.connect(f"{knowledge.resolve().as_uri()}?mode=ro", uri=True)
    db.enable_load_extension(True)
    db.load_extension(extension)
    db.enable_load_extension(False)
    return db


def solve(db: sqlite3.Connection, clues: list[str]) -> list[tuple[str, str]]:
    """The best word, beside each phrase that links it to a clue."""
    query = """
        SELECT DISTINCT best.word, why.phrase
        FROM ghigliottina_rank(:clues, 1) AS best,
             ghigliottina_explain(:clues, best.word) AS why
        ORDER BY why.phrase"""
    return db.execute(query, {"clues": json.dumps(clues)}).fetchall()


def main() -> None:
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    with closing(connect(sys.argv[1], Path(sys.argv[2]))) as db:
        for word, phrase in solve(db, sys.argv[3:]):
            print(f"{word}: {phrase}")


if __name__ == "__main__":
    main()
