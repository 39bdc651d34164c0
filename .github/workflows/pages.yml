# Publishes the app over HTTPS, which a phone needs in order to install it. See docs/hosting.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One release at a time, and none cut short.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run build
        env:
          # The server of the site's rooms, if it has one. See docs/rooms.md.
          ROOMS_URL: ${{ vars.ROOMS_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # A job of its own, so that no dependency runs with the right to publish.
  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
