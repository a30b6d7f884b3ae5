-- A class as schema version 1 stored it. Never edit this file.
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    key_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    started TEXT NOT NULL DEFAULT CURRENT_DATE,
    locked INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 0,
    source TEXT NOT NULL DEFAULT '',
    slide TEXT NOT NULL DEFAULT '',
    shown TEXT NOT NULL DEFAULT '',
    hidden TEXT NOT NULL DEFAULT ''
);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    key_hash TEXT NOT NULL UNIQUE,
    nickname TEXT NOT NULL,
    plain_nickname TEXT NOT NULL,
    UNIQUE (class, plain_nickname)
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    source TEXT NOT NULL,
    slide TEXT NOT NULL,
    revealed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX rounds_by_slide ON rounds (class, source, slide);
CREATE TABLE answers (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    move TEXT NOT NULL,
    slide TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    PRIMARY KEY (round, pupil)
);
CREATE INDEX answers_by_pupil ON answers (pupil);
CREATE TABLE homework (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    PRIMARY KEY (class, lesson)
);
CREATE TABLE progress (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    step TEXT NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (pupil, lesson, step)
);
CREATE TABLE slips (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    source TEXT NOT NULL,
    slide TEXT NOT NULL,
    PRIMARY KEY (pupil, source, slide)
);
INSERT INTO classes VALUES (1, 'CDF347', '3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547', 'Tuesday', '2026-01-06', 0, 3, 'present/one', 'win-it.3', 'n', '');
INSERT INTO pupils VALUES (1, 1, 'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83', 'Ann', 'ann');
INSERT INTO rounds VALUES (1, 1, 'present/one', 'win-it.2', 1);
INSERT INTO answers VALUES (1, 1, '2h', 'win-it.2.if.2h', 0);
INSERT INTO homework VALUES (1, 'one');
INSERT INTO progress VALUES (1, 'one', 'win', 'helped');
INSERT INTO slips VALUES (1, 'present/one', 'win.try.east');
PRAGMA user_version = 1;
