from django.conf import settings


def tally(number):
    """Unlike our own jobs, this one shows every run."""
    with (settings.DATA_DIR / "tally").open("a") as file:
        print(number, file=file)
