// Small ways to make elements. Users' text only ever becomes a text node.

const byId = (id) => document.getElementById(id);

/** An element with attributes and children; those that are null or false are left out. */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === false) continue;
    if (name === 'onclick') made.onclick = value;
    else made.setAttribute(name, value);
  }
  made.append(...children.flat().filter((child) => child !== null && child !== false));
  return made;
}

const percent = (share) => `${(100 * share).toFixed(2)}%`;

function bar(share, kind = null) {
  const made = element('i', { class: kind });
  made.style.width = percent(share);
  return made;
}

const COUNTS = new Intl.NumberFormat('en');
const count = (number) => COUNTS.format(number);
const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? '' : 's'}`;

function scoreText(score) {
  const size = Math.abs(score);
  if (size >= 100 || Number.isInteger(score)) return count(Math.round(score));
  return size < 0.001 ? score.toExponential(1) : score.toFixed(size < 1 ? 3 : 2);
}

/** Hands the browser a file. The byte-order mark makes Excel read it as UTF-8. */
function download(name, lines) {
  const text = `\uFEFF${lines.join('\r\n')}\r\n`;
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function warn(text) {
  byId('warning').textContent = text;
  byId('warning').hidden = !text;
}

