"""A shell in a terminal, for the tests of full-screen programs. Put this folder on PYTHONPATH."""
import os
import shlex
import subprocess
import time
import unittest
from collections.abc import Callable
from pathlib import Path

PATIENCE = 30  # seconds

# What terminals send for focus, modified keys, keypad keys, Alt with a key, and answers to queries. Each holds bytes
# that are commands when typed alone.
UNKNOWN_SEQUENCES = ["\033[I", "\033[99;5u", "\033[1;9R", "\033[?1;2$y", "\033[27;5;9~", "\033[[A", "\033[2 q",
                     "\033O9q", "\033q", "\033i", "\033\033[9p", "\033]11;rgb:ff/0/0\a", "\033P>|quip\033\\",
                     "\033[1\033[9o"]


def wait_until(happened: Callable[[], bool], describe: Callable[[], str]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not happened():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting at:\n{describe()}")
        time.sleep(0.02)


class Tmux:
    """An 80x24 terminal in `folder`, with a server of its own that ends with the test."""

    def __init__(self, test: unittest.TestCase, folder: Path, **environment: str) -> None:
        self.folder = folder
        self.environment = {"PATH": os.environ["PATH"], **environment}
        self.call("new-session", "-d", "-x", "80", "-y", "24", "sh", "-i")
        test.addCleanup(self.call, "kill-server")

    def call(self, *command: str) -> str:
        return subprocess.check_output(["tmux", "-u", "-f", os.devnull, "-S", "socket", *command], cwd=self.folder,
                                       env=self.environment, encoding="utf-8", timeout=PATIENCE)

    def send(self, *keys: str) -> None:
        self.call("send-keys", *keys)

    def screen(self) -> str:
        return self.call("capture-pane", "-p")

    def stays_still(self) -> bool:
        before = self.screen()
        time.sleep(0.3)
        return self.screen() == before

    def until(self, happened: Callable[[], bool]) -> None:
        wait_until(happened, self.screen)

    def see(self, text: str) -> None:
        """Waits for the text, which may wrap around the right edge."""
        self.until(lambda: text in self.call("capture-pane", "-p", "-J"))

    def start(self, program: str, options: str, first_screen: str) -> int:
        """Returns the program's process id once it shows `first_screen`. The shell prints "status N" when it ends."""
        (self.folder / "run").write_text(f"echo $$ >pid; exec {shlex.quote(program)} {options}")
        self.send("stty -g >modes; clear; sh run; echo status $?", "Enter")
        self.see(first_screen)
        return int((self.folder / "pid").read_text())

    def assert_restored(self) -> None:
        """The screen, the cursor, the mouse and the line's modes are as before start()."""
        self.until(lambda: self.call("display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}") == "010\n")
        self.send("clear; stty -g | cmp - modes; echo differs $?", "Enter")
        self.see("differs 0")
