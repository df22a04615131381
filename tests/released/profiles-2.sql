-- A database as schema version 2 wrote it. Every later Parlor must open it, so never edit it.
PRAGMA application_id = 1349676146;
PRAGMA user_version = 2;
CREATE TABLE profiles (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  symbol TEXT NOT NULL DEFAULT ''
);
CREATE TABLE games (
  id TEXT PRIMARY KEY,
  variant TEXT NOT NULL,
  leaderboard TEXT NOT NULL,
  by_share INTEGER NOT NULL,
  ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE TABLE placings (
  profile INTEGER NOT NULL REFERENCES profiles,
  game TEXT NOT NULL REFERENCES games,
  rank INTEGER NOT NULL,
  won INTEGER NOT NULL,
  xp INTEGER NOT NULL,
  share REAL,
  PRIMARY KEY (profile, game)
);
INSERT INTO profiles VALUES (1, 'Ada', '#'), (2, 'Zoë', '');
INSERT INTO games VALUES
  ('a1', 'ludo', 'ludo', 0, '2026-12-25 10:00:00'),
  ('b2', 'ludo', 'ludo', 0, '2026-12-25 11:00:00'),
  ('c3', 'othello-bomb-6', 'othello-bomb', 1, '2026-12-25 12:00:00');
INSERT INTO placings VALUES
  (1, 'a1', 1, 1, 5, NULL), (2, 'a1', 2, 0, 3, NULL),
  (1, 'b2', 1, 1, 5, NULL),
  (2, 'c3', 1, 1, 2, 75.0), (1, 'c3', 2, 0, 0, 25.0);
