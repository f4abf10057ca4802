"""Fails if sibling modules of a crate depend on each other in a circle.

A module depends on another when it names an item that the other defines, however many re-exports
lie between. Siblings are compared at every level, each together with its descendants. A parent and
its own children may use each other. Only paths are read, so a method call is no dependency, and
a glob import counts only as a use of the module that it names.

Usage: module_circles.py [CRATE_DIRECTORY...], by default every crate under crates/.
"""

import re
import sys
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

# The names that lead from the crate's root to a module or an item.
Names = tuple[str, ...]
# For each module, the siblings that it depends on, each with one use as evidence.
Graph = dict[Names, dict[Names, str]]

TOKEN = re.compile(
    r"""//[^\n]* | /\*.*?\*/
    | "(?P<quoted_path>(?:crate|super)(?:::\w+)+)"  # as in serde's attributes
    | b?r(?P<hashes>\#*)".*?"(?P=hashes) | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])'
    | pub\s*\([\w\s:]*\)
    | (?P<token>\w+ | :: | \S)""",
    re.VERBOSE | re.DOTALL,
)


@dataclass
class Module:
    """What one module imports and which paths it names, all as they are written."""

    imports: dict[str, Names] = field(default_factory=dict)
    paths: list[Names] = field(default_factory=list)


def tokens_of(source: str) -> deque[str]:
    """The source without its comments, literals and restricted visibilities."""
    tokens: deque[str] = deque()
    for match in TOKEN.finditer(source):
        tokens.extend(re.findall(r"\w+|::", match["quoted_path"] or ""))
        tokens.extend(filter(None, [match["token"]]))
    return tokens


def read_use(tokens: deque[str], path: Names, module: Module) -> None:
    """Reads one tree of a `use`, up to the comma, brace or semicolon that ends it."""
    alias = None
    while tokens[0] not in (",", "}", ";"):
        token = tokens.popleft()
        if token == "{":
            while token != "}":
                if tokens[0] != "}":
                    read_use(tokens, path, module)
                token = tokens.popleft()
            return
        if token == "as":
            alias = tokens.popleft()
        elif token != "::" and (token != "self" or not path):
            path += (token,)
    module.imports[alias or path[-1]] = path
    module.paths.append(path)


def read_module(tokens: deque[str], name: Names, modules: dict[Names, Module]) -> None:
    """Reads a file, or an inline module up to its closing brace."""
    module, depth = modules.setdefault(name, Module()), 0
    while tokens and depth >= 0:
        token = tokens.popleft()
        depth += (token == "{") - (token == "}")
        if token == "use" and tokens[0] != "<":
            read_use(tokens, (), module)
        elif token == "mod" and tokens[1] == "{":
            child = tokens.popleft()
            tokens.popleft()
            read_module(tokens, (*name, child), modules)
        elif token.isidentifier():
            path: Names = (token,)
            while len(tokens) > 1 and tokens[0] == "::" and tokens[1].isidentifier():
                tokens.popleft()
                path += (tokens.popleft(),)
            if len(path) > 1:
                module.paths.append(path)


def definer(modules: dict[Names, Module], start: Names, path: Names) -> Names:
    """The module that defines what `path` names in `start`. Another crate's item is credited to
    the module that imported it."""
    current, rest, followed = start, deque(path), set()
    while rest:
        name = rest.popleft()
        if name in ("crate", "super", "self"):
            current = {"crate": (), "super": current[:-1], "self": current}[name]
        elif (*current, name) in modules:
            current = (*current, name)
        elif (current, name) in followed:
            break
        else:
            followed.add((current, name))
            if name not in modules[current].imports:
                break
            rest.extendleft(reversed(modules[current].imports[name]))
    return current


def dependencies(sources: dict[str, str]) -> Graph:
    """Takes the text of each file, by its path under `src/`."""
    modules: dict[Names, Module] = {}
    for file, source in sources.items():
        name = tuple(re.sub(r"(^lib|^main|/mod)?\.rs$", "", file).split("/"))
        read_module(tokens_of(source), tuple(filter(None, name)), modules)
    graph: Graph = defaultdict(dict)
    for name, module in modules.items():
        for path in module.paths:
            target = definer(modules, name, path)
            for level, (own, other) in enumerate(zip(name, target, strict=False), start=1):
                if own != other:
                    evidence = f"{'::'.join(name)} uses {'::'.join(path)}"
                    graph[name[:level]].setdefault(target[:level], evidence)
                    break
    return graph


def circles(graph: Graph) -> Iterator[list[str]]:
    """The evidence for the shortest circle through each module that is in no earlier circle."""
    reported: set[Names] = set()
    for first in sorted(graph):
        routes, seen = deque([[first]]), {first}
        while routes and first not in reported:
            route = routes.popleft()
            onward = graph.get(route[-1], {})
            if first in onward:
                reported.update(route)
                yield [graph[a][b] for a, b in zip(route, [*route[1:], first], strict=True)]
            routes.extend([*route, step] for step in onward if step not in seen)
            seen.update(onward)


def check_the_check() -> None:
    """Each way for `a/x` to use `b` must close a circle, and a mere mention must not."""
    crate = {"lib.rs": "pub use b::B;", "a/mod.rs": "", "b.rs": "use crate::a::x::X;"}
    for closes, source in [
        (True, "use crate::B;"),
        (True, "use crate::{b::{self as other}, a};"),
        (True, "use super::super::b::*;"),
        (True, "fn f() { crate::b::g::<u8>('\"') }"),
        (True, '#[serde(with = "crate::b")] struct X;'),
        (True, "mod tests { use super::super::super::B; }"),
        (False, '/// See [`crate::B`].\nconst X: &str = "use crate::B;";'),
    ]:
        found = list(circles(dependencies({**crate, "a/x.rs": source})))
        assert bool(found) == closes, source
    nested = {**crate, "a/x.rs": "use super::y::Y;", "a/y.rs": "use super::x::X;"}
    assert list(circles(dependencies(nested))) == [
        ["a::x uses super::y::Y", "a::y uses super::x::X"]
    ]


def main() -> int:
    check_the_check()
    every_crate = sorted((Path(__file__).resolve().parent.parent / "crates").iterdir())
    failed = False
    for crate in [Path(argument) for argument in sys.argv[1:]] or every_crate:
        files = sorted((crate / "src").rglob("*.rs"))
        if not files:
            sys.exit(f"{crate} has no Rust files under src/")
        sources = {it.relative_to(crate / "src").as_posix(): it.read_text("utf-8") for it in files}
        for circle in circles(dependencies(sources)):
            print(f"{crate.name}: modules depend on each other in a circle:", *circle, sep="\n    ")
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
