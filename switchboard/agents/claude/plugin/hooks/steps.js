// Sends each request where the host says, and reports its reply.

import { ask, host, lasting, tellSoon, within } from './link.js'
import { complain } from './notices.js'

const HOLD_MS = 100 // an error is the last thing in its stream, so what is followed by silence is a notice to show

const forcedEffort = { holders: 0 }

// One step of a turn. It takes more than one request if the host asks for another attempt.
export async function* step($, e, next) {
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
