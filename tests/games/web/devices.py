"""A browser whose push service is a stand-in on loopback. It never subscribes to a real one."""

import json
from contextlib import contextmanager

from tests.games.webhooks.stand_ins import PushService

# Only the subscribing is replaced. The service worker, its events and its notifications are the browser's own.
SUBSCRIBE = """(({ url, keys }) => {
  const subscription = {
    endpoint: url,
    toJSON: () => ({ endpoint: url, keys }),
    unsubscribe: async () => localStorage.removeItem("subscribed with"),
  };
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("subscribed with", applicationServerKey);
    return subscription;
  };
  PushManager.prototype.getSubscription = async () => (localStorage.getItem("subscribed with") ? subscription : null);
})(%s)"""


@contextmanager
def push_service(player):
    service = PushService(player.ok("GET", "/")["push_key"], host="127.0.0.1")
    try:
        yield service
    finally:
        service.stop()
    assert service.faults == []


def use_push_service(context, service):
    context.add_init_script(SUBSCRIBE % json.dumps(service.subscription))
    context.grant_permissions(["notifications"])
