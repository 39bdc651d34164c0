export const notices = {
  unsaved: "This game is not being saved: the browser’s storage is blocked or full.",
  damaged: "A damaged save could not be opened. It has been set aside, and stays in your backups.",
  newer: "A game here was saved by a newer release. Update the app to continue it.",
  dismiss: "Dismiss",
  update: "Update",
  updateReady: "A new release is ready.",
  safari:
    "Safari may erase this site’s games after a week away. Installing the app, or a backup, keeps your history safe.",
  earlier: "Continue the earlier game",
};

export const newerSave = {
  title: "Update to continue",
  kept: "The game has been left just as it is.",
  check: "Look for the update",
  checked: "Nothing yet. If you are online, it may still be downloading.",
  meanwhile: "Play a new game meanwhile",
};

export const crash = {
  title: "Something went wrong",
  body: "This screen could not be shown. Your games are still stored, and you can save a backup of them.",
  home: "Go home",
  newGame: "Put this game aside and start another",
};
