"""The one-time links that let someone in without a password."""

from portal.accounts.models import Invitation, Reader, SignInLink


def sign_in_link(reader: Reader) -> str:
    return SignInLink(reader=reader).issue()


def first_run_link() -> str | None:
    """A link that creates the administrator, or None once there is one."""
    return None if _has_administrator() else Invitation(is_first_run=True).issue()


def find_invitation(token: str) -> Invitation | None:
    """The invitation, unless it has expired or another link has already done its job."""
    invitation = Invitation.find(token)
    if invitation is None or (invitation.is_first_run and _has_administrator()):
        return None
    return invitation if invitation.is_open else None


def _has_administrator() -> bool:
    return Reader.objects.filter(is_superuser=True, is_active=True).exists()
