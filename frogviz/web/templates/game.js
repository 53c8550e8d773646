// The playable game. Art, layout, lanes and the book of solutions all come with the page.
(() => {
  "use strict";
  const SVG = "http://www.w3.org/2000/svg";
  const same = (a, b) => a[0] === b[0] && a[1] === b[1];
  const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

  // In both sets of rules a move is [from, to], and places count from 1.
  function swapRules(data) {
    const other = { R: "G", G: "R" };
    const names = { R: "red", G: "green" };
    const colour = ([from, to]) => (from < to ? "R" : "G");
    const isRow = data.columns === data.start.length;
    const isJump = ([from, to]) => data.lanes[to - 1].some((lane) => lane[1] === from && lane[2]);
    return {
      start: data.start,
      moves(position) {
        const gap = position.indexOf("_") + 1;
        const barred = position === data.start && other[data.first];
        return data.lanes[gap - 1]
          .filter(([team, from]) => position[from - 1] === team && team !== barred)
          .filter(([team, , over]) => !over || position[over - 1] === other[team])
          .map(([, from]) => [from, gap]);
      },
      after(position, [from, to]) {
        const cells = [...position];
        [cells[from - 1], cells[to - 1]] = ["_", cells[from - 1]];
        return cells.join("");
      },
      won: (position) => position === data.goal,
      known: (position) => data.book[position],
      frogs: (position, place) => (names[position[place - 1]] ? [names[position[place - 1]]] : []),
      leftwards: (frogs) => frogs[0] === "green",
      lift: (move) => data.lift[isJump(move) ? "jump" : "slide"] * (isRow ? 1 : 0.5),
      write: (position) => position.match(new RegExp(`.{${data.columns}}`, "g")).join("/"),
      describe: (move) => `${names[colour(move)]} ${isJump(move) ? "jump" : "slide"} ${move.join(">")}`,
      sequence: (moves) =>
        isRow
          ? moves.map(colour).join("").match(/R+|G+/g)?.join(" ") ?? ""
          : moves.map((move) => move.join(">")).join(", "),
      label: (frogs) => (frogs.length ? `${frogs[0]} frog` : "the gap"),
    };
  }

  function stackingRules(data) {
    const start = data.start.map((height, index) => {
      const frogs = Array(height).fill("green");
      if (index + 1 === data.toad) frogs[0] = "toad";
      if (index + 1 === data.queen) frogs[height - 1] = "queen";
      return frogs;
    });
    const jumps = (position, from) => {
      const height = position[from - 1].length;
      if (!height || from === data.toad) return [];
      return [from - height, from + height].filter((to) => position[to - 1]?.length).map((to) => [from, to]);
    };
    const rules = {
      start,
      moves: (position) => position.flatMap((_, index) => jumps(position, index + 1)),
      after(position, [from, to]) {
        const stacks = [...position];
        [stacks[from - 1], stacks[to - 1]] = [[], stacks[to - 1].concat(stacks[from - 1])];
        return stacks;
      },
      won(position) {
        const stacks = position.filter((frogs) => frogs.length);
        return stacks.length === 1 && (!data.queen || stacks[0].at(-1) === "queen");
      },
      // A hint is only given after playing the rest of a known solution out to a win.
      known(position) {
        for (const solution of data.book) {
          const rest = solution.filter(([from]) => position[from - 1].length);
          const legal = (at, move) => at && jumps(at, move[0]).some((jump) => same(jump, move));
          const end = rest.reduce((at, move) => legal(at, move) && rules.after(at, move), position);
          if (end && rules.won(end)) return rest[0];
        }
      },
      frogs: (position, place) => position[place - 1],
      leftwards: (_, move) => Boolean(move) && move[1] < move[0],
      lift: ([from, to]) => Math.min(data.lift.jump, data.lift.slide * (1 + Math.abs(from - to))),
      write: (position) => position.map((frogs, i) => frogs.length || (data.start[i] ? "." : "-")).join(" "),
      describe: (move) => move.join(">"),
      sequence: (moves) => moves.map(rules.describe).join(", "),
      label(frogs) {
        const special = ["toad", "queen"].filter((kind) => frogs.includes(kind));
        const company = special.length ? `, with the ${special.join(" and the ")}` : "";
        return frogs.length ? plural(frogs.length, "frog") + company : "empty";
      },
    };
    return rules;
  }

  // Draws positions and hops into the board's SVG, and lays a button over each pad.
  function pond(board, data, rules, onPick) {
    const layer = board.querySelector("svg").appendChild(document.createElementNS(SVG, "g"));
    const { most, step, badge } = data.pile ?? { most: 1, step: 0, badge: 0 };
    const [left, top, right, bottom] = data.box;
    const buttons = new Map();
    const facing = new Map();
    const at = (x, y) => `translate(${x * data.units}px, ${y * data.units}px)`;

    function sprite(parent, name, y, leftwards) {
      const use = parent.appendChild(document.createElementNS(SVG, "use"));
      use.setAttribute("href", `#${data.sprites[name]}`);
      use.setAttribute("transform", `translate(0 ${y * data.units}) scale(${leftwards ? -1 : 1} 1)`);
    }

    function pile(frogs, place, move, leaping) {
      const group = layer.appendChild(document.createElementNS(SVG, "g"));
      group.style.transform = at(...data.seats[place - 1]);
      // A tall stack is cut short, but keeps its toad and its queen in view.
      const shown = frogs.slice(-most);
      if (frogs.includes("queen") && !shown.includes("queen")) shown[frogs[0] === "toad" ? 1 : 0] = "queen";
      if (frogs[0] === "toad") [shown[0], shown[1]] = ["toad", shown[0] === "queen" ? "queen" : shown[1]];
      const height = Math.min(frogs.length, most);
      for (let level = height - 1; level >= 0; level--) {
        const pose = leaping && level === 0 ? " leaping" : "";
        sprite(group, shown[level] + pose, -level * step, rules.leftwards(frogs, move));
      }
      if (frogs.length > 1) sprite(group, frogs.length, -badge - (height - 1) * step - (shown.at(-1) === "queen") * 0.14);
      return group;
    }

    function seat(position, except) {
      layer.replaceChildren();
      for (const place of buttons.keys()) {
        const frogs = rules.frogs(position, place);
        if (frogs.length && place !== except) pile(frogs, place, facing.get(place));
      }
    }

    function fit(button, place, frogs) {
      const [x, y] = data.seats[place - 1];
      const reach = frogs.length > 1 ? badge + 0.3 + (Math.min(frogs.length, most) - 1) * step : 0.88;
      const [across, down] = [100 / (right - left), 100 / (bottom - top)];
      button.style.cssText = `left:${(x - 0.5 - left) * across}%;top:${(y - reach - top) * down}%;` +
        `width:${across}%;height:${(reach + 0.24) * down}%`;
      button.setAttribute("aria-label", `Pad ${place}: ${rules.label(frogs)}`);
    }

    function neighbour(place, key) {
      const places = [...buttons.keys()];
      const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -data.columns, ArrowDown: data.columns }[key];
      if (key === "Home" || key === "End") return places.at(key === "Home" ? 0 : -1);
      if (!stride) return undefined;
      return Math.abs(stride) === 1 ? places[places.indexOf(place) + stride] : place + stride;
    }

    data.seats.forEach((spot, index) => {
      if (!spot) return;
      const button = board.appendChild(document.createElement("button"));
      button.type = "button";
      button.dataset.place = index + 1;
      button.tabIndex = buttons.size ? -1 : 0;
      button.addEventListener("click", () => onPick(index + 1));
      button.addEventListener("focus", () => buttons.forEach((each) => (each.tabIndex = each === button ? 0 : -1)));
      button.addEventListener("keydown", (event) => {
        const next = buttons.get(neighbour(index + 1, event.key));
        if (next) event.preventDefault();
        next?.focus();
      });
      buttons.set(index + 1, button);
    });
    board.querySelector("svg").setAttribute("aria-hidden", "true");

    function reveal(place) {
      const view = board.parentElement;
      const x = buttons.get(place).offsetLeft + board.offsetWidth / (right - left) / 2;
      if (Math.abs(x - view.scrollLeft - view.clientWidth / 2) > view.clientWidth / 3) {
        view.scrollLeft = x - view.clientWidth / 2;
      }
    }

    return {
      reveal,
      mark(chosen, landings = []) {
        buttons.forEach((button, place) => {
          button.classList.toggle("chosen", place === chosen);
          button.classList.toggle("landing", landings.includes(place));
        });
      },
      show(position, before, move) {
        buttons.forEach((button, place) => fit(button, place, rules.frogs(position, place)));
        if (!move) facing.clear();
        else reveal(move[1]);
        const land = () => {
          if (move) facing.set(move[1], move);
          seat(position);
        };
        if (!move || matchMedia("(prefers-reduced-motion: reduce)").matches) return land();
        seat(before, move[0]);
        const jumpers = rules.frogs(before, move[0]);
        const flyer = pile(jumpers, move[0], move, true);
        const [[x0, y0], [x1, y1]] = move.map((place) => data.seats[place - 1]);
        const perch = step * (Math.min(rules.frogs(position, move[1]).length, most) - Math.min(jumpers.length, most));
        const tilt = jumpers.length > 1 ? 0 : move[1] < move[0] ? 20 : -20;
        const room = -top - (jumpers.length > 1 ? badge + 0.4 + step * (Math.min(jumpers.length, most) - 1) : 0.85);
        const lift = Math.min(rules.lift(move), room - perch * 0.8 + Math.min(y0, y1));
        const keys = [[0, 0, 0], ...data.hop, [1, 0, 0]].map(([along, height, climb]) => ({
          transform: `${at(x0 + (x1 - x0) * along, y0 + (y1 - perch - y0) * along - lift * height)} rotate(${tilt * climb}deg)`,
        }));
        const duration = 300 + 40 * Math.min(8, Math.hypot(x1 - x0, y1 - y0));
        flyer.animate(keys, { duration, fill: "forwards" }).onfinish = () => flyer.isConnected && land();
      },
    };
  }

  function start(root) {
    const part = (selector) => root.querySelector(selector);
    const data = JSON.parse(part("script").textContent);
    const rules = data.kind === "swap" ? swapRules(data) : stackingRules(data);
    const view = pond(part(".board"), data, rules, pick);
    const positions = [rules.start];
    const played = [];
    const say = (message) => (part(".message").textContent = message);
    let chosen, timer;

    function update(move) {
      const position = positions.at(-1);
      const state = rules.won(position) ? "solved" : rules.moves(position).length ? "playing" : "stuck";
      chosen = undefined;
      view.mark();
      view.show(position, positions.at(-2), move);
      root.dataset.state = state;
      part(".counter").textContent = `Moves: ${played.length}`;
      part(".sequence").value = rules.sequence(played);
      for (const name of ["undo", "reset"]) part(`[data-do=${name}]`).setAttribute("aria-disabled", !played.length);
      const table = part("tbody");
      while (table.rows.length > played.length) table.deleteRow(-1);
      const row = table.insertRow();
      const last = played.length ? rules.describe(played.at(-1)) : "";
      for (const text of [played.length, rules.write(position), last]) row.insertCell().textContent = text;
      say({
        solved: `Solved in ${plural(played.length, "move")}!`,
        stuck: `Stuck: no frog can move.${played.length ? " Undo, or reset." : ""}`,
        playing: last ? `Last move: ${last.replace(">", " to ")}.` : "Pick a frog: tap it, or use the arrow keys and Enter.",
      }[state]);
    }

    function make(move) {
      positions.push(rules.after(positions.at(-1), move));
      played.push(move);
      update(move);
    }

    function goBack(length) {
      played.length = length;
      positions.length = length + 1;
      update();
    }

    function pause() {
      timer = clearInterval(timer);
      part("[data-do=play]").textContent = "Play solution";
    }

    function pick(place) {
      pause();
      const position = positions.at(-1);
      if (rules.won(position)) return;
      const moves = rules.moves(position);
      const landing = moves.find((move) => same(move, [chosen, place]));
      const own = moves.filter(([from]) => from === place);
      if (landing || own.length === 1) return make(landing ?? own[0]);
      chosen = own.length && chosen !== place ? place : undefined;
      const landings = chosen ? own.map(([, to]) => to) : [];
      view.mark(chosen, landings);
      if (chosen) say(`Now pick where to land: pad ${landings.join(" or ")}.`);
      else if (own.length) say("Pick a frog.");
      else if (moves.length) say(rules.frogs(position, place).length ? `No move is possible from pad ${place}.` : `Pad ${place} is empty. Pick a frog.`);
    }

    function step() {
      const onCourse = played.every((move, index) => same(move, data.solution[index] ?? []));
      if (onCourse && played.length < data.solution.length) make(data.solution[played.length]);
      else goBack(0);
      if (played.length < data.solution.length) return;
      pause();
      if (data.status !== "solved") say(`${verdicts[data.status]}${played.length ? " That was an attempt." : ""}`);
    }

    const verdicts = { impossible: "This puzzle has no solution.", undecided: "No solution is known: the search ran out of time." };
    const actions = {
      undo: () => goBack(Math.max(0, played.length - 1)),
      reset: () => goBack(0),
      step,
      play(wasPlaying) {
        if (wasPlaying) return;
        part("[data-do=play]").textContent = "Pause";
        timer = setInterval(step, 800);
        step();
      },
      hint() {
        if (rules.won(positions.at(-1))) return;
        const safe = positions.findLastIndex((position) => rules.known(position));
        if (safe < 0) return say(verdicts[data.status]);
        if (safe === played.length) {
          const [from, to] = rules.known(positions[safe]);
          chosen = from;
          view.mark(from, [to]);
          view.reveal(from);
          return say(`Try ${from} to ${to}.`);
        }
        const lost = data.complete || root.dataset.state === "stuck";
        const back = safe ? `to move ${safe}` : "to the start";
        say(`${lost ? "This cannot be won any more." : "There is no hint from here."} Go back ${back}, where it can be won.`);
      },
      copy() {
        part(".sequence").select();
        navigator.clipboard?.writeText(part(".sequence").value).then(() => say("Copied."), () => {});
      },
    };
    for (const button of root.querySelectorAll("[data-do]")) {
      button.addEventListener("click", () => {
        const wasPlaying = Boolean(timer);
        pause();
        actions[button.dataset.do](wasPlaying);
      });
    }
    part(".pond > img")?.remove();
    part(".board").hidden = part(".controls").hidden = false;
    update();
    if (data.kind === "swap") view.reveal(data.start.indexOf("_") + 1);
  }

  document.querySelectorAll(".game").forEach(start);
  const size = document.querySelector(".size");
  if (size) {
    size.hidden = false;
    size.addEventListener("change", ({ target }) => {
      document.querySelectorAll(".choice").forEach((choice, index) => (choice.hidden = index !== target.selectedIndex));
    });
  }
})();
