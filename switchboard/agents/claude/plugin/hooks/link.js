// The link to the host: lines of JSON on its standard input and output.

import { COMMANDS } from './commands.js'
import { complain, say } from './notices.js'

const FREE_TEXT = ['text', 'answer', 'args', 'command', 'output', 'opening', 'firstReply', 'lastReply', 'reminders']
const HOST_ENV = { MALLOC_ARENA_MAX: '1' } // glibc would keep freed memory for each thread
const OUTBOX_MS = 250 // by then the CLI is waiting for a tool or the provider
// A host at work sends five lines a second. Silence is counted in ticks, so that a stall of the CLI's own is one tick.
const TICK_MS = 250
const SILENT_TICKS = 4

export const host = {
  token: undefined, // while the process runs
  linesHeard: 0,
  askAbove: Infinity, // a context of more tokens than this is reported before the next request leaves
  sending: Promise.resolve(),
  outbox: [], // events that can wait, since each write costs the CLI some milliseconds
  isOutboxTimed: false,
  waiting: new Map(), // by id, the questions that have no answer yet
  overdue: 0, // the id of a question whose answer is late; nothing waits for the host until that has come
  lastId: 0,
  problem: undefined, // told at the next request, since the host also stops when the session ends
}
export const lasting = new Map() // the host's last answer, by subagent

export async function start($) {
  // The first is set behind Switchboard's proxy, which does the routing there.
  if (host.token || (await $.env.get('SWITCHBOARD_TOKEN')) || (await $.env.get('SWITCHBOARD_PLUGIN')) === 'off') return
  let problem = 'Switchboard cannot be started'
  for (const argv of COMMANDS) {
    try {
      host.token ??= (await $.process.open({ argv, env: HOST_ENV })).token
    } catch (error) {
      if (error.name === 'TypeError') problem = 'This version of Claude Code is too old for Switchboard' // no such call
    }
  }
  await $.env.set('SWITCHBOARD_PLUGIN_LAUNCH', undefined) // it is for this host alone
  if (!host.token) {
    host.problem = problem
    return
  }
  listen($)
}

async function listen($) {
  let rest = ''
  try {
    for (let piece; !(piece = await $.process.read({ token: host.token })).exit; ) {
      if (piece.stream !== 'stdout') continue
      const lines = (rest + piece.text).split('\n')
      rest = lines.pop()
      for (const line of lines.filter(line => line.startsWith('{'))) await heard($, JSON.parse(line))
    }
  } catch {
    // The process has been closed, or does not speak as the host does.
  }
  host.token = undefined
  host.problem = 'Switchboard has stopped'
  for (const resolve of host.waiting.values()) resolve(undefined)
}

async function heard($, message) {
  host.linesHeard += 1
  host.askAbove = message.askAbove ?? host.askAbove
  if (message.askAgain) lasting.clear()
  if ('status' in message) $.ui.status(message.status ?? undefined)
  if ('window' in message) await $.env.set('CLAUDE_CODE_AUTO_COMPACT_WINDOW', message.window?.toString())
  if (message.notice && message.isProblem) say($, message.notice)
  else if (message.notice) $.ui.log(message.notice)
  host.waiting.get(message.id)?.(message)
  host.waiting.delete(message.id)
}

// Sends these events, after any that are in the outbox.
export function tell($, ...events) {
  const messages = [...host.outbox.splice(0), ...events]
  if (!host.token || !messages.length) return
  host.sending = host.sending.then(() => send($, messages)).catch(() => sendSingly($, messages))
}

// Sends this event with the next one, or else in a moment.
export function tellSoon($, message) {
  host.outbox.push(message)
  if (host.isOutboxTimed) return
  host.isOutboxTimed = true
  const emptyOutbox = () => {
    host.isOutboxTimed = false
    tell($)
  }
  $.clock.sleep(OUTBOX_MS).then(emptyOutbox, emptyOutbox)
}

// An organization's guard refuses text that names a settings file. Such an event then goes without its words.
async function sendSingly($, messages) {
  const noWords = Object.fromEntries(FREE_TEXT.map(key => [key, undefined]))
  for (const message of messages) {
    await send($, [message])
      .catch(() => send($, [{ ...message, ...noWords, withheld: true }]))
      .catch(() => host.waiting.get(message.id)?.(undefined))
  }
}

async function send($, messages) {
  const wellFormed = (_, value) => (typeof value === 'string' ? value.toWellFormed() : value)
  const text = messages.map(message => `${JSON.stringify(message, wellFormed)}\n`).join('')
  await $.process.send({ token: host.token, text })
}

// The host's answer, or undefined if it falls silent first.
export async function ask($, message) {
  if (!host.token || host.waiting.has(host.overdue)) return tell($, message)
  const id = ++host.lastId
  const answer = new Promise(resolve => host.waiting.set(id, resolve))
  tell($, { ...message, id })
  for (let silentTicks = 0; silentTicks < SILENT_TICKS; ) {
    const linesHeard = host.linesHeard
    if (await within($, TICK_MS, answer)) return answer
    silentTicks = host.linesHeard === linesHeard ? silentTicks + 1 : 0
  }
  host.overdue = id
  complain($, 'Switchboard is not answering')
}

// Whether the promise settles in time.
export async function within($, ms, promise) {
  const timer = new AbortController()
  const timeUp = $.clock.sleep(ms, { signal: timer.signal }).then(() => false, () => false)
  const settled = await Promise.race([promise.then(() => true, () => true), timeUp])
  timer.abort()
  return settled
}
