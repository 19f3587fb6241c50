"""A stop signal ends a run whose output is blocked, and the other outputs are saved."""
import contextlib
import os
import signal
import subprocess
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

from program import FOREVER, ProgramTest, program_path

PATIENCE = 60  # seconds
SOUP = "--soup 50 -s 700x700 -j 1"


@unittest.skipUnless(Path("/proc/self/status").exists(), "needs /proc to see that the program is waiting")
class Blocked(ProgramTest):
    def until(self, happened: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not happened():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def start(self, arguments: str, **streams: Any) -> "subprocess.Popen[str]":
        """Returns once the program catches SIGTERM and is asleep."""
        streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, **streams}
        process = subprocess.Popen([program_path(), *arguments.split()], cwd=self.folder, text=True, **streams)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)

        def is_waiting() -> bool:
            facts = dict(line.split(":", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
            return facts["State"].split()[0] == "S" and bool(int(facts["SigCgt"], 16) >> signal.SIGTERM - 1 & 1)

        self.until(is_waiting)
        return process

    def stop(self, runs: dict[str, "subprocess.Popen[str]"], number: int = signal.SIGTERM) -> dict[str, str]:
        """Each run saves NAME.rle. They are stopped together, since each waits a second. Returns their messages."""
        for process in runs.values():
            process.send_signal(number)
        messages = {}
        for name, process in runs.items():
            messages[name] = process.communicate(timeout=PATIENCE)[1]
            self.assertEqual(process.returncode, -number, messages[name])
            saved = self.life(f"{name}.rle").stdout
            self.assertEqual(saved, self.life(f"{SOUP} -g {saved.split()[1].rstrip(',')}").stdout)
        self.assertEqual(list(self.folder.glob(".grid-*")), [])
        return messages

    def full_pipe(self) -> int:
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        self.fill(writer)
        return writer

    def fill(self, writer: int) -> None:
        os.set_blocking(writer, False)
        with contextlib.suppress(BlockingIOError):
            while True:
                os.write(writer, bytes(4096))
        os.set_blocking(writer, True)

    def named_pipes(self) -> list[str]:
        """Makes one for each kind of output that this build has."""
        names = []
        for name in "p.cells", "p.csv", "p.rle.gz", "p.csv.gz", "p.png", "p.gif":
            probe = subprocess.run([program_path(), "block", "-o", name], cwd=self.folder, capture_output=True)
            if probe.returncode == 0:
                (self.folder / name).unlink()
                os.mkfifo(self.folder / name)
                names.append(name)
        self.assertIn("p.cells", names)
        return names

    def assert_each_is_given_up(self, names: list[str]) -> None:
        runs = {name: self.start(f"{SOUP} -g 9 -o {name} -o {name}.rle -o {name}.csv") for name in names}
        for name, message in self.stop(runs).items():
            self.assertEqual(message.count(f"cannot write {name}: nothing was reading it"), 1, message)
            self.assertIn("generation,population\n0,", (self.folder / f"{name}.csv").read_text())

    def test_a_named_pipe_that_nobody_opens(self) -> None:
        self.assert_each_is_given_up(self.named_pipes())

    def test_a_named_pipe_that_nobody_reads(self) -> None:
        names = self.named_pipes()
        for name in names:
            both_ends = os.open(self.folder / name, os.O_RDWR)
            self.addCleanup(os.close, both_ends)
            self.fill(both_ends)
        self.assert_each_is_given_up(names)

    def test_a_stalled_pager_on_standard_output_or_error(self) -> None:
        drawings = f"{SOUP} {FOREVER} --print --every 1"
        for number in signal.SIGINT, signal.SIGHUP:
            self.addCleanup(signal.signal, number, signal.signal(number, signal.SIG_DFL))  # in case of nohup
            pipe = self.full_pipe()
            self.stop({"drawings": self.start(f"{drawings} -o drawings.rle", stdout=pipe),
                       "both": self.start(f"{drawings} -o both.rle", stdout=pipe, stderr=pipe),
                       "errors": self.start(f"{drawings} -o - -o errors.rle", stderr=pipe),
                       "pattern": self.start(f"{SOUP} -g 9 -o - -o pattern.rle", stdout=pipe),
                       "summary": self.start(f"{SOUP} -g 9 -o summary.rle", stdout=pipe)}, number)

    def test_a_slow_reader_gets_everything(self) -> None:
        process = self.start(f"{SOUP} -o -", stdout=subprocess.PIPE)
        process.terminate()
        assert process.stdout
        text = b""
        while piece := os.read(process.stdout.fileno(), 16384):
            text += piece
            time.sleep(0.1)
        self.assertEqual(text.decode(), self.life(f"{SOUP} -o -").stdout)
        self.assertEqual(process.wait(PATIENCE), -signal.SIGTERM)


if __name__ == "__main__":
    unittest.main()
