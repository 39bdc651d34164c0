import { spawnSync } from "node:child_process";

const HOW_TO_GET_IT = `Reading a QR code back needs zbarimg. Do one of these:
  sudo apt-get install zbar-tools   (Debian)
  brew install zbar                 (macOS)`;

/** What another program reads in a picture of the screen. */
export async function scan(page) {
  const input = await page.screenshot();
  const { stdout, error } = spawnSync("zbarimg", ["--quiet", "--raw", "png:-"], { input });
  if (error) throw new Error(HOW_TO_GET_IT, { cause: error });
  return stdout.toString().trim();
}
