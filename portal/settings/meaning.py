from portal.settings import environment

_model = environment.text("PAPERKIN_EMBEDDING_MODEL", "Xenova/all-MiniLM-L6-v2")
# A Hugging Face name or a folder; "" ranks by words alone.
EMBEDDING_MODEL = "" if _model.lower() == "none" else _model
