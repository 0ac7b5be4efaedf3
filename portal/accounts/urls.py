from allauth.account import urls as allauth_urls
from allauth.account.decorators import secure_admin_login
from allauth.socialaccount import views as social_views
from allauth.socialaccount.providers.openid_connect import views as oidc_views
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.generic import RedirectView

from portal.accounts import signing_up, views
from portal.accounts.oidc import provider_view

# allauth's other pages manage several verified addresses; a reader here has at most one.
ALLAUTH_PAGES = {
    "account_login",
    "account_logout",
    "account_inactive",
    "account_change_password",
    "account_set_password",
    "account_reset_password_done",
    "account_reset_password_from_key",
    "account_reset_password_from_key_done",
}
allauth_pages = [page for page in allauth_urls.urlpatterns if page.name in ALLAUTH_PAGES]
to_sign_in = RedirectView.as_view(pattern_name="account_login")
to_admin = RedirectView.as_view(pattern_name="admin:index")

provider = {"provider_id": settings.OIDC_PROVIDER_ID}
oidc_pages = [
    path("", social_views.connections, name="socialaccount_connections"),
    path("login/", provider_view(oidc_views.login), provider, name="openid_connect_login"),
    path("callback/", provider_view(oidc_views.callback), provider, name="openid_connect_callback"),
    path("cancelled/", login_not_required(to_sign_in), name="socialaccount_login_cancelled"),
]

urlpatterns = [
    path("accounts/oidc/", include(oidc_pages)),
    path("accounts/signup/", signing_up.sign_up, name="account_signup"),
    path("accounts/reset/<str:token>/", views.reset_by_link, name="reset_by_link"),
    path("accounts/", include(allauth_pages)),
    path("accounts/password/reset/", views.reset_password, name="account_reset_password"),
    path("accounts/link/<str:token>/", views.sign_in_by_link, name="sign_in_by_link"),
    path("accounts/join/<str:token>/", views.join, name="join"),
    # These shadow admin's own password forms, which have no rate limits.
    path("admin/login/", login_not_required(secure_admin_login(to_admin))),
    path("admin/password_change/", RedirectView.as_view(pattern_name="account_change_password")),
]
