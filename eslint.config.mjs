import js from "@eslint/js";
import globals from "globals";

// The files of release 0.1.0 are not linted. The list is fixed: every other file is.
const EXEMPT = [
  "benchmarks/speed/boardgame_io.cjs",
  "games/web/static/web/js/game/courtesies.js",
  "games/web/static/web/js/game/log.js",
  "games/web/static/web/js/game/seat-settings.js",
  "games/web/static/web/js/game/seating.js",
  "games/web/static/web/js/game/standing.js",
  "games/web/static/web/js/game/talk.js",
  "games/web/static/web/js/game/typing.js",
  "games/web/static/web/js/lib/api.js",
  "games/web/static/web/js/lib/dom.js",
  "games/web/static/web/js/lib/forms.js",
  "games/web/static/web/js/lib/reference.js",
  "games/web/static/web/js/lib/seats.js",
  "games/web/static/web/js/lib/standing-orders.js",
  "games/web/static/web/js/lib/tabs.js",
  "games/web/static/web/js/lib/watching.js",
  "games/web/static/web/js/lib/words.js",
  "games/web/static/web/js/pages/game.js",
  "games/web/static/web/js/pages/games.js",
  "games/web/static/web/js/pages/leaderboard.js",
  "games/web/static/web/js/pages/new-game.js",
  "games/web/static/web/js/pages/player.js",
  "games/web/static/web/js/pages/replay.js",
  "games/web/static/web/js/pages/settings.js",
  "games/web/static/web/js/pages/sign-in.js",
  "games/web/static/web/js/play/board.js",
  "games/web/static/web/js/play/console.js",
  "games/web/static/web/js/play/holdings.js",
  "games/web/static/web/js/play/pieces.js",
  "games/web/static/web/js/play/recent.js",
  "games/web/static/web/js/play/routes.js",
  "games/web/static/web/js/play/study.js",
  "games/web/static/web/js/play/trial.js",
  "games/web/static/web/js/settings/lists.js",
  "games/web/static/web/js/settings/mail-log.js",
  "games/web/static/web/js/settings/preferences.js",
];

export default [
  { ignores: [...EXEMPT, ".venv/", ".tools/", "dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
];
