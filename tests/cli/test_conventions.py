"""What every program does alike. The one to test is in the environment as PROGRAM."""
import os
import re
import subprocess
import unittest

PROGRAM = os.environ["PROGRAM"]
NAME = os.path.basename(PROGRAM)


def run(*arguments: str) -> tuple[int, str, str]:
    done = subprocess.run([PROGRAM, *arguments], text=True, capture_output=True, stdin=subprocess.DEVNULL)
    return done.returncode, done.stdout, done.stderr


class Conventions(unittest.TestCase):
    def test_help_fits_80_columns_and_has_examples_and_exit_statuses(self) -> None:
        status, text, errors = run("--help")
        self.assertEqual((status, errors, run("-h")[1]), (0, "", text))
        self.assertRegex(text, rf"(?s)^Usage: {NAME} .*\nExamples:\n  {NAME} .*\nExit status: 0 done, .*\n$")
        self.assertEqual([line for line in text.splitlines() if len(line) > 80], [])

    def test_each_option_in_the_help_is_known(self) -> None:
        for option in re.findall(r"(?m)^  (?:-\w,|   ) (--[\w-]+)", run("--help")[1]):
            self.assertNotIn("unknown", run(option + "=")[2])

    def test_version_has_the_name_the_number_and_the_vector_path(self) -> None:
        status, text, errors = run("--version")
        self.assertEqual((status, errors), (0, ""))
        self.assertRegex(text, rf"^{NAME} \d+\.\d+\.\d+ \(\w+\)\n$")

    def test_bad_usage_exits_2_with_the_cause_and_a_hint(self) -> None:
        cases = [(["--nope"], "unknown or ambiguous option --nope"), (["-Zh"], "unknown option -Z"),
                 (["--help=1"], "--help takes no value")]
        if NAME != "grid-census":  # which takes any number of files
            cases.append((["a", "b"], "unexpected 'b' after 'a'"))
        for arguments, cause in cases:
            self.assertEqual(run(*arguments), (2, "", f"{NAME}: {cause}\nTry '{NAME} --help'.\n"))


if __name__ == "__main__":
    unittest.main()
