"""The `paperkin` command. Django is imported late: its settings depend on the arguments."""

import ast
import gc
import os
import sys
from importlib.metadata import version
from pathlib import Path

PACKAGES = ("portal", "tracking", "recommender")
# These take the database as they find it: empty, current or from another version.
ANY_SCHEMA = {"backup", "migrate", "restore", "serve"}
DJANGO_COMMANDS = {
    "shell": "Open a Python prompt on the site's data.",
}


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in ([], ["help"], ["-h"], ["--help"]):
        print(overview())
    elif arguments in (["version"], ["--version"]):
        print(version("paperkin"))
    else:
        run_command(*arguments)


def prepare_environment() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
    # Read when NumPy loads. Our processes already fill the cores; more threads would only contend.
    for library in ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ.setdefault(f"{library}_THREADS", "1")


def run_command(name: str, *options: str) -> None:
    prepare_environment()
    if name == "serve" and "--demo" in options:
        os.environ["PAPERKIN_DEMO"] = "true"

    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import CommandError, execute_from_command_line

    uses_tables = name in {*command_files(), "createsuperuser", "qcluster"} - ANY_SCHEMA
    try:
        django.setup()
        from portal.serving.preparation import require_current_database

        if uses_tables and {"-h", "--help"}.isdisjoint(options):
            require_current_database()
        # Commands make millions of short-lived objects, and few cycles.
        gc.freeze()
        gc.set_threshold(20_000)
        execute_from_command_line(["paperkin", name, *options])
    except (ImproperlyConfigured, CommandError) as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(130)


def command_files() -> dict[str, Path]:
    top = Path(__file__).parent.parent
    return {
        file.stem: file
        for package in PACKAGES
        for file in (top / package / "management" / "commands").glob("[!_]*.py")
    }


def summary(command_file: Path) -> str:
    """A command's first sentence of help, read from its source because importing it is slow."""
    for node in ast.walk(ast.parse(command_file.read_bytes())):
        match node:
            case ast.Assign(targets=[ast.Name(id="help")], value=ast.Constant(value=str(text))):
                return text.partition(". ")[0].rstrip(".") + "."
    return ""


def overview() -> str:
    ours = {name: summary(file) for name, file in sorted(command_files().items())}
    lines = ["Usage: paperkin COMMAND [OPTIONS]"]
    for heading, commands in [("Commands", ours), ("From Django", DJANGO_COMMANDS)]:
        lines += ["", f"{heading}:", *(f"  {name:<17}{text}" for name, text in commands.items())]
    hint = "`paperkin COMMAND --help` explains one; `paperkin help --commands` names them all."
    return "\n".join([*lines, "", hint])
