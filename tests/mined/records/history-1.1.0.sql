-- A history of version 1 as 1.1.0 made it, frozen: one win on 3x1x1 in 1.25 seconds.
PRAGMA user_version = 1;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, date INTEGER, player TEXT,
    width INTEGER, height INTEGER, mines INTEGER, first_square INTEGER, win_needs_marks INTEGER,
    assisted INTEGER, won INTEGER, time_ms INTEGER, bbbv INTEGER, bbbv_done INTEGER, openings INTEGER,
    left_clicks INTEGER, right_clicks INTEGER, chord_clicks INTEGER, flags_used INTEGER,
    high_score INTEGER);
CREATE TABLE replays (id INTEGER PRIMARY KEY, bytes BLOB);
CREATE INDEX games_by_size ON games (width, height, mines);
CREATE INDEX high_scores ON games (width, height, mines, first_square, win_needs_marks, time_ms)
    WHERE high_score;
INSERT INTO games VALUES (1, 1700000000, 'Al', 3, 1, 1, 0, 0, 0, 1, 1250, 2, 2, 0, 2, 0, 0, 0, 1);
INSERT INTO replays VALUES (1, x'010301000020004008010010100200000001C413400002000000');
