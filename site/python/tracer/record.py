"""The messages of one attempt, and the caps on its steps and time."""

import json
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from time import monotonic

from .grids import Grid

_SECONDS_BETWEEN_SENDS = 0.05
_STEPS_BETWEEN_SENDS = 10_000

# A step is five numbers: its kind, two operands, a line, and the text of the variables.
STEP_SIZE = 5
WRITE, CALL, RETURN, PRINT, TALLY = range(5)
# The first operand of a return.
NONE, FALSE, TRUE, NUMBER, TRUTHY, FALSY, RAISED = range(7)


class Stop(BaseException):
    """Unwinds the program. Every probe raises it again, in case the program catches it."""


@dataclass(frozen=True)
class Caps:
    steps: int = 500_000
    seconds: float = 20.0
    # Loop rounds, calls and the like with no write. It ends an idle run as the time cap does, but
    # at the same point on every machine.
    idle: float = math.inf


@dataclass
class End:
    reason: str
    line: int = 0
    name: str = ""
    message: str = ""
    answers: list[Grid] = field(default_factory=list)
    is_output_cut: bool = False
    # Whether the time ran out long after the last write.
    is_idle: bool = False


class Texts(dict[str, int]):
    """Gives each text an index when it is first looked up."""

    def __init__(self) -> None:
        super().__init__({"": 0})
        self.unsent: list[str] = []

    def __missing__(self, text: str) -> int:
        self.unsent.append(_well_formed(text))
        index = self[text] = len(self)
        return index


class Record:
    def __init__(self, send: Callable[[str], None], caps: Caps, deadline: float) -> None:
        self.numbers: list[int] = []
        self.texts = Texts()
        self.has_ended = False
        self._send = send
        self._max_steps = caps.steps
        self._max_idle = caps.idle
        self._idle_events = 0
        self._checked_steps = 0
        self._deadline = deadline
        self._sent_steps = 0
        self._wrote_at = self._started_at = monotonic()
        self._sent_at = monotonic()

    def send(self, key: str, body: object) -> None:
        if not self.has_ended:
            self._send(json.dumps({key: body}, separators=(",", ":")))

    def check_caps(self, events: int) -> str | None:
        """Sends the steps that are due, and names the cap that has been reached, if any."""
        now = monotonic()
        waiting = len(self.numbers) // STEP_SIZE
        if self._sent_steps + waiting >= self._max_steps:
            return "steps"
        unchecked = max(0, self._checked_steps - self._sent_steps)
        has_written = WRITE in self.numbers[unchecked * STEP_SIZE :: STEP_SIZE]
        self._idle_events = 0 if has_written else self._idle_events + events
        self._checked_steps = self._sent_steps + waiting
        if waiting >= _STEPS_BETWEEN_SENDS or now - self._sent_at >= _SECONDS_BETWEEN_SENDS:
            self._flush()
            self._sent_at = now
        return "time" if now >= self._deadline or self._idle_events > self._max_idle else None

    @property
    def is_idle(self) -> bool:
        """Whether the second half of the time so far has had no write."""
        self._flush()
        halfway = (self._started_at + monotonic()) / 2
        return self._wrote_at < halfway or self._idle_events > self._max_idle

    def end(self, end: End) -> None:
        self._flush()
        self.send("end", asdict(end) | {"message": _well_formed(end.message)})
        self.has_ended = True

    def _flush(self) -> None:
        del self.numbers[(self._max_steps - self._sent_steps) * STEP_SIZE :]
        if WRITE in self.numbers[::STEP_SIZE]:
            self._wrote_at = monotonic()
        if self.numbers:
            self.send("steps", {"numbers": self.numbers, "texts": self.texts.unsent})
            self._sent_steps += len(self.numbers) // STEP_SIZE
            self.numbers.clear()
            self.texts.unsent.clear()


def _well_formed(text: str) -> str:
    """Python's strings may hold lone surrogates, which Rust's may not."""
    return text if text.isascii() else text.encode(errors="replace").decode()
