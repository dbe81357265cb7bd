// The scores by rank, with the cut and the selected row.

const PLOT_SAMPLES = 600;

class Plot {
  #report;

  constructor(review) {
    const report = (this.#report = review.report);
    const size = report.rows.length;
    byId('plot').hidden = size < 2;
    if (size < 2) return;

    const lastAbove = Math.max(0, report.cut - 1);
    byId('plot-line').setAttribute('d', `M${this.#points(0, size - 1)}`);
    byId('plot-above').setAttribute('d', this.#area(0, lastAbove));
    byId('plot-below').setAttribute('d', this.#area(lastAbove, size - 1));

    const title = `Score${report.logarithmic ? ' (logarithmic)' : ''} by rank`;
    const cut = `Cut after ${count(report.cut)}`;
    byId('plot').setAttribute('aria-label', `${title}. ${cut}.`);
    byId('plot-title').textContent = title;
    byId('plot-high').textContent = scoreText(report.high);
    byId('plot-low').textContent = scoreText(report.low);
    byId('plot-last').textContent = count(size);
    byId('plot-cut').firstElementChild.textContent = cut;
    byId('plot-cut').style.left = percent(this.#across(lastAbove));
    byId('plot-cut').classList.toggle('late', this.#across(lastAbove) > 0.8);

    byId('plot-area').onclick = (event) => {
      const box = event.currentTarget.getBoundingClientRect();
      const share = Math.min(1, Math.max(0, (event.clientX - box.left) / box.width));
      review.reveal(report.rows[Math.round(share * (size - 1))]);
    };
  }

  mark(row) {
    const dot = byId('plot-selected');
    dot.hidden = !row;
    if (!row) return;
    dot.style.left = percent(this.#across(row.index));
    dot.style.top = percent(this.#down(row.index));
  }

  #across(index) {
    return index / (this.#report.rows.length - 1);
  }

  #down(index) {
    return 1 - this.#report.height(this.#report.rows[index].score);
  }

  #points(first, last) {
    const steps = Math.max(1, Math.min(PLOT_SAMPLES, last - first));
    return Array.from({ length: steps + 1 }, (_, step) => {
      const index = first + Math.round(((last - first) * step) / steps);
      return `${1000 * this.#across(index)},${100 * this.#down(index)}`;
    }).join(' ');
  }

  #area(first, last) {
    return `M${this.#points(first, last)} V100 H${1000 * this.#across(first)} Z`;
  }
}

