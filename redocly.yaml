# Any finding fails the check.
extends: [recommended-strict]
rules:
  # The project states no licence, so its API's document cannot name one.
  info-license: off
