"""Copying a SQLite database while it is in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.store.connecting import StoreError
from engine.store.inspection import check_pages, reading


def back_up(source: Path, target: Path, *, overwrite: bool = False) -> None:
    """The target appears whole, checked and on disk, or not at all."""
    try:
        _check_target(source, target, overwrite)
        with TemporaryDirectory(prefix=".kostky-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            snapshot(source, draft)
            _sync(draft)
            # Fails if something has taken the name since the check.
            target.touch(exist_ok=overwrite)
            draft.replace(target)
        if os.name == "posix":
            _sync(target.parent)
    except OSError as error:
        raise StoreError(f"Cannot write {target}: {error.strerror}.") from None


def snapshot(source: Path, copy: Path) -> None:
    """One moment of the database, in one file. Writers go on meanwhile."""
    if not source.is_file():
        raise StoreError(f"There is no database at {source.absolute()}.")
    copy.touch(mode=0o600, exist_ok=False)
    try:
        with reading(source) as original, closing(sqlite3.connect(copy)) as written:
            if not original.execute("PRAGMA table_info(alembic_version)").fetchall():
                raise StoreError(f"{source} is not a Kostky database.")
            original.backup(written)
            written.execute("PRAGMA journal_mode=DELETE")
            check_pages(written, source)
    except sqlite3.Error as error:
        raise StoreError(f"Cannot copy {source}: {error}.") from None


def _check_target(source: Path, target: Path, overwrite: bool) -> None:
    in_use = {Path(f"{source.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", ".lock")}
    if target.resolve() in in_use:
        raise StoreError(f"{target} is part of the database itself. Choose another name.")
    # SQLite would apply that journal to the copy.
    if Path(f"{target}-wal").exists():
        raise StoreError(f"{target}-wal belongs to another database. Choose another name.")
    if target.exists() and not target.is_file():
        raise StoreError(f"{target} is not a file. Name one, as in backup.db.")
    if target.exists() and not overwrite:
        raise StoreError(f"{target} exists. Choose another name, or replace it with --force.")


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
