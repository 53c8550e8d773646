// The school's logo, which the browser resizes in place of Pillow. A tab keeps it through a reload.

import { canvasWith, imageOf, onFile } from "./files.js";
import { download } from "./network.js";
import { $, Failure, say, settings } from "./page.js";
import { attempt } from "./status.js";
import { useStorage } from "./work.js";

const KEY = "frogviz-maker:logo";
const chosen = $("#chosen-logo");
let logos = useStorage(() => JSON.parse(sessionStorage.getItem(KEY)));

export const logo = ({ forGame = false } = {}) => logos?.[forGame ? 1 : 0];

/** A picture as PNGs of the two sizes that frogviz takes: one for sheets and pictures, one for the game. */
async function asLogos(file) {
  const image = await imageOf(file).catch(() => {
    throw new Failure("notAPicture", say("notAPicture"), "logo");
  });
  // An SVG need not have a size of its own, and stays sharp at any.
  const [wide, high] = [image.naturalWidth || 300, image.naturalHeight || 300];
  return settings.logoSizes.map(([mostWide, mostHigh]) => {
    const scale = Math.min(mostWide / wide, mostHigh / high, file.type === "image/svg+xml" ? Infinity : 1);
    const [width, height] = [wide, high].map((side) => Math.max(1, Math.round(side * scale)));
    return { base64: canvasWith(image, width, height).toDataURL().split(",")[1], width, height };
  });
}

function show() {
  chosen.hidden = !logo();
  if (logo()) $("img", chosen).src = `data:image/png;base64,${logo().base64}`;
}

export function watchLogo(onChange) {
  function change(sizes) {
    logos = sizes;
    useStorage(() => sessionStorage.setItem(KEY, JSON.stringify(logos)));
    show();
    onChange();
  }
  onFile("logo", async (file) => change(await asLogos(file)));
  $("button", chosen).onclick = () => {
    change([]);
    $("#logo").focus();
  };
  if (!logos && settings.parts["logo.png"]) attempt(async () => change(await asLogos(await download("logo.png"))));
  show();
}
