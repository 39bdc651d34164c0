/** The local calendar date of a moment, as YYYY-MM-DD. */
export function dayOf(moment: Date): string {
  const utc = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(utc).toISOString().slice(0, 10);
}
