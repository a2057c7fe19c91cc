from celery import shared_task

from games.services.workers import one_at_a_time
from games.webhooks.delivery import deliver_webhooks

shared_task(name="deliver_webhooks")(one_at_a_time(deliver_webhooks))
