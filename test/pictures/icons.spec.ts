for (const [name, size, svg] of ICONS) {
  test(`draws ${name}.png`, () =>
    // Flat colours need only a small palette, which makes the files a third of the size.
    sharp(Buffer.from(svg))
      .resize(size)
      .png({ colours: 128, dither: 0, effort: 10 })
      .toFile(`public/icons/${name}.png`));
}
