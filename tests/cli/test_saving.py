"""Saving a board: at the memory cap, and with a note where Golly would read the file another way."""
import json
import unittest

from program import GLIDER, ProgramTest


class Saving(ProgramTest):
    def test_a_run_that_its_memory_cap_stops_is_saved(self):
        for name in ["cut.rle", "cut.lif", "cut.mc"]:
            with self.subTest(name):
                stopped = self.life(f"- -r B1/S012345678 -g 100000 --max-memory 300K -o {name}", "2o!", status=1)
                self.assertIn("--max-memory", stopped.stderr)
                saved = json.loads(self.life(f"{name} --json").stdout)
                self.assertGreater(saved["generation"], 100)
                fresh = json.loads(self.life(f"- -r B1/S012345678 -g {saved['generation']} --json", "2o!").stdout)
                self.assertEqual(saved, fresh)

    def test_b0_gets_a_note_where_golly_inverts_the_cells(self):
        for rule, generations, inverted in [("B03/S23", 1, True), ("B03/S23", 2, False), ("B03/S238", 2, True),
                                            ("B3/S238", 1, False)]:
            with self.subTest(rule=rule, generations=generations):
                notes = self.life(f"- -r {rule} -s 16x16 -g {generations} -o out.rle", GLIDER).stderr
                self.assertEqual("out.rle holds the cells' true states" in notes, inverted, notes)
                self.assertEqual("Golly inverts" in self.life("out.rle").stderr, inverted)

    def test_cells_past_32_bits_get_a_note_except_in_macrocell(self):
        near_the_end = f"#CXRLE Pos={2**31 - 3},0\n{GLIDER}"
        for arguments, noted in [("-o out.rle", False), ("-g 4 -o out.rle", True), ("-g 4 -o out.lif", True),
                                 ("-g 4 -o out.mc", False)]:
            with self.subTest(arguments):
                notes = self.life(f"- {arguments}", near_the_end).stderr
                self.assertEqual("has cells past 32-bit" in notes, noted, notes)
                self.assertEqual("past 32-bit" in self.life(arguments.split()[-1]).stderr, noted)


if __name__ == "__main__":
    unittest.main()
