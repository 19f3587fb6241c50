"""grid-life where no thread can start. THREAD_GATE is the path of a library that refuses them all."""
import json
import os
import unittest

from program import ProgramTest

R_PENTOMINO = "b2o$2o$bo!"


class NoThreads(ProgramTest):
    def without_threads(self, arguments: str) -> tuple[int, str]:
        """The R-pentomino's population once it has settled, and what was said about the run."""
        # AddressSanitizer, as a shared library, otherwise insists on being loaded first.
        options = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        environment = {**os.environ, "LD_PRELOAD": os.environ["THREAD_GATE"], "ASAN_OPTIONS": options}
        done = self.life(f"- -g 1103 --json {arguments}", R_PENTOMINO, env=environment)
        return json.loads(done.stdout)["population"], done.stderr

    def test_it_says_so_and_runs_on_one(self) -> None:
        for board in "", "-s 2048x2048":
            population, notes = self.without_threads(f"-j 4 {board}")
            self.assertEqual(population, 116)
            self.assertIn("cannot start more threads", notes)

    def test_one_thread_needs_no_note(self) -> None:
        population, notes = self.without_threads("-j 1")
        self.assertEqual(population, 116)
        self.assertNotIn("cannot", notes)


if __name__ == "__main__":
    unittest.main()
