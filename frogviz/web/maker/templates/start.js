// @ts-check
// Starts the maker. This script is part of the page, so that no download can hold it up.
(() => {
  const KEY = "frogviz-maker:early";
  const PATIENCE_MILLISECONDS = 15000;
  /** @type {(id: string) => any} */
  const byId = (id) => document.getElementById(id);
  if (location.protocol === "file:") byId("from-disk").hidden = false;
  if (!byId("from-disk").hidden || !byId("too-old").hidden) return;

  // A browser remembers a script that failed, so trying again means a reload. Nothing is lost by it.
  /** @type {(HTMLInputElement & { isAsked?: boolean })[]} */
  const controls = [...byId("choices").querySelectorAll("input:not([type=file]), textarea, select, .download")];
  const keys = controls.map(({ id, name, value, dataset }) => id || `${name} ${value} ${dataset.call} ${dataset.file}`);
  try {
    const early = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    sessionStorage.removeItem(KEY);
    controls.forEach((control, at) => Object.assign(control, early[keys[at]]));
  } catch {
    byId("not-kept").hidden = false;
  }
  for (const button of controls.filter((each) => each.matches(".download"))) {
    button.onclick = () => (button.isAsked = true);
  }
  byId("not-loaded").querySelector("button").onclick = () => {
    const states = controls.map(({ value, checked, isAsked }, at) => [keys[at], { value, checked, isAsked }]);
    try {
      sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(states)));
    } finally {
      location.reload();
    }
  };

  const clock = setTimeout(() => (byId("not-loaded").hidden = false), PATIENCE_MILLISECONDS);
  const script = document.createElement("script");
  script.type = "module";
  script.src = JSON.parse(byId("settings").textContent).parts["main.js"].url;
  script.onerror = () => (byId("not-loaded").hidden = false);
  script.onload = () => {
    clearTimeout(clock);
    byId("not-loaded").hidden = true;
  };
  document.head.append(script);
})();
