"""The pages about the API: a reader's tokens, and the reference."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from portal.accounts.requests import ReaderRequest
from portal.api.models import Token
from portal.api.tokens import issue_token

MOST_TOKENS = 50


class TokenForm(forms.ModelForm[Token]):
    class Meta:
        model = Token
        fields = ["name"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        held = self.instance.reader.api_tokens
        # Also stops a reload of the page that shows a secret from making a second token.
        if held.filter(name=name).exists():
            raise forms.ValidationError("You already have a token with this name.")
        if held.count() >= MOST_TOKENS:
            raise forms.ValidationError(f"You may have {MOST_TOKENS} tokens. Revoke one first.")
        return name


@require_http_methods(["GET", "HEAD", "POST"])
def tokens(request: ReaderRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    form = TokenForm(posted, instance=Token(reader=request.user), label_suffix="")
    # The secret goes into this response alone: a redirect would have to store it.
    secret = issue_token(request.user, form.cleaned_data["name"]) if form.is_valid() else None
    context = {
        "form": form,
        "secret": secret,
        "tokens": request.user.api_tokens.order_by("-pk"),
        "site_url": settings.SITE_URL,
    }
    return render(request, "api/tokens.html", context, status=400 if form.errors else 200)


@require_POST
def revoke_token(request: ReaderRequest, pk: int) -> HttpResponse:
    token = get_object_or_404(request.user.api_tokens, pk=pk)
    token.delete()
    messages.success(request, f"“{token.name}” no longer works.")
    return redirect("api-tokens")


@require_safe
def reference(request: ReaderRequest) -> HttpResponse:
    return render(request, "api/reference.html")
