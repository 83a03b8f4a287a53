"""The `course` block: the map of the lessons. They come from the book's outline."""

from ...markdown.fields import Fields


class CourseBlock:
    pass


def parse(source: str) -> CourseBlock:
    Fields(source, ())
    return CourseBlock()
