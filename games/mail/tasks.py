"""The Celery tasks of the mail door."""

from celery import shared_task

from games.mail.sending.outbox import send_mail
from games.services.wake import one_at_a_time

shared_task(name="send_mail")(one_at_a_time(send_mail))
