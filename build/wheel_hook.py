"""Hatchling's build hook: a wheel carries the rulebook and the built assets, so its users need no Node.js."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WheelHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        sys.path.insert(0, str(root / "build"))
        from toccat_site.assets.bundle import ensure

        assets = ensure()
        build_data["force_include"] |= {
            str(assets / "widgets"): "toccat_site/assets/built/widgets",
            str(assets / "runtime"): "toccat_site/assets/built/runtime",
            str(root / "docs"): "toccat_site/rulebook/docs",
            str(root / "mkdocs.yml"): "toccat_site/rulebook/mkdocs.yml",
        }
