"""Golly opens each format that grid-life writes, with the same cells in the same place. Its argument is grid-life."""
import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

RULES = ["B3/S23", "B36/S23", "B2-a/S12", "B3/S23:T500,400"]
CELLS = "b2o$2o$bo3$130o$70bo!"
STATES = "2.BpA$yO3X3$90C$70.qB!"
BOARDS = ["", ":T0,31", ":P200,0", ":K200*,31", ":S201"]


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


def as_golly_sees(path: Path, algorithm: str = "HashLife") -> list[str]:
    """Golly's own macrocell for a file, which fixes the rule and the place of each cell."""
    copy = path.with_name("golly.mc")
    copy.unlink(missing_ok=True)
    run("bgolly", "-a", algorithm, "-m", "0", "-o", copy, path)
    return [line for line in copy.read_text().splitlines() if line.startswith("#R") or not line.startswith("#")]


def check_states(program: str, folder: Path) -> None:
    """With no position, the cells are centered on each board."""
    start = folder / "states.rle"
    for board, suffix in itertools.product(BOARDS, ["rle", "mc"]):
        start.write_text(f"x = 90, y = 6, rule = 345/2/256{board}\n{STATES}\n")
        saved = folder / f"saved.{suffix}"
        run(program, start, "-o", saved)
        if as_golly_sees(saved, "Generations") != as_golly_sees(start, "Generations"):
            sys.exit(f"Golly sees other states in a .{suffix} file on the board '{board}'")


def main(program: str, folder: Path) -> None:
    start = folder / "start.rle"
    for rule, suffix in itertools.product(RULES, ["rle", "lif", "mc", "cells"]):
        # Golly takes neither a rule nor a position from plaintext.
        plain = suffix == "cells"
        if plain and rule != RULES[0]:
            continue
        position = "0,0" if plain else "-77,-5"
        start.write_text(f"#CXRLE Pos={position}\n#N Name\n#C Words\nx = 130, y = 7, rule = {rule}\n{CELLS}\n")
        saved = folder / f"saved.{suffix}"
        run(program, start, "-o", saved)
        # Golly would read the end of so long a line as cells.
        wordy = folder / "wordy.rle"
        wordy.write_text(start.read_text().replace("Words", "3o$" * 9000))
        run(program, wordy, "-o", wordy.with_name(f"wrapped.{suffix}"))
        if not as_golly_sees(saved) == as_golly_sees(wordy.with_name(f"wrapped.{suffix}")) == as_golly_sees(start):
            sys.exit(f"Golly sees other cells in a .{suffix} file under {rule}")
    check_states(program, folder)
    print("Golly opens every format.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
