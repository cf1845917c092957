"""Pictures that follow the calls, for the problems whose state can be read from the variables.

Nothing says which variable is which. So each scene offers many readings, and one is believed only
if it makes every call of a recursive function one legal step from its caller.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from judge.messages.errors import InputError
from judge.messages.wording import Wording
from judge.model.problem import Problem, TypedProblem
from judge.model.trace import Call, Trace
from judge.pictures.figure import Figure
from judge.tracing.outline import recursive_functions, walk
from judge.tracing.scenes.keypad import Keypad
from judge.tracing.scenes.queens import Queens
from judge.tracing.scenes.river import River
from judge.tracing.scenes.scene import Reading, Scene, variables_of
from judge.tracing.scenes.tiling import Tiling
from judge.values.notation import parse_input

_SCENES: dict[str, Callable[..., Scene[Any]]] = {
    "n-queens": Queens,
    "n-queens-count": Queens,
    "chessboard-cover": Tiling,
    "keypad-combinations": Keypad,
    "river-crossing": River,
    "river-crossing-shortest": River,
}


class Moments(NamedTuple):
    """Draws the pictures of one call. Those of thousands of calls would not fit in memory."""

    start: Callable[[], Figure]
    # None if it looks the same when it returns.
    end: Callable[[], Figure] | None = None


def has_scene(problem: Problem) -> bool:
    return problem.slug in _SCENES


def scenes(words: Wording, problem: Problem, trace: Trace) -> dict[int, Moments]:
    """By the id of each call that has a state of its own."""
    if not (has_scene(problem) and isinstance(problem, TypedProblem) and trace.tree):
        return {}
    # The input may be too large to draw, and a user's bank may have another problem of this name.
    with suppress(InputError, TypeError):
        scene = _SCENES[problem.slug](words, *parse_input(problem.signature, trace.input))
        for name in recursive_functions(trace.tree):
            calls = [call for call in walk(trace.tree) if call.function == name]
            for reading in scene.readings(calls[0]):
                if states := _states(trace.tree, name, reading):
                    return {id(call): _moments(scene, call, states[id(call)]) for call in calls}
    return {}


def _states(tree: Call, name: str, reading: Reading[Any]) -> dict[int, Any] | None:
    """None unless it can read every call, and no caller takes the same step twice."""
    states: dict[int, Any] = {}
    steps: set[tuple[int, Any]] = set()
    waiting = [(tree, 0)]
    while waiting:
        call, caller = waiting.pop()
        if call.function == name:
            try:
                state = reading(variables_of(call), states.get(caller))
            except (LookupError, TypeError, ValueError):
                return None
            if state is None or (caller, state) in steps:
                return None
            steps.add((caller, state))
            states[caller := id(call)] = state
        waiting += [(child, caller) for child in call.children]
    return states


def _moments(scene: Scene[Any], call: Call, state: Any) -> Moments:
    start = partial(scene.draw, state, call)
    if not scene.keeps_changes or not call.children:
        return Moments(start)
    *_, latest = (each for each in walk(call) if each.function == call.function)
    return Moments(start, partial(scene.draw, state, latest))
