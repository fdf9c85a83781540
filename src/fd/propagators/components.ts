/**
 * A number for each node of a graph, the same for those that can reach each other. `edges[node]` lists where it leads.
 * This is Tarjan's algorithm, with a stack of its own.
 */
export function components(edges: readonly (readonly number[])[]): number[] {
  const component = edges.map(() => -1);
  const reachedAt = edges.map(() => -1);
  const earliest = edges.map(() => 0);
  const edgesTried = edges.map(() => 0);
  const unplaced: number[] = [];
  let time = 0;
  for (let root = 0; root < edges.length; root++) {
    const path = reachedAt[root] < 0 ? [root] : [];
    while (path.length > 0) {
      const node = path[path.length - 1];
      if (reachedAt[node] < 0) {
        reachedAt[node] = earliest[node] = time++;
        unplaced.push(node);
      }
      if (edgesTried[node] < edges[node].length) {
        const to = edges[node][edgesTried[node]];
        if (reachedAt[to] < 0) {
          path.push(to);
          continue;
        }
        if (component[to] < 0) earliest[node] = Math.min(earliest[node], earliest[to]);
        edgesTried[node]++;
        continue;
      }
      path.pop();
      if (earliest[node] === reachedAt[node]) while (component[node] < 0) component[unplaced.pop() as number] = node;
    }
  }
  return component;
}
