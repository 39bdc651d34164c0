// Stands for every style sheet and module of platform/ while the build renders Home.
// It holds what Home reads of the browser, as that is at a first visit.

export const offline = { value: "preparing" };
export const updateReady = { value: false };
export const installed = { value: false };
/** Any will do, since the page shows no date. */
export const currentDay = (): string => "2000-01-01";
