from typing import Any

from allauth.account.forms import LoginForm
from django import forms
from django.contrib.auth.forms import SetPasswordForm, UserCreationForm

from portal.accounts.models import Reader

PASSWORD_HELP = "At least 10 characters, and not a common one."


class SignInForm(LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name or e-mail address"
        self.fields["login"].widget.attrs = {
            "autocomplete": "username",
            "autocapitalize": "none",
            "autofocus": True,
        }
        self.fields["password"].help_text = ""
        self.fields["password"].widget.attrs.pop("placeholder", None)


def unclaimed(login: str, reader: Reader) -> str:
    if login not in ("", reader.username, reader.email) and Reader.is_taken(
        login, other_than=reader
    ):
        raise forms.ValidationError(f"Another reader already signs in as {login}.")
    return login


class ReaderForm(forms.ModelForm[Reader]):
    def clean_username(self) -> str:
        return unclaimed(self.cleaned_data["username"], self.instance)

    def clean_email(self) -> str:
        return unclaimed(self.cleaned_data["email"].lower(), self.instance)


class JoinForm(ReaderForm, UserCreationForm[Reader]):
    class Meta:
        model = Reader
        fields = ["username", "email"]
        labels = {"username": "Name", "email": "E-mail address (optional)"}
        help_texts = {"username": "You sign in with it. Letters, digits and . _ - + @"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].label = "Password again"
        self.fields["password2"].help_text = ""
        if self.instance.pk:
            # Later imports find the reader by this name.
            del self.fields["username"]

    def fix_address(self) -> None:
        """Keep the address that the invitation proved."""
        self.fields["email"].disabled = True
        self.fields["email"].label = "E-mail address"


class NewPasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label = "New password again"
        self.fields["new_password2"].help_text = ""
