// Copy buttons for the embed snippets. Without the clipboard, the text is left selected.
for (const snippet of document.querySelectorAll(".snippet")) {
  const [text, button] = [snippet.querySelector("textarea"), snippet.querySelector("button")];
  button.hidden = false;
  button.addEventListener("click", () => {
    text.select();
    navigator.clipboard?.writeText(text.value).then(() => (button.textContent = "Copied"), () => {});
  });
}
