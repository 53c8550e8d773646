"use strict";
(() => {
  const COPIED_MS = 2000;
  const OPENING_ZOOM = 0.6;
  const MOST_ZOOM = 4;
  const VIEWING = "viewing";

  // Built without its address, a page learns it here, so that its snippets work on other sites.
  function completeSnippets() {
    const folder = new URL(".", location.href).href.replace(/[()'&,]/g, (mark) => `%${mark.charCodeAt().toString(16)}`);
    for (const text of document.querySelectorAll(".snippet textarea")) {
      text.value = text.defaultValue.replace(/(="|\]\()\.\//g, (_, opening) => opening + folder);
    }
    for (const note of document.querySelectorAll(".unpublished")) note.hidden = location.protocol !== "file:";
  }

  function offerCopying(snippet) {
    const [text, button] = snippet.querySelectorAll("textarea, button");
    const label = button.textContent;
    let resetting;
    button.hidden = false;
    button.addEventListener("click", async () => {
      text.select();
      // Plain http has no clipboard. If both ways fail, the text is left selected.
      const copied = await navigator.clipboard?.writeText(text.value).then(() => true, () => false);
      if (!copied && !document.execCommand("copy")) return;
      button.textContent = button.dataset.done;
      clearTimeout(resetting);
      resetting = setTimeout(() => (button.textContent = label), COPIED_MS);
    });
  }

  function offerViewing(viewer) {
    const frame = viewer.lastElementChild;
    const image = new Image();
    let size;

    // Keeps the middle of the view where it is. The whole picture is as far out as it goes.
    function resize(width) {
      const whole = Math.min(frame.clientWidth, (frame.clientHeight * size.width) / size.height);
      const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
      const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
      image.width = Math.max(whole, Math.min(width, MOST_ZOOM * size.width));
      image.height = (image.width * size.height) / size.width;
      frame.scrollLeft = across * frame.scrollWidth - frame.clientWidth / 2;
      frame.scrollTop = down * frame.scrollHeight - frame.clientHeight / 2;
    }

    function enlarge(link) {
      const shown = [...link.querySelectorAll("source, img")].find(({ media }) => matchMedia(media ?? "all").matches);
      size = { width: Number(shown.getAttribute("width")), height: Number(shown.getAttribute("height")) };
      Object.assign(image, { src: shown.srcset || shown.src, alt: link.querySelector("img").alt, draggable: false });
      frame.replaceChildren(image);
      frame.classList.toggle("inverts", link.matches(".inverts"));
      viewer.showModal();
      resize(size.width * OPENING_ZOOM);
      // A game begins on the left: at the foot of a time diagram, and otherwise at the top.
      frame.scrollTo(0, link.dataset.time === "up" ? frame.scrollHeight : 0);
    }

    function watch(link) {
      const player = document.createElement("iframe");
      frame.replaceChildren(Object.assign(player, { src: link.href, title: link.title, allow: "fullscreen" }));
      viewer.showModal();
    }

    for (const link of document.querySelectorAll("a.zoom, a.watch")) {
      link.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        link.matches(".zoom") ? enlarge(link) : watch(link);
        // It fills the screen like a page, so Back closes it.
        history.pushState(VIEWING, "");
      });
    }
    addEventListener("popstate", ({ state }) => state === VIEWING || viewer.close());
    viewer.addEventListener("close", () => {
      frame.replaceChildren();
      if (history.state === VIEWING) history.back();
    });
    // Once the player has the focus, only it hears Escape, and it passes the word on.
    addEventListener("message", ({ data, source }) => {
      if (data === "frogviz:close" && source === frame.firstChild?.contentWindow) viewer.close();
    });
    for (const button of viewer.querySelectorAll("[data-zoom]")) {
      button.addEventListener("click", () => resize(image.width * button.dataset.zoom));
    }
    frame.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && event.buttons && event.target === image) {
        frame.scrollBy(-event.movementX, -event.movementY);
      }
    });
  }

  function respectStillness(paused) {
    paused.checked ||= matchMedia("(prefers-reduced-motion: reduce)").matches;
    document.body.classList.add("scripted");
  }

  function openLinkedFold() {
    const fold = document.getElementById(location.hash.slice(1));
    if (!fold?.matches("details")) return;
    fold.open = true;
    fold.scrollIntoView();
  }

  completeSnippets();
  document.querySelectorAll(".snippet").forEach(offerCopying);
  document.querySelectorAll(".viewer").forEach(offerViewing);
  document.querySelectorAll("#paused").forEach(respectStillness);
  addEventListener("hashchange", openLinkedFold);
  openLinkedFold();
})();
