"""What each release stored and offered, which every later one must open and keep offering."""

import ast
import inspect
import pkgutil
import re
from importlib import import_module
from unittest.mock import MagicMock

from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

from rsecampaign import config, rules

from .samples import SAMPLES
from .walks import PARTS

RELEASES = sorted((SAMPLES / "releases").iterdir())
FIRST = SAMPLES / "releases" / "3bcd583"
BACKUP, DATABASE, INTERFACE = "server.rsebackup", "database.sqlite3.gz", "interface.json"
SOURCE = "source.tar.gz"


def export_name(game, kind):
    return f"{game}.rsecampaign" if kind == "campaign" else f"{game}-{kind}.json"


def url_patterns(patterns=None, name="", path="/"):
    """Each route's full name and its address, with the arguments' own names left out."""
    for one in get_resolver().url_patterns if patterns is None else patterns:
        address = path + re.sub(r":\w+>", ">", str(one.pattern))
        if isinstance(one, URLResolver):
            inner = f"{name}{one.namespace}:" if one.namespace else name
            yield from url_patterns(one.url_patterns, inner, address)
        else:
            yield f"{name}{one.name}", address


def addresses():
    """By method and address, the fields that tests/test_routes.py sends there with success."""
    paths, found = dict(url_patterns()), {}
    for part in PARTS.values():
        for name, requests in part.routes(MagicMock()).items():
            for request in requests:
                fields = {re.sub(r"<MagicMock.*?>", "ID", field) for field in request.data}
                found.setdefault(f"{request.method} {paths[name]}", set()).update(fields)
    return {address: sorted(fields) for address, fields in sorted(found.items())}


def commands():
    """By command, its flags, and the choices of any argument that has them."""
    found = {}
    for name, app in sorted(get_commands().items()):
        if app.startswith("rsecampaign"):
            arguments = load_command_class(app, name).create_parser("", name)._actions
            flags = {flag for one in arguments for flag in one.option_strings}
            choices = {str(choice) for one in arguments for choice in one.choices or ()}
            found[name] = sorted(flags | choices)
    return found


def settings():
    return sorted(set(re.findall(r'env\.\w+\("(\w+)"', inspect.getsource(config))))


def _defined(body):
    """The public names that some statements define, with each class's own statements."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = getattr(node, "targets", None) or [node.target]
            names = [one.id for t in targets for one in ast.walk(t) if isinstance(one, ast.Name)]
        else:
            continue
        inner = node.body if isinstance(node, ast.ClassDef) else []
        yield from ((name, inner) for name in names if not name.startswith("_"))


def parameters(thing):
    """As `a b= * c`, where `=` marks a default. Empty for what is not called with arguments."""
    plain = inspect.isroutine(thing) or inspect.isclass(thing) or hasattr(thing, "__wrapped__")
    if not (plain and callable(thing)):
        return ""
    try:
        found = inspect.signature(thing).parameters.values()
    except ValueError:
        return ""
    words = []
    for one in found:
        if one.kind == one.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY):
            words.append(one.name if one.default is one.empty else f"{one.name}=")
    return " ".join(words)


def rules_names():
    """Every public name under `rsecampaign.rules`, with its parameters."""
    found = {}
    modules = [one.name for one in pkgutil.walk_packages(rules.__path__, f"{rules.__name__}.")]
    for module in map(import_module, modules):
        for name, inner in _defined(ast.parse(inspect.getsource(module)).body):
            thing = getattr(module, name)
            found[f"{module.__name__}:{name}"] = parameters(thing)
            for member, _ in _defined(inner):
                found[f"{module.__name__}:{name}.{member}"] = parameters(
                    getattr(thing, member, None)
                )
    return found


def interface():
    return {
        "addresses": addresses(),
        "commands": commands(),
        "settings": settings(),
        "rules": rules_names(),
    }
