// Fills in the sentences and the notation that Python wrote.
import { helpedIndexes, helpWith, wasGiven } from "./help.js";

const KINDS_OF_HELP = ["shown", "hinted"];
const fillIn = (text, fields) => text.replace(/\{(\w+)\}/g, (whole, name) => fields[name] ?? whole);

export class Words {
  constructor(rules, { messages, notation, places }) {
    Object.assign(this, { rules, messages, notation, places });
  }

  /** A message, filled in. One with a count lists its plural forms, and the form of each count below 200. */
  say(name, fields = {}) {
    const message = this.messages[name];
    const like = fields.count < 200 ? fields.count : 100 + (fields.count % 100);
    return fillIn(message.forms?.[message.formOf[like]] ?? message, fields);
  }

  victory(line, fewest) {
    const count = line.moves.length;
    const solved = this.say(count > fewest ? "solvedLonger" : "solved", { count, fewest });
    return wasGiven(line, "hinted") ? `${solved} ${this.say("withHints")}` : solved;
  }

  about(move) {
    const [source, target] = move.map((place) => this.places[place].label);
    return { source, target, distance: this.rules.way(move)?.distance };
  }

  /** What the rules say of whoever makes a move, on some occasion. */
  saying(position, move, occasion) {
    return fillIn(this.rules.sayings(position, move[0])[occasion], this.about(move));
  }

  place(position, place) {
    return fillIn(this.rules.piece(position, place).label, { place: this.places[place].label });
  }

  jump(move) {
    const { source, target } = this.about(move);
    return `${source}>${target}`;
  }

  /** The moves as runs of letters, such as `G RR`; undefined where a letter does not name a move. */
  letters(moves) {
    const letters = moves.map((move) => this.rules.way(move).letter);
    if (letters.includes(null)) return undefined;
    return letters.map((letter, index) => (index && letter !== letters[index - 1] ? ` ${letter}` : letter)).join("");
  }

  jumps(moves) {
    return moves.map((move) => this.jump(move)).join(", ");
  }

  /** The moves as the player reads them. */
  sequence(line) {
    return this.withNote(this.letters(line.moves) ?? this.jumps(line.moves), line);
  }

  /** The moves as `frogviz check` reads them with no options, which rules out a style's own letters. */
  forChecking(line) {
    return this.notation.hasOwnLetters ? this.withNote(this.jumps(line.moves), line) : this.sequence(line);
  }

  withNote(written, line) {
    const kind = KINDS_OF_HELP.find((each) => wasGiven(line, each));
    return written && kind ? `${written} # ${this.say(`${kind}Note`)}` : written;
  }

  /** The note in the table beside the move that leads to a step. The start has it for help that no move follows. */
  help(line, step) {
    const isUnfollowed = (kind) => helpedIndexes(line, kind).includes(line.moves.length);
    const kind = step ? helpWith(line, step - 1) : KINDS_OF_HELP.find(isUnfollowed);
    return kind ? `# ${this.say(step ? `${kind}Move` : `${kind}Note`)}` : "";
  }

  /** Where the frogs that are held can land, for a screen reader. */
  reach(landings) {
    const places = landings.map((place) => this.places[place].label).join(", ");
    return places && this.say("reach", { places });
  }

  position(position) {
    return fillIn(this.notation.position, position.map((_, place) => this.rules.piece(position, place).written));
  }
}
