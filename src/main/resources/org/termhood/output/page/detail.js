// The selected row: its sentences, its relatives, why it ranks there, and the form that corrects it.

const MAX_RELATIVES = 12;

class Detail {
  #review;
  #inputs = [byId('edit-source'), byId('edit-target')];

  constructor(review) {
    this.#review = review;
    this.#inputs[1].hidden = this.#inputs[1].disabled = !review.report.hasPairs;
    byId('cancel').onclick = () => this.closeEditor();
    byId('editor').onsubmit = (event) => {
      event.preventDefault();
      review.decide(this.#inputs.map((input) => input.value.replace(/\s+/g, ' ').trim()));
    };
  }

  draw(row) {
    this.closeEditor();
    byId('actions').hidden = !row;
    byId('heading').replaceChildren(...(row ? this.#heading(row) : ['No row is selected.']));
    byId('evidence').replaceChildren(...(row ? this.#evidence(row) : []));
    byId('evidence').scrollTop = 0;
    byId('clear').disabled = !row || this.#review.decisions.status(row) === 'undecided';
  }

  /** Opens the form, with the words that are selected in a sentence if there are any. */
  openEditor(row) {
    const wording = [...this.#review.decisions.wording(row)];
    const selection = getSelection();
    const words = selection.toString().trim();
    const sentence = words ? selection.anchorNode.parentElement.closest('[data-side]') : null;
    const side = sentence ? Number(sentence.dataset.side) : row.languages.length - 1;
    if (sentence) wording[side] = words;
    this.#inputs.forEach((input, at) => (input.value = wording[at]));
    byId('actions').hidden = true;
    byId('editor').hidden = false;
    this.#inputs[side].focus();
    this.#inputs[side].select();
  }

  closeEditor() {
    if (byId('editor').hidden) return;
    byId('editor').hidden = true;
    byId('actions').hidden = false;
    byId('grid').focus();
  }

  #heading(row) {
    const { report, decisions } = this.#review;
    const status = decisions.status(row);
    const names = row.languages.map((lang, side) => element('span', { lang }, decisions.wording(row)[side]));
    if (report.hasPairs) names.splice(1, 0, element('span', { class: 'arrow' }, ' → '));
    const facts = [
      status === 'corrected' && `from “${row.entry.filter(Boolean).join(' → ')}”`,
      `rank ${count(row.index + 1)}${row.index < report.cut ? '' : ', below the cut'}`,
      `score ${scoreText(row.score)}`,
      report.hasPairs
        ? `in ${counted(row.frequency, 'sentence pair')}`
        : `${counted(row.frequency, 'time')} in ${counted(row.documents, 'document')}`,
    ];
    const badge = element('span', { class: `badge ${status}` }, status);
    return [element('h2', {}, names), element('p', {}, badge, facts.filter(Boolean).join(' · '))];
  }

  #evidence(row) {
    const { examples, reasons } = this.#review.report.details(row);
    const { nested, containing } = this.#review.report.relatives(row);
    const strongest = Math.max(...reasons.map(([, , effect]) => Math.abs(effect)));
    const plain = (text) => element('span', { class: 'chip', lang: row.languages[0] }, text);
    return [
      section('Other translations', 'alternatives chips', this.#alternatives(row)),
      section('In context', 'examples', examples.map((example) => exampleOf(example, row))),
      section('Why it ranks here', 'reasons', reasons.map((reason) => reasonOf(reason, strongest))),
      section('Also written', 'variants chips', row.variants.map(plain)),
      section('Abbreviations and long forms', 'synonyms chips', row.synonyms.map(plain)),
      section('Terms inside it', 'nested chips', this.#links(nested)),
      section('Terms that contain it', 'containing chips', this.#links(containing)),
    ].flat();
  }

  #alternatives(row) {
    return row.alternatives.map(([text, frequency], at) =>
      element(
        'button',
        { class: 'chip', lang: row.languages[1], title: 'Take this translation', onclick: () => this.#review.takeAlternative(at) },
        at < 9 && element('kbd', {}, String(at + 1)),
        text,
        element('small', {}, `×${count(frequency)}`),
      ));
  }

  #links(rows) {
    const links = rows.slice(0, MAX_RELATIVES).map((row) =>
      element(
        'button',
        { class: `chip ${this.#review.decisions.status(row)}`, lang: row.languages[0], onclick: () => this.#review.reveal(row) },
        row.entry[0],
        element('small', {}, row.entry[1] || `#${count(row.index + 1)}`),
      ));
    const more = rows.length - links.length;
    return more > 0 ? [...links, element('small', {}, `and ${count(more)} more`)] : links;
  }
}

function section(title, kind, items) {
  return items.length > 0 ? [element('h3', {}, title), element('div', { class: kind }, items)] : [];
}

function exampleOf([documentName, ...sides], row) {
  const sentences = sides.map(([text, begin, end], side) =>
    element(
      'p',
      { lang: row.languages[side], 'data-side': side },
      text.slice(0, begin),
      end > begin && element('mark', {}, text.slice(begin, end)),
      text.slice(end),
    ));
  return element('figure', { class: 'example' }, sentences, element('figcaption', {}, documentName));
}

function reasonOf([signal, detail, effect], strongest) {
  const pull = effect !== 0 && element(
    'div',
    { class: 'effect', role: 'img', title: `${effect > 0 ? 'Raises' : 'Lowers'} it by ${scoreText(Math.abs(effect))}` },
    bar(Math.abs(effect) / strongest / 2, effect > 0 ? 'up' : 'down'),
  );
  return element('div', { class: 'reason' }, element('b', {}, signal), element('span', {}, detail), pull);
}

