"""The sheet as a PDF. ReportLab sets it, so building the site needs no browser."""

from io import BytesIO

from markdown import markdown
from reportlab.graphics import shapes
from reportlab.lib.colors import Color, black
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, Paragraph, Spacer, Table

from toccat.values.readings import DEFAULTS

from ..blocks.sheet import SheetBlock
from ..prose import Prose
from ..source import BlockError
from . import diagram

PAPERS = {"A4": A4, "Letter": LETTER}
_MARGIN, _GUTTER, _HEAD = 28, 14, 30
_TEXT = ParagraphStyle("text", fontName="Helvetica", fontSize=10, leading=12.1)
_SENTENCE = ParagraphStyle("sentence", _TEXT, leftIndent=19, bulletFontSize=10, spaceAfter=2)
_TITLE = ParagraphStyle("title", fontName="Times-Bold", fontSize=13, leading=15, spaceBefore=6, spaceAfter=2)


def _markup(prose: Prose) -> str:
    return markdown(prose.with_figures(DEFAULTS))


def _diagram() -> Flowable:
    picture = shapes.Drawing(diagram.WIDTH, diagram.HEIGHT)
    for item in diagram.drawing():
        grey = Color(item.grey, item.grey, item.grey)
        if isinstance(item, diagram.Shape):
            corners = [value for x, y in item.corners for value in (x, diagram.HEIGHT - y)]
            picture.add(shapes.Polygon(corners, fillColor=grey, strokeWidth=0.5))
        elif isinstance(item, diagram.Disc):
            picture.add(
                shapes.Circle(
                    item.x, diagram.HEIGHT - item.y, diagram.RADIUS, fillColor=grey, strokeWidth=0.5
                )
            )
        else:
            font = {"fontName": "Helvetica", "fontSize": diagram.FONT_SIZE, "textAnchor": "middle"}
            picture.add(shapes.String(item.x, diagram.HEIGHT - item.y, item.text, fillColor=grey, **font))  # type: ignore[arg-type]
    return picture


def _table(prose: list[list[Prose]]) -> Flowable:
    rows = [[cell.with_figures(DEFAULTS) for cell in row] for row in prose]
    whole = 0, 0
    needs = [
        max(stringWidth(cell, "Helvetica-Bold", 9) for cell in cells) for cells in zip(*rows, strict=True)
    ]
    spare = (diagram.WIDTH - sum(needs)) / len(needs)
    return Table(
        rows,
        colWidths=[need + spare for need in needs],
        rowHeights=14,
        hAlign="LEFT",
        style=[
            ("FONT", whole, (-1, -1), "Helvetica", 9, 10),
            ("FONT", whole, (-1, 0), "Helvetica-Bold", 9, 10),
            ("GRID", whole, (-1, -1), 0.4, black),
            ("ALIGN", (1, 0), (-1, -1), "CENTER"),
            ("BOTTOMPADDING", whole, (-1, -1), 2),
            ("LEFTPADDING", whole, (-1, -1), 4),
            ("RIGHTPADDING", whole, (-1, -1), 4),
        ],
    )


def write(sheet: SheetBlock, paper: str) -> bytes:
    (width, height), out = PAPERS[paper], BytesIO()
    canvas = Canvas(out, PAPERS[paper], invariant=1, lang="en")
    canvas.setTitle(sheet.title)
    canvas.setFont("Times-Bold", 20)
    canvas.drawString(_MARGIN, height - _MARGIN - 15, sheet.title)
    canvas.setFont("Helvetica", 9)
    canvas.drawRightString(width - _MARGIN, height - _MARGIN - 15, f"{sheet.edition} · default readings")
    canvas.line(_MARGIN, height - _MARGIN - 22, width - _MARGIN, height - _MARGIN - 22)

    blocks: list[list[Flowable]] = [[_diagram()]]
    for section in sheet.sections:
        block: list[Flowable] = [Paragraph(_markup(section.title), _TITLE)]
        block += [_table(section.rows), Spacer(0, 3)] if section.rows else []
        for number, text in section.sentences:
            block.append(Paragraph(_markup(text), _SENTENCE, number))
        blocks.append(block)

    column, room = (width - 2 * _MARGIN - _GUTTER) / 2, height - 2 * _MARGIN - _HEAD

    def depth(part: list[list[Flowable]]) -> float:
        return sum(
            each.wrap(column, room)[1] + each.getSpaceBefore() + each.getSpaceAfter()
            for block in part
            for each in block
        )

    split = min(range(len(blocks)), key=lambda at: max(depth(blocks[:at]), depth(blocks[at:])))
    for left, part in (_MARGIN, blocks[:split]), (_MARGIN + column + _GUTTER, blocks[split:]):
        story = [each for block in part for each in block]
        Frame(left, _MARGIN, column, room, 0, 0, 0, 0).addFromList(story, canvas)
        if story:
            raise BlockError(f"The sheet no longer fits one page of {paper}. Shorten it.")
    canvas.save()
    return out.getvalue()
