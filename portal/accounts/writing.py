from allauth.account.models import EmailAddress

from portal.accounts.models import Reader


def change_address(reader: Reader, address: str) -> None:
    reader.email = address
    reader.save(update_fields=["email"])
    # Open sign-up keeps a copy of the address, which would go on receiving password resets.
    EmailAddress.objects.filter(user=reader).exclude(email=address).delete()
