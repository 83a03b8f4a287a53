"""Runs in Pyodide: replace each source file in engine.zip by its bytecode."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

with zipfile.ZipFile("engine.zip") as archive:
    files = {name: archive.read(name) for name in archive.namelist()}

with zipfile.ZipFile("engine.zip", "w") as archive:
    for name, data in files.items():
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True, optimize=2)
            archive.writestr(f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        else:
            archive.writestr(name, data)
