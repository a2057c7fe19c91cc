from django.urls import path, re_path

from games.web import art, competition_pages, consent, installable_app, lesson_pages, manual_pages, pages

urlpatterns = [
    path("", pages.home, name="home"),
    path("sign-in", pages.sign_in, name="sign-in"),
    path("oauth/authorize", consent.authorize, name="authorize"),
    path("device", consent.device, name="device"),
    path("games/new", pages.new_game, name="new-game"),
    path("games/<slug:game_id>", pages.game, name="game"),
    path("games/<slug:game_id>/replay", pages.replay, name="replay"),
    path("competitions", competition_pages.competitions, name="competitions"),
    path("competitions/new", competition_pages.new_competition, name="new-competition"),
    path("competitions/<slug:competition_id>", competition_pages.competition, name="competition"),
    path("plan", pages.plan, name="plan"),
    path("learn", lesson_pages.index, name="lessons"),
    path("learn/<slug:lesson_id>", lesson_pages.lesson, name="lesson"),
    path("settings", pages.account_settings, name="settings"),
    path("leaderboard", pages.leaderboard, name="leaderboard"),
    path("players/<path:name>", pages.player, name="player"),
    re_path(f"^(?P<name>{'|'.join(manual_pages.CHAPTERS)})$", manual_pages.chapter, name="chapter"),
    re_path(r"^art/(?P<color>red|blue|green|yellow)(?:-(?P<number>[1-6]))?\.svg$", art.piece, name="piece"),
    path("art/scene.svg", art.scene, name="scene"),
    *(path(f"art/icon-{size}.png", installable_app.icon, {"size": size}) for size in installable_app.ICON_SIZES),
    path("manifest.webmanifest", installable_app.manifest, name="manifest"),
    path("service-worker.js", installable_app.service_worker),
]
