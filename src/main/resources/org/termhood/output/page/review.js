// What a reviewer can do, and the redrawing that follows.

class Review {
  /** The place of the selected row among those shown. */
  position = 0;

  constructor(report) {
    this.report = report;
    this.decisions = new Decisions(report);
    this.view = new View(report, this.decisions);
    this.list = new List(this);
    this.plot = new Plot(this);
    this.detail = new Detail(this);
  }

  get row() {
    return this.view.rows[this.position];
  }

  moveTo(position) {
    this.position = Math.max(0, Math.min(this.view.rows.length - 1, position));
    this.list.draw();
    this.plot.mark(this.row);
    this.detail.draw(this.row);
  }

  moveToUndecided(from = this.position + 1) {
    const undecided = (row) => this.decisions.status(row) === 'undecided';
    const next = this.view.rows.findIndex((row, at) => at >= from && undecided(row));
    const position = next >= 0 ? next : this.view.rows.findIndex(undecided);
    if (position >= 0) this.moveTo(position);
  }

  /** Selects a row, and clears the filters if they hide it. */
  reveal(row) {
    this.view.update();
    if (row && !this.view.rows.includes(row)) this.view.clearFilters();
    this.refresh(() => this.view.rows.indexOf(row));
  }

  filter(change) {
    Object.assign(this.view, change);
    this.refresh(() => 0);
  }

  sort(column) {
    this.view.sort(column);
    this.refresh(() => 0);
  }

  /** Decides the selected row and goes on. Wanted is its entry, a correction, or null to reject. */
  decide(wanted) {
    const { row, position } = this;
    if (!row) return;
    const next = this.view.rows[position + 1];
    this.decisions.decide([{ entry: row.entry, wanted }], row);
    this.#say(`“${row.entry[0]}” ${this.decisions.status(row)}`);
    this.refresh(() => (this.view.rows.includes(next) ? this.view.rows.indexOf(next) : position));
  }

  accept() {
    if (this.row) this.decide(this.decisions.wording(this.row));
  }

  reject() {
    this.decide(null);
  }

  correct() {
    if (this.row) this.detail.openEditor(this.row);
  }

  takeAlternative(at) {
    const alternative = this.row?.alternatives[at];
    if (alternative) this.decide([this.decisions.wording(this.row)[0], alternative[0]]);
  }

  clear() {
    if (!this.row || this.decisions.status(this.row) === 'undecided') return;
    this.#say(`“${this.row.entry[0]}” cleared`);
    this.decisions.clear(this.row);
    this.refresh();
  }

  /** For the mouse: from undecided to accepted, to rejected, and back. */
  toggle(position) {
    this.position = position;
    const status = this.decisions.status(this.row);
    if (status === 'rejected') this.clear();
    else if (status === 'undecided') this.accept();
    else this.reject();
  }

  decideShown(accepted) {
    const rows = this.view.rows.filter((row) => this.decisions.status(row) === 'undecided');
    this.decisions.decide(rows.map(({ entry }) => ({ entry, wanted: accepted ? entry : null })), this.row);
    this.#say(`${counted(rows.length, this.report.noun)} ${accepted ? 'accepted' : 'rejected'}`);
    this.refresh();
  }

  undo() {
    if (!this.decisions.canUndo) return;
    this.#say('Undone');
    this.reveal(this.decisions.undo());
  }

  save() {
    const all = this.decisions.all();
    download(`${this.#name()}-decisions.tsv`, decisionLines(all));
    this.decisions.markSaved();
    this.#say(`${counted(all.length, 'decision')} saved, for --decisions`);
    this.refresh();
  }

  /** Adds the decisions in a file, which overrule those made here. */
  async load(file) {
    try {
      const loaded = parseDecisions(await readText(file));
      this.decisions.decide(loaded, this.row);
      this.#say(`${counted(loaded.length, 'decision')} loaded`);
      this.refresh();
    } catch (error) {
      warn(`${file.name}: ${error.message}`);
    }
  }

  downloadAccepted() {
    const entries = this.report.rows
      .filter((row) => ['accepted', 'corrected'].includes(this.decisions.status(row)))
      .map((row) => this.decisions.wording(row));
    download(`${this.#name()}-accepted.csv`, acceptedLines(entries, this.report.hasPairs));
  }

  /** Redraws all. The function gives the place to select, once the rows shown are known. */
  refresh(position = () => this.position) {
    this.view.update();
    this.#drawFilters();
    this.#drawProgress();
    this.moveTo(position());
  }

  #drawFilters() {
    const { view } = this;
    if (byId('search').value !== view.query) byId('search').value = view.query;
    byId('scope').selectedIndex = view.scope;
    for (const button of byId('statuses').children) {
      button.setAttribute('aria-pressed', button.dataset.status === view.status);
      button.lastElementChild.textContent = count(view.counts[button.dataset.status]);
    }
    byId('shown').textContent = `${count(view.rows.length)} shown`;
    const undecidedShown = view.counts.undecided > 0 && ['', 'undecided'].includes(view.status);
    byId('accept-shown').disabled = byId('reject-shown').disabled = !undecidedShown;
  }

  #drawProgress() {
    const { report, decisions } = this;
    const tally = { undecided: 0, accepted: 0, corrected: 0, rejected: 0 };
    for (let index = 0; index < report.cut; index++) tally[decisions.status(report.rows[index])]++;
    const share = (number) => percent(number / Math.max(1, report.cut));
    byId('progress-text').textContent = `${count(report.cut - tally.undecided)} of ${count(report.cut)} decided`;
    byId('progress-accepted').style.width = share(tally.accepted + tally.corrected);
    byId('progress-rejected').style.width = share(tally.rejected);
    byId('undo').disabled = !decisions.canUndo;
    byId('save').classList.toggle('unsaved', !decisions.saved);
    byId('save').title = decisions.saved ? '' : 'Some decisions are not in a file yet';
    warn(decisions.remembered ? '' : 'This browser cannot remember your decisions. Save them before you leave the page.');
  }

  #say(text) {
    byId('message').textContent = text;
  }

  /** The page's own file name, so that the files of two reports are told apart. */
  #name() {
    return decodeURIComponent(location.pathname.split('/').pop()).replace(/\.html?$/i, '') || 'termhood';
  }
}

