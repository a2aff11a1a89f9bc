begin: cassette
version: 1
metadata:
  format: 3
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:53:08Z'
  sources:
    cli: scripted
    provider: scripted
    classifier: scripted
  about: With no hooks and no prompt id, nothing shows that the session is fresh, and its request is refused.
  derived: every hook call and the hint headers were removed.
  expect:
    routes:
    - 'refused: no_route'
    classifierCalls: 0
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"fixed","allowPaidCredits":true,"followUps":"pin","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"claude-opus"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-4-5-20251001","defaultReasoning":"low","efforts":{"low":null,"medium":null,"high":null,"xhigh":null,"max":null}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-5","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-1","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false,"ownFallback":false,"launchedMs":1798887189288}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"claude-opus-5-6","effort":"medium","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[],"plan_model":null,"plan_effort":null,"plan_model_tokens":null}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/d4f2f019-9a70-4fd1-82be-f333d25c9c71
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [d4f2f019-9a70-4fd1-82be-f333d25c9c71]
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
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1-2"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d4f2f019-9a70-4fd1-82be-f333d25c9c71\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 409, message: Conflict}
    headers: {}
    body: {string: '{"type":"error","error":{"type":"api_error","message":"[[text#34:257]]"}}'}
    notes:
      id: 1
      outcome: {kind: continuation, evidence: no matching prompt, conversation: d4f2f019-9a70-4fd1-82be-f333d25c9c71, error: no_route}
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
