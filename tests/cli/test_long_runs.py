"""Long runs lose nothing, and what they record along the way."""
import os
import pty
import re
import select
import signal
import struct
import subprocess
import unittest

from program import FOREVER, ProgramTest, program_path

PATIENCE = 60  # seconds


class Stopping(ProgramTest):
    def assert_same_as_unbroken_run(self, start: str) -> None:
        """Resumes out.rle."""
        generation = int(re.findall(r"Gen=(\d+)", (self.folder / "out.rle").read_text())[0])
        self.assertGreater(generation, 0)
        self.assertEqual(self.life("out.rle -g 7 -o -").stdout, self.life(f"{start} -g {generation + 7} -o -").stdout)

    def interrupt(self, arguments: str, number: int) -> str:
        """Sends the signal once the progress line shows, and returns that line."""
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        with subprocess.Popen([program_path(), *arguments.split()], cwd=self.folder, stdout=subprocess.DEVNULL,
                              stderr=terminal, env={**os.environ, "TERM": "xterm"}) as process:
            try:
                self.assertTrue(select.select([screen], [], [], PATIENCE)[0], "no progress line came")
                line = os.read(screen, 999).decode()
                process.send_signal(number)
                self.assertEqual(process.wait(PATIENCE), -number)
            finally:
                process.kill()
        return line

    def test_a_signal_saves_the_generation_reached(self) -> None:
        for start, number in [("--soup 40 -s 300x200 -r B013/S2", signal.SIGINT), ("gosper-gun", signal.SIGTERM)]:
            line = self.interrupt(f"{start} --algorithm direct {FOREVER} -o out.rle", number)
            self.assertRegex(line, r"generation \d+ \(0%\), [\d.]+ gen/s, \d+ \w+ left")
            self.assertEqual(os.listdir(self.folder), ["out.rle"])
            self.assert_same_as_unbroken_run(start)

    def test_running_out_of_memory_saves_the_generation_reached(self) -> None:
        start = "blinker -r B1/S1 -j 1"
        done = self.life(f"{start} -g 5000 --max-memory 300K -o out.rle -o out.csv", status=1)
        self.assertIn("--max-memory", done.stderr)
        self.assert_same_as_unbroken_run(start)
        last = (self.folder / "out.csv").read_text().split()[-1].split(",")[0]
        self.assertIn(f"saved generation {last};", done.stderr)

    def test_a_result_too_large_for_its_format_is_kept_as_rle(self) -> None:
        done = self.life("- -g 9 -o far.cells", "2o99999b2o$2o99999b2o!", status=1)
        self.assertIn("far.cells.rle", done.stderr)
        self.assertEqual(os.listdir(self.folder), ["far.cells.rle"])
        self.assertIn("generation 9, population 8", self.life("far.cells.rle").stdout)

    def test_a_reader_that_leaves_does_not_cost_the_file(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.life("pulsar -g 999 --print --every 1 -o out.rle", status=1, stdout=writer)
        self.assertIn("Gen=999", (self.folder / "out.rle").read_text())


class Recording(ProgramTest):
    def test_csv_has_the_first_each_kth_and_the_last(self) -> None:
        for option, rows in [("", "0,48 1,56 2,72 3,48 4,56 5,72"), ("--every 2", "0,48 2,72 4,56 5,72")]:
            self.life(f"pulsar -g 5 {option} -o pulsar.csv")
            self.assertEqual((self.folder / "pulsar.csv").read_text().split(), ["generation,population", *rows.split()])

    def test_a_view_is_in_file_coordinates(self) -> None:
        for board in ("", "-s 30x31"):
            drawing = self.life(f"- {board} --print --view -3,-1,5x2", "#CXRLE Pos=-2,0\nob2o!").stdout
            self.assertEqual(drawing.splitlines()[:-1], [".....", ".O.OO"])

    def test_a_gif_on_the_plane_covers_the_whole_run(self) -> None:
        self.need("giflib", "glider -o probe.gif")
        self.life("glider -g 40 --view all --scale 2 -o glider.gif")
        self.assertEqual(struct.unpack("<6xHH", (self.folder / "glider.gif").read_bytes()[:10]), (26, 26))

    def test_the_extension_picks_the_format(self) -> None:
        for name, start in [("a.cells", "!"), ("a.lif", "#Life 1.06"), ("a.MC", "[M2]"), ("plain", "#CXRLE")]:
            self.life(f"glider -o {name}")
            self.assertTrue((self.folder / name).read_text().startswith(start), name)


if __name__ == "__main__":
    unittest.main()
