// Carries Claude Code's events to Switchboard's host, and applies its answers. Every rule is the host's.
// The messages are described in switchboard/agents/claude/mod/events.py.
//
// No `classic.*` event is used: an organization's guard skips those, with a notice each time.

import { ask, host, lasting, start, tell } from './link.js'
import { forgetProblems, screen } from './notices.js'
import { isKnown, modelChoice, newestReminders, situate } from './situation.js'
import { step } from './steps.js'

let isSituated = false // for the turn that is about to start
let runningCommand
const runningSkills = new Map() // those that the model has called, by call

export function register(on) {
  on('session.start', async ($, e, next) => {
    screen.isInteractive = e.isInteractive
    await Promise.all([start($), forgetProblems($)])
    if (host.token) await greet($)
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
    runningSkills.set(e.tool_use_id, e.skill)
    const result = await next(e).finally(() => runningSkills.delete(e.tool_use_id))
    lasting.delete(e.agentId)
    tell($, { event: 'skill', agentId: e.agentId, model: result.result?.model })
    return result
  })

  on('turn.start', async ($, e, next) => {
    if (host.token && e.agentId) {
      const skills = [...runningSkills.values()]
      if (!isKnown(await $.session.id())) await situate($)
      const agent = (await $.agent.list()).find(agent => agent.id === e.agentId)
      tell($, { event: 'agent', ...e, effort: agent?.effort, command: runningCommand, skills })
    } else if (host.token) {
      if (!isSituated) await situate($)
      isSituated = false
      tell($, { event: 'turn', ...e, reminders: await newestReminders($) })
    }
    return next(e)
  })

  on('turn.step', async function* ($, e, next) {
    return yield* step($, e, next)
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

// Tells the host how the session begins, and offers `/switchboard`.
async function greet($) {
  const [session, sessionModel, choice] = await Promise.all([$.session.id(), $.session.model(), modelChoice($)])
  tell($, { event: 'start', session, sessionModel, choice })
  await $.command.register({
    name: 'switchboard',
    description: 'Explain this conversation’s route, pin a tier, or return to automatic routing',
    argumentHint: '[routine | standard | complex | demanding | auto]',
  })
}
