// GraphiQL shows its buttons before its editors have arrived, and until then they do nothing.
export async function editorsReady(page) {
  for (const pane of [".graphiql-query-editor", ".result-window"])
    await page.locator(`${pane} .CodeMirror`).waitFor({ state: "attached" });
}

export async function execute(page) {
  await editorsReady(page);
  await page.locator(".graphiql-execute-button").click();
}
