"""Running grid-life, whose path is in the environment as GRID_LIFE, and reading what it writes."""
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, Optional

Cells = set[tuple[int, int]]

GLIDER = "#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n"
FOREVER = "-g 1000000000000000"


def blocks(level: int) -> str:
    """Macrocell for a still square of 2^level cells a side, with a block in each 4x4 of it."""
    return "[M2]\n" + "**..**$**..**$$$" * 2 + "\n" + "".join(f"{n + 3}{f' {n}' * 4}\n" for n in range(1, level - 2))


def program_path() -> str:
    return os.path.abspath(os.environ["GRID_LIFE"])


def rle_cells(text: str) -> Cells:
    """The live cells of well-formed RLE, from the corner of its box."""
    body = "".join(line for line in text.splitlines() if not line.startswith(("#", "x")))
    cells: Cells = set()
    x = y = 0
    for digits, tag in re.findall(r"(\d*)([bo$])", body):
        count = int(digits or 1)
        if tag == "o":
            cells.update((x + i, y) for i in range(count))
        x, y = (0, y + count) if tag == "$" else (x + count, y)
    return cells


class ProgramTest(unittest.TestCase):
    """Each test runs in a new, empty folder."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def need(self, library: str, arguments: str) -> None:
        """Skips the test if `arguments` are refused for want of an optional library."""
        done = subprocess.run([program_path(), *arguments.split()], cwd=self.folder, text=True, capture_output=True)
        if library in done.stderr:
            self.skipTest(f"built without {library}")

    def life(self, arguments: str, text: Optional[str] = "", status: int = 0,
             **more: Any) -> "subprocess.CompletedProcess[str]":
        """Runs grid-life with `text` on standard input, and checks its exit status."""
        command = [program_path(), *arguments.split()]
        streams: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **more}
        done = subprocess.run(command, input=text, text=True, cwd=self.folder, timeout=120, **streams)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def refusal(self, arguments: str) -> tuple[str, int]:
        """Runs grid-life, which must fail, and returns its message and the most bytes that it held."""
        with subprocess.Popen([program_path(), *arguments.split()], cwd=self.folder, text=True,
                              stderr=subprocess.PIPE) as process:
            assert process.stderr
            message = process.stderr.read()
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        self.assertEqual(process.returncode, 1, message)
        return message, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
