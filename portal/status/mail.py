from django.conf import settings
from django.core.mail import send_mail

from portal.accounts.models import Reader
from portal.status.findings import Finding


def can_mail() -> bool:
    return settings.SENDS_MAIL and not settings.DEMO


def administrators_addresses() -> list[str]:
    administrators = Reader.objects.filter(is_superuser=True, is_active=True).exclude(email="")
    return list(administrators.values_list("email", flat=True))


def check_mail() -> Finding:
    if not can_mail():
        remedy = (
            "To get faults by mail, and to send invitations and digests, set `PAPERKIN_MAIL_URL` "
            "and `PAPERKIN_MAIL_FROM`, and restart."
        )
        return Finding("mail", "This site sends no mail.", remedy, is_off=True)
    route = f"Mail is set to go through {settings.EMAIL_HOST}, from {settings.DEFAULT_FROM_EMAIL}."
    if addresses := administrators_addresses():
        return Finding("mail", route, details=[f"Faults are mailed to {', '.join(addresses)}."])
    summary = "No administrator has an e-mail address, so faults are mailed to no one."
    return Finding("mail", summary, "Add an address to your account.", [route], is_fault=True)


def send_test_mail(address: str) -> None:
    """Raises OSError if the mail server does not take it."""
    send_mail("Paperkin: a test", f"Mail from {settings.SITE_URL} reaches you.\n", None, [address])
