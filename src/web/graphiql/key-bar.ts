// The key is the page's own. It is read for each request and held nowhere else, not even in its
// field, so signing out on either page signs out of both.
import { KEY_ITEM } from "../key-item.js";

export function authorization(key = sessionStorage.getItem(KEY_ITEM)): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

export function post(url: string, request: object, key?: string): Promise<Response> {
  const headers = { "content-type": "application/json", ...authorization(key) };
  return fetch(url, { method: "POST", headers, body: JSON.stringify(request) });
}

/** Says whose a key is. The error says why it cannot be used. */
async function describe(url: string, key: string): Promise<string> {
  const refusal = new Error("That key was not accepted.");
  // A header cannot carry anything else.
  if (!/^[ -~]+$/.test(key)) throw refusal;
  const response = await post(url, { query: "{ account }" }, key).catch(() => undefined);
  if (response?.status === 401) throw refusal;
  if (!response?.ok) throw new Error("The server did not answer: try again.");
  const { data, errors } = await response.json();
  if (errors?.[0].extensions.code === "FORBIDDEN") return "An operator's key, with no account";
  return `Account: ${data.account}`;
}

/** A change of key reloads GraphiQL, which drops the last account's results and subscriptions. */
export function startKeyBar(form: HTMLFormElement, url: string): void {
  const field = form.querySelector("input") as HTMLInputElement;
  const status = form.querySelector("output") as HTMLOutputElement;
  const signOut = form.querySelector("[type=button]") as HTMLButtonElement;
  const say = (text: string): void => {
    status.value = text;
  };
  const explain = ({ message }: Error): void => say(message);

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const key = field.value.trim();
    field.value = "";
    describe(url, key).then(() => {
      sessionStorage.setItem(KEY_ITEM, key);
      location.reload();
    }, explain);
  });
  signOut.addEventListener("click", () => {
    sessionStorage.removeItem(KEY_ITEM);
    location.reload();
  });
  // The back button can revive this document as it was, after the page has changed the key.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  const key = sessionStorage.getItem(KEY_ITEM);
  signOut.hidden = !key;
  if (key) describe(url, key).then(say, explain);
}
