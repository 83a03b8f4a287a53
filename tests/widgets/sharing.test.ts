/** Two people who play by link, each in a browser of their own. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { continues } from "../../widgets/elements/match/shelf";
import { Browser } from "../support/widgets/browser";
import {
  HEAD,
  loaded,
  matchPage,
  openIn,
  playOn,
  recordIn,
  storedRecords,
} from "../support/widgets/match-page";

async function linkFrom(tab) {
  tab.controller.library.copyLink(openIn(tab), (link) => link);
  await tab.browser.settle();
  return tab.copied.at(-1);
}

async function opened(link, browser) {
  for (const tab of browser.tabs) tab.close();
  const tab = browser.open(matchPage, link);
  await browser.settle();
  return tab;
}

async function linkAfterTurn(tab, choice = 0) {
  const { actor } = openIn(tab).match;
  while (openIn(tab).match.actor === actor) {
    playOn(tab, choice);
    await tab.browser.settle();
  }
  return linkFrom(tab);
}

test("each link continues the one stored match, with the same dice at both ends", async () => {
  const { browser: annas, tab } = await loaded(`${HEAD}Draw 6-1\n`);
  const bens = new Browser();
  let ben = await opened(await linkAfterTurn(tab), bens);
  assert.match(ben.state.message.text, /dice rest on trust/);
  assert.deepEqual([ben.address, openIn(ben).saved.view.flip], ["", true]);
  for (let round = 0; round < 3; round++) {
    const anna = await opened(await linkAfterTurn(ben), annas);
    assert.equal(anna.state.message.text, "This link continues your match.");
    ben = await opened(await linkAfterTurn(anna), bens);
    assert.equal(openIn(ben).saved.seed, openIn(anna).saved.seed);
  }
  assert.deepEqual([storedRecords(annas), storedRecords(bens)], [[recordIn(ben)], [recordIn(ben)]]);
});

test("a link that is old, the same, or goes another way takes nothing from the stored match", async () => {
  const { browser, tab } = await loaded(`${HEAD}White 5-4`);
  const old = await linkFrom(tab);
  const other = await linkAfterTurn(await opened(old, new Browser()), 1);
  const same = await linkAfterTurn(tab);
  const mine = recordIn(tab);
  for (const [link, words, kept] of [
    [old, /older link/, 1],
    [same, /nothing new/, 1],
    [other, /goes another way/, 2],
  ]) {
    assert.match((await opened(link, browser)).state.message.text, words);
    assert.deepEqual([storedRecords(browser)[0], storedRecords(browser).length], [mine, kept]);
  }
});

test("a cut-off link says so, and stores nothing", async () => {
  const link = await linkFrom((await loaded(`${HEAD}White 5-4`)).tab);
  const browser = new Browser();
  const { state, controller } = await opened(link.slice(0, -12), browser);
  assert.match(state.message.text, /cut short/);
  assert.deepEqual([controller.screen, storedRecords(browser)], ["setup", []]);
});

test("a record continues another only if it has the same terms and all of its actions", () => {
  for (const [later, earlier, does] of [
    [`${HEAD}Draw 1-2\n`, HEAD, true],
    [`${HEAD}White 5-4 1/10\n`, `${HEAD}White 5-4\n`, true],
    [`${HEAD}White 5-4 1/6 1/5\n`, `${HEAD}White 5-4 1/6\n`, false],
    [`${HEAD}White 6-5 1/12\n`, `${HEAD}White 6-5 1/1\n`, false],
    [`${HEAD.trimEnd()}\nMarking: by hand\n\n`, HEAD, false],
  ])
    assert.equal(continues(later, earlier), does, later);
});
