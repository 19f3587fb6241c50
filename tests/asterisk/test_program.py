"""grid-asterisk with no front end, against a model written from docs/asterisk.md. Its path is in GRID_ASTERISK."""
import json
import os
import subprocess
import unittest

STAR = [0x020, 0x020, 0x070, 0x070, 0x7FF, 0x3FE, 0x1FC, 0x0F8, 0x1FC, 0x1DC, 0x306]
TREE = [0x020, 0x070, 0x0F8, 0x070, 0x0F8, 0x1FC, 0x0F8, 0x3FE, 0x7FF, 0x070, 0x070]
SHAPES = [[(x, y) for y in range(11) for x in range(11) if rows[y] >> x & 1] for rows in (STAR, TREE)]


def splitmix(state: int, index: int) -> int:
    number = (state + (index + 1) * 0x9E3779B97F4A7C15) % 2**64
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        number = (number ^ number >> shift) * factor % 2**64
    return number


def obstacles(seed: int, level: int) -> set[tuple[int, int]]:
    numbers = (splitmix(splitmix(seed, level), i) for i in range(3 * level))
    return {(10 + n // 2 % 280 + x, 2 + n // 560 % 188 + y) for n in numbers for x, y in SHAPES[n % 2]}


def fly(solid: set[tuple[int, int]], moves: str) -> tuple[int, str]:
    """The ticks that one level's moves last, and the crash, if any."""
    y = 100
    for x, move in enumerate(moves, 1):
        old, y = y, y + (1 if move == "d" else -1)
        if (x, y) in solid or {(x, old), (x - 1, y)} <= solid:
            return x, "obstacle"
        if y in (0, 200):
            return x, "floor" if y else "ceiling"
    return len(moves), "wall" if len(moves) == 300 and not 86 <= y <= 114 else ""


def replay(seed: int, *lines: str) -> str:
    return "\n".join(["grid-asterisk replay 1", f"seed {seed}", f"ticks {sum(map(len, lines))}", *lines, ""])


class Headless(unittest.TestCase):
    def run_game(self, arguments: str, text: str = "", status: int = 0) -> "subprocess.CompletedProcess[str]":
        done = subprocess.run([os.environ["GRID_ASTERISK"], "--headless", "--json", *arguments.split()],
                              input=text, text=True, capture_output=True, timeout=120)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_the_model_has_the_published_splitmix64(self) -> None:
        self.assertEqual(splitmix(0, 0), 0xE220A8397B1DCDAF)

    def test_a_recorded_game_ends_the_same_in_the_model_and_as_a_replay(self) -> None:
        for seed in (0, 7, 2**64 - 1):
            done = self.run_game(f"--autoplay --seed {seed} --record -")
            result, lines = json.loads(done.stderr), done.stdout.splitlines()[3:]
            self.assertEqual(done.stdout, replay(seed, *lines))
            self.assertEqual((result["level"], result["ticks"]), (len(lines), sum(map(len, lines))))
            self.assertFalse(result["winnable"])
            flights = [fly(obstacles(seed, level), moves) for level, moves in enumerate(lines, 1)]
            self.assertEqual(flights, [(300, "")] * (len(lines) - 1) + [(len(lines[-1]), result["cause"])])
            self.assertEqual(json.loads(self.run_game("--replay -", done.stdout).stdout), result)

    def test_blind_flights_crash_where_the_model_does(self) -> None:
        causes = set()
        for seed in range(60):
            moves = ("u" * 300, "d" * 300, "uud" * 100, "ud" * 150)[seed % 4]
            ticks, cause = fly(obstacles(seed, 1), moves)
            result = json.loads(self.run_game("--replay -", replay(seed, moves[:ticks])).stdout)
            self.assertEqual((result["ticks"], result["cause"]), (ticks, cause or "quit"))
            causes.add(result["cause"])
        self.assertEqual(causes, {"ceiling", "floor", "obstacle", "quit"})

    def test_a_bad_replay_gives_the_place_and_the_cause(self) -> None:
        good = replay(1, "uudd")
        for text, message in [
            ("", "standard input:1:1: expected 'grid-asterisk replay'"),
            (good.replace("replay 1", "replay 2"), "standard input:1:1: expected version 1"),
            (replay(2**64, "u"), "standard input:2:25: expected a smaller number"),
            (good.replace("ticks 4", "ticks 300001"), "standard input:3:12: expected a smaller number"),
            (good.replace("uudd", "uu dd"), "standard input:4:3: expected another move"),
            (good.replace("seed 1", "\n \nseed 1 2"), "standard input:4:8: expected the end of the line"),
            (good + " " * 600000 + "u", "File too large"),
            (good[:-2], "standard input:4:4: expected another move"),
            (good + "u", "standard input:5:1: expected the end of the file"),
            (replay(1, "d" * 101), "go on after a crash"),
        ]:
            self.assertIn(message, self.run_game("--replay -", text, status=1).stderr)

    def test_a_replay_reads_the_same_as_editors_save_it(self) -> None:
        done = self.run_game("--autoplay --seed 7 --record /dev/stdout")
        clean = done.stdout
        for text in [clean.rstrip(), clean + "\n \n", "\n" + clean, "\ufeff" + clean, clean.rstrip() + "  ",
                     *(clean.replace("\n", end) for end in ("\r\n", "\r", " \t\n", "\n\n", " \r\n\r\n", "\n  "))]:
            self.assertEqual(self.run_game("--replay -", text).stdout, done.stderr)

    def test_a_seed_may_be_typed_as_any_count(self) -> None:
        self.assertEqual(json.loads(self.run_game("--autoplay --seed 2^63").stdout)["seed"], 2**63)

    def test_bad_usage_is_status_2(self) -> None:
        for arguments in ("", "--autoplay --terminal", "--autoplay --seed x", "--replay a --seed 1", "--autoplay a",
                          "--autoplay --name " + "n" * 33):
            self.assertIn("--help", self.run_game(arguments, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
