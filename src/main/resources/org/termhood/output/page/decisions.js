// The reviewer's decisions. A decision is {entry, wanted, order}: wanted is the entry itself if it
// is accepted, its correction, or null if it is rejected. A later order overrules an earlier one.

class Decisions {
  #store;
  /** By key: the decisions that the report came with. */
  #earlier = new Map();
  /** By key: what was decided on this page, or null where an earlier decision was cleared. */
  #own = new Map();
  #current = new Map();
  #correctedTo = new Set();
  #history = [];
  #lastOrder = 0;
  saved = true;
  /** Whether the browser has kept the latest change. */
  remembered = true;

  constructor(report) {
    this.#store = `termhood-decisions-1-${report.id}`;
    report.earlierDecisions.forEach(([entry, wanted], order) =>
      this.#earlier.set(keyOf(entry), { entry, wanted, order }));
    this.recall();
  }

  /** Takes up what the browser remembers, which another tab may have changed. */
  recall() {
    try {
      const { own = [], saved = true } = JSON.parse(localStorage.getItem(this.#store)) ?? {};
      this.#own = new Map(own);
      this.saved = saved;
    } catch {
      this.remembered = false;
    }
    this.#merge();
  }

  /** Undecided, accepted, corrected or rejected. What another row was corrected to is accepted. */
  status(row) {
    const decision = this.#current.get(row.key);
    if (!decision) return this.#correctedTo.has(row.key) ? 'accepted' : 'undecided';
    return verdictOf(decision) + 'ed';
  }

  /** The row's entry, as corrected if it was. */
  wording(row) {
    return this.#current.get(row.key)?.wanted ?? row.entry;
  }

  all() {
    return [...this.#current.values()].sort((a, b) => a.order - b.order);
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** Makes decisions, each {entry, wanted}, as one step that undo takes back. */
  decide(decisions, row) {
    const changes = new Map();
    for (const { entry, wanted } of decisions) {
      // To ask for a term in a correction overrules an earlier decision against it.
      const against = wanted && (changes.get(keyOf(wanted)) ?? this.#current.get(keyOf(wanted)));
      if (against && verdictOf(against) !== 'accept') changes.set(keyOf(wanted), null);
      changes.set(keyOf(entry), { entry, wanted, order: ++this.#lastOrder });
    }
    this.#change(changes, row);
  }

  /** Makes the row undecided, which also takes back corrections that led to it. */
  clear(row) {
    const about = ([key, { wanted }]) => key === row.key || (wanted && keyOf(wanted) === row.key);
    this.#change(new Map([...this.#current].filter(about).map(([key]) => [key, null])), row);
  }

  /** Takes back the last step, and returns the row at which it was made. */
  undo() {
    const { before, row } = this.#history.pop();
    this.#write(before);
    return row;
  }

  markSaved() {
    this.saved = true;
    this.#remember();
  }

  #change(changes, row) {
    const before = new Map([...changes.keys()].map((key) => [key, this.#current.get(key) ?? null]));
    this.#history.push({ before, row });
    this.#write(changes);
  }

  #write(changes) {
    for (const [key, decision] of changes) {
      if (decision || this.#earlier.has(key)) this.#own.set(key, decision);
      else this.#own.delete(key);
    }
    this.saved = false;
    this.#merge();
    this.#remember();
  }

  #merge() {
    this.#current = new Map([...this.#earlier, ...this.#own]);
    this.#correctedTo.clear();
    for (const [key, decision] of this.#current) {
      if (!decision) this.#current.delete(key);
      else if (verdictOf(decision) === 'correct') this.#correctedTo.add(keyOf(decision.wanted));
      this.#lastOrder = Math.max(this.#lastOrder, decision?.order ?? 0);
    }
  }

  #remember() {
    try {
      localStorage.setItem(this.#store, JSON.stringify({ own: [...this.#own], saved: this.saved }));
      this.remembered = true;
    } catch {
      this.remembered = false;
    }
  }
}

function verdictOf({ entry, wanted }) {
  if (!wanted) return 'reject';
  return wanted[0] === entry[0] && wanted[1] === entry[1] ? 'accept' : 'correct';
}

