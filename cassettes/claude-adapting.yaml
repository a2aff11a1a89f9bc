begin: cassette
version: 1
metadata:
  format: 2
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.2.0
  recordedAt: '2026-12-30T03:46:03Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Effort follows the work across launches, and a harder task steps the model up.
  expect:
    routes:
    - first claude-sonnet-5-6 / medium
    - follow-up claude-sonnet-5-6 / high
    - continuation claude-sonnet-5-6 / high
    - follow-up claude-sonnet-5-6 / high
    - follow-up claude-opus-5-6 / xhigh
    classifierCalls: 4
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"startup"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 1}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"claude-opus-5-6","effort":"medium","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"bb83ff36-80c3-4688-a011-a3caa25c3763","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3 @think"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3 @think"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1064, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 2
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3 @think
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 54
- request:
    method: DELETE
    uri: http://state.test/1971ec6f-a8d1-410e-b1f9-9219ea896aec
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: POST
    uri: http://decision.test/
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      verdict:
        tier: standard
        reason: uncertain
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [1971ec6f-a8d1-410e-b1f9-9219ea896aec]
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
      x-claude-code-prompt-id: [bb83ff36-80c3-4688-a011-a3caa25c3763]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1-2"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"1971ec6f-a8d1-410e-b1f9-9219ea896aec\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: 1971ec6f-a8d1-410e-b1f9-9219ea896aec
        action: start
        model: claude-sonnet-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:538]]\n</system-reminder>\n"},{"type":"text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3 @think"}]}', 2: '{"role":"system","content":[{"type":"text","text":"[[text#4:9401+162]]","cache_control":{"type":"ephemeral"}}]}', 3: '{"type":"text","text":"[[text#5:74]]"}', 4: '{"type":"text","text":"[[text#6:62]]","cache_control":{"type":"ephemeral"}}', 5: '{"type":"text","text":"\n[[text#7:4165+57]]<system-reminder>[[text#8:1632]]","cache_control":{"type":"ephemeral"}}', 6: '{"name":"Agent","description":"[[text#9:3225+50]]","input_schema":"[[json#10:2066]]"}', 7: '{"name":"Bash","description":"[[text#11:2119]]","input_schema":"[[json#12:1838]]"}', 8: '{"name":"Edit","description":"[[text#13:360]]","input_schema":"[[json#14:550]]"}', 9: '{"name":"ListAgents","description":"[[text#15:1433]]","input_schema":"[[json#16:470]]"}', 10: '{"name":"Read","description":"[[text#17:905]]","input_schema":"[[json#18:1069]]"}', 11: '{"name":"ReportFindings","description":"[[text#19:574]]","input_schema":"[[json#20:1880]]"}', 12: '{"name":"ScheduleWakeup","description":"[[text#21:3395+76]]\n","input_schema":"[[json#22:1172]]"}', 13: '{"name":"Skill","description":"[[text#23:1297]]<command-name>[[text#24:105]]\n","input_schema":"[[json#25:325]]"}', 14: '{"name":"ToolSearch","description":"[[text#26:952+37]]","input_schema":"[[json#27:390]]"}', 15: '{"name":"Workflow","description":"[[text#28:167]] <task-notification[[text#29:3368+67]]","input_schema":"[[json#30:2096]]"}', 16: '{"name":"DeferredToolPlaceholder","description":"[[text#31:83]]","input_schema":"[[json#32:31]]","defer_loading":true}', 17: '{"name":"Write","description":"[[text#33:240]]","input_schema":"[[json#34:346]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [1971ec6f-a8d1-410e-b1f9-9219ea896aec]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [bb83ff36-80c3-4688-a011-a3caa25c3763]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-sonnet-5-6","messages":[{"$piece":"1,18"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"1971ec6f-a8d1-410e-b1f9-9219ea896aec\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_dca6553612fb44caac847c97448891d9\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"thinking\",\"thinking\":\"\",\"signature\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"thinking_delta\",\"thinking\":\"[[text#36:11]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"signature_delta\",\"signature\":\"[[text#35:68]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":1,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":1,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":1}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [335, 35, 140, 137, 139, 73, 117, 130, 73, 137, 51]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {18: '{"role":"system","content":[{"type":"text","text":"[[text#4:9401+162]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"bb83ff36-80c3-4688-a011-a3caa25c3763","hook_event_name":"SessionEnd","reason":"other"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 4}
- request:
    method: POST
    uri: http://session.test/stopped
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"resume","seconds_since_last_response":1,"context_tokens":165,"prompt_cache_likely_expired":false,"estimated_cache_write_usd":0.0004}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 1}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"claude-opus-5-6","effort":"medium","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"4b39fc68-3763-4d99-8dc0-3d092112fcc4","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"That is wrong. @vague @kind:correction @think @shell true"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: PUT
    uri: http://state.test/1971ec6f-a8d1-410e-b1f9-9219ea896aec
    headers: {}
    body: '{"version":1,"tool":"claude","conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"manual":false,"lastDecision":{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"bb83ff36-80c3-4688-a011-a3caa25c3763","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-sonnet-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2026-12-30T03:46:06.022Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":54.7},"history":[{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"bb83ff36-80c3-4688-a011-a3caa25c3763","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-sonnet-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2026-12-30T03:46:06.022Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":54.7}],"routeDecision":{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"bb83ff36-80c3-4688-a011-a3caa25c3763","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-sonnet-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2026-12-30T03:46:06.022Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":54.7},"baseline":{"model":"claude-opus-5-6","effort":"medium"},"openings":["0000000000000001"],"adapts":true,"updates":[{"index":1,"digest":"2b723","model":"claude-sonnet-5-6","effort":"medium"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"That is wrong. @vague @kind:correction @think @shell true"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1160, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: That is wrong. @vague @kind:correction @think @shell true
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 39
- request:
    method: POST
    uri: http://decision.test/
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [1971ec6f-a8d1-410e-b1f9-9219ea896aec]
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
      x-claude-code-prompt-id: [4b39fc68-3763-4d99-8dc0-3d092112fcc4]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,19-21"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"1971ec6f-a8d1-410e-b1f9-9219ea896aec\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: 1971ec6f-a8d1-410e-b1f9-9219ea896aec
        action: adapt
        model: claude-sonnet-5-6
        effort: high
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
        openings: ['0000000000000001']
    pieces: {19: '{"role":"system","content":"[[text#4:9401+162]]"}', 20: '{"role":"assistant","content":[{"type":"thinking","thinking":"[[text#36:11]]","signature":"[[text#35:68]]"},{"type":"text","text":"Scripted reply."}]}', 21: '{"role":"user","content":[{"type":"text","text":"That is wrong. @vague @kind:correction @think @shell true","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [1971ec6f-a8d1-410e-b1f9-9219ea896aec]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [4b39fc68-3763-4d99-8dc0-3d092112fcc4]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-sonnet-5-6","messages":[{"$piece":"1,22,20-21,23"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"1971ec6f-a8d1-410e-b1f9-9219ea896aec\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"high"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_6f2ccd3f3e75473097d9081593293035\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"thinking\",\"thinking\":\"\",\"signature\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"thinking_delta\",\"thinking\":\"[[text#36:11]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"signature_delta\",\"signature\":\"[[text#35:68]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":1,\"content_block\":{\"type\":\"tool_use\",\"id\":\"toolu_25162a5367a04b1fa62061f5bf7df5f9\",\"name\":\"Bash\",\"input\":\"[[json#37:0]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":1,\"delta\":{\"type\":\"input_json_delta\",\"partial_json\":\"[[text#38:19]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":1}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"tool_use\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [335, 35, 140, 137, 139, 73, 195, 143, 73, 137, 51]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {22: '{"role":"system","content":"[[text#4:9401+162]]","output_config":{"effort":"medium"}}', 23: '{"role":"system","content":[],"output_config":{"effort":"high"}}'}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [1971ec6f-a8d1-410e-b1f9-9219ea896aec]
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
      x-claude-code-prev-tool-durations: ['[removed]']
      x-claude-code-prompt-id: [4b39fc68-3763-4d99-8dc0-3d092112fcc4]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,19-20,24-26"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"1971ec6f-a8d1-410e-b1f9-9219ea896aec\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: same prompt
        conversation: 1971ec6f-a8d1-410e-b1f9-9219ea896aec
        action: keep
        model: claude-sonnet-5-6
        effort: high
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
    pieces: {24: '{"role":"user","content":"That is wrong. @vague @kind:correction @think @shell true"}', 25: '{"role":"assistant","content":[{"type":"thinking","thinking":"[[text#36:11]]","signature":"[[text#35:68]]"},{"type":"tool_use","id":"toolu_25162a5367a04b1fa62061f5bf7df5f9","name":"Bash","input":"[[json#39:16]]"}]}', 26: '{"role":"user","content":[{"tool_use_id":"toolu_25162a5367a04b1fa62061f5bf7df5f9","type":"tool_result","content":"[[text#40:31]]","is_error":false,"cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [1971ec6f-a8d1-410e-b1f9-9219ea896aec]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prev-tool-durations: ['[removed]']
      x-claude-code-prompt-id: [4b39fc68-3763-4d99-8dc0-3d092112fcc4]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-sonnet-5-6","messages":[{"$piece":"1,22,20,24,23,25-26"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"1971ec6f-a8d1-410e-b1f9-9219ea896aec\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"high"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_3d01d38e7e5c4bbda7726a0fb8b75528\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"thinking\",\"thinking\":\"\",\"signature\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"thinking_delta\",\"thinking\":\"[[text#36:11]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"signature_delta\",\"signature\":\"[[text#35:68]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":1,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":1,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":1}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [335, 35, 140, 137, 139, 73, 117, 130, 73, 137, 51]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"4b39fc68-3763-4d99-8dc0-3d092112fcc4","hook_event_name":"SessionEnd","reason":"other"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 5}
- request:
    method: POST
    uri: http://session.test/stopped
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"resume","seconds_since_last_response":1,"context_tokens":165,"prompt_cache_likely_expired":false,"estimated_cache_write_usd":0.0004}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 1}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"claude-opus-5-6","effort":"medium","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"8383c885-b4a3-466a-832d-49007a83371a","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"Yes. @vague @kind:continue"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: PUT
    uri: http://state.test/1971ec6f-a8d1-410e-b1f9-9219ea896aec
    headers: {}
    body: '{"version":1,"tool":"claude","conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"high"},"manual":false,"lastDecision":{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"4b39fc68-3763-4d99-8dc0-3d092112fcc4","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2026-12-30T03:46:08.452Z","turnDetection":"native","origin":"correction","classifierMs":39.5,"previous":{"model":"claude-sonnet-5-6","effort":"medium"}},"history":[{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"bb83ff36-80c3-4688-a011-a3caa25c3763","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-sonnet-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2026-12-30T03:46:06.022Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":54.7},{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"4b39fc68-3763-4d99-8dc0-3d092112fcc4","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2026-12-30T03:46:08.452Z","turnDetection":"native","origin":"correction","classifierMs":39.5,"previous":{"model":"claude-sonnet-5-6","effort":"medium"}}],"routeDecision":{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"4b39fc68-3763-4d99-8dc0-3d092112fcc4","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2026-12-30T03:46:08.452Z","turnDetection":"native","origin":"correction","classifierMs":39.5,"previous":{"model":"claude-sonnet-5-6","effort":"medium"}},"baseline":{"model":"claude-opus-5-6","effort":"medium"},"openings":["0000000000000001"],"adapts":true,"updates":[{"index":1,"digest":"2b723","model":"claude-sonnet-5-6","effort":"medium"},{"index":3,"digest":"cb8e8","model":"claude-sonnet-5-6","effort":"high"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1152, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 55
- request:
    method: POST
    uri: http://decision.test/
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      verdict: {tier: standard, reason: pinned}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [1971ec6f-a8d1-410e-b1f9-9219ea896aec]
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
      x-claude-code-prompt-id: [8383c885-b4a3-466a-832d-49007a83371a]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,19-20,24-25,27,20,28"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"1971ec6f-a8d1-410e-b1f9-9219ea896aec\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: 1971ec6f-a8d1-410e-b1f9-9219ea896aec
        action: adapt
        model: claude-sonnet-5-6
        effort: high
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
        openings: ['0000000000000001']
    pieces: {27: '{"role":"user","content":[{"tool_use_id":"toolu_25162a5367a04b1fa62061f5bf7df5f9","type":"tool_result","content":"[[text#40:31]]","is_error":false}]}', 28: '{"role":"user","content":[{"type":"text","text":"Yes. @vague @kind:continue","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [1971ec6f-a8d1-410e-b1f9-9219ea896aec]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [8383c885-b4a3-466a-832d-49007a83371a]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-sonnet-5-6","messages":[{"$piece":"1,22,20,24,23,25,27,20,28"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"1971ec6f-a8d1-410e-b1f9-9219ea896aec\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"high"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_d735f0e0b0164400a823b62b3a90bf36\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [335, 35, 117, 130, 73, 137, 51]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"8383c885-b4a3-466a-832d-49007a83371a","hook_event_name":"SessionEnd","reason":"other"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 4}
- request:
    method: POST
    uri: http://session.test/stopped
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"claude-opus-5-6","effort":"medium","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"resume","seconds_since_last_response":1,"context_tokens":165,"prompt_cache_likely_expired":false,"estimated_cache_write_usd":0.0004}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 1}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"496b8826-ef6c-46f3-a2e5-5b26750b5593","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: PUT
    uri: http://state.test/1971ec6f-a8d1-410e-b1f9-9219ea896aec
    headers: {}
    body: '{"version":1,"tool":"claude","conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"high"},"manual":false,"lastDecision":{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"8383c885-b4a3-466a-832d-49007a83371a","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2026-12-30T03:46:11.668Z","turnDetection":"native","classifierMs":55.6},"history":[{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"bb83ff36-80c3-4688-a011-a3caa25c3763","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"claude-sonnet-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2026-12-30T03:46:06.022Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":54.7},{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"4b39fc68-3763-4d99-8dc0-3d092112fcc4","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2026-12-30T03:46:08.452Z","turnDetection":"native","origin":"correction","classifierMs":39.5,"previous":{"model":"claude-sonnet-5-6","effort":"medium"}},{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"8383c885-b4a3-466a-832d-49007a83371a","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2026-12-30T03:46:11.668Z","turnDetection":"native","classifierMs":55.6}],"routeDecision":{"conversationId":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","turnId":"4b39fc68-3763-4d99-8dc0-3d092112fcc4","tool":"claude","selection":{"profile":"claude-sonnet","model":"claude-sonnet-5-6","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"claude-opus-5-6","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2026-12-30T03:46:08.452Z","turnDetection":"native","origin":"correction","classifierMs":39.5,"previous":{"model":"claude-sonnet-5-6","effort":"medium"}},"baseline":{"model":"claude-opus-5-6","effort":"medium"},"openings":["0000000000000001"],"adapts":true,"updates":[{"index":1,"digest":"2b723","model":"claude-sonnet-5-6","effort":"medium"},{"index":3,"digest":"cb8e8","model":"claude-sonnet-5-6","effort":"high"},{"index":7,"digest":"9d1ae","model":"claude-sonnet-5-6","effort":"high"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1166, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 53
- request:
    method: POST
    uri: http://decision.test/
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      verdict: {tier: demanding, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [1971ec6f-a8d1-410e-b1f9-9219ea896aec]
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
      x-claude-code-prompt-id: [496b8826-ef6c-46f3-a2e5-5b26750b5593]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,19-20,24-25,27,20,29-31"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"1971ec6f-a8d1-410e-b1f9-9219ea896aec\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: 1971ec6f-a8d1-410e-b1f9-9219ea896aec
        action: adapt
        model: claude-opus-5-6
        effort: xhigh
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
        openings: ['0000000000000001']
    pieces: {29: '{"role":"user","content":"Yes. @vague @kind:continue"}', 30: '{"role":"assistant","content":[{"type":"text","text":"Scripted reply."}]}', 31: '{"role":"user","content":[{"type":"text","text":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [1971ec6f-a8d1-410e-b1f9-9219ea896aec]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [496b8826-ef6c-46f3-a2e5-5b26750b5593]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,22,20,24,23,25,27,20,29-32"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-17"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"1971ec6f-a8d1-410e-b1f9-9219ea896aec\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"xhigh"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_8ee3f719d35e496e8642f1891169c4bd\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [333, 35, 117, 130, 73, 137, 51]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {32: '{"role":"system","content":[],"output_config":{"effort":"xhigh"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"1971ec6f-a8d1-410e-b1f9-9219ea896aec","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"496b8826-ef6c-46f3-a2e5-5b26750b5593","hook_event_name":"SessionEnd","reason":"other"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 4}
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
