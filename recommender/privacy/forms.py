from typing import Any

from django import forms

from portal.accounts.models import Reader


class DeletionForm(forms.Form):
    """Asks for the password or, of a reader who has none, the name."""

    proof = forms.CharField(strip=False)

    def __init__(self, reader: Reader, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.reader = reader
        proof = self.fields["proof"]
        if reader.has_usable_password():
            proof.label = "Your password"
            proof.widget = forms.PasswordInput(attrs={"autocomplete": "current-password"})
        else:
            proof.label = f"Type your name, {reader.username}"

    def clean_proof(self) -> None:
        proof = self.cleaned_data["proof"]
        if self.reader.has_usable_password():
            if not self.reader.check_password(proof):
                raise forms.ValidationError("That is not your password.")
        elif proof.strip().casefold() != self.reader.username.casefold():
            raise forms.ValidationError("That is not your name.")
