import io
import logging
import sys
from dataclasses import dataclass

import pytest

from bot.cli import main


@dataclass
class Run:
    status: int
    out: str
    err: str


def kostky(capsys, *arguments, typed=""):
    """Run the command line in this process."""
    handlers = logging.getLogger().handlers[:]
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as leaving:
        patch.setattr(sys, "argv", ["kostky", *map(str, arguments)])
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        try:
            main()
        finally:
            logging.getLogger().handlers[:] = handlers
    return Run(leaving.value.code, *capsys.readouterr())
