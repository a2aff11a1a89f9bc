begin: cassette
version: 1
metadata:
  format: 3
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:53:11Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: History that was never routed goes on with the pair in its transcript.
  expect:
    routes:
    - follow-up claude-opus-5-6 / medium
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"fixed","allowPaidCredits":true,"followUps":"pin","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"claude-opus"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-4-5-20251001","defaultReasoning":"low","efforts":{"low":null,"medium":null,"high":null,"xhigh":null,"max":null}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-5","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-1","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false,"ownFallback":false,"launchedMs":1798887192471}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"f403c51c-3181-425c-b2f1-011284ae741e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"resume","seconds_since_last_response":2,"context_tokens":165,"prompt_cache_likely_expired":false,"estimated_cache_write_usd":0.0008}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 1}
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
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"f403c51c-3181-425c-b2f1-011284ae741e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"0b0ad964-18e1-4363-8bd2-3452b1153bb6","permission_mode":"default","hook_event_name":"UserPromptSubmit","prompt":"Go on."}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 2}
- request:
    method: DELETE
    uri: http://state.test/f403c51c-3181-425c-b2f1-011284ae741e
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: PUT
    uri: http://state.test/f403c51c-3181-425c-b2f1-011284ae741e
    headers: {}
    body: '{"version":3,"tool":"claude","conversationId":"f403c51c-3181-425c-b2f1-011284ae741e","selection":{"profile":null,"model":"claude-opus-5-6","effort":"medium"},"control":{"owner":"first-task","standing":{"profile":null,"model":"claude-opus-5-6","effort":"medium"}},"lastDecision":{"conversationId":"f403c51c-3181-425c-b2f1-011284ae741e","turnId":"transcript","tool":"claude","selection":{"profile":null,"model":"claude-opus-5-6","effort":"medium"},"classification":null,"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2027-01-02T10:53:13.773Z","turnDetection":"native","origin":"transcript"},"history":[{"conversationId":"f403c51c-3181-425c-b2f1-011284ae741e","turnId":"transcript","tool":"claude","selection":{"profile":null,"model":"claude-opus-5-6","effort":"medium"},"classification":null,"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2027-01-02T10:53:13.773Z","turnDetection":"native","origin":"transcript"}],"routeDecision":{"conversationId":"f403c51c-3181-425c-b2f1-011284ae741e","turnId":"transcript","tool":"claude","selection":{"profile":null,"model":"claude-opus-5-6","effort":"medium"},"classification":null,"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2027-01-02T10:53:13.773Z","turnDetection":"native","origin":"transcript"},"baseline":{"model":"claude-opus-5-6","effort":"medium"}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [f403c51c-3181-425c-b2f1-011284ae741e]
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
      x-claude-code-prompt-id: [0b0ad964-18e1-4363-8bd2-3452b1153bb6]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1-5"}],"system":[{"$piece":"6-8"}],"tools":[{"$piece":"9-20"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"f403c51c-3181-425c-b2f1-011284ae741e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: f403c51c-3181-425c-b2f1-011284ae741e
        action: follow
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, anthropic-beta]
        openings: ['0000000000000001']
      cache: {tokens: 14278, cached: true, forAnHour: false}
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#3:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#4:542]]\n</system-reminder>\n"},{"type":"text","text":"Add a flag."}]}', 2: '{"role":"system","content":"[[text#5:9445+162]]"}', 3: '{"role":"assistant","content":[{"type":"text","text":"Scripted reply."}]}', 4: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#6:538]]\n</system-reminder>\n"},{"type":"text","text":"Go on."}]}', 5: '{"role":"system","content":[{"type":"text","text":"[[text#7:82]]","cache_control":{"type":"ephemeral"}}]}', 6: '{"type":"text","text":"[[text#8:74]]"}', 7: '{"type":"text","text":"[[text#9:62]]","cache_control":{"type":"ephemeral"}}', 8: '{"type":"text","text":"\n[[text#10:4425+59]]<system-reminder>[[text#11:1365]]","cache_control":{"type":"ephemeral"}}', 9: '{"name":"Agent","description":"[[text#12:3225+50]]","input_schema":"[[json#13:2066]]"}', 10: '{"name":"Bash","description":"[[text#14:2119]]","input_schema":"[[json#15:1838]]"}', 11: '{"name":"Edit","description":"[[text#16:360]]","input_schema":"[[json#17:550]]"}', 12: '{"name":"ListAgents","description":"[[text#18:1433]]","input_schema":"[[json#19:470]]"}', 13: '{"name":"Read","description":"[[text#20:905]]","input_schema":"[[json#21:1069]]"}', 14: '{"name":"ReportFindings","description":"[[text#22:574]]","input_schema":"[[json#23:1880]]"}', 15: '{"name":"ScheduleWakeup","description":"[[text#24:3395+76]]\n","input_schema":"[[json#25:1172]]"}', 16: '{"name":"Skill","description":"[[text#26:1297]]<command-name>[[text#27:105]]\n","input_schema":"[[json#28:325]]"}', 17: '{"name":"ToolSearch","description":"[[text#29:952+37]]","input_schema":"[[json#30:390]]"}', 18: '{"name":"Workflow","description":"[[text#31:167]] <task-notification[[text#32:3368+67]]","input_schema":"[[json#33:2096]]"}', 19: '{"name":"DeferredToolPlaceholder","description":"[[text#34:83]]","input_schema":"[[json#35:31]]","defer_loading":true}', 20: '{"name":"Write","description":"[[text#36:240]]","input_schema":"[[json#37:346]]"}'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Go on."},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1028, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Go on.
        effortModels: [claude-sonnet-5, claude-opus-5-5, claude-fable-5-1]
        ms: 88
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, sdk-cli)']
      x-claude-code-session-id: [f403c51c-3181-425c-b2f1-011284ae741e]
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
      x-claude-code-prompt-id: [0b0ad964-18e1-4363-8bd2-3452b1153bb6]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1-5"}],"system":[{"$piece":"6-8"}],"tools":[{"$piece":"9-20"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"f403c51c-3181-425c-b2f1-011284ae741e\",\"cc_entrypoint\":\"sdk-cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"omitted"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_41486f12b5ac4075a9d2f05bd23beb2d\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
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
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"f403c51c-3181-425c-b2f1-011284ae741e","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"0b0ad964-18e1-4363-8bd2-3452b1153bb6","hook_event_name":"SessionEnd","reason":"other"}'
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
