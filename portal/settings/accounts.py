AUTH_USER_MODEL = "portal.Reader"
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
