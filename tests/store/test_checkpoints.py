"""The write-ahead log is folded into the database beside the saves, and loses none."""

import sqlite3
from contextlib import closing

import pytest

from hysteri.store import HOME, Database
from hysteri.store.checkpoints import SAVES_BETWEEN
from hysteri.store.database import FILE_NAME


@pytest.fixture
def database(tmp_path):
    with closing(Database.open(tmp_path)) as database:
        yield database


def save(database, count):
    for number in range(count):
        database.save("ABCD", f"snapshot {number}")
    with database._checkpoints.lock:
        pass


def test_saves_reach_the_main_file_and_the_log_is_used_again(database, tmp_path):
    path, log = tmp_path / FILE_NAME, tmp_path / f"{FILE_NAME}-wal"
    last = f"snapshot {SAVES_BETWEEN - 1}".encode()
    save(database, SAVES_BETWEEN)
    assert last in path.read_bytes()
    size = log.stat().st_size
    save(database, SAVES_BETWEEN)
    assert log.stat().st_size == size


def test_saving_scrubbing_and_closing_wait_their_turn(tmp_path, monkeypatch):
    monkeypatch.setattr("hysteri.store.checkpoints.SAVES_BETWEEN", 1)
    with closing(Database.open(tmp_path)) as database:
        for number in range(100):
            database.save(f"room {number}", "snapshot")
            if number % 25 == 0:
                database.delete_history(HOME)
    assert not (tmp_path / f"{FILE_NAME}-wal").exists()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        assert db.execute("SELECT count(*) FROM rooms").fetchone() == (100,)
