// Ties the buttons and the keys to the review, and starts it.

function bindButtons(review) {
  const clicks = {
    accept: () => review.accept(),
    reject: () => review.reject(),
    correct: () => review.correct(),
    clear: () => review.clear(),
    undo: () => review.undo(),
    save: () => review.save(),
    download: () => review.downloadAccepted(),
    load: () => byId('load-file').click(),
    help: () => byId('keys').showModal(),
    'accept-shown': () => review.decideShown(true),
    'reject-shown': () => review.decideShown(false),
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).onclick = action;
  byId('load-file').onchange = async ({ target }) => {
    if (target.files.length > 0) await review.load(target.files[0]);
    target.value = '';
  };
}

function bindFilters(review) {
  for (const button of byId('statuses').children) {
    button.onclick = () => review.filter({ status: button.dataset.status });
  }
  byId('search').oninput = ({ target }) => review.filter({ query: target.value });
  byId('scope').append(...review.view.scopes.map(([title]) => element('option', {}, title)));
  byId('scope').onchange = ({ target }) => review.filter({ scope: target.selectedIndex });
}

function keyActions(review) {
  const move = (rows) => review.moveTo(review.position + rows);
  const actions = new Map([
    ['arrowdown', () => move(1)],
    ['arrowup', () => move(-1)],
    ['j', () => move(1)],
    ['k', () => move(-1)],
    ['pagedown', () => move(review.list.rowsInSight)],
    ['pageup', () => move(-review.list.rowsInSight)],
    ['home', () => move(-Infinity)],
    ['end', () => move(Infinity)],
    ['n', () => review.moveToUndecided()],
    ['a', () => review.accept()],
    ['r', () => review.reject()],
    ['c', () => review.correct()],
    ['x', () => review.clear()],
    ['u', () => review.undo()],
    ['ctrl+z', () => review.undo()],
    ['ctrl+s', () => review.save()],
    ['/', () => (byId('search').focus(), byId('search').select())],
    ['?', () => byId('keys').showModal()],
  ]);
  for (let digit = 1; digit <= 9; digit++) {
    actions.set(String(digit), () => review.takeAlternative(digit - 1));
  }
  return actions;
}

/** While text is typed, only the keys that leave the field are the page's. */
function typingAction(review, key, field) {
  if (key === 'ctrl+s') return () => review.save();
  if (field.form) return key === 'escape' ? () => review.detail.closeEditor() : null;
  return ['enter', 'arrowdown'].includes(key) ? () => byId('grid').focus() : null;
}

function bindKeys(review) {
  const actions = keyActions(review);
  document.addEventListener('keydown', (event) => {
    // An input method's own Enter and Escape are part of writing Chinese.
    if (event.isComposing || event.altKey || !event.key || byId('keys').open) return;
    if (event.target.matches('select') && event.key.length > 1) return;
    const key = (event.ctrlKey || event.metaKey ? 'ctrl+' : '') + event.key.toLowerCase();
    const typing = event.target.matches('input, #editor *');
    const action = typing ? typingAction(review, key, event.target) : actions.get(key);
    if (!action) return;
    event.preventDefault();
    if (!typing) byId('grid').focus({ preventScroll: true });
    action();
  });
}

function summaryOf(report) {
  const below = report.rows.length - report.cut;
  return [
    report.languages.map((code) => LANGUAGE_NAMES.of(code)).join(report.hasPairs ? ' to ' : ' and '),
    counted(report.cut, report.noun) + (below > 0 ? `, and ${count(below)} below the cut` : ''),
    report.leftOut > 0 && `${count(report.leftOut)} more do not fit on a page`,
  ].filter(Boolean).join(' · ');
}

function start() {
  const report = new Report(document.currentScript.dataset.report);
  document.body.classList.toggle('pairs', report.hasPairs);
  byId('summary').textContent = summaryOf(report);
  const review = new Review(report);
  bindButtons(review);
  bindFilters(review);
  bindKeys(review);
  addEventListener('storage', () => {
    if (!review.decisions.remembered) return;
    review.decisions.recall();
    review.refresh();
  });
  addEventListener('beforeunload', (event) => {
    if (!review.decisions.remembered && !review.decisions.saved) event.preventDefault();
  });
  review.refresh();
  review.moveToUndecided(0);
  byId('grid').focus({ preventScroll: true });
}

start();
