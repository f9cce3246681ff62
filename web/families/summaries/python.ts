import { columnIndex, columnNamed, featureNames } from "../../document/columns.ts";
import { comment, listing, literal } from "../../python/recipe.ts";
import type { Stage } from "../../views/stage.ts";

const describing = `columns = {name: [row[place] for row in rows] for place, name in enumerate(names)}

for name, cells in columns.items():
    values = [cell for cell in cells if cell is not None]
    print(name, "missing:", len(cells) - len(values))
    if name not in numbers:
        print(name, "counts:", dict(Counter(values)))
    elif values:
        print(name, "mean:", np.mean(values))
        print(name, "deviation:", np.std(values))
        print(name, "quartiles:", np.quantile(values, [0.25, 0.5, 0.75]).tolist())

for first, second in combinations(numbers, 2):
    both = [pair for pair in zip(columns[first], columns[second]) if None not in pair]
    if len(both) > 1:
        print(first, second, "correlation:", np.corrcoef(np.array(both).T)[0, 1])
`;

/** The same figures by NumPy. The user's text is only ever in string literals. */
export function summaryScript({ experiment, roleOf, words }: Stage): string {
  const { table, target } = experiment;
  const names = [...featureNames(experiment), ...(target === undefined ? [] : [target])];
  const columns = names.map((name) => columnIndex(table, name));
  const rows = table.rows
    .filter((_, row) => roleOf(row) !== "left-out")
    .map((cells) => columns.map((column) => cells[column]));
  return [
    comment(words, "python.about-summary"),
    "from collections import Counter\nfrom itertools import combinations\n\nimport numpy as np\n",
    `names = ${literal(names)}`,
    `numbers = ${literal(names.filter((name) => columnNamed(table, name)?.type === "number"))}`,
    `${listing("rows", rows)}\n`,
    describing,
  ].join("\n");
}
