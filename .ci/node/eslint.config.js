import js from "@eslint/js";
import globals from "globals";

// These scripts are older than the checks. Take one off the list when it is rewritten whole.
const EXEMPT = [
  "frogviz/web/gallery/templates/site.js",
  "frogviz/web/game/scripts/adviser.js",
  "frogviz/web/game/scripts/camera.js",
  "frogviz/web/game/scripts/display.js",
  "frogviz/web/game/scripts/effects.js",
  "frogviz/web/game/scripts/endgame.js",
  "frogviz/web/game/scripts/game.js",
  "frogviz/web/game/scripts/main.js",
  "frogviz/web/game/scripts/packed.js",
  "frogviz/web/game/scripts/pads.js",
  "frogviz/web/game/scripts/panel.js",
  "frogviz/web/game/scripts/pond.js",
  "frogviz/web/game/scripts/rules.js",
  "frogviz/web/game/scripts/saving.js",
  "frogviz/web/game/scripts/search.js",
  "frogviz/web/game/scripts/state.js",
  "frogviz/web/game/scripts/steps.js",
  "frogviz/web/game/scripts/tutor.js",
  "frogviz/web/game/scripts/words.js",
  "frogviz/web/game/scripts/worker.js",
  "frogviz/web/maker/scripts/files.js",
  "frogviz/web/maker/scripts/logo.js",
  "frogviz/web/maker/scripts/main.js",
  "frogviz/web/maker/scripts/page.js",
  "frogviz/web/maker/scripts/preview.js",
  "frogviz/web/player/player.js",
];

// tsc follows imports into exempt scripts, so it checks only those that ask. Every other must ask.
const asksForTypes = {
  create: (context) => ({
    Program(node) {
      if (context.sourceCode.lines[0] === "// @ts-check") return;
      context.report({ node, message: "Begin the script with // @ts-check." });
    },
  }),
};

export default [
  { ignores: EXEMPT },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    plugins: { frogviz: { rules: { "ts-check": asksForTypes } } },
    rules: { "frogviz/ts-check": "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
