// The school's logo, which a tab keeps through a reload.

import { asLogos, onFile } from "./files.js";
import { $ } from "./page.js";
import { attempt } from "./status.js";
import { stored } from "./work.js";

const KEY = "frogviz-maker:logo";
const chosen = $("#chosen-logo");
let logos = stored(() => JSON.parse(sessionStorage.getItem(KEY)));

export const logo = ({ forGame = false } = {}) => logos?.[forGame ? 1 : 0];

function show() {
  chosen.hidden = !logo();
  if (logo()) $("img", chosen).src = `data:image/png;base64,${logo().base64}`;
}

export function watchLogo(onChange) {
  function change(sizes) {
    logos = sizes;
    stored(() => sessionStorage.setItem(KEY, JSON.stringify(logos)));
    show();
    onChange();
  }
  onFile("logo", async (file) => change(await asLogos(file)));
  $("button", chosen).onclick = () => {
    change([]);
    $("#logo").focus();
  };
  const usual = chosen.dataset.usual;
  if (!logos && usual) attempt(async () => change(await asLogos(await (await fetch(usual)).blob())));
  show();
}
