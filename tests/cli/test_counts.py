"""Counts and words as people type them. Every program reads them with the same code as grid-life."""
import json
import unittest

from program import ProgramTest


class Counts(ProgramTest):
    def assert_same(self, typed: str, plain: str) -> None:
        self.assertEqual(self.life(typed).stdout, self.life(plain).stdout, typed)

    def test_each_form_gives_the_exact_number(self) -> None:
        """Different seeds give different soups."""
        for typed, number in [("1,000,000", 10**6), ("1e6", 10**6), ("1E+06", 10**6), ("2^20", 2**20), ("007", 7),
                              ("2.5e5", 250000), ("1.50e1", 15), ("0.5e1", 5), ("12,345e2", 1234500), ("7e0", 7),
                              ("2^0", 1), ("0^5", 0), ("2^63", 2**63), ("3^40", 3**40), ("1e19", 10**19),
                              (f"1^{2**63}", 1), (f"0e{2**63}", 0), ("9.007199254740993e15", 2**53 + 1),
                              (f"{2**64 - 1:,}", 2**64 - 1), ("1.8446744073709551615e19", 2**64 - 1)]:
            self.assert_same(f"--soup 50 -s 99x1 --print --seed {typed}", f"--soup 50 -s 99x1 --print --seed {number}")
        self.assertEqual(json.loads(self.life("block -g 1,024 --json").stdout)["generation"], 1024)

    def test_what_is_too_large_not_whole_or_unclear_is_refused_with_the_range_and_the_forms(self) -> None:
        for typed in ["2^64", "1e20", "2e19", "3^41", f"{2**64:,}", "1.8446744073709551616e19", f"2^{2**64}", "1.5",
                      "1.000", "1.25e1", "1e-3", "1,5", "1,00", "0,125", "1,0000", "1000,000", "1,000,", ",100", "1e",
                      "e6", "2^", "^2", "2^-1", "2^3^2", "1e3^2", "0x10", "+5", "1_000", "1k", ""]:
            self.assertIn(f"--generations takes a whole number from 0 to {2**64 - 1}, written like 1000, 1,000, 1e3 or "
                          f"2^10, not '{typed}'", self.life(f"block --generations={typed}", status=2).stderr)

    def test_sizes_and_places_take_the_forms_too(self) -> None:
        self.assert_same("glider -s 1,000X2^5", "glider -s 1000x32")
        self.assert_same("glider --print --view -1e1,-2^2,2^4x1e1", "glider --print --view -10,-4,16x10")
        for typed in "1,048,576", "2^20", "1,024k", "1.048576e6", "2^10KiB":
            self.assertIn("limit is 1 MiB", self.life(f"--soup 5 -s 9e3x9e3 --max-memory {typed}", status=1).stderr)

    def test_a_comma_in_a_list_never_groups_digits(self) -> None:
        self.assert_same("glider --print --view 1,100,200x1", "glider --print --view 01,0100,0200x1")
        self.assertIn("no other commas", self.life("glider --print --view 1,000,5,100x1", status=2).stderr)

    def test_a_word_may_be_in_any_letter_case(self) -> None:
        self.assert_same("GLIDER -s 9x9 --edges DeAd", "glider -s 9x9 --edges dead")


if __name__ == "__main__":
    unittest.main()
