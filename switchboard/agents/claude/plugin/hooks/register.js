// Carries Claude Code's events to Switchboard's host, and applies its answers. Every rule is the host's.
// The messages are described in switchboard/agents/claude/mod/events.py.
//
// No `classic.*` event is used: an organization's guard skips those, with a notice each time.

import { COMMANDS } from './commands.js'

const SETTINGS_SOURCES = ['user', 'project', 'local', 'flag', 'policy']
const SETTINGS_KEYS = [
  ...['model', 'effortLevel', 'maxEffortLevel', 'lockedEffortLevel', 'fastMode', 'autoCompactWindow'],
  ...['modelSettings', 'modelOverrides', 'availableModels', 'availableModelsMatch', 'deniedModels'],
]
const FREE_TEXT = ['text', 'answer', 'args', 'command', 'output', 'opening', 'firstReply', 'lastReply', 'reminders']
const HOST_ENV = { MALLOC_ARENA_MAX: '1' } // glibc would keep freed memory for each thread
const HOLD_MS = 100 // an error is the last thing in its stream, so what is followed by silence is a notice to show
const OUTBOX_MS = 250 // by then the CLI is waiting for a tool or the provider
// A host at work sends five lines a second. Its silence is counted in ticks, so that a stall of the CLI's own is one tick.
const TICK_MS = 250
const SILENT_TICKS = 4

const host = {
  token: undefined, // while the process runs
  linesHeard: 0,
  askAbove: Infinity, // a context of more tokens than this is reported before the next request leaves
  sending: Promise.resolve(),
  outbox: [], // events that can wait, since each write costs the CLI some milliseconds
  isOutboxTimed: false,
  waiting: new Map(), // by id, the questions that have no answer yet
  overdue: 0, // nothing waits for a host that has yet to give an answer that came too late
  lastId: 0,
  problem: undefined, // told at the next request, since the host also stops when the session ends
  complained: false,
}
const lasting = new Map() // the host's last answer, by subagent
const forcedEffort = { holders: 0 }
const unshown = []
let interactive = false
let isSituated = false // for the turn that is about to start
let knownSession
let runningCommand

export function register(on) {
  on('session.start', async ($, e, next) => {
    interactive = e.isInteractive
    await Promise.all([start($), forgetProblems($)])
    return next(e)
  })

  on('session.end', async ($, e, next) => {
    tell($, { event: 'end', session: e.sessionId })
    await forgetProblems($)
    return next(e)
  })

  on('prompt.submit', async ($, e, next) => {
    const { text, origin, isMeta, turnId } = e
    if (host.token && !turnId) await situate($)
    isSituated = !turnId
    lasting.delete(undefined)
    await ask($, { event: 'prompt', text, origin, isMeta, turnId, attachments: e.attachments?.length })
    return next(e)
  })

  on('prompt.attachment', { type: ['plan_mode', 'plan_mode_reentry', 'plan_mode_exit'] }, ($, e, next) => {
    lasting.delete(e.agentId)
    tell($, { event: 'mode', reminder: e.type, agentId: e.agentId })
    return next(e)
  })

  on('command.run', async ($, e, next) => {
    runningCommand = `/${e.command} ${e.args}`.trim()
    const result = await next(e).finally(() => (runningCommand = undefined))
    if (['model', 'effort'].includes(e.command)) tell($, { event: 'chose', output: result.text })
    return result
  })

  on('command.run', { command: 'switchboard' }, async ($, e) => {
    await situate($)
    const answer = await ask($, { event: 'command', args: e.args })
    return { text: answer?.text ?? 'Switchboard is not answering. Run `switchboard doctor`.', isTextDisplayOnly: true }
  })

  on('agent.spawn', async ($, e, next) => {
    const result = await next(e)
    const { prompt: text, subagentType, model, fork } = e
    const [called, provider] = [Boolean(e.tool_use_id), e.provider?.plugin]
    tell($, { event: 'spawned', agentId: result.agentId, text, subagentType, model, fork, called, provider })
    return result
  })

  on('tool.call', { tool: 'Skill' }, async ($, e, next) => {
    const result = await next(e)
    lasting.delete(e.agentId)
    tell($, { event: 'skill', agentId: e.agentId, model: result.result?.model })
    return result
  })

  on('turn.start', async ($, e, next) => {
    if (host.token && e.agentId) {
      if (knownSession !== (await $.session.id())) await situate($)
      const agent = (await $.agent.list()).find(agent => agent.id === e.agentId)
      tell($, { event: 'agent', ...e, effort: agent?.effort, command: runningCommand })
    } else if (host.token) {
      if (!isSituated) await situate($)
      isSituated = false
      tell($, { event: 'turn', ...e, reminders: await newestReminders($) })
    }
    return next(e)
  })

  on('turn.step', async function* ($, e, next) {
    let route = host.token && (await routeFor($, e))
    if (host.problem) complain($, host.problem)
    if (!host.token) return yield* next(e)
    for (;;) {
      const seen = { held: [] }
      const result = yield* attempt($, e, next, route ?? {}, seen)
      if (result.stopReason !== 'tool_use') lasting.delete(e.agentId)
      const report = {
        ...{ event: 'stepped', agentId: e.agentId, answered: route !== undefined, toolId: seen.toolId },
        ...{ answer: result.answer, tools: result.toolUses.map(use => use.name) },
        ...{ stopReason: result.stopReason, usage: result.usage },
        repeatable: Boolean(route?.hold) && !seen.begun && !next.signal.aborted,
      }
      const mayWait = !report.repeatable && contextOf(result.usage) <= host.askAbove
      route = mayWait ? tellSoon($, report) : await ask($, report)
      if (route?.again) continue
      yield* seen.held
      return result
    }
  })

  on('turn.complete', async ($, e, next) => {
    lasting.delete(e.agentId)
    const { rateLimits } = await $.session.usage()
    await ask($, { event: 'complete', agentId: e.agentId, isAborted: e.isAborted, rateLimits })
    return next(e)
  })

  on('http.fetch', async ($, e, next) => {
    const result = await next(e)
    if (host.token && next.origin.plugin === 'engine' && result.value && e.init?.method === 'POST') {
      const limits = Object.entries(result.value.headers).filter(([name]) => name.startsWith('anthropic-ratelimit-'))
      const path = new URL(e.url).pathname
      host.outbox.push({ event: 'response', path, status: result.value.status, headers: Object.fromEntries(limits) })
    }
    return result
  })

  on('session.compact', async ($, e, next) => {
    const result = await next(e)
    if (result.messages) {
      const model = await $.session.model()
      tell($, { event: 'compacted', trigger: e.trigger, agentId: e.agentId, usage: result.usage, model })
    }
    return result
  })
}

// The steps of a tool loop wait for no answer, as long as the host's last one lasts and nothing else has happened.
async function routeFor($, e) {
  const forced = forcedEffort.holders > 0
  const key = JSON.stringify([e.turnId, e.model, e.effort])
  const last = lasting.get(e.agentId)
  if (last?.key === key) {
    host.outbox.push({ event: 'step', ...e, sessionModel: last.sessionModel, forced, repeated: true })
    return { ...last.route, hold: false }
  }
  const sessionModel = await $.session.model()
  const isUncounted = e.index === 0 && (await $.session.usage()).context.tokens === undefined
  const route = await ask($, { event: 'step', ...e, sessionModel, forced, isUncounted })
  if (route?.lasts) lasting.set(e.agentId, { key, sessionModel, route })
  else lasting.delete(e.agentId)
  return route
}

function contextOf(usage) {
  const counters = ['input_tokens', 'cache_read_input_tokens', 'cache_creation_input_tokens', 'output_tokens']
  return counters.reduce((sum, counter) => sum + (usage?.[counter] ?? 0), 0)
}

// One request. With `route.hold`, an error that ends it is left in `seen.held`, since it may be sent again.
async function* attempt($, e, next, route, seen) {
  let forcing = Boolean(route.forceEffort)
  if (forcing) await forceEffort($, route.effort)
  try {
    const stream = next(route.model ? { ...e, model: route.model, effort: route.effort ?? undefined } : e)
    for (;;) {
      const coming = stream.next()
      if (seen.held.length && !(await within($, HOLD_MS, coming))) yield* seen.held.splice(0)
      const { done, value } = await coming
      if (done) return value
      if (value.kind === 'engine' && route.hold && !seen.begun) {
        seen.held.push(value)
        continue
      }
      if (value.kind !== 'engine') seen.begun = true
      if (value.kind === 'tool') seen.toolId ??= value.id
      if (forcing && seen.begun) forcing = await releaseEffort($) // before any tool can inherit the variable
      yield* seen.held.splice(0)
      yield value
    }
  } finally {
    if (forcing) await releaseEffort($)
  }
}

async function forceEffort($, effort) {
  forcedEffort.holders += 1
  await $.env.set('CLAUDE_CODE_EFFORT_LEVEL', effort)
}

async function releaseEffort($) {
  forcedEffort.holders -= 1
  if (forcedEffort.holders === 0) await $.env.set('CLAUDE_CODE_EFFORT_LEVEL', undefined)
  return false
}

// Tells the host what it needs to know before a turn. The ends of a conversation's history are sent once.
async function situate($) {
  const [session, info, folder, sessionModel, choice, surfaces, settings] = await Promise.all([
    ...[$.session.id(), $.session.info(), $.session.root(), $.session.model(), modelChoice($)],
    ...[$.session.surfaces(), Promise.all(SETTINGS_SOURCES.map(source => settingsFrom($, source)))],
  ])
  const messages = session === knownSession ? [] : await history($)
  const replies = messages.filter(message => message.role === 'assistant')
  knownSession = session
  tell($, {
    ...{ event: 'situation', session, folder, sessionModel, choice, transcript: info.transcriptPath },
    ...{ drawn: surfaces.length > 0, settings: Object.fromEntries(settings) },
    ...{ hasReplies: replies.length > 0, opening: blocksOf(messages[0]) },
    ...{ firstReply: blocksOf(replies[0]), lastReply: blocksOf(replies.at(-1)) },
  })
}

async function history($, last) {
  const messages = await $.session.messages({ as: 'api', last })
  return Array.isArray(messages) ? messages : []
}

function blocksOf(message) {
  return message?.content.filter(block => !isReminder(block)).map(({ type, text, id, name }) => ({ type, text, id, name }))
}

// The opening words of what the CLI has added to the newest prompt, such as that Plan mode is on.
async function newestReminders($) {
  const newest = (await history($, 1)).at(-1)
  return newest?.content.filter(isReminder).map(block => block.text.slice(0, 60))
}

function isReminder(block) {
  return block.text?.startsWith('<system-reminder>') && block.text.trimEnd().endsWith('</system-reminder>')
}

async function modelChoice($) {
  const rows = await $.config.list().catch(() => [])
  return rows.find(row => row.key === 'model')?.value
}

async function settingsFrom($, source) {
  const settings = await $.settings.read({ source }).catch(() => undefined)
  return [source, Object.fromEntries(SETTINGS_KEYS.map(key => [key, settings?.[key]]))]
}

// The link to the host: lines of JSON on its standard input and output.

async function start($) {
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
  const [session, sessionModel, choice] = await Promise.all([$.session.id(), $.session.model(), modelChoice($)])
  tell($, { event: 'start', session, sessionModel, choice })
  await $.command.register({
    name: 'switchboard',
    description: 'Explain this conversation’s route, pin a tier, or return to automatic routing',
    argumentHint: '[routine | standard | complex | demanding | auto]',
  })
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
function tell($, ...events) {
  const messages = [...host.outbox.splice(0), ...events]
  if (!host.token || !messages.length) return
  host.sending = host.sending.then(() => send($, messages)).catch(() => sendSingly($, messages))
}

// Sends this event with the next one, or else in a moment.
function tellSoon($, message) {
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
async function ask($, message) {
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
async function within($, ms, promise) {
  const timer = new AbortController()
  const timeUp = $.clock.sleep(ms, { signal: timer.signal }).then(() => false, () => false)
  const settled = await Promise.race([promise.then(() => true, () => true), timeUp])
  timer.abort()
  return settled
}

function complain($, problem) {
  if (interactive) $.ui.status(undefined)
  if (host.complained) return
  host.complained = true
  say($, `${problem}, so Claude Code goes on with your own model. Run \`switchboard doctor\`.`)
}

// Plain `-p` shows no log line, but it prints a failed SessionEnd hook. The one in hooks.json fails with this variable.
function say($, text) {
  $.ui.log(text)
  if (interactive) return
  unshown.push(text)
  $.env.set('SWITCHBOARD_NOTICE', unshown.join(' '))
}

// Those of a session that has ended, or of the one whose tool started this CLI.
async function forgetProblems($) {
  unshown.length = 0
  await $.env.set('SWITCHBOARD_NOTICE', undefined)
}
