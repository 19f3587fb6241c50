"""Checks the public headers against declarations.txt, or records it. Run by tests/checks/abi.sh.

This covers what a shared library does not show: macros, types that no function reaches, the names of fields, `const`,
which functions are inline, and which header gives what. Each fact is a line, and no recorded line may be lost.
"""
import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator

INCLUDE = Path(__file__).resolve().parents[2] / "include"
BASELINE = Path(__file__).with_name("declarations.txt")
CLANG = ["clang", "-std=c11", f"-I{INCLUDE}", "-x", "c"]
INTERNAL_MACRO = re.compile(r"GRID_(API|INLINE|\w+_H)")
SAMPLE_ARGUMENTS = 0, 64, 65

Node = dict[str, Any]


def output(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, text=True, stdout=subprocess.PIPE, check=True).stdout


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def evaluate(expressions: list[str]) -> dict[str, str]:
    """The values of integer expressions, from a program that prints them."""
    prints = "".join(f'printf("%lld\\n", (long long)(({expression}) | 0));\n' for expression in expressions)
    with tempfile.TemporaryDirectory() as folder:
        source = f"#include <grid/grid.h>\n#include <stdio.h>\nint main(void) {{\n{prints}}}"
        output([*CLANG, "-", "-o", f"{folder}/values"], source)
        return dict(zip(expressions, output([f"{folder}/values"]).split()))


def declarations(header: Path) -> Iterator[str]:
    """The functions and types that a header gives. An enumerator is left as `{NAME}`, for its value."""
    for node in json.loads(output([*CLANG, "-fsyntax-only", "-Xclang", "-ast-dump=json", str(header)]))["inner"]:
        name, kind = node.get("name", ""), node["kind"]
        for constant in children(node, "EnumConstantDecl"):
            if constant["name"].startswith("GRID_"):
                yield f"enum {name} {constant['name']} = {{{constant['name']}}}"
        if not name.startswith("grid_") or kind == "EnumDecl":
            continue
        if kind != "RecordDecl":
            yield f"{'typedef ' if kind == 'TypedefDecl' else ''}{name}: {node['type']['qualType']}"
        if node.get("inline"):
            yield f"inline {name}"
        if fields := children(node, "FieldDecl"):
            yield f"struct {name}: " + "; ".join(f"{field['type']['qualType']} {field['name']}" for field in fields)


def macros(header: Path) -> Iterator[str]:
    """The macros that a header gives, with `{EXPRESSION}` for each value. Only the version's values may change."""
    definitions = output([*CLANG, "-E", "-dM", str(header)])
    for name, parameters in re.findall(r"^#define (GRID_\w+)(\([^)]*\))?", definitions, re.MULTILINE):
        if name.startswith("GRID_VERSION"):
            yield f"macro {name}"
        elif not INTERNAL_MACRO.fullmatch(name):
            for sample in SAMPLE_ARGUMENTS:
                use = name + re.sub(r"\w+", str(sample), parameters)
                yield f"macro {use} = {{{use}}}"


def facts_by_header() -> dict[str, set[str]]:
    facts = {path.name: {*declarations(path), *macros(path)} for path in sorted(INCLUDE.glob("grid/*.h"))}
    values = evaluate(re.findall(r"{(.*)}", "\n".join(set().union(*facts.values()))))
    return {header: {fact.format_map(values) for fact in lines} for header, lines in facts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "record"])
    parser.add_argument("--allow-additions", action="store_true", help="even if the version has changed")
    arguments = parser.parse_args()

    facts = facts_by_header()
    # A fact is listed under the header that declares it: the smallest of those that give it.
    homes = {fact: header for header in sorted(facts, key=lambda header: -len(facts[header])) for fact in facts[header]}
    lines = sorted(f"{header} {fact}" for fact, header in homes.items())
    version = f"GRID_VERSION {evaluate(['GRID_VERSION'])['GRID_VERSION']}"
    if arguments.action == "record":
        BASELINE.write_text("\n".join([version, *lines, ""]))
        return

    recorded_version, *recorded = BASELINE.read_text().splitlines()
    given = {f"{header} {fact}" for header in facts for fact in facts[header]}
    lost = [line for line in recorded if line not in given]
    added = sorted(set(lines) - set(recorded))
    for sign, changes in ("-", lost), ("+", added):
        for line in changes:
            print(sign, line, file=sys.stderr)
    if lost:
        sys.exit("The headers break programs that rely on the lines marked -.")
    if added and version != recorded_version and not arguments.allow_additions:
        sys.exit("A new version must record its additions. Run tests/checks/abi.sh --update")
    if added:
        print("Those additions are compatible. tests/checks/abi.sh --update records them.", file=sys.stderr)


if __name__ == "__main__":
    main()
