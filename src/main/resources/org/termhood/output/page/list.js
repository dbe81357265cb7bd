// The list. Only the rows in sight exist as elements, so its length does not slow it.

const ROW_HEIGHT = 36;
const SPARE_ROWS = 8;
const STATUS_SIGNS = { undecided: '', accepted: '✓', corrected: '✎', rejected: '✕' };

class List {
  #review;
  #scroller = byId('list');
  #headers = new Map();

  constructor(review) {
    this.#review = review;
    for (const column of review.view.columns) {
      const button = column.title ? element('button', { onclick: () => review.sort(column) }, column.title) : null;
      this.#headers.set(column, element('div', { class: column.kind, role: 'columnheader' }, button));
    }
    byId('head').append(...this.#headers.values());
    this.#scroller.addEventListener('scroll', () => this.#drawRows(), { passive: true });
    new ResizeObserver(() => this.#drawRows()).observe(this.#scroller);
  }

  get rowsInSight() {
    return Math.max(1, Math.floor(this.#scroller.clientHeight / ROW_HEIGHT));
  }

  /** Draws the list, scrolled so that the selected row and its neighbours are in sight. */
  draw() {
    const { view, position } = this.#review;
    for (const [column, header] of this.#headers) {
      if (column !== view.sortedBy) header.removeAttribute('aria-sort');
      else header.setAttribute('aria-sort', view.direction > 0 ? 'ascending' : 'descending');
    }
    byId('grid').setAttribute('aria-rowcount', view.rows.length + 1);
    byId('grid').setAttribute('aria-activedescendant', `row-${position}`);
    byId('rows').style.height = `${view.rows.length * ROW_HEIGHT}px`;
    const least = (position + 2) * ROW_HEIGHT - this.#scroller.clientHeight;
    const most = (position - 1) * ROW_HEIGHT;
    this.#scroller.scrollTop = Math.min(most, Math.max(least, this.#scroller.scrollTop));
    this.#drawRows();
  }

  #drawRows() {
    const first = Math.max(0, Math.floor(this.#scroller.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const rows = this.#review.view.rows.slice(first, first + this.rowsInSight + 2 * SPARE_ROWS);
    byId('rows').replaceChildren(...rows.map((row, offset) => this.#row(row, first + offset)));
  }

  #row(row, position) {
    const { report, decisions, view } = this.#review;
    const status = decisions.status(row);
    const below = row.index >= report.cut;
    const inRankOrder = view.sortedBy === view.columns[0] && view.direction > 0;
    const lastAbove = inRankOrder && !below && view.rows[position + 1]?.index >= report.cut;
    const cell = (kind, ...content) => element('div', { class: kind, role: 'gridcell' }, ...content);
    const toggle = () => this.#review.toggle(position);
    const made = element(
      'div',
      {
        id: `row-${position}`,
        class: ['row', status, below && 'below', lastAbove && 'last-above'].filter(Boolean).join(' '),
        role: 'row',
        'aria-rowindex': position + 2,
        'aria-selected': String(position === this.#review.position),
        onclick: () => this.#review.moveTo(position),
      },
      cell('number', count(row.index + 1)),
      element('div', { class: 'status', role: 'gridcell', title: status, onclick: toggle }, STATUS_SIGNS[status]),
      row.languages.map((_, side) => this.#name(row, side)),
      cell('number score', element('div', { class: 'meter' }, bar(report.height(row.score))), scoreText(row.score)),
      cell('number', count(row.frequency)),
      cell('number', report.hasPairs ? String(row.alternatives.length || '') : count(row.documents)),
    );
    made.style.top = `${position * ROW_HEIGHT}px`;
    return made;
  }

  #name(row, side) {
    const text = this.#review.decisions.wording(row)[side];
    return element(
      'div',
      { class: 'name', role: 'gridcell', lang: row.languages[side] },
      element('span', {}, text),
      text !== row.entry[side] && element('s', {}, row.entry[side]),
      row.synonyms.length > 0 && element('small', {}, row.synonyms[0]),
    );
  }
}

