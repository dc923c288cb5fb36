-- A history of version 2, frozen: a win played here, an imported win under an own name, and a deleted game.
PRAGMA user_version = 2;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, record INTEGER, fingerprint INTEGER,
    date INTEGER, player TEXT, width INTEGER, height INTEGER, mines INTEGER,
    first_square INTEGER, win_needs_marks INTEGER, grade INTEGER, assisted INTEGER, imported INTEGER,
    result TEXT, time_ms INTEGER, bbbv INTEGER, bbbv_done INTEGER, openings INTEGER,
    left_clicks INTEGER, right_clicks INTEGER, chord_clicks INTEGER, flags_used INTEGER,
    zini INTEGER, effective_clicks INTEGER, ranks_by_time INTEGER, ranks_otherwise INTEGER);
CREATE TABLE replays (id INTEGER PRIMARY KEY, bytes BLOB);
CREATE TABLE own_names (name TEXT PRIMARY KEY, ranks INTEGER);
CREATE TABLE receipts (slot TEXT PRIMARY KEY, id TEXT) WITHOUT ROWID;
CREATE INDEX games_by_record ON games (record);
CREATE INDEX games_by_size ON games (width, height, mines);
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE TRIGGER replay_goes_too AFTER DELETE ON games BEGIN DELETE FROM replays WHERE id = old.id; END;
INSERT INTO games VALUES
    (1, 77, 11, 1700000000, 'Al', 3, 1, 1, 0, 0, 0, 0, 0, 'won', 1250, 2, 2, 0, 2, 0, 0, 0, 2, 2, 1, 1),
    (2, NULL, 12, 1700000100, 'Bo', 3, 1, 1, 0, 0, 0, 0, 1, 'won', 500, 2, 2, 0, 2, 0, 0, 0, 2, 2, 1, 1),
    (3, 78, 13, 1700000200, 'Al', 3, 1, 1, 0, 0, 0, 0, 0, 'unfinished', 0, 2, 1, 0, 1, 0, 0, 0, 2, 1, 0, 0);
INSERT INTO replays VALUES
    (1, x'010301000020004008010010100200000001C413400002000000'),
    (2, x'010301000020004008010010100200000001E807400002000000'),
    (3, x'0103010000200040040100101002000000');
INSERT INTO own_names VALUES ('Bo', 1);
