// Positions packed into 32-bit words, for a search that meets millions of them.

/** A position that is changed in place, and keeps its packed key up to date. */
export class PackedPosition {
  constructor(places, pieces) {
    this.bits = 32 - Math.clz32(pieces - 1);
    const perWord = Math.floor(31 / this.bits);
    this.cells = new Int32Array(places);
    this.key = new Int32Array(Math.ceil(places / perWord));
    this.word = this.cells.map((_, place) => place / perWord);
    this.shift = this.cells.map((_, place) => (place % perWord) * this.bits);
  }

  put(place, piece) {
    this.key[this.word[place]] ^= (this.cells[place] ^ piece) << this.shift[place];
    this.cells[place] = piece;
  }

  load(position) {
    position.forEach((piece, place) => this.put(place, piece));
  }

  /** Becomes the position whose key starts at `at` in `words`. */
  unpack(words, at) {
    const { cells, key, word, shift } = this;
    const mask = (1 << this.bits) - 1;
    for (let index = 0; index < key.length; index++) key[index] = words[at + index];
    for (let place = 0; place < cells.length; place++) cells[place] = (key[word[place]] >> shift[place]) & mask;
  }
}

// About 100 MB.
export const MOST_WORDS = 3 << 23;
const TAKEN = 1 << 31;

/** A set of packed positions, each with a number. It holds whole keys, not hashes, so that "lost" is proved. */
export class KeySet {
  constructor(width) {
    this.width = width;
    this.size = 0;
    this.slots = 1024;
    this.words = new Int32Array(this.slots * width);
    this.numbers = new Uint16Array(this.slots);
  }

  has(key) {
    return this.words[this.find(key, 0)] !== 0;
  }

  numberOf(key) {
    return this.numbers[this.find(key, 0) / this.width];
  }

  /** Adds a key, and gives whether it was new. */
  add(key, number = 0) {
    if (this.size > this.slots * 0.7) this.grow();
    const isNew = this.store(key, 0, number);
    if (isNew) this.size++;
    return isNew;
  }

  find(source, from) {
    const { words, width, slots } = this;
    let hash = 0;
    for (let index = 0; index < width; index++) {
      hash = Math.imul(hash ^ (source[from + index] | TAKEN), 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      hash ^= hash >>> 13;
    }
    for (; ; hash++) {
      const at = (hash & (slots - 1)) * width;
      let equal = 0;
      while (equal < width && words[at + equal] === (source[from + equal] | TAKEN)) equal++;
      if (equal === width || words[at] === 0) return at;
    }
  }

  store(source, from, number) {
    const at = this.find(source, from);
    if (this.words[at] !== 0) return false;
    for (let index = 0; index < this.width; index++) this.words[at + index] = source[from + index] | TAKEN;
    this.numbers[at / this.width] = number;
    return true;
  }

  grow() {
    const { words, numbers, width } = this;
    this.slots *= 2;
    this.words = new Int32Array(this.slots * width);
    this.numbers = new Uint16Array(this.slots);
    for (let at = 0; at < words.length; at += width) if (words[at] !== 0) this.store(words, at, numbers[at / width]);
  }
}
