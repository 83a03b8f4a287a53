"""What the build demands of the edition: no rule without a basis, no passage lost, no dead citation."""

import re
from collections.abc import Iterable, Mapping

from toccat.values.readings import CHOICES
from toccat.values.rule_ids import RuleId

from .model import Edition, Label, Part, Remark
from .numbering import CITATION, anchor, names_in
from .read import EditionError


def check(edition: Edition) -> None:
    _check_outline(edition)
    for rule in RuleId:
        _check_rule(edition, rule)
    _check_readings(edition)
    for name, passage in edition.passages.items():
        _check_citations(edition, "passages", name, [], [passage.says, *passage.remarks.values()])
        if not (any(edition.uses(name)) or passage.pages or Remark.LEFT_OUT in passage.remarks):
            raise EditionError(
                "passages", name, "Nothing cites it. Give its pages, or say why it is left_out."
            )
    for name, witness in edition.witnesses.items():
        _check_citations(edition, "witnesses", name, [], [witness.says])


def check_pages(
    edition: Edition, anchors: Mapping[str, set[str]], rule_pages: Mapping[RuleId, str], witnesses_page: str
) -> None:
    """`anchors` has those of each page, by the page's address. So this must wait until all are built."""

    def demand(file: str, entry: str, address: str) -> None:
        page, _, place = address.partition("#")
        if page not in anchors or (place and place not in anchors[page]):
            raise EditionError(file, entry, f"The site has nothing at {address}.")

    for name, passage in edition.passages.items():
        for address in passage.pages.values():
            demand("passages", name, address)
    for name in edition.witnesses:
        demand("witnesses", name, f"{witnesses_page}#{anchor(name)}")
    for rule in RuleId:
        demand("rules", rule, f"{rule_pages[rule]}#{rule}-basis")


def _check_outline(edition: Edition) -> None:
    counted = [name for section in edition.outline for name in section.passages]
    for name in counted:
        if name not in edition.passages:
            raise EditionError("passages", name, "This passage has no entry.")
    for name in edition.passages:
        if name not in counted:
            raise EditionError("passages", name, "The outline has no such passage.")


def _check_rule(edition: Edition, rule: RuleId) -> None:
    parts = edition.parts.get(rule, [])
    if not any(part.sources for part in parts):
        raise EditionError("rules", rule, "This rule has no basis. Give it a part that cites a source.")
    for part in parts:
        _check_citations(edition, "rules", rule, [*part.sources, *part.against], [part.text, part.why])
        if lack := _what_its_label_lacks(edition, part):
            raise EditionError("rules", rule, f"An {part.label} part needs {lack}.")
        if part.reading and part.reading not in CHOICES:
            raise EditionError("rules", rule, f"No reading is called {part.reading}.")


def _what_its_label_lacks(edition: Edition, part: Part) -> str | None:
    if part.label is Label.ATTESTED and not any(name in edition.passages for name in part.sources):
        return "a passage of the source text"
    if part.label is Label.INFERRED and not part.sources:
        return "a source"
    if part.label is Label.EDITORIAL and not part.why:
        return "a reason, under why"
    return None


def _check_readings(edition: Edition) -> None:
    choices = [(reading, value) for reading, values in CHOICES.items() for value in values]
    for choice in choices:
        if choice not in edition.evidence:
            raise EditionError("readings", ".".join(choice), "This value has no evidence.")
    for choice, evidence in edition.evidence.items():
        if choice not in choices:
            raise EditionError("readings", ".".join(choice), "No reading has this value.")
        _check_citations(edition, "readings", ".".join(choice), evidence.sources, [evidence.why])


def _check_citations(edition: Edition, file: str, entry: str, names: list[str], texts: Iterable[str]) -> None:
    in_prose = [name for text in texts for found in re.findall(CITATION, text) for name in names_in(found)]
    for name in [*names, *in_prose]:
        if name not in edition:
            raise EditionError(file, entry, f"It cites {name}, which has no entry.")
