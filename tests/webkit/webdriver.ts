/** The little of W3C WebDriver that these tests need, spoken to WebKitGTK's driver. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from 'playwright/test';
import { LOOPBACK } from '../../src/cli/server.ts';

/** The key under which WebDriver gives an element's id. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

export const KEYS = { enter: '\uE007', arrowDown: '\uE015' };

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(address, method, body?) {
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${address}: ${value.error}. ${value.message}`);
  return value;
}

/** Runs in the page: scrolls to an element, and waits until it lies still with nothing over it. */
async function restingMiddle(element) {
  for (let before; ;) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (!element.contains(document.elementFromPoint(x, y)))
      element.scrollIntoView({ block: 'center' });
    else if (before === `${x} ${y}`) return { x, y };
    before = `${x} ${y}`;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  }
}

/** A browser window. Its functions take CSS selectors, and wait for an element that is on show. */
function browserAt(session) {
  const get = (path) => send(session + path, 'GET');
  const post = (path, body = {}) => send(session + path, 'POST', body);

  const evaluate = (script, ...args) =>
    post('/execute/sync', { script: `return (${script})(...arguments)`, args });

  const shown = (selector) =>
    evaluate(
      (wanted) => [...document.querySelectorAll(wanted)].filter((each) => each.checkVisibility()),
      selector,
    );

  /** The first element on show, or the first whose accessible name matches `name`. */
  async function find(selector, name?: RegExp) {
    let found;
    const look = async () => {
      for (found of await shown(selector))
        if (!name || name.test(await get(`/element/${found[ELEMENT]}/computedlabel`))) return;
      throw new Error(`Nothing on show is ${selector} ${name ?? ''}`);
    };
    await expect(look).toPass({ timeout: 30_000 });
    return found;
  }

  const act = (source) => post('/actions', { actions: [{ id: source.type, ...source }] });

  // By position, since the driver will not click a part of an SVG.
  async function click(selector, name?: RegExp) {
    const point = await evaluate(restingMiddle, await find(selector, name));
    await act({
      type: 'pointer',
      actions: [
        { type: 'pointerMove', ...point },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ],
    });
  }

  return {
    evaluate,
    find,
    click,
    open: (url) => post('/url', { url }),
    address: () => get('/url'),
    count: async (selector) => (await shown(selector)).length,
    text: async (selector) => evaluate((element) => element.innerText, await find(selector)),
    type: (keys) =>
      act({
        type: 'key',
        actions: [...keys].flatMap((value) =>
          ['keyDown', 'keyUp'].map((type) => ({ type, value })),
        ),
      }),
    screenshot: async () => Buffer.from(await get('/screenshot'), 'base64'),
  };
}

/** Lends `use` a new browser, with nothing stored, and closes it afterwards. */
export async function withWebKit(use) {
  const port = await freePort();
  const address = `http://${LOOPBACK}:${port}`;
  const driver = spawn('WebKitWebDriver', [`--host=${LOOPBACK}`, `--port=${port}`], {
    stdio: 'ignore',
  });
  const ended = once(driver, 'exit');
  try {
    await expect(() => send(`${address}/status`, 'GET')).toPass({ timeout: 30_000 });
    const { sessionId } = await send(`${address}/session`, 'POST', { capabilities: {} });
    const session = `${address}/session/${sessionId}`;
    try {
      await send(`${session}/window/rect`, 'POST', { x: 0, y: 0, width: 1280, height: 960 });
      await use(browserAt(session));
    } finally {
      await send(session, 'DELETE');
    }
  } finally {
    driver.kill();
    await ended;
  }
}
