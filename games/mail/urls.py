from django.urls import path

from games.mail import views
from games.mail.receiving import providers

urlpatterns = [
    path("stop/<str:key>", views.unsubscribe),
    path("inbound/<slug:provider>", providers.webhook),
    # Mailgun sends the message untouched only to an address that ends so.
    path("inbound/<slug:provider>/mime", providers.webhook),
    path("events/<slug:provider>", providers.webhook, {"tracking": True}),
]
