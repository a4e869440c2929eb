"""Describes this interpreter to the grader, and compiles the harness for it."""

import json
import marshal
import os
import site
import sys


def describe(modules: list[tuple[str, str]]) -> None:
    search_path = [path for path in sys.path if os.path.exists(path)]
    # Each is unpacked only when it is imported.
    compiled = [(name, marshal.dumps(compile(text, f"<{name}>", "exec"))) for name, text in modules]
    homes = [sys.prefix, sys.base_prefix, sys.base_exec_prefix, os.path.realpath(sys.executable)]
    installed = [
        name
        for path in search_path
        if os.path.isdir(path) and path.endswith("-packages")
        for name in sorted(os.listdir(path))
    ]
    description = {
        "executable": sys.executable,
        "version": sys.version.split()[0],
        "readable": list(dict.fromkeys(homes + search_path)),
        "packages": " ".join(name for name in installed if name != "__pycache__"),
        "site": [sys.prefix, *search_path],
        "watched": [
            sys.executable,
            *sys.path,
            *site.getsitepackages(),
            site.getusersitepackages(),
            os.path.join(sys.prefix, "pyvenv.cfg"),
        ],
        "forks": hasattr(os, "fork"),
        "harness": marshal.dumps(compiled).hex(),
    }
    print("\n" + json.dumps(description))
