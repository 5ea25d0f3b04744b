// The population chart.

const PLOT = { width: 420, height: 250, left: 54, right: 16, top: 10, bottom: 44 };
const DASHES = ["none", "9 4", "2 4", "12 4 2 4"]; // so that lines differ by more than colour
const LINE_COLOURS = 6;

// Round marks from 0 to at least `most`.
function ticks(most) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const gap = [1, 2, 5, 10].map((each) => each * power).find((each) => most / each <= 5);
  return Array.from({ length: Math.ceil(most / gap) + 1 }, (_, index) => index * gap);
}

class Chart {
  constructor() {
    this.plot = svg("svg", { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img" });
    this.legend = html("ul", { class: "ow-legend" });
    this.element = html("div", { class: "ow-chart ow-card", hidden: true }, this.plot, this.legend);
  }

  update({ chart, step, heads, playing }, news) {
    if (!("chart" in news || ("step" in news && !playing))) return;
    this.element.hidden = !chart;
    if (!chart) return;
    const across = ticks(Math.max(chart.last, 20));
    const up = ticks(Math.max(4, ...chart.series.map(([, counts]) => Math.max(...counts))));
    const floor = PLOT.height - PLOT.bottom;
    const x = (at) => PLOT.left + (at / across.at(-1)) * (PLOT.width - PLOT.left - PLOT.right);
    const y = (count) => floor - (count / up.at(-1)) * (floor - PLOT.top);
    const text = (words, attributes) => svg("text", { "text-anchor": "middle", ...attributes }, `${words}`);
    const style = (index) => ({ class: `ow-line ow-line-${index % LINE_COLOURS}`, "stroke-dasharray": DASHES[index % DASHES.length] });
    const path = (counts) => counts.map((count, index) => `${x(Math.min(index * chart.stride, chart.last))},${y(count)}`).join(" ");
    const now = new Map(heads);
    this.plot.replaceChildren(
      ...up.flatMap((count) => [
        svg("path", { class: count ? "ow-rule" : "ow-axis", d: `M${PLOT.left} ${y(count)}H${x(across.at(-1))}` }),
        text(count, { x: PLOT.left - 7, y: y(count) + 5, "text-anchor": "end" }),
      ]),
      ...across.map((at) => text(at, { x: x(at), y: floor + 19 })),
      svg("path", { class: "ow-axis", d: `M${PLOT.left} ${PLOT.top}V${floor}` }),
      text("steps", { x: x(across.at(-1) / 2), y: PLOT.height - 5 }),
      text("how many", { transform: `translate(13 ${y(up.at(-1) / 2)}) rotate(-90)` }),
      ...chart.series.map(([, counts], index) => svg("polyline", { points: path(counts), ...style(index) })),
      svg("path", { class: "ow-now", d: `M${x(step)} ${PLOT.top}V${floor}`, "data-step": step }),
    );
    const entries = chart.series.map(([name]) => `${name}: ${now.get(name) ?? 0}`);
    this.plot.setAttribute("aria-label", `Chart of each class's head count over ${chart.last} steps`);
    const sample = (index) => svg("svg", { viewBox: "0 0 28 8", "aria-hidden": "true" }, svg("path", { d: "M1 4H27", ...style(index) }));
    this.legend.replaceChildren(...entries.map((entry, index) => html("li", {}, sample(index), entry)));
  }
}
