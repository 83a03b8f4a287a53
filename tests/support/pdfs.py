"""Reading a PDF as its reader meets it."""

import io

import pdfplumber
from PIL import ImageOps

SIZES = {"A4": (595, 842), "Letter": (612, 792)}


def opened(data: bytes) -> pdfplumber.PDF:
    return pdfplumber.open(io.BytesIO(data))


def words(*pages) -> str:
    """In reading order, with plain spaces and apostrophes."""
    found = (word["text"] for page in pages for word in page.extract_words(use_text_flow=True))
    return " ".join(" ".join(found).split()).replace("’", "'")


def narrowest_margin(page) -> int:
    """In points, from the edge of the paper to the nearest ink."""
    image = page.to_image(resolution=72).original
    left, top, right, bottom = ImageOps.invert(image.convert("L")).getbbox()
    return min(left, top, image.width - right, image.height - bottom)


def tags(elements):
    """Each element of a structure tree."""
    for element in elements:
        yield element
        yield from tags(element.get("children", []))
