"""Where in the student's source the program is."""

import sys
from collections.abc import Iterator
from types import FrameType

FILE_NAME = "solver.py"


def running_frames() -> Iterator[FrameType]:
    """The program's own frames, innermost first."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if frame.f_code.co_filename == FILE_NAME:
            yield frame
        frame = frame.f_back


def current_line() -> int:
    return next((frame.f_lineno or 0 for frame in running_frames()), 0)


def line_of_error(error: BaseException | None, frame: FrameType) -> int:
    """The line at which an exception leaves a frame."""
    trace = error.__traceback__ if error else None
    return (trace.tb_lineno if trace and trace.tb_frame is frame else frame.f_lineno) or 0
