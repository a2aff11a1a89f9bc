begin: cassette
version: 1
metadata:
  format: 1
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:43:15Z'
  sources:
    cli: scripted
    provider: scripted
    classifier: scripted
  about: A request whose header and metadata name different sessions is refused.
  derived: the session header was given another id, and the hook calls were removed.
  expect:
    routes:
    - 'refused: identity_conflict'
    classifierCalls: 0
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"claude-opus"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-4-5-20251001","defaultReasoning":"low","efforts":{"low":null,"medium":null,"high":null,"xhigh":null,"max":null}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-5","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-1","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [00000000-0000-4000-8000-000000000000]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [006d4ae6-c0c3-4e95-9e88-7e236173e90b]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1-2"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"f1283c02-0363-43e6-b023-76c7428003e9\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 409, message: Conflict}
    headers: {}
    body: {string: '{"type":"error","error":{"type":"api_error","message":"[[text#34:145]]"}}'}
    notes:
      id: 1
      outcome: {error: identity_conflict}
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#1:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#2:538]]\n</system-reminder>\n"},{"type":"text","text":"Find the race in the cache. @tier:complex @effort:high"}]}', 2: '{"role":"system","content":[{"type":"text","text":"[[text#3:9400+162]]","cache_control":{"type":"ephemeral"}}]}', 3: '{"type":"text","text":"[[text#4:74]]"}', 4: '{"type":"text","text":"[[text#5:62]]","cache_control":{"type":"ephemeral"}}', 5: '{"type":"text","text":"\n[[text#6:4145+57]]<system-reminder>[[text#7:1632]]","cache_control":{"type":"ephemeral"}}', 6: '{"name":"Agent","description":"[[text#8:3225+50]]","input_schema":"[[json#9:2066]]"}', 7: '{"name":"Bash","description":"[[text#10:2119]]","input_schema":"[[json#11:1838]]"}', 8: '{"name":"Edit","description":"[[text#12:360]]","input_schema":"[[json#13:550]]"}', 9: '{"name":"ListAgents","description":"[[text#14:1433]]","input_schema":"[[json#15:470]]"}', 10: '{"name":"Read","description":"[[text#16:905]]","input_schema":"[[json#17:1069]]"}', 11: '{"name":"ReportFindings","description":"[[text#18:574]]","input_schema":"[[json#19:1880]]"}', 12: '{"name":"ScheduleWakeup","description":"[[text#20:3395+76]]\n","input_schema":"[[json#21:1172]]"}', 13: '{"name":"Skill","description":"[[text#22:1297]]<command-name>[[text#23:105]]\n","input_schema":"[[json#24:325]]"}', 14: '{"name":"ToolSearch","description":"[[text#25:952+37]]","input_schema":"[[json#26:390]]"}', 15: '{"name":"Workflow","description":"[[text#27:167]] <task-notification[[text#28:3368+67]]","input_schema":"[[json#29:2096]]"}', 16: '{"name":"DeferredToolPlaceholder","description":"[[text#30:83]]","input_schema":"[[json#31:31]]","defer_loading":true}', 17: '{"name":"Write","description":"[[text#32:240]]","input_schema":"[[json#33:346]]"}'}
- request:
    method: POST
    uri: http://session.test/stopped
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
end: cassette
