"""Turning texts into vectors with an ONNX sentence model, on the CPU."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from hashlib import sha256

import numpy as np
from django.conf import settings
from more_itertools import chunked

from portal.maths.arrays import Floats, Ints, unit_rows
from portal.meaning.files import TOKENIZER, WEIGHTS, ModelUnavailable, find_file
from portal.meaning.models import MAX_TOKENS, SWITCHED_OFF

# Small batches stay in the processor's cache. They also share less: a quantised model
# picks one scale for a whole batch.
BATCH_TOKENS = 512
# Far more than MAX_TOKENS can cover, so that a huge text is never tokenised whole.
MAX_CHARACTERS = 32 * MAX_TOKENS
RETRY_SECONDS = 600
LETTERS_PER_PIECE = 3


class Encoder:
    def __init__(self, model: str) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        try:
            import onnxruntime
            from tokenizers import Tokenizer
        except ImportError as error:
            raise ModelUnavailable(
                f"A library is missing ({error}). Install onnxruntime and tokenizers beside "
                "Paperkin, or set PAPERKIN_EMBEDDING_MODEL to none."
            ) from error
        tokenizer_file, weights = find_file(model, TOKENIZER), find_file(model, WEIGHTS)
        options = onnxruntime.SessionOptions()
        # A batch per core is quicker than all cores on one batch.
        options.intra_op_num_threads = 1
        try:
            tokenizer = Tokenizer.from_file(str(tokenizer_file))
            tokenizer.padding = tokenizer.truncation = None
            self._tokenizer = tokenizer.compile()
            self._session = onnxruntime.InferenceSession(
                weights, options, providers=["CPUExecutionProvider"]
            )
            self._input_names = [given.name for given in self._session.get_inputs()]
            _, self.dimensions = self._run(np.array(self._tokenize(["A trial."]))).shape
            self.weights_hash = sha256(weights.read_bytes()).hexdigest()
        except Exception as error:  # Neither library has a narrower base class.
            raise ModelUnavailable(
                f"The files of {model} do not work ({error}). "
                "Fetch them again, or set PAPERKIN_EMBEDDING_MODEL to another model."
            ) from error

    def embed(self, texts: Sequence[str], *, threads: int = 1) -> Floats:
        tokens = self._tokenize(texts)
        batches = list(_equal_length_batches(tokens))
        inputs = [np.array([tokens[row] for row in rows], np.int64) for rows in batches]
        vectors = np.zeros((len(texts), self.dimensions), np.float32)
        with ThreadPoolExecutor(threads) as pool:
            for rows, pooled in zip(batches, pool.map(self._run, inputs), strict=True):
                vectors[rows] = pooled
        return unit_rows(vectors)

    def recognises(self, word: str) -> bool:
        """Whether it reads the word in a few long pieces, as it does not read random letters."""
        marked, marks = self._tokenize([word, ""])
        return len(marked) - len(marks) <= max(1, len(word) // LETTERS_PER_PIECE)

    def _tokenize(self, texts: Sequence[str]) -> list[list[int]]:
        encodings = self._tokenizer.encode_batch([text[:MAX_CHARACTERS] for text in texts])
        whole = (list(encoding.ids) for encoding in encodings)
        # The last token is the model's end mark.
        return [ids[:-1][: MAX_TOKENS - 1] + ids[-1:] for ids in whole]

    def _run(self, tokens: Ints) -> Floats:
        inputs = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        by_token = self._session.run(None, {name: inputs[name] for name in self._input_names})[0]
        pooled: Floats = by_token.mean(axis=1)
        return pooled


def _equal_length_batches(tokens: list[list[int]]) -> Iterator[list[int]]:
    """Row numbers, grouped so that no batch needs padding."""
    by_length = defaultdict(list)
    for row, ids in enumerate(tokens):
        by_length[len(ids)].append(row)
    for length, rows in by_length.items():
        yield from chunked(rows, max(1, BATCH_TOKENS // length))


@lru_cache(maxsize=1)
def _attempt(model: str) -> Encoder | tuple[str, float]:
    """The encoder, or why there is none and when to try again."""
    try:
        return Encoder(model)
    except ModelUnavailable as problem:
        return str(problem), time.monotonic() + RETRY_SECONDS


def current_encoder() -> Encoder:
    """Loaded once in each process. Raises ModelUnavailable."""
    if not settings.EMBEDDING_MODEL:
        raise ModelUnavailable(SWITCHED_OFF)
    outcome = _attempt(settings.EMBEDDING_MODEL)
    if isinstance(outcome, Encoder):
        return outcome
    problem, retry_at = outcome
    if time.monotonic() < retry_at:
        raise ModelUnavailable(problem)
    _attempt.cache_clear()
    return current_encoder()
