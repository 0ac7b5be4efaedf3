from typing import Any

from allauth.account.forms import LoginForm
from django import forms
from django.contrib.auth.forms import UserCreationForm

from portal.accounts.models import Reader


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


class ReaderForm(forms.ModelForm[Reader]):
    """Sign-in takes a name or an address in any letter case, so each must mean one reader."""

    def clean_username(self) -> str:
        return self._unclaimed(self.cleaned_data["username"], "username")

    def clean_email(self) -> str:
        return self._unclaimed(self.cleaned_data["email"].lower(), "email")

    def _unclaimed(self, login: str, field: str) -> str:
        others = Reader.objects.exclude(pk=self.instance.pk)
        claimed = others.filter(username__iexact=login) | others.filter(email__iexact=login)
        if login and login != getattr(self.instance, field) and claimed.exists():
            raise forms.ValidationError(f"Another reader already signs in as {login}.")
        return login


class JoinForm(ReaderForm, UserCreationForm[Reader]):
    class Meta:
        model = Reader
        fields = ["username", "email"]
        labels = {"username": "Name", "email": "E-mail address (optional)"}
        help_texts = {"username": "You sign in with it. Letters, digits and . _ - + @"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = "At least 10 characters, and not a common one."
        self.fields["password2"].label = "Password again"
        self.fields["password2"].help_text = ""
        if self.instance.pk:
            # Later imports find the reader by this name.
            del self.fields["username"]
