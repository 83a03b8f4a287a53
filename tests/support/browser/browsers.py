"""Finding a browser and its font: a setting or PATH, else Playwright's download, else the package manager."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

COMMANDS = {
    "chromium": ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    "firefox": ["firefox", "firefox-esr"],
    "webkit": ["WebKitWebDriver"],
}
INSTALLERS = {
    "apt-get": "apt-get update && apt-get install -y {}",
    "dnf": "dnf install -y {}",
    "pacman": "pacman -S --noconfirm {}",
    "apk": "apk add {}",
}

SANS_FONT = {
    "apt-get": "fonts-liberation",
    "dnf": "liberation-sans-fonts",
    "pacman": "ttf-liberation",
    "apk": "font-liberation",
}
WEBKIT_PACKAGES = {"apt-get": "webkit2gtk-driver xvfb xclip"}


def on_this_system(name: str) -> str | None:
    return os.environ.get(f"TOCCAT_{name.upper()}") or next(
        filter(None, map(shutil.which, COMMANDS[name])), None
    )


def launch(playwright: Playwright, name: str, whole: bool = True) -> Browser:
    """Playwright also has a Chromium that is not `whole`: its headless shell opens a tab at half the cost."""
    path = on_this_system(name)
    if name == "chromium":
        return playwright.chromium.launch(
            executable_path=path, channel="chromium" if whole and not path else None
        )
    # A stock Firefox lacks Playwright's patches, and is driven through WebDriver BiDi.
    return playwright.firefox.launch(executable_path=path, channel="moz-firefox" if path else None)


def install_package(names: dict[str, str]) -> None:
    """`names` has the package's name under each manager that can install it."""
    if manager := next(filter(shutil.which, names), None):
        print(f"Installing {names[manager]} with {manager}", flush=True)
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        subprocess.call([*as_root, "sh", "-c", INSTALLERS[manager].format(names[manager])])


def install_font() -> None:
    """The tests of what fits a phone need a font about as wide as a phone's. DejaVu is much wider."""
    if sys.platform != "linux":
        return
    families = subprocess.getoutput("fc-list : family")
    if "Liberation Sans" not in families and "Arial" not in families:
        install_package(SANS_FONT)


def missing_for_webkit() -> list[str]:
    """WebKitGTK has no headless mode, so it needs an X server. xclip reads that server's clipboard."""
    programs = [on_this_system("webkit") or "WebKitWebDriver", "Xvfb", "xclip"]
    return [program for program in programs if not shutil.which(program)]


def advice_on_webkit(missing: list[str]) -> str:
    return (
        f"The tests in WebKit cannot find {', '.join(missing)}. They run on Linux only. "
        f"On Debian, install {WEBKIT_PACKAGES['apt-get']}. "
        "Elsewhere, install the same programs. TOCCAT_WEBKIT can give the path of WebKitWebDriver."
    )


def install_webkit() -> None:
    """Selenium drives the system's WebKitGTK, so Playwright's download is of no use."""
    if missing_for_webkit():
        install_package(WEBKIT_PACKAGES)
    if missing := missing_for_webkit():
        raise SystemExit(advice_on_webkit(missing))


def install(name: str) -> None:
    with sync_playwright() as playwright:
        if on_this_system(name) or Path(playwright[name].executable_path).exists():
            return
    print(f"Downloading {name}", flush=True)
    if subprocess.call([sys.executable, "-m", "playwright", "install", name]) == 0:
        return
    install_package(
        dict.fromkeys(INSTALLERS, name) | ({"apt-get": "firefox-esr"} if name == "firefox" else {})
    )
    if not on_this_system(name):
        raise SystemExit(
            f"No {name} could be installed. Install it, or set TOCCAT_{name.upper()} to its path."
        )


if __name__ == "__main__":
    install_font()
    for wanted in sys.argv[1:]:
        if wanted == "webkit":
            install_webkit()
        else:
            install(wanted)
        print(f"{wanted}: {on_this_system(wanted) or 'from Playwright'}")
