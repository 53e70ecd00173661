"""How well each subject is known, from its latest answers."""

import json
import re
from contextlib import suppress

from ..storage.save.save import Save
from .documents import UNREADABLE
from .rounds import SUBJECTS, Subject

_KIND, _NAME = "drill", "subjects"
_REMEMBERED = 20  # Answers to each subject, so that one that has been learnt stops being weak.
_RIGHT, _WRONG = "+", "x"


class Subjects:
    def __init__(self) -> None:
        self._latest = dict.fromkeys(SUBJECTS, "")

    @classmethod
    def load(cls, save: Save) -> "Subjects":
        subjects, text = cls(), save.document(_KIND, _NAME)
        for subject in SUBJECTS:
            with suppress(*UNREADABLE):
                marks = json.loads(text or "")[subject.value]
                subjects._latest[subject] = re.sub(f"[^{_RIGHT}{_WRONG}]", "", marks)
        return subjects

    def store(self, save: Save) -> None:
        marks = {subject.value: marks for subject, marks in self._latest.items()}
        save.store_document(_KIND, _NAME, json.dumps(marks))

    def mark(self, subject: Subject, right: bool) -> None:
        marks = self._latest[subject] + (_RIGHT if right else _WRONG)
        self._latest[subject] = marks[-_REMEMBERED:]

    def weakness(self, subject: Subject) -> float:
        """The share missed, drawn toward one in ten while there are few answers. Never zero."""
        marks = self._latest[subject]
        return (marks.count(_WRONG) + 0.1) / (len(marks) + 1)

    @property
    def weakest(self) -> Subject | None:
        """None until something has been missed."""
        missed = [subject for subject, marks in self._latest.items() if _WRONG in marks]
        return max(missed, key=self.weakness, default=None)
