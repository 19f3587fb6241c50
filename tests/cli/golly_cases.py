"""Random rules, boards and patterns to compare with Golly, and plain readers of the files that come back."""
import base64
import random
import re
from dataclasses import dataclass

States = dict[tuple[int, int], int]

HENSEL_LETTERS = {1: "ce", 2: "cekain", 3: "cekainyqjr", 4: "cekainyqjrtwz", 5: "cekainyqjr", 6: "cekain", 7: "ce"}
PLAIN_BOARDS = ["", ":T{w},{h}", ":P{w},{h}"]
ENDLESS_BOARDS = [":T0,{h}", ":T{w},0", ":P0,{h}", ":P{w},0"]
JOINED_BOARDS = [":T{w}{shift},{h}", ":T{w},{h}{shift}", ":K{w}*,{h}", ":K{w},{h}*", ":K{w}*+1,{h}", ":K{w},{h}*+1",
                 ":C{w},{h}", ":S{w}"]
BOARDS = PLAIN_BOARDS + ENDLESS_BOARDS + JOINED_BOARDS
TABLE_SYMMETRIES = {"vonNeumann": (4, ["none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"]),
                    "Moore": (8, ["none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect",
                                  "reflect_horizontal", "permute"]),
                    "hexagonal": (6, ["none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"]),
                    "oneDimensional": (2, ["none", "reflect", "permute"])}


@dataclass
class Rule:
    text: str
    algorithm: str  # Golly's
    states: int = 2
    file: str = ""  # what `text`.rule holds

    @property
    def has_macrocell(self) -> bool:
        return self.algorithm not in ("QuickLife", "Larger than Life")


def counts(rng: random.Random, least: int, most: int) -> str:
    return "".join(str(n) for n in range(least, most + 1) if rng.random() < 0.4)


def isotropic(rng: random.Random) -> str:
    return "".join(f"{n}{''.join(rng.sample(letters, rng.randint(1, len(letters) - 1)))}"
                   for n, letters in HENSEL_LETTERS.items() if rng.random() < 0.6)


def birth_and_survival(rng: random.Random) -> tuple[str, str, str]:
    """Also gives the letter of the neighborhood. There is no B0."""
    letter, most = rng.choice([("", 8), ("H", 6), ("V", 4), ("", 0)])
    if not most:
        return isotropic(rng), isotropic(rng), ""
    return counts(rng, 1, most) or "2", counts(rng, 0, most), letter


def plain(rng: random.Random) -> Rule:
    return Rule("B{}/S{}{}".format(*birth_and_survival(rng)), "HashLife")


def b0(rng: random.Random) -> Rule:
    return Rule(f"B0{counts(rng, 1, 8)}/S{counts(rng, 0, 8)}", "QuickLife")


def wolfram(rng: random.Random) -> Rule:
    return Rule(f"W{2 * rng.randrange(128)}", "HashLife")


def generations(rng: random.Random) -> Rule:
    states = rng.choice([3, 3, 4, 5, 9, 26, 256])
    if rng.random() < 0.2:
        table = base64.b64encode(rng.getrandbits(511).to_bytes(64, "big")).decode().rstrip("=")
        return Rule(f"MAP{table}/{states}", "Generations", states)
    birth, survival, letter = birth_and_survival(rng)
    return Rule(f"{survival}/{birth}/{states}{letter}", "Generations", states)


def larger_than_life(rng: random.Random) -> Rule:
    reach, states, shape = rng.randint(1, 7), rng.choice([2, 2, 3, 6, 255]), rng.choice("MNC")
    size = 2 * reach * (reach + 1) * (2 if shape == "M" else 1)
    survival, birth = rng.randint(1, size // 3), rng.randint(max(1, size // 8), size // 3)
    return Rule(f"R{reach},C{states},M{rng.randint(0, 1)},S{survival}..{survival + size // 3},"
                f"B{birth}..{birth + size // 4},N{shape}", "Larger than Life", states)


def table(rng: random.Random) -> Rule:
    """A transition mixes states, variables that are used once, and one that must be the same in each place."""
    states, neighborhood = rng.choice([2, 3, 4, 6]), rng.choice(list(TABLE_SYMMETRIES))
    neighbors, symmetries = TABLE_SYMMETRIES[neighborhood]
    live, every = ",".join(map(str, range(1, states))), ",".join(map(str, range(states)))
    lines = ["@RULE Random", "@TABLE", f"n_states:{states}", f"neighborhood:{neighborhood}",
             f"symmetries:{rng.choice(symmetries)}", f"var same={{{live}}}"]
    lines += [f"var any{i}={{{every}}}" for i in range(neighbors + 1)]
    for _ in range(12):
        inputs = [f"any{i}" for i in range(neighbors + 1)]
        first, *others = rng.sample(range(neighbors + 1), 3)
        inputs[first] = rng.choice(["same", str(rng.randrange(1, states))])  # so empty space stays empty
        for place in others:
            inputs[place] = rng.choice(["same", "0", str(rng.randrange(states))])
        lines.append(",".join(inputs + [rng.choice([inputs[first], str(rng.randrange(states))])]))
    return Rule("Random", "RuleLoader", states, "\n".join(lines) + "\n")


def tree(rng: random.Random) -> Rule:
    """Each level has three nodes. Empty space follows the first of each, to state 0."""
    states, neighbors = rng.choice([2, 3, 5]), rng.choice([4, 8])
    nodes = []
    for level in range(1, neighbors + 2):
        choices = range(states) if level == 1 else range(3 * level - 6, 3 * level - 3)
        for index in range(1 if level > neighbors else 3):
            values = [choices[0] if index == state == 0 else rng.choice(choices) for state in range(states)]
            nodes.append(" ".join(map(str, [level, *values])))
    head = ["@RULE Random", "@TREE", f"num_states={states}", f"num_neighbors={neighbors}", f"num_nodes={len(nodes)}"]
    return Rule("Random", "RuleLoader", states, "\n".join(head + nodes) + "\n")


def soup(rng: random.Random, rule: Rule, suffix: str, width: int, height: int) -> str:
    """RLE that fills a board of this size, mostly with states 0 and 1."""
    def cell() -> str:
        state = rng.choice([0, 0, 0, 1, 1, rng.randrange(rule.states)])
        if rule.states == 2:
            return "bo"[state]
        prefixes: list[str] = ["", *"pqrstuvwxy"]
        return "." if not state else prefixes[(state - 1) // 24] + chr(ord("A") + (state - 1) % 24)
    rows = "$\n".join("".join(cell() for _ in range(width)) for _ in range(height))
    header = f"x = {width}, y = {height}, rule = {rule.text}{suffix}"
    return f"#CXRLE Pos={-(width // 2)},{-(height // 2)}\n{header}\n{rows}!\n"


def read_rle(text: str) -> States:
    place = re.search(r"^#CXRLE.*Pos=(-?\d+),(-?\d+)", text, re.MULTILINE)
    x, y = left, _ = (int(place[1]), int(place[2])) if place else (0, 0)
    body = "".join(line for line in text.splitlines() if not line.startswith(("#", "x =")))
    cells: States = {}
    for digits, tag in re.findall(r"(\d*)([p-y]?[A-X]|[bo.$])", body.split("!")[0]):
        count = int(digits or 1)
        if tag not in "b.$":
            state = 1 if tag == "o" else ord(tag[-1]) - ord("A") + 1 + (24 * (ord(tag[0]) - ord("o")) if tag[1:] else 0)
            cells.update(((x + i, y), state) for i in range(count))
        x, y = (left, y + count) if tag == "$" else (x + count, y)
    return cells


def read_macrocell(text: str) -> States:
    nodes: list[tuple[int, States]] = [(0, {})]
    for line in text.splitlines()[1:]:
        if line[0] in ".*$":
            rows = enumerate(line.split("$"))
            nodes.append((3, {(x, y): 1 for y, row in rows for x, mark in enumerate(row) if mark == "*"}))
        elif line[0] != "#":
            level, *children = map(int, line.split())
            parts = [{(0, 0): child} if level == 1 and child else nodes[child][1] for child in children]
            half = 2 ** (level - 1)
            nodes.append((level, {(x + i % 2 * half, y + i // 2 * half): state
                                  for i, part in enumerate(parts) for (x, y), state in part.items()}))
    level, cells = nodes[-1]
    half = 2 ** level // 2
    # Golly's root is a row below the middle.
    return {(x - half, y - half + 1): state for (x, y), state in cells.items()}


def from_corner(cells: States) -> States:
    left, top = min((x for x, _ in cells), default=0), min((y for _, y in cells), default=0)
    return {(x - left, y - top): state for (x, y), state in cells.items()}
