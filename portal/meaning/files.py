"""Finding a model's files: in a folder, in this host's Hugging Face cache, or else on the hub."""

from pathlib import Path

TOKENIZER = ["tokenizer.json"]
WEIGHTS = ["onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx"]


class ModelUnavailable(Exception):
    """Its message gives the cause and the remedy."""


def find_file(model: str, choices: list[str]) -> Path:
    """The first of `choices` that the model has."""
    folder = Path(model).expanduser()
    for choice in choices:
        file = folder / choice if folder.is_dir() else _fetch(model, choice)
        if file and file.is_file():
            return file
    raise ModelUnavailable(
        f"{model} has no {' or '.join(choices)}. "
        "Set PAPERKIN_EMBEDDING_MODEL to a sentence model that was exported to ONNX."
    )


def _fetch(model: str, file: str) -> Path | None:
    from huggingface_hub import errors, hf_hub_download, try_to_load_from_cache

    try:
        # The cache also remembers which files a model lacks.
        found = try_to_load_from_cache(model, file) or hf_hub_download(model, file)
    except errors.RemoteEntryNotFoundError:
        return None
    except Exception as error:  # The client passes on whatever its transports raise.
        raise ModelUnavailable(
            f"{model} is not a folder, and could not be downloaded from Hugging Face "
            f"({type(error).__name__}). Check the name and this host's connection, or copy the "
            "model into a folder and set PAPERKIN_EMBEDDING_MODEL to its path."
        ) from error
    return Path(found) if isinstance(found, str) else None
