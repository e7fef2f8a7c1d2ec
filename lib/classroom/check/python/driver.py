"""Runs Python statements that use a submission's class, and reports their results unjudged.

Standard input is a JSON object with `main` (the path of the solution), `className`, `methods` and
`trials`. A trial is a list of [statement, whether to report what it prints]. For each trial, the
driver prints a line of JSON for loading the class, one for each statement, and "end of trial".
It exits early if the class cannot be loaded or a statement has to be stopped.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import difflib
import functools
import io
import json
import os
import re
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

# A step is one pass of a loop, or the start of a function or an exception handler.
MAX_STEPS_PER_CALL = 300_000
MAX_STEPS_PER_TOP_LEVEL_STATEMENT = 1_000_000
MAX_STEPS_TO_RELOAD = 1_000
MAX_SECONDS_FOR_RELOADS = 0.5
STEPS_BETWEEN_OUTPUT_CHECKS = 1_000
MAX_BYTES_PRINTED = 200_000
MAX_TEXT_LENGTH = 20_000
MIN_NAME_SIMILARITY = 0.55
PACKAGE_NAME = "graphgames_submission"
WATCHDOG_NAME = "__graphgames_watchdog__"

REQUEST = json.loads(sys.stdin.buffer.read())
CLASS_NAME: str = REQUEST["className"]
METHODS: list[str] = REQUEST["methods"]
ROOT = Path.cwd()
MAIN: Path = ROOT / REQUEST["main"]
# Results go to a copy of standard output, so the submission's output cannot be mistaken for them.
RESULTS = os.fdopen(os.dup(1), "w", buffering=1, encoding="ascii")


class Stopped(BaseException):
    """Ends the submission's code. The message says why."""


class Output:
    """Collects what is written to file descriptor 1, whichever stream the submission uses."""

    def __init__(self) -> None:
        self.file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        # A stream that is garbage collected closes its buffer, which another may share.
        self.streams: list[object] = []

    def reset(self) -> None:
        self.take()
        self.streams.append(sys.stdout)
        os.dup2(self.file.fileno(), 1)
        sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        self.streams.append(sys.stdout)

    def take(self) -> str:
        for stream in (sys.stdout, sys.__stdout__):
            with contextlib.suppress(AttributeError, OSError, ValueError):
                stream.flush()  # type: ignore[union-attr]
        if self.file.tell() == 0:
            return ""
        self.file.seek(0)
        printed = self.file.read(MAX_TEXT_LENGTH)
        self.file.seek(0)
        self.file.truncate()
        return printed.decode(errors="replace")


class Watchdog(io.TextIOBase):
    """Stops code that runs or prints too much. It is also standard input."""

    def __init__(self) -> None:
        self.step_count = 0
        self.start_call()

    def start_call(self) -> None:
        self.is_loading = False
        self.last_step = self.step_count + MAX_STEPS_PER_CALL
        self.stop_reason = ""
        self.has_blank_line = False

    def start_top_level_statement(self) -> None:
        self.is_loading = True
        self.last_step = self.step_count + MAX_STEPS_PER_TOP_LEVEL_STATEMENT
        self.stop_reason = ""
        # With one line of input, `name = input()` defines a name that another file may import.
        self.has_blank_line = True

    def stop(self, reason: str) -> NoReturn:
        self.stop_reason = reason
        raise Stopped(reason)

    def step(self) -> None:
        self.step_count += 1
        if self.stop_reason:
            # The submission caught the exception.
            self.stop(self.stop_reason)
        if self.step_count > self.last_step:
            self.stop("it runs endlessly")
        is_check_due = self.step_count % STEPS_BETWEEN_OUTPUT_CHECKS == 0
        if is_check_due and OUTPUT.file.tell() > MAX_BYTES_PRINTED:
            self.stop("it prints endlessly")

    def enter_method(self) -> None:
        """Stops a demo, which could leave state in the class."""
        if self.is_loading:
            self.stop("it plays the game while the file is imported")
        self.step()

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        if not self.has_blank_line:
            self.stop("it asks for input")
        self.has_blank_line = False
        return "\n"


OUTPUT = Output()
WATCHDOG = Watchdog()
# For each name that a failed top-level statement would have defined, the reason for the failure.
UNDEFINED_NAMES: dict[str, str] = {}


def add_watchdog_calls(tree: ast.Module) -> None:
    methods = {
        member
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef) and node.name == CLASS_NAME
        for member in node.body
        if isinstance(member, ast.FunctionDef) and member.name in METHODS
    }
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While, ast.ExceptHandler, ast.FunctionDef)):
            name = "enter_method" if node in methods else "step"
            call = ast.parse(f"{WATCHDOG_NAME}.{name}()").body[0]
            for part in ast.walk(call):
                ast.copy_location(part, node)
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node)
            node.body.insert(1 if has_docstring else 0, call)


@functools.cache
def compile_statements(path: str) -> list[tuple[ast.stmt, CodeType]]:
    """Compiles each top-level statement separately, so that the rest still run if one fails."""
    source = Path(path).read_bytes()
    try:
        tree = ast.parse(source, path)
    except (SyntaxError, UnicodeDecodeError):
        # An editor may have saved an accent in a comment in an older encoding.
        tree = ast.parse(source.decode("utf-8-sig", errors="replace"), path)
    add_watchdog_calls(tree)
    flags = 0
    statements = []
    for statement in tree.body:
        code = compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        statements.append((statement, code))
    return statements


def list_defined_names(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
        return [statement.name]
    names = []
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            names.append(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.append(node.id)
    return names


def run_file(path: str, module: ModuleType) -> None:
    """Runs a file of the submission, and continues after each top-level statement that fails."""
    is_imported_by_call = not WATCHDOG.is_loading
    for statement, code in compile_statements(path):
        WATCHDOG.start_top_level_statement()
        try:
            exec(code, vars(module))
        except BaseException as error:
            reason = describe_error(error)
            UNDEFINED_NAMES.update(dict.fromkeys(list_defined_names(statement), reason))
        if WATCHDOG.stop_reason:
            OUTPUT.take()
    if is_imported_by_call:
        WATCHDOG.start_call()
    else:
        WATCHDOG.start_top_level_statement()


def is_in_submission(path: str | None) -> bool:
    return path is not None and path.startswith(f"{ROOT}{os.sep}") and path.endswith(".py")


class HelperLoader(SourceFileLoader):
    """Imports the submission's other files in the same way as its main file."""

    loaded_names: set[str] = set()  # noqa: RUF012

    @classmethod
    def find_spec(cls, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if spec and is_in_submission(spec.origin):
            spec.loader = cls(name, str(spec.origin))
        return spec

    def exec_module(self, module: ModuleType) -> None:
        self.loaded_names.add(self.name)
        run_file(self.path, module)


def find_earlier_failure(error: BaseException) -> str | None:
    """Returns why a name is missing, if the statement that defines it failed."""
    message = str(error)
    is_missing_from_module = isinstance(error, AttributeError) and message.startswith("module ")
    if not (is_missing_from_module or type(error) in (NameError, ImportError)):
        return None
    names = [*re.findall(r"'(\w+)'", message), "*"]
    return next((UNDEFINED_NAMES[name] for name in names if name in UNDEFINED_NAMES), None)


def describe_error(error: BaseException) -> str:
    places = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    message = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
        message = error.msg
    if not isinstance(error, Stopped):
        message = f"{type(error).__name__}: {message}".removesuffix(": ")
    for path, line in reversed(places):
        if is_in_submission(path):
            file = "" if path == str(MAIN) else f"{Path(path).name}, "
            message += f" ({file}line {line})"
            break
    cause = find_earlier_failure(error)
    return f"{cause}\nwhich may have caused {message}" if cause else message


def find_similar_name(name: str, candidates: list[str]) -> str | None:
    def simplify(text: str) -> str:
        return text.lower().replace("_", "")

    by_simple_name = {simplify(candidate): candidate for candidate in candidates}
    matches = difflib.get_close_matches(simplify(name), by_simple_name, 1, MIN_NAME_SIMILARITY)
    return by_simple_name[matches[0]] if matches else None


def find_class_name(module: ModuleType) -> str:
    """Returns the required name, or else that of the class which was probably meant."""
    if hasattr(module, CLASS_NAME):
        return CLASS_NAME
    classes = {name: value for name, value in vars(module).items() if isinstance(value, type)}
    with_methods = [name for name in classes if any(hasattr(classes[name], m) for m in METHODS)]
    name = find_similar_name(CLASS_NAME, with_methods)
    if name is None and len(with_methods) == 1:
        name = with_methods[0]
    if name is None or CLASS_NAME in UNDEFINED_NAMES:
        raise Stopped(UNDEFINED_NAMES.get(CLASS_NAME, f"there is no class {CLASS_NAME}"))
    return name


def add_missing_methods(solution: type) -> dict[str, str]:
    """Gives each misspelt method its required name too. Returns the misspellings by that name."""
    required = ["__init__", *METHODS]
    defined = [name for base in solution.__mro__[:-1] for name in vars(base)]
    others = [name for name in defined if name not in required]
    others = [name for name in others if callable(getattr(solution, name, None))]
    misspellings = {}
    for name in required:
        if name not in defined and (similar := find_similar_name(name, others)):
            setattr(solution, name, getattr(solution, similar))
            misspellings[name] = similar
            others.remove(similar)
    return misspellings


def load_class() -> tuple[type, dict[str, str]]:
    """Runs the submission in new modules. Returns its class and its misspelt names."""
    for name in HelperLoader.loaded_names:
        sys.modules.pop(name, None)
    UNDEFINED_NAMES.clear()
    OUTPUT.reset()
    sys.stdin = WATCHDOG
    # The package lets relative imports work.
    package = sys.modules[PACKAGE_NAME] = ModuleType(PACKAGE_NAME)
    package.__path__ = [str(MAIN.parent)]
    module = ModuleType(f"{PACKAGE_NAME}.__solution__")
    module.__file__ = str(MAIN)
    module.__package__ = PACKAGE_NAME
    sys.modules[module.__name__] = module
    run_file(str(MAIN), module)
    class_name = find_class_name(module)
    solution = getattr(module, class_name)
    misspellings = add_missing_methods(solution) if isinstance(solution, type) else {}
    if class_name != CLASS_NAME:
        misspellings[CLASS_NAME] = class_name
    return solution, misspellings


def format_value(value: object) -> str:
    """Shows a value such as a member of a `StrEnum` as the plain value that it equals."""
    if isinstance(value, str):
        return str.__repr__(value)
    if type(value) not in (int, bool, type(None)):
        with contextlib.suppress(Exception):
            if value == str(value):
                return repr(str(value))
            if value in (True, False):
                return repr(bool(value))
    return repr(value)


@functools.cache
def compile_call(statement: str) -> CodeType:
    try:
        return compile(statement, "<trial>", "eval")
    except SyntaxError:
        return compile(statement, "<trial>", "exec")


def send(result: dict[str, Any]) -> None:
    print(json.dumps(result), file=RESULTS)


def load_repeatedly() -> Iterator[tuple[type, dict[str, str]]]:
    """Loads the class for each trial, so that none sees the state that another left in the class.

    If the files take long to run, the remaining trials share one class.
    """
    loaded = load_class()
    is_short = WATCHDOG.step_count <= MAX_STEPS_TO_RELOAD
    yield loaded
    seconds = 0.0
    while True:
        if is_short and seconds < MAX_SECONDS_FOR_RELOADS:
            start = time.process_time()
            loaded = load_class()
            seconds += time.process_time() - start
        yield loaded


def run_calls(calls: list[tuple[str, bool]], solution: type) -> None:
    variables = {CLASS_NAME: solution}
    OUTPUT.take()
    for statement, reports_output in calls:
        WATCHDOG.start_call()
        try:
            result = {"value": format_value(eval(compile_call(statement), variables))}
        except BaseException as error:
            result = {"error": describe_error(error)}
        printed = OUTPUT.take()
        if reports_output:
            result["printed"] = printed
        send({key: text[:MAX_TEXT_LENGTH] for key, text in result.items()})
        if WATCHDOG.stop_reason:
            break


def prepare_interpreter() -> None:
    setattr(builtins, WATCHDOG_NAME, WATCHDOG)
    # The driver's folder stays first, so that the exercise's own modules replace a student's copy.
    sys.path[1:1] = [str(folder) for folder in MAIN.parents if folder.is_relative_to(ROOT)]
    sys.meta_path.insert(sys.meta_path.index(PathFinder), HelperLoader)
    os.chdir(MAIN.parent)
    sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    # A window would wait for a click. Pauses and commands such as "clear" would only take time.
    sys.modules["_tkinter"] = None  # type: ignore[assignment]
    os.environ["MPLBACKEND"] = "Agg"
    vars(time).update(sleep=lambda seconds: None)
    vars(os).update(system=lambda command: 0, _exit=sys.exit)


def main() -> None:
    exit_at_once = os._exit
    prepare_interpreter()
    classes = load_repeatedly()
    for calls in REQUEST["trials"]:
        try:
            solution, misspellings = next(classes)
        except BaseException as error:
            send({"error": describe_error(error)})
            print("end of trial", file=RESULTS)
            break
        send({"value": "None", "misspellings": misspellings})
        run_calls(calls, solution)
        print("end of trial", file=RESULTS)
        if WATCHDOG.stop_reason:
            # An endless loop is slow, so the caller first removes the trials that rely on it.
            break
    # A thread that the submission started must not keep the process alive.
    exit_at_once(0)


if __name__ == "__main__":
    main()
