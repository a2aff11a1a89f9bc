begin: cassette
version: 1
metadata:
  format: 3
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:34:21Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Another session's message, a hook's feedback, `!command` and words typed in mid-turn get the standing route.
  expect:
    routes:
    - first claude-opus-5-6 / medium
    - follow-up claude-opus-5-6 / low
    - continuation claude-opus-5-6 / medium
    - follow-up claude-opus-5-6 / low
    - continuation claude-opus-5-6 / medium
    - follow-up claude-opus-5-6 / low
    - continuation claude-opus-5-6 / medium
    - follow-up claude-opus-5-6 / low
    - continuation claude-opus-5-6 / medium
    classifierCalls: 5
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false,"ownFallback":false,"launchedMs":1798886063217}}'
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
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"startup","model":"switchboard","session_title":"lead"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 1}
- request:
    method: DELETE
    uri: http://state.test/d0ba42d5-3e4e-446e-ae30-cc82ea3cb838
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 2}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","effort":{"level":"medium"},"session_name":"lead","model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0,"total_duration_ms":870,"total_api_duration_ms":0,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":0,"total_output_tokens":0,"context_window_size":1000000,"current_usage":null,"used_percentage":null,"remaining_percentage":null},"exceeds_200k_tokens":false,"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#3:43]]\n"
    notes: {id: 2}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"83fa43a6-ac10-45b9-bc45-a2d23c293994","permission_mode":"acceptEdits","hook_event_name":"UserPromptSubmit","prompt":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3","session_title":"lead"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 68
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
      id: 4
      verdict:
        tier: complex
        reason: uncertain
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [83fa43a6-ac10-45b9-bc45-a2d23c293994]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1-2"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: d0ba42d5-3e4e-446e-ae30-cc82ea3cb838
        action: start
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
      cache: {tokens: 15482, cached: true, forAnHour: false}
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#4:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#5:538]]\n</system-reminder>\n"},{"type":"text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}]}', 2: '{"role":"system","content":[{"type":"text","text":"[[text#6:10794+172]]","cache_control":{"type":"ephemeral"}}]}', 3: '{"type":"text","text":"[[text#7:70]]"}', 4: '{"type":"text","text":"[[text#8:57]]","cache_control":{"type":"ephemeral"}}', 5: '{"type":"text","text":"\n[[text#9:4404+60]]<system-reminder>[[text#10:1632]]","cache_control":{"type":"ephemeral"}}', 6: '{"name":"Agent","description":"[[text#11:3047+47]]","input_schema":"[[json#12:1722]]"}', 7: '{"name":"AskUserQuestion","description":"[[text#13:1393]]\n","input_schema":"[[json#14:2769]]"}', 8: '{"name":"Bash","description":"[[text#15:2047]]","input_schema":"[[json#16:1599]]"}', 9: '{"name":"Edit","description":"[[text#17:360]]","input_schema":"[[json#18:550]]"}', 10: '{"name":"ListAgents","description":"[[text#19:1433]]","input_schema":"[[json#20:470]]"}', 11: '{"name":"Read","description":"[[text#21:905]]","input_schema":"[[json#22:1069]]"}', 12: '{"name":"ReportFindings","description":"[[text#23:574]]","input_schema":"[[json#24:1880]]"}', 13: '{"name":"ScheduleWakeup","description":"[[text#25:3395+76]]\n","input_schema":"[[json#26:1172]]"}', 14: '{"name":"Skill","description":"[[text#27:1297]]<command-name>[[text#28:105]]\n","input_schema":"[[json#29:325]]"}', 15: '{"name":"ToolSearch","description":"[[text#30:952+37]]","input_schema":"[[json#31:390]]"}', 16: '{"name":"Workflow","description":"[[text#32:167]] <task-notification[[text#33:3368+67]]","input_schema":"[[json#34:2096]]"}', 17: '{"name":"DeferredToolPlaceholder","description":"[[text#35:83]]","input_schema":"[[json#36:31]]","defer_loading":true}', 18: '{"name":"Write","description":"[[text#37:240]]","input_schema":"[[json#38:346]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [83fa43a6-ac10-45b9-bc45-a2d23c293994]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,19"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_31575c90d600499fbb6f468c38bca5e3\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {19: '{"role":"system","content":[{"type":"text","text":"[[text#6:10794+172]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"83fa43a6-ac10-45b9-bc45-a2d23c293994","effort":{"level":"medium"},"session_name":"lead","model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.000608,"total_duration_ms":2259,"total_api_duration_ms":247,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":160,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":100,"output_tokens":5,"cache_creation_input_tokens":20,"cache_read_input_tokens":40},"used_percentage":0,"remaining_percentage":100},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798886365,"requests":1,"misses":0,"expected_rebuilds":0,"hit_ratio":0.25,"cache_write_tokens":20,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":160},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#39:145]]\n"
    notes: {id: 5}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"0b0682ac-f63a-4f35-a1d5-85a3f702b23f","permission_mode":"acceptEdits","hook_event_name":"UserPromptSubmit","prompt":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3","session_title":"lead"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 6}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1164, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 7
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 15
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
      id: 7
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [0b0682ac-f63a-4f35-a1d5-85a3f702b23f]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,20-22"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 7
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: d0ba42d5-3e4e-446e-ae30-cc82ea3cb838
        action: adapt
        model: claude-opus-5-6
        effort: low
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
        openings: ['0000000000000001']
      cache: {tokens: 165, cached: true, forAnHour: false, expected: 60}
    pieces: {20: '{"role":"system","content":"[[text#6:10794+172]]"}', 21: '{"role":"assistant","content":[{"type":"text","text":"Scripted reply."}]}', 22: '{"role":"user","content":[{"type":"text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [0b0682ac-f63a-4f35-a1d5-85a3f702b23f]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,23,21-22,24"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"low"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_11b953d39a974be992857a3264df23fb\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 7
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {23: '{"role":"system","content":"[[text#6:10794+172]]","output_config":{"effort":"medium"}}', 24: '{"role":"system","content":[],"output_config":{"effort":"low"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"0b0682ac-f63a-4f35-a1d5-85a3f702b23f","effort":{"level":"medium"},"session_name":"lead","model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.001216,"total_duration_ms":2808,"total_api_duration_ms":344,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":160,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":100,"output_tokens":5,"cache_creation_input_tokens":20,"cache_read_input_tokens":40},"used_percentage":0,"remaining_percentage":100},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798886366,"requests":2,"misses":0,"expected_rebuilds":0,"hit_ratio":0.25,"cache_write_tokens":40,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":160},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#40:143]]\n"
    notes: {id: 8}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"f215e65e-2b94-4a51-b230-ec1fbcc0ddf8","permission_mode":"acceptEdits","hook_event_name":"UserPromptSubmit","prompt":"<cross-session-message [[text#41:162]]","session_title":"lead"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 9}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [f215e65e-2b94-4a51-b230-ec1fbcc0ddf8]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,20-21,25,21,26"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 10
      outcome:
        kind: continuation
        evidence: no words from the user
        conversation: d0ba42d5-3e4e-446e-ae30-cc82ea3cb838
        action: return
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
      cache: {tokens: 165, cached: true, forAnHour: false, expected: 60}
    pieces: {25: '{"role":"user","content":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}', 26: '{"role":"user","content":[{"type":"text","text":"Another Claude session sent a message:\n[[text#42:728]]","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [f215e65e-2b94-4a51-b230-ec1fbcc0ddf8]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,23,21,25,24,21,26-27"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_b73a669491e140ebb44e10392ab5d599\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 10
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {27: '{"role":"system","content":[],"output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"f215e65e-2b94-4a51-b230-ec1fbcc0ddf8","effort":{"level":"medium"},"session_name":"lead","model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.001824,"total_duration_ms":3616,"total_api_duration_ms":460,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":160,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":100,"output_tokens":5,"cache_creation_input_tokens":20,"cache_read_input_tokens":40},"used_percentage":0,"remaining_percentage":100},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798886367,"requests":3,"misses":0,"expected_rebuilds":0,"hit_ratio":0.25,"cache_write_tokens":60,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":160},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#43:141]]\n"
    notes: {id: 11}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"3140fdf8-ad8e-4fdc-b5f5-73af45872092","permission_mode":"acceptEdits","hook_event_name":"UserPromptSubmit","prompt":"Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3","session_title":"lead"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 12}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1166, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 13
      question:
        provider: typesafe
        task: Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 14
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
      id: 13
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [3140fdf8-ad8e-4fdc-b5f5-73af45872092]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,20-21,25,21,28,21,29"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 13
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: d0ba42d5-3e4e-446e-ae30-cc82ea3cb838
        action: adapt
        model: claude-opus-5-6
        effort: low
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
        openings: ['0000000000000001']
      cache: {tokens: 165, cached: true, forAnHour: false, expected: 60}
    pieces: {28: '{"role":"user","content":"Another Claude session sent a message:\n[[text#42:728]]"}', 29: '{"role":"user","content":[{"type":"text","text":"Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [3140fdf8-ad8e-4fdc-b5f5-73af45872092]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,23,21,25,24,21,28,27,21,29,24"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"low"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_037eb927e9a8432782b23ba96a9b10da\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 13
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [3140fdf8-ad8e-4fdc-b5f5-73af45872092]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,20-21,25,21,28,21,30,21,31"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 14
      outcome:
        kind: continuation
        evidence: same prompt, after its end
        conversation: d0ba42d5-3e4e-446e-ae30-cc82ea3cb838
        action: return
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
      cache: {tokens: 165, cached: true, forAnHour: false, expected: 60}
    pieces: {30: '{"role":"user","content":"Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}', 31: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#44:495]]\n\n</system-reminder>","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [3140fdf8-ad8e-4fdc-b5f5-73af45872092]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,23,21,25,24,21,28,27,21,30,24,21,31,27"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_ec7f127a09054b1880732b59613c5faa\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 14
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
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"3ddad8dc-156d-4d2b-b51b-1071f9f9ce7a","permission_mode":"acceptEdits","hook_event_name":"UserPromptSubmit","prompt":"Three. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3","session_title":"lead"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 15}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"3ddad8dc-156d-4d2b-b51b-1071f9f9ce7a","effort":{"level":"medium"},"session_name":"lead","model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.00304,"total_duration_ms":4957,"total_api_duration_ms":821,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":160,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":100,"output_tokens":5,"cache_creation_input_tokens":20,"cache_read_input_tokens":40},"used_percentage":0,"remaining_percentage":100},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798886368,"requests":5,"misses":0,"expected_rebuilds":0,"hit_ratio":0.25,"cache_write_tokens":100,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":160},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#43:141]]\n"
    notes: {id: 16}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Three. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1166, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 17
      question:
        provider: typesafe
        task: Three. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 13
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
      id: 17
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [3ddad8dc-156d-4d2b-b51b-1071f9f9ce7a]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,20-21,25,21,28,21,30,21,32,21,33"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 17
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: d0ba42d5-3e4e-446e-ae30-cc82ea3cb838
        action: adapt
        model: claude-opus-5-6
        effort: low
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
        openings: ['0000000000000001']
      cache: {tokens: 165, cached: true, forAnHour: false, expected: 60}
    pieces: {32: '{"role":"user","content":"<system-reminder>\n[[text#44:495]]\n\n</system-reminder>"}', 33: '{"role":"user","content":[{"type":"text","text":"Three. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [3ddad8dc-156d-4d2b-b51b-1071f9f9ce7a]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,23,21,25,24,21,28,27,21,30,24,21,32,27,21,33,24"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"low"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_a5b7ee9d0e954014b734cdf32e27ec88\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 17
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [dc9fa7a4-a3bf-4a9b-915b-a0d9765d7dde]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,20-21,25,21,28,21,30,21,32,21,34,21,35"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 18
      outcome:
        kind: continuation
        evidence: no words from the user
        conversation: d0ba42d5-3e4e-446e-ae30-cc82ea3cb838
        action: return
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
      cache: {tokens: 165, cached: true, forAnHour: false, expected: 60}
    pieces: {34: '{"role":"user","content":"Three. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}', 35: '{"role":"user","content":[{"type":"text","text":"<bash-input>[[text#45:8]]</bash-input>\n"},{"type":"text","text":"<bash-stdout>ran</bash-stdout><bash-stderr></bash-stderr>","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [dc9fa7a4-a3bf-4a9b-915b-a0d9765d7dde]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,23,21,25,24,21,28,27,21,30,24,21,32,27,21,34,24,21,35,27"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_d2cae39ebbac43e7a4edb797ba37761a\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 18
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"dc9fa7a4-a3bf-4a9b-915b-a0d9765d7dde","effort":{"level":"medium"},"session_name":"lead","model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.004256,"total_duration_ms":5882,"total_api_duration_ms":1026,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":160,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":100,"output_tokens":5,"cache_creation_input_tokens":20,"cache_read_input_tokens":40},"used_percentage":0,"remaining_percentage":100},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798886369,"requests":7,"misses":0,"expected_rebuilds":0,"hit_ratio":0.25,"cache_write_tokens":140,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":160},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#43:141]]\n"
    notes: {id: 19}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"2b341875-28ee-425a-9d06-523afa02e475","permission_mode":"acceptEdits","hook_event_name":"UserPromptSubmit","prompt":"Four. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh","session_title":"lead"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 20}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Four. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1170, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 21
      question:
        provider: typesafe
        task: Four. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 2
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
      id: 21
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [2b341875-28ee-425a-9d06-523afa02e475]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,20-21,25,21,28,21,30,21,32,21,34,21,36,21,37"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 21
      outcome:
        kind: follow-up
        evidence: new prompt id, with history
        conversation: d0ba42d5-3e4e-446e-ae30-cc82ea3cb838
        action: adapt
        model: claude-opus-5-6
        effort: low
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
        openings: ['0000000000000001']
      cache: {tokens: 165, cached: true, forAnHour: false, expected: 60}
    pieces: {36: '{"role":"user","content":[{"type":"text","text":"<bash-input>[[text#45:8]]</bash-input>\n"},{"type":"text","text":"<bash-stdout>ran</bash-stdout><bash-stderr></bash-stderr>"}]}', 37: '{"role":"user","content":[{"type":"text","text":"Four. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [2b341875-28ee-425a-9d06-523afa02e475]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,23,21,25,24,21,28,27,21,30,24,21,32,27,21,34,24,21,36,27,21,37,24"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"low"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_8296bf85f92648cb9f2a1820cb4ebb26\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"tool_use\",\"id\":\"toolu_cea65f604dbf45e9ac9423bc3efc9c7c\",\"name\":\"Bash\",\"input\":\"[[json#46:0]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"input_json_delta\",\"partial_json\":\"[[text#47:25]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"tool_use\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 195, 143, 73, 137, 51]
    notes:
      id: 21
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
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"2b341875-28ee-425a-9d06-523afa02e475","permission_mode":"acceptEdits","hook_event_name":"UserPromptSubmit","prompt":"Mind the tests.","session_title":"lead"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 22}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"2b341875-28ee-425a-9d06-523afa02e475","effort":{"level":"medium"},"session_name":"lead","model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.004864,"total_duration_ms":6727,"total_api_duration_ms":1070,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":160,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":100,"output_tokens":5,"cache_creation_input_tokens":20,"cache_read_input_tokens":40},"used_percentage":0,"remaining_percentage":100},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798886370,"requests":8,"misses":0,"expected_rebuilds":0,"hit_ratio":0.25,"cache_write_tokens":160,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":160},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#40:143]]\n"
    notes: {id: 23}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prev-tool-durations: ['[removed]']
      x-claude-code-prompt-id: [2b341875-28ee-425a-9d06-523afa02e475]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1,20-21,25,21,28,21,30,21,32,21,34,21,36,21,38-40"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 24
      outcome:
        kind: continuation
        evidence: same prompt
        conversation: d0ba42d5-3e4e-446e-ae30-cc82ea3cb838
        action: return
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
      cache: {tokens: 165, cached: true, forAnHour: false, expected: 60}
    pieces: {38: '{"role":"user","content":"Four. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh"}', 39: '{"role":"assistant","content":[{"type":"tool_use","id":"toolu_cea65f604dbf45e9ac9423bc3efc9c7c","name":"Bash","input":"[[json#48:22]]"}]}', 40: '{"role":"user","content":[{"tool_use_id":"toolu_cea65f604dbf45e9ac9423bc3efc9c7c","type":"tool_result","content":"[[text#49:31]]","is_error":false},{"type":"text","text":"The user sent a new message while you were working:\n[[text#50:245]]","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [d0ba42d5-3e4e-446e-ae30-cc82ea3cb838]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prev-tool-durations: ['[removed]']
      x-claude-code-prompt-id: [2b341875-28ee-425a-9d06-523afa02e475]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,23,21,25,24,21,28,27,21,30,24,21,32,27,21,34,24,21,36,27,21,38,24,39-40,27"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_df3ea204c5214c5f80694598acf55e95\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 24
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
    body: '{"session_id":"d0ba42d5-3e4e-446e-ae30-cc82ea3cb838","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"adfe0ebe-4d7a-42a5-a863-d87bd714c36a","hook_event_name":"SessionEnd","reason":"prompt_input_exit"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 25}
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
