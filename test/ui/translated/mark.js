// `npm run translated -- de,fr ID…` notes that those translations have been read against today's
// English. With no arguments, it only lists what has yet to be.
import { advice, Readings } from "./record.js";

const [tags, ...ids] = process.argv.slice(2);
const record = Readings.load();
try {
  if (tags !== undefined) {
    record.mark(tags.split(","), ids);
    record.save();
  }
  console.log(advice(record) || "Every translation has been read against today's English.");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
