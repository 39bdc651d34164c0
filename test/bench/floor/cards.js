for (let card = 1; card <= 12; card++) {
  const button = Object.assign(document.createElement("button"), { textContent: card });
  document.querySelector("div").append(button);
}
