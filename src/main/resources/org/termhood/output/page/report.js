// The rows of this report, as PageRows.java writes them.
// An entry is [term, translation]; the translation of a term alone is ''.

const keyOf = (entry) => entry.join('\t');

/** For searching: case, width and hyphens do not count. */
const fold = (text) => text.normalize('NFKC').toLowerCase().replace(/[-\u2010 ]+/g, ' ');

class Report {
  #blocks = new Map();

  constructor(id) {
    const data = JSON.parse(byId('report').textContent);
    this.id = id;
    this.cut = data.cut;
    this.leftOut = data.leftOut;
    this.rowsInBlock = data.rowsInBlock;
    this.earlierDecisions = data.decisions;
    this.hasPairs = data.languages.length > 0;
    this.noun = this.hasPairs ? 'pair' : 'term';
    this.rows = data.rows.map((cells, index) => this.#row(cells, index, data.languages));
    this.languages = this.hasPairs
      ? data.languages
      : [...new Set(this.rows.map((row) => row.languages[0]))];
    this.#measureScores();
  }

  #row([source, target, score, frequency, ...rest], index, pairLanguages) {
    const [documents, language, variants, synonyms] = this.hasPairs ? [0, '', [], []] : rest;
    const alternatives = this.hasPairs ? rest[0] : [];
    const entry = [source, target];
    const names = [...entry, ...variants, ...synonyms, ...alternatives.map(([text]) => text)];
    return {
      index, entry, score, frequency, documents, variants, synonyms, alternatives,
      key: keyOf(entry),
      languages: this.hasPairs ? pairLanguages : [language],
      folded: fold(source),
      searched: fold(names.join('\n')),
    };
  }

  #measureScores() {
    const scores = Float64Array.from(this.rows, (row) => row.score).sort();
    const positive = scores.find((score) => score > 0) ?? 0;
    this.high = scores.at(-1) ?? 0;
    // Counts and HITS scores span powers of ten. A confidence is shown as it is.
    const confidence = this.high > 0.5 && this.high < 1;
    this.logarithmic =
      !confidence && scores[0] >= 0 && positive > 0 && this.high > 50 * scores[scores.length >> 1];
    this.low = this.logarithmic ? positive : Math.min(0, scores[0] ?? 0);
  }

  /** Where a score lies between the lowest and the highest, from 0 to 1. */
  height(score) {
    const scale = this.logarithmic ? (value) => Math.log(Math.max(value, this.low)) : Number;
    return (scale(score) - scale(this.low)) / (scale(this.high) - scale(this.low)) || 0;
  }

  details(row) {
    const block = Math.floor(row.index / this.rowsInBlock);
    if (!this.#blocks.has(block)) {
      this.#blocks.set(block, JSON.parse(byId(`details-${block}`).textContent));
    }
    const [examples, reasons] = this.#blocks.get(block)[row.index % this.rowsInBlock];
    return { examples, reasons };
  }

  /** The rows whose terms lie inside this row's term, and those whose terms hold it. */
  relatives(row) {
    const others = (test) => this.rows.filter((other) => other.folded !== row.folded && test(other));
    return {
      nested: others((other) => holds(row.folded, other.folded)),
      containing: others((other) => holds(other.folded, row.folded)),
    };
  }
}

/** Whether the part is in the whole without cutting a Latin word, but for a plural ending. */
function holds(whole, part) {
  const inWord = (character = '') => /[\p{Script=Latin}\d]/u.test(character);
  if (!part) return false;
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    const after = whole.slice(at + part.length).replace(/^e?s/, '');
    const opens = !inWord(part[0]) || !inWord(whole[at - 1]);
    if (opens && (!inWord(part.at(-1)) || !inWord(after[0]))) return true;
  }
  return false;
}

