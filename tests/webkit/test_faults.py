"""The other tests can fail on a script error only as long as pages note them."""

from tests.support.webkit.page import wait_for


def test_script_errors_are_noted_from_the_start_and_across_pages(visit, server):
    server.script = "console.error('logged'); Promise.reject('rejected'); throw new Error('thrown');"
    page = visit("")
    wait_for(page.faults, lambda faults: len(faults) == 3, "three faults")
    server.script = ""
    page.open("tables/dice/")
    assert sorted(fault.partition(" (")[0] for fault in page.faults()) == [
        "Error: thrown",
        "logged",
        "rejected",
    ]
    page.evaluate("delete sessionStorage.faults")
