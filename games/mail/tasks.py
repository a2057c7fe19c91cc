"""The Celery tasks of the mail adapter."""

from celery import current_app, shared_task

from games.mail.handling.inbox import play_mail
from games.mail.sending.delivery import send_mail
from games.services.notifications import mail_log
from games.services.workers import one_at_a_time

shared_task(name="send_mail")(one_at_a_time(send_mail))
shared_task(name="play_mail")(one_at_a_time(play_mail))
shared_task(name="expire_mail")(one_at_a_time(mail_log.expire))

current_app.add_periodic_task(3600, current_app.signature("expire_mail"), name="expire_mail")
