// Which rows are shown, and in what order.

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

function columnsOf(report) {
  const number = (title, value) => ({ title, value, kind: 'number', direction: -1 });
  const name = (title, side) => ({ title, side, kind: 'name', direction: 1 });
  const [source, target] = report.languages.map((code) => LANGUAGE_NAMES.of(code));
  return [
    { ...number('Rank', (row) => row.index), direction: 1 },
    { kind: 'status' },
    ...(report.hasPairs ? [name(source, 0), name(target, 1)] : [name('Term', 0)]),
    number('Score', (row) => row.score),
    number('Count', (row) => row.frequency),
    report.hasPairs
      ? number('Others', (row) => row.alternatives.length)
      : number('Docs', (row) => row.documents),
  ];
}

function scopesOf(report) {
  const scopes = [
    ['No filter', () => true],
    ['Above the cut', (row) => row.index < report.cut],
    ['Below the cut', (row) => row.index >= report.cut],
    ['Seen once', (row) => row.frequency === 1],
    ['Seen twice or more', (row) => row.frequency >= 2],
    ['Seen 5 times or more', (row) => row.frequency >= 5],
  ];
  if (report.hasPairs) return [...scopes, ['Several translations', (row) => row.alternatives.length > 0]];
  const languages = report.languages.length > 1 ? report.languages : [];
  return [
    ...scopes,
    ['In several documents', (row) => row.documents > 1],
    ['With an abbreviation', (row) => row.synonyms.length > 0],
    ...languages.map((code) => [LANGUAGE_NAMES.of(code), (row) => row.languages[0] === code]),
  ];
}

class View {
  #report;
  #decisions;
  #sorted;
  query = '';
  /** '' for all, or undecided, accepted or rejected. A corrected row counts as accepted. */
  status = '';
  scope = 0;
  direction = 1;
  rows = [];
  counts = {};

  constructor(report, decisions) {
    this.#report = report;
    this.#decisions = decisions;
    this.#sorted = report.rows;
    this.columns = columnsOf(report);
    this.scopes = scopesOf(report);
    this.sortedBy = this.columns[0];
  }

  /** Sorts by a column, or the other way round if it is sorted by that one already. */
  sort(column) {
    this.direction = column === this.sortedBy ? -this.direction : column.direction;
    this.sortedBy = column;
    const language = this.#report.languages[this.#report.hasPairs ? column.side : 0];
    const collator = new Intl.Collator(language);
    const compare = column.kind === 'name'
      ? (a, b) => collator.compare(a.entry[column.side], b.entry[column.side])
      : (a, b) => column.value(a) - column.value(b);
    this.#sorted = [...this.#report.rows].sort((a, b) => this.direction * compare(a, b));
  }

  clearFilters() {
    Object.assign(this, { query: '', status: '', scope: 0 });
  }

  update() {
    const words = fold(this.query).split(' ').filter(Boolean);
    const inScope = this.scopes[this.scope][1];
    this.counts = { '': 0, undecided: 0, accepted: 0, rejected: 0 };
    this.rows = this.#sorted.filter((row) => {
      if (!inScope(row)) return false;
      const status = this.#decisions.status(row);
      const corrected = status === 'corrected';
      const text = corrected ? `${row.searched}\n${fold(keyOf(this.#decisions.wording(row)))}` : row.searched;
      if (!words.every((word) => text.includes(word))) return false;
      const group = corrected ? 'accepted' : status;
      this.counts['']++;
      this.counts[group]++;
      return !this.status || this.status === group;
    });
  }
}

