import json
from io import StringIO
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command


@pytest.fixture
def run_import(db, tmp_path):
    def run(command, content):
        path = tmp_path / "input"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        out, err, code = StringIO(), StringIO(), 0
        try:
            call_command(command, path, stdout=out, stderr=err)
        except CommandError as error:
            code = error.returncode
        return SimpleNamespace(code=code, out=out.getvalue(), err=err.getvalue())

    return run


@pytest.fixture
def import_papers(run_import):
    """Import lines, each a paper's fields or raw text."""

    def run(*lines):
        texts = [line if isinstance(line, str) else json.dumps(line) for line in lines]
        return run_import("import_papers", "\n".join(texts))

    return run
