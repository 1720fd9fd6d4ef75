"""Stand-ins for packages that only display things, for calling a solver that uses them."""

from typing import Any

# These need a screen or a terminal, whether or not they are installed.
SCREEN_PACKAGES = ("tkinter", "pygame", "turtle", "curses")
_PICTURE_PACKAGES = ("matplotlib", "IPython", "PIL", "cv2")
_TEXT_PACKAGES = ("colorama", "termcolor", "tabulate")


class StandIn(str):
    """An empty text that has every attribute, and does nothing when it is called."""

    __all__ = ()

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_arguments: Any, **_options: Any) -> Any:
        return self


class _Formatter(StandIn):
    """Leaves what it is given unformatted, since that may be the solution on its way to `print`."""

    def __call__(self, *arguments: Any, **_options: Any) -> Any:
        return str(arguments[0]) if arguments else self


def stand_in_for(package: str) -> StandIn | None:
    if package in _TEXT_PACKAGES:
        return _Formatter()
    return StandIn() if package in (*SCREEN_PACKAGES, *_PICTURE_PACKAGES) else None
