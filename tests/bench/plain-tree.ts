/** The baseline for trees: CART with Gini for two classes, on presorted typed arrays. It answers for its own rows. */
export function plainTree(columns, classes, deepest) {
  const lists = columns.map((column) => Uint32Array.from(classes.keys()).sort((a, b) => column[a] - column[b]));
  const [answers, goesLeft, spare] = [Uint8Array, Uint8Array, Uint32Array].map((Kind) => new Kind(classes.length));

  function bestSplit(first, end, ones) {
    const best = { mass: Number.POSITIVE_INFINITY };
    lists.forEach((list, axis) => {
      const column = columns[axis];
      let leftOnes = 0;
      for (let place = first; place < end - 1; place++) {
        leftOnes += classes[list[place]];
        if (column[list[place]] === column[list[place + 1]]) continue;
        const left = place + 1 - first;
        const right = end - first - left;
        const mass = (leftOnes * (left - leftOnes)) / left + ((ones - leftOnes) * (right - ones + leftOnes)) / right;
        if (mass < best.mass - 1e-9) {
          best.mass = mass;
          best.axis = axis;
          best.middle = place + 1;
        }
      }
    });
    return best;
  }

  function grow(first, end, depth) {
    let ones = 0;
    for (let place = first; place < end; place++) ones += classes[lists[0][place]];
    if (depth === deepest || ones === 0 || ones === end - first) {
      for (let place = first; place < end; place++) answers[lists[0][place]] = 2 * ones > end - first ? 1 : 0;
      return;
    }
    const { axis, middle } = bestSplit(first, end, ones);
    for (let place = first; place < end; place++) goesLeft[lists[axis][place]] = place < middle ? 1 : 0;
    for (const list of lists) {
      let [kept, moved] = [first, 0];
      for (let place = first; place < end; place++) {
        if (goesLeft[list[place]]) list[kept++] = list[place];
        else spare[moved++] = list[place];
      }
      list.set(spare.subarray(0, moved), kept);
    }
    grow(first, middle, depth + 1);
    grow(middle, end, depth + 1);
  }

  grow(0, classes.length, 0);
  return answers;
}
