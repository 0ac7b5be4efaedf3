"""The demo's starter catalogue: real papers, with model-written summaries."""

import json
from importlib.resources import files
from urllib.parse import urlencode

from portal.importing.formats.jsonl import record_from_json
from portal.importing.loading import load_records


def load_starter_catalogue() -> None:
    lines = files(__package__).joinpath("catalogue.jsonl").read_text("utf-8").splitlines()
    records = [record_from_json(json.loads(line)) for line in lines]
    for record in records:
        record.abstract_is_model_written = True
        # A search cannot point at the wrong paper, as a misremembered identifier could.
        record.url = "https://scholar.google.com/scholar?" + urlencode({"q": f'"{record.title}"'})
    load_records(records)
