"""The Celery tasks of the mail adapter."""

from celery import shared_task

from games.mail.handling.inbox import play_mail
from games.mail.sending.delivery import send_mail
from games.services.workers import one_at_a_time

shared_task(name="send_mail")(one_at_a_time(send_mail))
shared_task(name="play_mail")(one_at_a_time(play_mail))
