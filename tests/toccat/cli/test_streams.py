"""Closed, broken and endless streams, and Ctrl+C: each gets one line and no traceback."""

import os
import resource
import signal
import subprocess
import sys

import pytest

TOCCAT = f'"{sys.executable}" -m toccat'
JUDGE = f'{TOCCAT} judge "W:1x15 B:1x15" 6-5'
MEMORY_CAP = 400 * 2**20


def in_a_shell(command, **options):
    def cap_memory():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    return subprocess.run(
        command, shell=True, stderr=subprocess.PIPE, text=True, preexec_fn=cap_memory, timeout=120, **options
    )


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"{TOCCAT} judge --batch </dev/zero", "has not ended after 1,000,000 bytes"),
        (f"{TOCCAT} hint --batch <&-", "Standard input is closed"),
        (f"{TOCCAT} replay - <&-", "Standard input is closed"),
        (f"{TOCCAT} replay - </dev/zero", "too long: the limit is 100,000"),
        (f"{TOCCAT} review /dev/zero", "too long: the limit is 100,000"),
        (f"{TOCCAT} replay - 0>/dev/null", "Bad file descriptor"),
        (f"{JUDGE} >&-", "Standard output is closed"),
        (f'{TOCCAT} draw "W:1x15 B:1x15" >&-', "Standard output is closed"),
        (f"{JUDGE} 1</dev/null", "Bad file descriptor"),
    ],
)
def test_a_stream_that_cannot_be_used_is_named(command, cause):
    done = in_a_shell(command)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert cause in done.stderr


def test_a_reader_that_has_gone_is_named():
    reading, writing = os.pipe()
    os.close(reading)
    done = in_a_shell(JUDGE, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (
        1,
        "toccat: Standard output was closed before all was written.\n",
    )


def test_a_picture_goes_to_its_file_while_standard_output_is_closed(tmp_path):
    done = in_a_shell(f'{TOCCAT} draw "W:1x15 B:1x15" -o board.svg >&-', cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "<svg" in (tmp_path / "board.svg").read_text()


def test_an_error_does_not_go_to_standard_output_while_standard_error_is_closed():
    done = in_a_shell(f"{TOCCAT} judge nonsense 6-5 2>&-", stdout=subprocess.PIPE)
    assert (done.returncode, done.stdout) == (1, "")


def test_ctrl_c_while_the_engine_loads():
    code = f"""
import os, runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def press(event, details):
    if event == "import" and details[0] == "toccat.values.position":
        os.kill(os.getpid(), {int(signal.SIGINT)})
sys.addaudithook(press)
runpy.run_module("toccat", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", code, "--version"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "toccat: Interrupted.\n")
