import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isIos } from "../../platform/device.ts";
import { installed, promptToInstall } from "../../platform/install.ts";
import { offline } from "../../platform/offline.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Icon } from "../controls/icon.tsx";
import { install } from "../words/home.ts";

export function InstallButton(): JSX.Element | null {
  const [showSteps, setShowSteps] = useState(false);
  if (installed.value || offline.value === "insecure") return null;
  return (
    <>
      <Button onClick={() => setShowSteps(!promptToInstall())}>
        <Icon name="install" />
        {install.button}
      </Button>
      {showSteps && (
        <Dialog title={install.title} onClose={() => setShowSteps(false)}>
          <ol>
            {(isIos ? install.iosSteps : install.otherSteps).map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <p class="muted">{install.benefit}</p>
        </Dialog>
      )}
    </>
  );
}
