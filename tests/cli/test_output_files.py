"""What saving does to the file that was there: its links, its owner and its folder."""
import os
import re
import shutil
import subprocess
import unittest
from typing import Any

from program import ProgramTest, program_path

BLOCK = "2o$2o!"
STRANGER = 12345  # a user and a group that own nothing here


class Descriptors(ProgramTest):
    def test_a_name_for_standard_output_appends_to_a_log(self) -> None:
        (self.folder / "link.rle").symlink_to("/dev/stdout")
        (self.folder / "second.rle").symlink_to("link.rle")
        (self.folder / "descriptors").symlink_to("/dev/fd")
        expected = self.life("block -o -")
        log = self.folder / "log"
        for name in "/dev/stdout", "/dev/fd/1", "link.rle", "second.rle", "descriptors/1":
            log.write_text("earlier\n")
            with open(log, "a") as appended:
                self.assertEqual(self.life(f"block -o {name}", stdout=appended).stderr, expected.stderr)
            self.assertEqual(log.read_text(), "earlier\n" + expected.stdout, name)

    def test_any_other_descriptor_is_written_where_it_stands(self) -> None:
        log = self.folder / "log"
        with open(log, "w") as shared:
            print("earlier", file=shared, flush=True)
            self.life("block -o /dev/stderr", stderr=shared)
            self.life(f"block -o /dev/fd/{shared.fileno()}", pass_fds=[shared.fileno()])
        self.assertEqual(log.read_text(), "earlier\n" + 2 * self.life("block -o -").stdout)

    def test_a_descriptor_that_is_closed_or_only_read_is_refused(self) -> None:
        (self.folder / "in").write_text(BLOCK)
        with open(self.folder / "in") as source:
            for name in "/dev/stdin", "/dev/fd/77":
                self.assertIn("not open for writing", self.life(f"- -o {name}", None, 1, stdin=source).stderr)
        self.assertEqual((self.folder / "in").read_text(), BLOCK)


class Links(ProgramTest):
    def test_a_dangling_link_is_followed_from_its_own_folder(self) -> None:
        (self.folder / "runs").mkdir()
        (self.folder / "latest.rle").symlink_to("runs/next.rle")
        (self.folder / "runs/next.rle").symlink_to("7.rle")
        self.life("block -o latest.rle")
        self.assertIn(BLOCK, (self.folder / "runs/7.rle").read_text())
        self.assertTrue((self.folder / "latest.rle").is_symlink() and (self.folder / "runs/next.rle").is_symlink())

    def test_a_link_that_cannot_be_followed_is_refused_and_kept(self) -> None:
        for name, target, cause in ("loop", "loop", "symbolic links"), ("lost", "nowhere/a", "No such file"):
            (self.folder / name).symlink_to(target)
            self.assertIn(cause, self.life(f"block -o {name}", status=1).stderr)
            self.assertEqual(os.readlink(self.folder / name), target)

    def test_breaking_a_hard_link_gives_one_note(self) -> None:
        (self.folder / "a.rle").write_text("old")
        os.link(self.folder / "a.rle", self.folder / "b.rle")
        self.assertEqual(self.life("block -o a.rle").stderr.count("note: a.rle had other hard links"), 1)
        self.assertEqual((self.folder / "b.rle").read_text(), "old")
        self.assertEqual(self.life("block -o a.rle").stderr, "")


class Tables(ProgramTest):
    def assert_noted_only_on_resuming(self, name: str) -> None:
        for _ in range(2):
            self.assertEqual(self.life(f"pulsar -g 9 -o a.rle -o {name}").stderr, "")
        self.assertIn(f"note: {name} has earlier generations, from 0, and will be replaced by this run's, from 9",
                      self.life(f"a.rle -g 5 -o {name}").stderr)
        self.assertEqual(self.life(f"a.rle -g 7 -o {name}").stderr, "")

    def test_replacing_earlier_generations_gives_a_note(self) -> None:
        self.assert_noted_only_on_resuming("a.csv")

    def test_so_does_replacing_them_in_a_gzipped_table(self) -> None:
        self.need("zlib", "glider -o probe.gz")
        self.assert_noted_only_on_resuming("a.csv.gz")


class Folders(ProgramTest):
    def as_user(self) -> dict[str, Any]:
        """Root passes every check of permissions, so it runs the program without that power."""
        if os.geteuid() != 0:
            return {}
        if not shutil.which("setpriv"):
            self.skipTest("root needs setpriv to give up its powers")
        launcher = self.folder / "launcher"
        launcher.write_text(f'#!/bin/sh\nexec setpriv --bounding-set=-all --inh-caps=-all "{program_path()}" "$@"\n')
        launcher.chmod(0o755)
        return {"executable": launcher}

    def strangers_file(self) -> None:
        if os.geteuid() != 0:
            self.skipTest("only root can give a file away")
        (self.folder / "a.rle").write_text("old")
        (self.folder / "a.rle").chmod(0o666)
        os.chown(self.folder / "a.rle", STRANGER, STRANGER + 1)

    def test_the_owner_and_the_group_are_kept(self) -> None:
        self.strangers_file()
        self.assertEqual(self.life("block -o a.rle").stderr, "")
        facts = (self.folder / "a.rle").stat()
        self.assertEqual((facts.st_uid, facts.st_gid, facts.st_mode & 0o777), (STRANGER, STRANGER + 1, 0o666))

    def test_an_owner_that_cannot_be_kept_gives_a_note(self) -> None:
        self.strangers_file()
        self.assertIn("could not be given the old one's owner", self.life("block -o a.rle", **self.as_user()).stderr)

    def test_a_read_only_folder_is_named(self) -> None:
        locked = self.folder / "locked"
        locked.mkdir()
        (locked / "a.rle").write_text("old")
        locked.chmod(0o555)
        self.addCleanup(locked.chmod, 0o755)
        (self.folder / "link.rle").symlink_to("locked/a.rle")
        for name in "locked/a.rle", "locked/new.rle", "link.rle":
            self.assertIn(f"cannot write {name}: the folder locked is read-only",
                          self.life(f"block -o {name}", status=1, **self.as_user()).stderr)

    @unittest.skipUnless(shutil.which("strace"), "needs strace")
    def test_the_file_is_synced_then_renamed_and_then_its_folder_is_synced(self) -> None:
        (self.folder / "runs").mkdir()
        command = ["strace", "-y", "-e", "trace=fsync,/rename", program_path(), "block", "-o", "runs/a.rle"]
        trace = subprocess.run(command, cwd=self.folder, text=True, capture_output=True).stderr
        if re.search("ptrace.*not permitted", trace, re.IGNORECASE):
            self.skipTest("tracing is not allowed here")
        self.assertRegex(trace, r"fsync\(\d+<.*/runs/\.grid-\w+>\).*\nrename.*\nfsync\(\d+<.*/runs>\)")


if __name__ == "__main__":
    unittest.main()
