// Everything around the pond: the message, the buttons, and the record of moves.

const COPIED_MILLISECONDS = 2000;
const MESSAGE_SIZES = [1, 1, 0.9, 0.8, 0.7];

export class Panel {
  constructor(root, state, words) {
    Object.assign(this, { root, state, words });
    this.tabs = [...root.querySelectorAll("[aria-controls]")];
    for (const tab of this.tabs) {
      tab.addEventListener("click", () => this.unfold(tab === this.unfolded ? undefined : tab));
    }
    this.unfold();
    new ResizeObserver(() => this.fitMessage()).observe(this.part(".status"));
    document.fonts.ready.then(() => this.fitMessage());
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  button(action) {
    return this.part(`[data-do=${action}]`);
  }

  unfold(chosen) {
    this.unfolded = chosen;
    for (const tab of this.tabs) {
      tab.setAttribute("aria-expanded", tab === chosen);
      document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
    }
    this.tabulate();
  }

  /** Shows a message. `back` is the text of an offer to go back to an earlier move. */
  say(text, tone = "plain", back = "") {
    this.part(".message").textContent = text;
    this.part(".status").dataset.tone = tone;
    const offer = this.button("back");
    if (offer) {
      if (!back && document.activeElement === offer) this.button("hint").focus({ preventScroll: true });
      Object.assign(offer, { textContent: back, hidden: !back });
    }
    this.fitMessage();
  }

  /** Fits the message to its fixed room. A long one takes the counter's room too, and then shrinks. */
  fitMessage() {
    const [status, message] = [this.part(".status"), this.part(".message")];
    for (const [index, size] of MESSAGE_SIZES.entries()) {
      status.classList.toggle("crowded", index > 0);
      message.style.setProperty("--fit", size);
      if (message.scrollHeight <= status.clientHeight) break;
    }
  }

  showPlaying(isPlaying) {
    this.button("play").textContent = this.words.say(isPlaying ? "pause" : "play");
  }

  showMoves() {
    const { state, words } = this;
    this.root.dataset.state = state.standing;
    this.part(".counter").textContent = words.say("counter", { count: state.moves.length });
    this.part(".sequence").value = words.sequence(state.line);
    this.button("undo").setAttribute("aria-disabled", !state.moves.length && !state.hasEarlierGame);
    this.button("reset").setAttribute("aria-disabled", !state.moves.length && !Object.keys(state.line.help).length);
    this.button("copy").setAttribute("aria-disabled", !state.moves.length);
    this.tabulate();
  }

  /** Writes the table of moves, but only while it shows, since a long game's is slow to write. */
  tabulate() {
    const { state, words } = this;
    const table = this.part("tbody");
    if (table.closest(".drawer").hidden) return;
    table.replaceChildren();
    state.positions.forEach((position, step) => {
      const [move, help] = [step ? words.jump(state.moves[step - 1]) : "", words.help(state.line, step)];
      const row = table.insertRow();
      for (const text of [step, words.position(position), move, help]) row.insertCell().textContent = text;
    });
    this.part(".history").scrollTop = table.offsetHeight;
  }

  /** Copies text. Where the clipboard is refused, it is left selected for the player to copy. */
  async copy(text, button) {
    button.dataset.label ??= button.textContent;
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = this.words.say("copied");
      setTimeout(() => (button.textContent = button.dataset.label), COPIED_MILLISECONDS);
    } catch {
      const field = this.part(".sequence");
      field.value = text;
      field.focus();
      field.select();
      this.say(this.words.say("copyByHand"));
    }
  }
}
