// The decisions file, as DecisionsFile.java reads it, and the list of what was accepted.

const FILE_VERSION = 1;
const FILE_COLUMNS = ['decision', 'term', 'translation', 'corrected term', 'corrected translation'];

/** What a spreadsheet would take for a formula, a quoted cell, a number or a date. */
const NOT_TEXT = /^(?:[=+@"-]|(?=.*\d)[\d .,:/%eE+-]+$)/;
const guard = (text) => (NOT_TEXT.test(text) ? `'${text}` : text);
const unguard = (text) => (text[0] === "'" && NOT_TEXT.test(text.slice(1)) ? text.slice(1) : text);

function decisionLines(decisions) {
  const rows = decisions.map((decision) => {
    const verdict = verdictOf(decision);
    const correction = verdict === 'correct' ? decision.wanted : ['', ''];
    return [verdict, ...decision.entry, ...correction].map(guard).join('\t');
  });
  return [`Termhood decisions version ${FILE_VERSION}`, FILE_COLUMNS.join('\t'), ...rows];
}

function acceptedLines(entries, hasPairs) {
  const quote = (text) => `"${guard(text).replaceAll('"', '""')}"`;
  const rows = entries.map((entry) => entry.slice(0, hasPairs ? 2 : 1).map(quote).join(','));
  return [hasPairs ? 'source,target' : 'term', ...new Set(rows)];
}

/** The decisions in a file's text. Throws an error that names the cause if it holds none. */
function parseDecisions(text) {
  const signature = /^[^\p{L}\n]*termhood[ _]decisions[ _]version[ _](\d+)/imu;
  const version = signature.exec(text)?.[1];
  if (!version) throw new Error('not a decisions file');
  if (version > FILE_VERSION) throw new Error(`decisions of version ${version} need a newer Termhood`);
  if (text.includes('\uFFFD')) throw new Error('not Unicode text; save it as "CSV UTF-8"');

  const decisions = [];
  let header = null;
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    const own = headerOf(line);
    header = own ?? header;
    if (own || !header || signature.test(line)) return;
    const cells = splitCells(line, header.separator);
    const [verdict, ...texts] = header.places.map((place) => unguard(cells[place] ?? ''));
    if (verdict) decisions.push(parseDecision(verdict, texts, index + 1));
  });
  if (!header) throw new Error("no header row with the columns 'decision' and 'term'");
  return decisions;
}

function headerOf(line) {
  if (!/decision/i.test(line)) return null;
  for (const separator of '\t,;') {
    const names = splitCells(line.toLowerCase().replaceAll('_', ' '), separator);
    const places = FILE_COLUMNS.map((name) => names.indexOf(name));
    if (places[0] >= 0 && places[1] >= 0) return { separator, places };
  }
  return null;
}

function splitCells(line, separator) {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}]*))${separator}`, 'gy');
  return [...(line + separator).matchAll(cell)].map(([, quoted, plain]) =>
    (plain ?? quoted.replaceAll('""', '"')).trim());
}

function parseDecision(verdict, [term, translation, newTerm, newTranslation], line) {
  const fault = (cause) => new Error(`line ${line}: ${cause}`);
  const action = verdict.normalize('NFKC').toLowerCase().replace(/ed$/, '');
  if (!['accept', 'reject', 'correct'].includes(action)) {
    throw fault(`'${verdict}' is not accept, reject or correct`);
  }
  if (!term) throw fault('the term is missing');
  if (newTranslation && !translation) throw fault('a corrected translation, but no translation');
  if (action === 'correct' && !newTerm && !newTranslation) throw fault('the correction is missing');
  const wanted = [newTerm || term, newTranslation || translation];
  return { entry: [term, translation], wanted: action === 'reject' ? null : wanted };
}

/** Unlike File.text(), a FileReader heeds the byte-order mark of Excel's "Unicode Text". */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

