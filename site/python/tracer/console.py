"""The program's standard input and output."""

import io
import re
from collections.abc import Callable

from .probes import Probes

MAX_OUTPUT = 200_000
PUZZLE_FILE = "puzzle.txt"

# A program that asks more often than this for what is not there will never stop asking.
_MAX_UNANSWERED = 20

_PAUSE = re.compile(r"(press|hit) .*(enter|return|key)|more\?|continue", re.IGNORECASE)
_YES_OR_NO = re.compile(r"\by(es)?\W+(or\W+)?no?\b|again|another", re.IGNORECASE)
_FILE = re.compile(r"file|path", re.IGNORECASE)
_PUZZLE = re.compile(r"row|line|digits|numbers", re.IGNORECASE)


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, printed: Callable[[str], None]) -> None:
        self.is_cut = False
        self.lines: list[str] = []
        self._printed = printed
        self._room = MAX_OUTPUT
        self._unfinished = ""

    @property
    def last_line(self) -> str:
        return self.lines[-1] if self.lines else ""

    def writable(self) -> bool:
        return True

    def reconfigure(self, **_: object) -> None:
        pass

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if self.is_cut:
            if "\n" in text:
                self._printed("")
            return len(text)
        kept = text[: self._room]
        self._room -= len(kept)
        self._unfinished += kept
        if "\n" in kept:
            *lines, self._unfinished = self._unfinished.split("\n")
            for line in lines:
                self.lines.append(line)
                self._printed(line + "\n")
        if len(kept) < len(text):
            self.finish()
            self.is_cut = True
        return len(text)

    def finish(self) -> None:
        """Records a last line that has no newline."""
        rest, self._unfinished = self._unfinished, ""
        if rest:
            self.lines.append(rest)
            self._printed(rest)


class Input:
    """Types the puzzle, and answers the questions that programs ask around it."""

    def __init__(self, text: str, output: Output, probes: Probes) -> None:
        self._bytes = io.BytesIO(text.encode())
        self.stream = io.TextIOWrapper(self._bytes, encoding="utf-8")
        self.asking_line = 0
        self._output = output
        self._probes = probes
        self._unanswered = 0

    @property
    def was_read(self) -> bool:
        return self._bytes.closed or self._bytes.tell() > 0 or self._unanswered > 0

    def input(self, prompt: object = "") -> str:
        self._output.write(str(prompt))
        answer = self._answer(str(prompt), str(prompt) or self._output.last_line)
        if prompt:
            self._output.write("\n")
        return answer

    def _answer(self, prompt: str, question: str) -> str:
        probes = self._probes
        if probes.search_depth and probes.follower:
            return ""  # A pause at each step, or after each solution.
        if not probes.has_searched:
            if _FILE.search(question) and not re.search(r"\b[12]\b|\bor\b", question):
                return self._improvise(PUZZLE_FILE)
            if _PAUSE.search(prompt) and not _PUZZLE.search(prompt):
                return self._improvise("")
            if _YES_OR_NO.search(prompt) and not _PUZZLE.search(prompt):
                return self._improvise("y")
        if line := self.stream.readline():
            return line.removesuffix("\n")
        self._improvise("")
        if probes.has_searched and _YES_OR_NO.search(question):
            return "n"
        if _PAUSE.search(question):
            return ""
        raise EOFError("EOF when reading a line")

    def _improvise(self, answer: str) -> str:
        self._unanswered += 1
        if self._unanswered > _MAX_UNANSWERED:
            self._probes.stop()
        return answer
