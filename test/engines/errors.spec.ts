import { eventually, test } from "./support/fixtures.ts";

test("the tests notice an exception, a rejection and a blocked script", async ({ app, tab }) => {
  await app.open("#/");
  await tab.evaluate(() => {
    setTimeout(() => {
      throw new Error("planted");
    });
    Promise.reject(new Error("planted"));
    document.body.append(Object.assign(document.createElement("script"), { text: "0" }));
  });

  const kinds = [];
  await eventually(async () => {
    kinds.push(...(await app.takeErrors()).map((error) => error.split(":")[0]));
    return kinds.toSorted();
  }).toEqual(["error", "securitypolicyviolation", "unhandledrejection"]);
});
