"""A fingerprint of the code that a module runs, found by following its imports.

Comments, docstrings and layout do not count. A module's data files, kept beside it in a folder
`<module>_data`, do.
"""

import ast
import hashlib
import sys
from collections.abc import Iterator
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from pathlib import Path

_PACKAGE = "unparser"


def code_digest(*modules: str | Path) -> str:
    """Of modules by name, or scripts by path, with all that they import from this project.

    The code of a module from elsewhere is followed through its own package and folder too.
    """
    seen: dict[Path, str] = {}
    for module in modules:
        name = module if isinstance(module, str) else module.stem
        if start := module if isinstance(module, Path) else _find(module):
            _visit(name, start, seen)
    return hashlib.sha256("".join(sorted(seen.values())).encode()).hexdigest()[:16]


def _visit(name: str, path: Path, seen: dict[Path, str]) -> None:
    if path in seen:
        return
    seen[path], imports = _read(name, path)
    for imported in imports:
        package = imported.partition(".")[0]
        found = _find(imported) if package in (_PACKAGE, name.partition(".")[0]) else None
        if found is None and "." not in name and path.with_name(f"{imported}.py").is_file():
            found = path.with_name(f"{imported}.py")
        # Our own packages hold no code that a stage runs.
        if found and not (package == _PACKAGE and found.name == "__init__.py"):
            _visit(imported, found, seen)


@cache
def _find(name: str) -> Path | None:
    """Unlike `find_spec`, this runs no code."""
    folders = [str(Path(__file__).parents[2]), *sys.path]
    origin = None
    for part in name.split("."):
        if (spec := PathFinder.find_spec(part, folders)) is None:
            return None
        locations = spec.submodule_search_locations
        if locations is not None and not isinstance(locations, list):  # A namespace package.
            locations = [str(Path(folder, part)) for folder in folders]
        origin, folders = spec.origin, locations or []
    return Path(origin) if origin and origin.endswith(".py") else None


@cache
def _read(name: str, path: Path) -> tuple[str, list[str]]:
    tree = ast.parse(path.read_bytes(), path)
    for node in ast.walk(tree):
        if isinstance(body := getattr(node, "body", None), list):
            body[:] = filter(_runs, body)
        if isinstance(node, ast.JoinedStr):  # Python 3.12 puts empty strings in some.
            node.values = [part for part in node.values if getattr(part, "value", None) != ""]
    content = hashlib.sha256(f"{name}\n{_outline(tree)}".encode())
    for data in sorted(path.with_name(f"{path.stem}_data").rglob("[!.]*[!~]")):
        if data.is_file():
            content.update(data.name.encode() + data.read_bytes())
    package = name if path.name == "__init__.py" else name.rpartition(".")[0]
    return content.hexdigest(), list(_imports(tree, package))


def _outline(node: object) -> str:
    """Like `ast.dump`, but without the empty fields, which differ between versions of Python."""
    if isinstance(node, list):
        return f"[{','.join(map(_outline, node))}]"
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = (f"{k}={_outline(v)}" for k, v in ast.iter_fields(node) if v is not None and v != [])
    return f"{type(node).__name__}({','.join(fields)})"


def _runs(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If):
        return not ast.unparse(statement.test).endswith("TYPE_CHECKING")
    return not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))


def _imports(tree: ast.AST, package: str) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)
