"""Makes calls on a submission's CopRobGame and reports their results, without judging them.

Usage: driver.py FILE.py, with a JSON list of trials on standard input. A trial is a list of
calls, and a call is [name, argument...]. The driver prints a line of JSON for each call, and
"end of trial" after each trial. A trial stops at its first error. The driver exits after a call
that runs or prints too much.
"""

from __future__ import annotations

import ast
import functools
import io
import json
import os
import sys
import traceback
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

CLASS_NAME = "CopRobGame"
MODULE_NAME = "submission"
MAX_LINES_RUN = 300_000
MAX_BYTES_PRINTED = 20_000
MAX_TEXT_LENGTH = 2_000

# Results go to a copy of standard output, so the submission's output cannot be mistaken for them.
RESULTS = os.fdopen(os.dup(1), "w", buffering=1, encoding="ascii")


def send(**result: str) -> None:
    print(json.dumps({key: text[:MAX_TEXT_LENGTH] for key, text in result.items()}), file=RESULTS)


def end_trial() -> None:
    print("end of trial", file=RESULTS)


def abort(error: str) -> NoReturn:
    """Ends the process, because the submission could catch any exception."""
    send(error=error)
    end_trial()
    os._exit(0)


class CapturedOutput(io.BytesIO):
    """Collects what one call prints."""

    def write(self, data: Any) -> int:
        if self.tell() > MAX_BYTES_PRINTED:
            abort("it prints endlessly")
        return super().write(data)

    def take(self) -> str:
        text = self.getvalue().decode(errors="replace")
        self.seek(0)
        self.truncate()
        return text


def start_watchdog(path: Path) -> None:
    """Counts the lines of the submission that run from now on, to stop an endless loop quickly."""
    filename = str(path)
    line_count = 0
    has_hit_end_of_input = False

    def trace(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal line_count, has_hit_end_of_input
        if frame.f_code.co_filename != filename:
            return None
        if event == "exception":
            has_hit_end_of_input = argument[0] is EOFError
        elif event == "line" and has_hit_end_of_input:
            # The submission caught the error. Raising it again ends a loop that repeats input().
            raise EOFError("it asks for input")
        line_count += 1
        if line_count > MAX_LINES_RUN:
            abort(f"it is still running after {MAX_LINES_RUN:,} lines")
        return trace

    sys.settrace(trace)


class DemoRemover(ast.NodeTransformer):
    """Removes the top-level calls and `while` loops, which play or test the game."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            return node
        # An import may depend on a change to `sys.path`.
        is_call = isinstance(node, ast.Expr) and not ast.unparse(node).startswith("sys.path")
        if is_call or isinstance(node, ast.While):
            return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)


@functools.cache
def compile_statements(path: Path) -> list[CodeType]:
    """Compiles each top-level statement separately, so that the rest still run if one fails."""
    source = path.read_bytes()
    try:
        tree = ast.parse(source, str(path))
    except (SyntaxError, UnicodeDecodeError):
        # An editor may have saved an accent in a comment in an older encoding.
        tree = ast.parse(source.decode("utf-8-sig", errors="replace"), str(path))
    statements: list[ast.stmt] = DemoRemover().visit(tree).body
    futures: list[ast.stmt] = [
        s for s in statements if isinstance(s, ast.ImportFrom) and s.module == "__future__"
    ]
    return [
        compile(ast.Module([*futures, statement], []), str(path), "exec", dont_inherit=True)
        for statement in statements
    ]


def load_class(path: Path) -> Any:
    """Runs the submission in a new module, so that no trial sees the state that another left."""
    module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
    module.__file__ = str(path)
    last_error: BaseException = NameError(f"there is no class {CLASS_NAME}")
    for statement in compile_statements(path):
        start_watchdog(path)
        try:
            exec(statement, vars(module))
        except BaseException as error:
            last_error = error
    if not hasattr(module, CLASS_NAME):
        raise last_error
    return getattr(module, CLASS_NAME)


def describe_error(error: BaseException, path: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    location = f" (line {lines[-1]})" if lines else ""
    return f"{type(error).__name__}: {error}{location}"


def run_trial(path: Path, calls: list[list[Any]], output: CapturedOutput) -> None:
    for name, *arguments in calls:
        start_watchdog(path)
        output.take()
        value = "None"
        try:
            if name == "import":
                game_class = load_class(path)
            elif name == CLASS_NAME:
                game = game_class(*arguments)
            else:
                value = repr(getattr(game, name)(*arguments))
        except BaseException as error:
            send(error=describe_error(error, path))
            break
        send(value=value, printed=output.take())
    end_trial()


def main() -> None:
    path = Path(sys.argv.pop())
    trials = json.load(sys.stdin)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    output = CapturedOutput()
    sys.stdout = io.TextIOWrapper(output, encoding="utf-8", write_through=True)
    sys.path[0] = str(path.parent)
    # On a machine with a screen, a demo's window would wait for a click.
    sys.modules["_tkinter"] = None  # type: ignore[assignment]
    for calls in trials:
        run_trial(path, calls, output)
    # A thread that the submission started must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main()
