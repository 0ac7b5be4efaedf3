document.getElementById("sign-in-by-link").submit();
