// Says what to do where the maker cannot run. Any browser can read this file, however old.
(function () {
  function show(id) {
    document.getElementById(id).hidden = false;
  }
  if (location.protocol === "file:") return show("from-disk");
  if (!window.WebAssembly || !window.CSS || !CSS.supports("selector(:has(a))")) return show("too-old");

  var script = document.createElement("script");
  script.type = "module";
  script.src = "scripts/main.js";
  script.onerror = function () {
    show("not-loaded");
    document.querySelector("#not-loaded button").onclick = function () {
      location.reload();
    };
  };
  document.head.appendChild(script);
})();
