// GraphiQL shows its buttons before its editors have arrived, and until then they do nothing.
export async function editorsReady(page) {
  for (const pane of [".graphiql-query-editor", ".result-window"])
    await page.locator(`${pane} .CodeMirror`).waitFor({ state: "attached" });
  // React learns of an editor a little later, and then listens to it. A change of tab before that is lost.
  await page.waitForFunction(
    () =>
      document.querySelector(".graphiql-query-editor .CodeMirror")?.CodeMirror._handlers
        .hasCompletion,
  );
}

export async function execute(page) {
  await editorsReady(page);
  await page.locator(".graphiql-execute-button").click();
}
