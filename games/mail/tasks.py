"""The Celery tasks of the mail door."""

from celery import current_app, shared_task

from games.mail.playing.inbox import play_mail
from games.mail.sending.outbox import send_mail
from games.services import mail_log
from games.services.wake import one_at_a_time

shared_task(name="send_mail")(one_at_a_time(send_mail))
shared_task(name="play_mail")(one_at_a_time(play_mail))
shared_task(name="expire_mail")(one_at_a_time(mail_log.expire))

current_app.add_periodic_task(3600, current_app.signature("expire_mail"), name="expire_mail")
