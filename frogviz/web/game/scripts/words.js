// Fills in the sentences and the notation that Python wrote.

export const filled = (text, fields) => text.replace(/\{(\w+)\}/g, (whole, name) => fields[name] ?? whole);

export class Words {
  constructor(rules, { messages, notation, places }) {
    Object.assign(this, { rules, messages, notation, places });
  }

  /** A message with a count has its plural forms, and the form that each count takes. */
  say(name, fields = {}) {
    const message = this.messages[name];
    return filled(message.forms?.[message.formOf[fields.count]] ?? message, fields);
  }

  about(move) {
    const [source, target] = move.map((place) => this.places[place].label);
    return { source, target, distance: this.rules.way(move)?.distance };
  }

  /** What the rules say of whoever makes a move, on some occasion. */
  saying(position, move, occasion) {
    return filled(this.rules.sayings(position, move[0])[occasion], this.about(move));
  }

  place(position, place) {
    return filled(this.rules.piece(position, place).label, { place: this.places[place].label });
  }

  jump(move) {
    return filled(this.notation.jump, this.about(move));
  }

  /** Equal neighbours, which are a team's letters, join into a run. */
  sequence({ moves, shown }) {
    const written = moves.map((move) => this.rules.way(move).letter ?? this.jump(move));
    const { between, noted } = this.notation;
    const runs = written.map((text, index) => (index && text !== written[index - 1] ? between + text : text)).join("");
    return shown ? filled(noted, { moves: runs, note: this.say("shownNote") }) : runs;
  }

  position(position) {
    return filled(this.notation.position, position.map((_, place) => this.rules.piece(position, place).written));
  }
}
