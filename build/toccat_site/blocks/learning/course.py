"""The `course` block: the map of the lessons. They come from the book's outline."""

from collections.abc import Iterable
from dataclasses import dataclass

from toccat.values.text import counted

from ...course.outline import LessonJson, minutes
from ...markdown.fields import Fields


@dataclass(frozen=True)
class CourseBlock:
    @staticmethod
    def length(lessons: Iterable[LessonJson]) -> str:
        return counted(minutes(lessons), "minute")


def parse(source: str) -> CourseBlock:
    Fields(source, ())
    return CourseBlock()
