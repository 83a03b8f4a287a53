"""An X display of our own, its clipboard, and WebKitGTK's browser on it."""

import os
import subprocess
from contextlib import contextmanager, suppress

import psutil
from selenium import webdriver

from tests.support.browser.browsers import on_this_system

GTK_FILES = {
    # The browser's own bars would keep its window wider than a phone.
    "gtk.css": "* { min-width: 0; padding: 0; margin: 0; border: 0 }",
    # A test's clicks are so quick that a widget would drop some as halves of a double press.
    "settings.ini": "[Settings]\ngtk-double-click-time=0\n",
}


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def new_display():
    """Xvfb picks a free number itself, and prints it once it is ready."""
    options = "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp", "-noreset"
    with running("Xvfb", *options, stdout=subprocess.PIPE) as server:
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start."
        yield f":{number}"


def _xclip(display):
    return "xclip", "-display", display, "-selection", "clipboard"


def read_clipboard(display):
    return subprocess.run([*_xclip(display), "-out"], capture_output=True, text=True, timeout=30).stdout


@contextmanager
def on_the_clipboard(display, text):
    """Under X the text stays with the program that copied it. `-quiet` keeps xclip from forking."""
    with running(*_xclip(display), "-quiet", stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as xclip:
        xclip.stdin.write(text)
        xclip.stdin.close()
        yield


def environment(display, home):
    """Nothing is read from the developer's own desktop, or left there."""
    settings = home / "config/gtk-3.0"
    settings.mkdir(parents=True)
    for name, text in GTK_FILES.items():
        (settings / name).write_text(text)
    return os.environ | {
        "DISPLAY": display,
        "GDK_BACKEND": "x11",
        "XDG_CONFIG_HOME": str(home / "config"),
        "XDG_CACHE_HOME": str(home / "cache"),
        "XDG_DATA_HOME": str(home / "data"),
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # Or GTK may start a bus that outlives the tests.
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_DMABUF_RENDERER": "1",  # With no graphics card, the plain renderer is quicker.
    }


@contextmanager
def new_browser(env):
    """Under automation its storage and caches are in memory, so each browser is a new reader."""
    # Given a path, Selenium does not run Selenium Manager, which goes online.
    service = webdriver.WebKitGTKService(on_this_system("webkit"), env=env, log_output=subprocess.STDOUT)
    driver = webdriver.WebKitGTK(service=service)
    try:
        driver.set_page_load_timeout(60)
        yield driver
    finally:
        started = psutil.Process(service.process.pid).children(recursive=True)
        driver.quit()
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
