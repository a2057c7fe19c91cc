from django.urls import include, path

urlpatterns = [
    path("api/", include("games.api.urls")),
    path("mail/", include("games.mail.urls")),
    path("", include("games.web.urls")),
]
