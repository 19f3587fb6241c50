"""The choice of algorithm, patterns that only a tree can hold, the time limit and checkpoints."""
import json
import os
import resource
import signal
import struct
import subprocess
import time
import unittest

from program import FOREVER, ProgramTest, blocks, program_path

PATIENCE = 60  # seconds
SOUP = "--soup 40 -s 300x200"


def gun(gliders):
    """Gosper's gun has 36 cells, and adds a glider of 5 every 30 generations."""
    return f"gosper-gun -g {30 * gliders}"


class HugeTest(ProgramTest):
    def summary(self, arguments, text=""):
        return json.loads(self.life(f"{arguments} --json", text).stdout)

    def assert_holds_gun(self, name, gliders):
        saved = self.summary(name)
        self.assertEqual((saved["generation"], saved["population"]), (30 * gliders, 36 + 5 * gliders))

    def signal_when(self, arguments, ready, number):
        """Runs grid-life until `ready` holds, and ends it by a signal."""
        with subprocess.Popen([program_path(), *arguments.split()], cwd=self.folder, stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL) as process:
            try:
                deadline = time.monotonic() + PATIENCE
                while not ready():
                    self.assertLess(time.monotonic(), deadline)
                    self.assertIsNone(process.poll())
                    time.sleep(0.01)
                process.send_signal(number)
                self.assertEqual(process.wait(PATIENCE), -number)
            finally:
                process.kill()

    def is_saving(self):
        try:
            return any(path.stat().st_size for path in self.folder.glob(".grid-*"))
        except FileNotFoundError:  # the trial file that checks an output
            return False


class Algorithms(HugeTest):
    def test_each_gives_the_acorns_633_cells(self):
        self.life("acorn -o acorn.mc")
        for start in ["acorn", "acorn.mc"]:
            for name in ["auto", "direct", "HashLife"]:
                self.assertEqual(self.summary(f"{start} -g 5206 --algorithm {name}")["population"], 633)

    def test_every_kind_of_start_is_auto(self):
        starts = [("glider", ""), ("xq4_153", ""), ("-", "bo$2bo$3o!"), ("--soup 50 -s 8x8 --edges none", "")]
        for start, text in starts:
            self.assertEqual(self.summary(f"{start} -g 2^50 --max-time {PATIENCE}", text)["generation"], 2**50)

    def test_a_small_memory_cap_gives_the_same_cells(self):
        self.assertEqual(self.summary(f"{gun(10**12)} --max-memory 1M")["population"], 36 + 5 * 10**12)

    def test_the_least_cap_of_release_1_0_is_still_enough(self):
        for arguments, cap in [("acorn -g 6000", 73778), ("blinker -r B1/S1 -g 600", 464274)]:
            self.life(f"{arguments} -j 1 --max-memory {cap}")

    def test_what_cannot_be_done_is_refused(self):
        for arguments, status, cause in [
            ("glider --algorithm quick", 2, "auto, direct or hashlife"),
            ("glider -s 9x9 --algorithm hashlife", 1, "only on the unbounded plane"),
            ("- --algorithm direct", 1, "--algorithm direct, does not fit in memory"),
            ("- --census", 1, "choose a part with --crop"),
            ("- --print", 1, "choose a part with --view"),
            ("glider --max-time 0", 2, "seconds"),
            ("glider --max-time 5m", 2, "seconds"),
            ("glider --checkpoint-every 0 -o a.rle", 2, "whole number"),
            ("glider --checkpoint-every 5 -o - -o a.csv", 2, "needs a pattern file"),
            ("glider --checkpoint-every 5 -o a.rle --watch", 2, "does not go with"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.life(arguments, blocks(40), status=status).stderr)

    def test_a_huge_tree_is_edited_and_observed_unexpanded(self):
        edits = "--transform turn-left --crop 0,1,4e6x8e6 --paste block@-9,-9 --max-memory 64M"
        self.assertEqual(self.summary(f"- {edits}", blocks(40))["population"], 8 * 10**12 + 4)
        self.assertIn("never seen to settle", self.life("- --identify --max-memory 64M", blocks(40)).stderr)

    def test_until_stable_takes_a_tree_that_fits(self):
        for name in ["auto", "direct", "hashlife"]:
            self.assertEqual(self.summary(f"- --until-stable --algorithm {name}", blocks(8))["period"], 1)


class Showing(HugeTest):
    def test_the_population_is_exact_past_64_bits(self):
        self.assertIn(f"population {2**118},", self.life("-", blocks(60)).stdout)
        self.assertEqual(self.summary("- -g 2^60 --every 2^60 -o a.csv", blocks(60))["population"], 2**118)
        self.assertEqual((self.folder / "a.csv").read_text().split()[1:], [f"0,{2**118}", f"{2**60},{2**118}"])

    def test_print_draws_a_part_of_a_tree(self):
        self.life(f"{gun(10**15)} -o far.mc")
        drawings = [self.life(f"{start} --print --view 0,0,60x40").stdout.splitlines()[:-1]
                    for start in ["far.mc", f"{gun(10)} --algorithm direct"]]
        self.assertEqual(*drawings)

    def test_pictures_of_a_tree_are_scaled_down(self):
        self.need("libpng", "glider -o probe.png")
        self.need("giflib", "glider -o probe.gif")
        self.life("gosper-gun -g 2^60 --every 2^59 --view 0,0,2^58x2^57 -o far.png -o far.gif")
        self.assertEqual(struct.unpack(">16xII", (self.folder / "far.png").read_bytes()[:24]), (2048, 1024))
        self.assertEqual(struct.unpack("<6xHH", (self.folder / "far.gif").read_bytes()[:10]), (2048, 1024))


class Rescuing(HugeTest):
    def test_a_tree_too_large_for_its_format_is_kept_as_macrocell(self):
        for asked, kept in [("a.rle", "a.rle.mc"), ("a.rle", "a.rle.2.mc"), ("a.cells", "a.cells.mc"),
                            ("a.lif", "a.lif.mc"), ("-", f"generation-{30 * 10**12}.mc")]:
            before = set(os.listdir(self.folder))
            self.assertIn(f"as {kept} instead", self.life(f"{gun(10**12)} -o {asked}", status=1).stderr)
            self.assertEqual(set(os.listdir(self.folder)) - before, {kept})
            self.assert_holds_gun(kept, 10**12)

    def test_a_signal_cuts_a_huge_rle_short_and_keeps_the_old_file(self):
        (self.folder / "a.rle").write_text("old")
        self.signal_when(f"{gun(10**9)} -o a.rle", self.is_saving, signal.SIGINT)
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.rle", "a.rle.mc"])
        self.assertEqual((self.folder / "a.rle").read_text(), "old")
        self.assert_holds_gun("a.rle.mc", 10**9)

    def test_a_tree_that_fills_the_disk_is_kept_as_macrocell(self):
        self.life(f"{gun(10**9)} -o a.rle", status=1,
                  preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20)))
        self.assert_holds_gun("a.rle.mc", 10**9)


class Stopping(HugeTest):
    def assert_same_as_unbroken_run(self, name, start):
        saved = self.summary(name)
        self.assertEqual(saved, self.summary(f"{start} -g {saved['generation']}"))
        return saved["generation"]

    def test_the_time_limit_saves_the_generation_reached(self):
        for start, options in [(SOUP, FOREVER), (SOUP, ""), ("gosper-gun", "--algorithm direct"),
                               ("--soup 40 -s 64x64 --edges none -r B34/S34", "--algorithm hashlife")]:
            with self.subTest(start=start, options=options):
                notes = self.life(f"{start} {options} --max-time 0.2 -o a.rle").stderr
                self.assertIn(f"--max-time at generation {self.assert_same_as_unbroken_run('a.rle', start)}\n", notes)

    def test_a_run_that_ends_in_time_has_no_note(self):
        self.assertEqual(self.life("glider -g 9 --max-time 1e3 -o a.rle").stderr, "")

    def test_a_killed_run_leaves_a_checkpoint_counted_from_its_start(self):
        self.life(f"{SOUP} -g 5 -o start.rle")
        self.signal_when(f"start.rle {FOREVER} --checkpoint-every 1009 -o a.rle -o a.mc",
                         (self.folder / "a.mc").exists, signal.SIGKILL)
        for name in ["a.rle", "a.mc"]:
            generation = self.assert_same_as_unbroken_run(name, SOUP)
            self.assertEqual(generation % 1009, 5)
            self.assertGreater(generation, 5)

    def test_checkpoints_leave_the_other_outputs_alone(self):
        done = self.life("pulsar -g 5 --checkpoint-every 3 --every 2 -o a.rle -o a.csv -o -")
        self.assertEqual(done.stdout, (self.folder / "a.rle").read_text())
        self.assertEqual((self.folder / "a.csv").read_text().split()[1:], ["0,48", "2,72", "4,56", "5,72"])

    def test_a_checkpoint_that_cannot_be_written_stops_the_run_and_is_rescued(self):
        notes = self.life(f"{gun(10**13)} --checkpoint-every 3e13 -o a.rle", status=1).stderr
        self.assertIn("checkpoint", notes)
        self.assert_holds_gun("a.rle.mc", 10**12)


if __name__ == "__main__":
    unittest.main()
