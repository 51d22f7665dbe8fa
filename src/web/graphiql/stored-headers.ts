/**
 * GraphiQL's history writes each request's headers to `localStorage`, whatever its settings say. So
 * it has no editor for them here, and this removes any that a browser still holds, with their keys.
 */
export function removeStoredHeaders(): void {
  localStorage.removeItem("graphiql:headers");
  for (const item of ["graphiql:queries", "graphiql:favorites", "graphiql:tabState"]) {
    const stored = localStorage.getItem(item);
    if (!stored?.includes('"headers":"')) continue;
    const kept = JSON.parse(stored, (name, value) => (name === "headers" ? null : value));
    localStorage.setItem(item, JSON.stringify(kept));
  }
}
