"""grid-census, used as a person would use it. The environment has GRID_CENSUS and GRID_LIFE."""
import hashlib
import json
import os
import pty
import re
import select
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

CENSUS, LIFE = (os.path.abspath(os.environ[name]) for name in ("GRID_CENSUS", "GRID_LIFE"))

# What apgsearch 5.43 finds in soups 0 to 199 of the seed "tests".
APGSEARCH: dict[str, int] = {
    "xs4_33": 1420, "xp2_7": 1365, "xs6_696": 749, "xq4_153": 446, "xs7_2596": 239, "xs5_253": 202, "xs6_356": 154,
    "xs4_252": 53, "xs8_6996": 40, "xs7_25ac": 14, "xp2_7e": 10, "xs12_g8o653z11": 7, "xs14_g88m952z121": 6,
    "xp2_318c": 5, "xs6_25a4": 3, "xs8_3pm": 1, "xs7_178c": 1, "xq4_6frc": 1}

# For each symmetry, the start of the SHA-256 of the sorted cells of soup 7 of "tests", as apgsearch 5.43 lays it out.
# The last is for the seed "l_tests".
LAYOUTS = {
    "C1": "3063bdff", "C2_1": "0199155b", "C2_2": "0f2d3b96", "C2_4": "cfc29349", "C4_1": "14f0717a",
    "C4_4": "272c6d32", "D2_+1": "f21f9e11", "D2_+2": "9dbc485c", "D2_x": "9d9c3c37", "D4_+1": "70004509",
    "D4_+2": "057037b3", "D4_+4": "4f8ac66d", "D4_x1": "d6c33b1c", "D4_x4": "1ee64be2", "D8_1": "23ca1fc9",
    "D8_4": "9d0cae9f", "C2_2 l_": "d70126fe"}


def cells_of(rle: str) -> list[tuple[int, int]]:
    """The live cells, counted from the corner of their bounds."""
    cells, x, y = [], 0, 0
    for digits, tag in re.findall(r"(\d*)([bo$])", re.sub(r"(?m)^[#x].*|\n", "", rle)):
        count = int(digits or 1)
        cells += [(x + i, y) for i in range(count) if tag == "o"]
        x, y = (0, y + count) if tag == "$" else (x + count, y)
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    return sorted((x - left, y - top) for x, y in cells)


class CensusTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def attempt(self, words: str, *more: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run([CENSUS, *words.split(), *more], cwd=self.folder, capture_output=True, encoding="utf-8",
                              stdin=subprocess.DEVNULL, timeout=120)

    def output(self, words: str, *more: str) -> str:
        done = self.attempt(words, *more)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def result(self, words: str, *more: str) -> Any:
        return json.loads(self.output(words + " --json", *more))

    def assert_refused(self, words: str, cause: str, status: int = 1) -> None:
        done = self.attempt(words)
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        self.assertIn(cause, done.stderr)

    def write(self, name: str, content: Any) -> None:
        (self.folder / name).write_text(json.dumps(content))


class Soups(CensusTest):
    def test_a_c1_soup_is_the_hash_of_the_seed_and_the_number(self) -> None:
        for seed, number in ("tests", 0), ("", 12), ('é "\n' * 40, 2**64 - 1):
            digest = hashlib.sha256(f"{seed}{number}".encode()).digest()
            cells = [(x, y) for x in range(16) for y in range(16) if digest[2 * y + 1 - x // 8] >> x % 8 & 1]
            self.assertEqual(cells_of(self.output(f"--show {number} --seed", seed)), cells)

    def test_each_symmetry_is_laid_out_as_in_apgsearch(self) -> None:
        for name, expected in LAYOUTS.items():
            symmetry, _, prefix = name.partition(" ")
            cells = cells_of(self.output(f"--seed {prefix}tests --show 7 --symmetry {symmetry.lower()}"))
            self.assertEqual(hashlib.sha256(str(cells).encode()).hexdigest()[:8], expected, name)

    def test_show_takes_its_terms_from_a_saved_file_and_saves_nothing(self) -> None:
        terms = "--seed s -r highlife --symmetry D8_1"
        self.output(f"{terms} --soups 0 -o a.json")
        shown = self.output("a.json --show 3 -o b.json")
        self.assertEqual(shown, self.output(f"{terms} --show 3"))
        self.assertIn("rule = B36/S23", shown)
        self.assertFalse((self.folder / "b.json").exists())


class Searching(CensusTest):
    def test_the_counts_are_apgsearchs(self) -> None:
        self.assertEqual(self.result("--seed tests --soups 200")["census"], APGSEARCH)

    def test_every_thread_count_prints_the_same(self) -> None:
        self.assertEqual(len({self.output(f"--soups 100 --json -j {threads}") for threads in (0, 1, 2, 7)}), 1)

    def test_samples_and_lifespans_are_those_of_the_soups_one_by_one(self) -> None:
        whole = self.result("--first 5 --soups 14")
        parts = {soup: self.result(f"--first {soup} --soups 1") for soup in range(5, 19)}
        self.assertEqual(whole["samples"], {code: [soup for soup in parts if code in parts[soup]["census"]][:10]
                                            for code in whole["census"]})
        lifespans = [part["longest"][0] for part in parts.values()]
        self.assertEqual(whole["longest"], sorted(lifespans, key=lambda each: -int(each["generations"]))[:10])

    def test_grid_life_agrees_on_the_longest_lifespan(self) -> None:
        longest = self.result("--soups 20")["longest"][0]
        report = subprocess.check_output([LIFE, "-", "--until-stable", "--json"], text=True,
                                         input=self.output(f"--show {longest['soup']}"))
        self.assertEqual(json.loads(report)["settled_at"], longest["generations"])

    def test_the_table_has_the_commonest_first_with_names(self) -> None:
        text = self.output("--seed tests --soups 200")
        rows = re.findall(r"(?m)^ +(\d+) +([\d.]+)% +\d+  (\w+)", text)
        total = sum(APGSEARCH.values())
        self.assertEqual(rows, [(str(count), f"{100 * count / total:.4f}", code)
                                for code, count in sorted(APGSEARCH.items(), key=lambda item: (-item[1], item[0]))])
        self.assertIn(f"200 soups: 0 to 199\n{total} objects of {len(APGSEARCH)} kinds\n", text)
        self.assertIn("xq4_153 (glider)\n", text)
        self.assertRegex(text, r"Longest-lived soups\n.*\n( +\d+ +\d+\n){10}$")

    def test_bad_requests_are_refused_before_the_search(self) -> None:
        self.assert_refused("", "give a count", 2)
        self.assert_refused("--first 3", "--first needs --soups", 2)
        self.assert_refused("--first 2^62 --soups 2^62", "below 2^63", 2)
        self.assert_refused("--soups 1 --symmetry C3", "D8_1 or D8_4, not 'C3'", 2)
        self.assert_refused("--soups 1 --seed \udce9", "UTF-8", 2)
        self.assert_refused("--soups 1 -r B03/S23", "B0")
        self.assert_refused("--soups 1 -r B3/S23:T64,64", "leave out ':T64,64'")
        self.assert_refused("--soups 1 -r B9", "--rule: ")
        self.assert_refused("--soups 1e12 -o missing/a.json", "cannot write missing/a.json")


class Saving(CensusTest):
    def test_parts_merge_in_any_order_and_gaps_are_filled(self) -> None:
        for name, first, count in ("a", 3, 7), ("b", 10, 5), ("c", 30, 10):
            self.output(f"--seed s --first {first} --soups {count} -o {name}")
        self.assertEqual(self.result("c a b")["ranges"], [{"first": 3, "count": 12}, {"first": 30, "count": 10}])
        self.assertEqual(self.output("b a --json"), self.output("--seed s --first 3 --soups 12 --json"))
        self.assertEqual(self.output("c a --first 5 --soups 27 --json"),
                         self.output("--seed s --first 3 --soups 37 --json"))
        self.output("c a --soups 50 -j 3 -o a")
        self.assertEqual((self.folder / "a").read_text(), self.output("--seed s --soups 50 -o -"))

    def test_seeds_stay_text(self) -> None:
        for seed in "007", "1e5", "null", "", ' a"\\\n\x1b[2Jé😀 ':
            self.assertNotIn("\x1b", self.output("--soups 1 -o a --seed", seed))
            self.assertEqual(self.result("a")["seed"], seed)

    def test_large_numbers_are_exact(self) -> None:
        for name, first in ("a", 2**63 - 3), ("b", 2**63 - 2):
            self.write(name, self.result(f"--first {first} --soups 1")
                       | {"census": {"xs4_33": 2**62 - 1}, "samples": {"xs4_33": [first]}})
        merged = self.result("a b")
        self.assertEqual((merged["census"], merged["samples"]),
                         ({"xs4_33": 2**63 - 2}, {"xs4_33": [2**63 - 3, 2**63 - 2]}))
        self.write("c", self.result("--soups 1") | {"census": {"xs4_33": 2}, "samples": {"xs4_33": [0]}})
        self.assert_refused("a b c --json", "xs4_33 has reached 2^63")

    def test_a_file_that_an_editor_saved_again_reads_the_same(self) -> None:
        saved = self.result("--seed é --soups 3")
        text = json.dumps(saved | {"rule": "life", "remark": "mine"}, indent=2, sort_keys=True)
        (self.folder / "a").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
        self.assertEqual(self.result("a -r 23/3"), saved)

    def test_files_that_disagree_or_overlap_are_refused(self) -> None:
        self.output("--seed s --soups 5 -o a")
        for terms, cause in [("--seed t", "the seed 't', but a has 's'"),
                             ("--seed s -r B36/S23", "the rule 'B36/S23', but a has 'B3/S23'"),
                             ("--seed s --symmetry D2_x", "the symmetry 'D2_x', but a has 'C1'")]:
            self.output(f"{terms} --soups 0 -o b")
            self.assert_refused("a b", "b has " + cause)
            self.assert_refused(f"a {terms}", "the command line has " + cause)
        self.output("--seed s --first 5 --soups 5 -o b")
        self.output("--seed s --first 8 --soups 5 -o c")
        self.assert_refused("c b a -o all", "b and c overlap: soups 8 to 9")
        self.assert_refused("a a", "a and a overlap: soups 0 to 4")
        self.assertFalse((self.folder / "all").exists())

    def test_a_file_that_is_cut_short_is_refused(self) -> None:
        text = self.output("--soups 1 --json").rstrip()
        for length in range(0, len(text), 13):
            (self.folder / "a").write_text(text[:length])
            self.assert_refused("a", "a: the file is cut short")

    def test_damage_is_named(self) -> None:
        good = self.result("--soups 2") | {"census": {"xs4_33": 3}, "samples": {"xs4_33": [0, 1]}}
        for key in good:
            self.write("a", {other: good[other] for other in good if other != key})
            self.assert_refused("a", f'"{key}"')
        changes: list[tuple[str, Any, str]] = [
            ("version", 2, "version 2 of the format"), ("seed", 7, "text in quotes"), ("soups", 3, "the sum"),
            ("rule", "B9", "a: "), ("symmetry", "C3", '"symmetry"'),
            ("ranges", [{"first": 2**63 - 1, "count": 2}], "below 2^63"), ("ranges", good["ranges"] * 2, "overlap"),
            ("census", {"\x1b": 1}, "'?' is not an object's code"), ("census", {"xs4_33": 2**64}, "too big"),
            *[("census", {"xs4_33": count}, "the count of xs4_33") for count in (0, -1, 1e17, "3")],
            *[("samples", {"xs4_33": soups}, "the samples of xs4_33") for soups in ([], [2], [1, 0], [0] * 11)],
            ("longest", [{"soup": 1, "generations": 5}] * 2, 'soup 1 is in "longest" twice'),
            ("longest", [{"soup": 1, "generations": 5}] * 11, '"longest" has more than 10 soups'),
            ("longest", [{"soup": 2, "generations": 5}], '"longest"')]
        for key, value, cause in changes:
            self.write("a", good | {key: value})
            self.assert_refused("a", cause)
        (self.folder / "a").write_text(json.dumps(good) * 2)
        self.assert_refused("a", "a:1:")
        self.assert_refused("missing", "cannot read missing")

    @unittest.skipUnless(os.path.exists("/dev/full"), "no full device")
    def test_a_census_that_cannot_be_saved_is_printed(self) -> None:
        done = self.attempt("--soups 3 -o /dev/full")
        self.assertEqual((done.returncode, done.stdout), (1, self.output("--soups 3 --json")))
        self.assertIn("cannot write /dev/full", done.stderr)


class Stopping(CensusTest):
    def stop(self, words: str, number: int) -> Any:
        """Sends the signal once the progress line has shown, and returns what was saved."""
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        with subprocess.Popen([CENSUS, *words.split(), "--soups", "1e12", "-o", "a"], cwd=self.folder,
                              stdout=subprocess.DEVNULL, stderr=terminal, env=os.environ | {"TERM": "xterm"},
                              preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)) as search:
            try:
                self.assertTrue(select.select([screen], [], [], 60)[0])
                self.assertRegex(os.read(screen, 200), rb"soup \d+ \(0%\), [\d.]+ soups/s, \d+ \w+ left")
                search.send_signal(number)
                self.assertEqual(search.wait(60), -number)
            finally:
                search.kill()
        return json.loads((self.folder / "a").read_text())

    def test_each_stop_signal_saves_exactly_the_soups_that_were_counted(self) -> None:
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            saved = self.stop("-j 3", number)
            end = saved["ranges"][-1]["first"] + saved["ranges"][-1]["count"] + 5
            self.assertEqual(self.result(f"a --soups {end}"), self.result(f"--soups {end}"))

    def test_each_soup_of_an_explosive_rule_is_counted_or_left_out(self) -> None:
        saved = self.stop("-r B2/S -j 16", signal.SIGINT)
        self.assertEqual(sum(saved["census"].values()), saved["soups"])
        self.assertLessEqual(set(saved["census"]), {"zz_EXPLOSIVE"})


if __name__ == "__main__":
    unittest.main()
