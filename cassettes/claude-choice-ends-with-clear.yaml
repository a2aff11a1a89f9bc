begin: cassette
version: 1
metadata:
  format: 3
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T13:09:23Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A model and an effort chosen by hand end with their conversation.
  expect:
    routes:
    - first claude-haiku-5-5 / high
    - manual claude-opus-5-6 / low
    - first claude-sonnet-5-6 / medium
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":false,"ownFallback":false,"launchedMs":1798895365598}}'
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
    uri: http://state.test/797f2305-075b-49fe-abcf-41febc1692dc
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"797f2305-075b-49fe-abcf-41febc1692dc","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","effort":{"level":"medium"},"model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0,"total_duration_ms":926,"total_api_duration_ms":0,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":0,"total_output_tokens":0,"context_window_size":1000000,"current_usage":null,"used_percentage":null,"remaining_percentage":null},"exceeds_200k_tokens":false,"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#3:43]]\n"
    notes: {id: 1}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"797f2305-075b-49fe-abcf-41febc1692dc","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"startup","model":"switchboard"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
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
    body: '{"session_id":"797f2305-075b-49fe-abcf-41febc1692dc","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"0e69cd86-3401-46e8-80b0-b05d3f98c720","permission_mode":"auto","hook_event_name":"UserPromptSubmit","prompt":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1132, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 109
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [797f2305-075b-49fe-abcf-41febc1692dc]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['interleaved-thinking-2025-05-14,redact-thinking-2026-02-12,context-management-2025-06-27,per-turn-control-2026-07-01,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,effort-2025-11-24,structured-outputs-2025-12-15']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [summary-extraction]
      x-claude-code-request-class: [auxiliary]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"1"}],"system":[{"$piece":"2-4"}],"tools":[],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"797f2305-075b-49fe-abcf-41febc1692dc\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"output_config":{"effort":"medium","format":{"type":"json_schema","schema":"[[json#4:106]]"}},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome: {kind: unrouted, evidence: 'request class auxiliary, with its own model', conversation: 797f2305-075b-49fe-abcf-41febc1692dc, action: forward, model: claude-haiku-5-5}
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"[[text#5:369]]"}]}', 2: '{"type":"text","text":"[[text#6:70]]"}', 3: '{"type":"text","text":"[[text#7:57]]"}', 4: '{"type":"text","text":"[[text#8:3159]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [797f2305-075b-49fe-abcf-41febc1692dc]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['interleaved-thinking-2025-05-14,redact-thinking-2026-02-12,context-management-2025-06-27,per-turn-control-2026-07-01,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,effort-2025-11-24,structured-outputs-2025-12-15']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [summary-extraction]
      x-claude-code-request-class: [auxiliary]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"1"}],"system":[{"$piece":"2-4"}],"tools":[],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"797f2305-075b-49fe-abcf-41febc1692dc\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"output_config":{"effort":"medium","format":{"type":"json_schema","schema":"[[json#4:106]]"}},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_0bfa02f5268a41568d075626e3d73f3b\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_sequence\":null,\"usage\":{\"input_tokens\":898,\"output_tokens\":1,\"cache_read_input_tokens\":0,\"cache_creation_input_tokens\":0,\"cache_creation\":{\"ephemeral_5m_input_tokens\":0}},\"stop_reason\":null}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"[[text#9:27]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [381, 35, 117, 128, 73, 137, 51]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 898, cachedInputTokens: 0, cacheWriteTokens: 0, outputTokens: 5}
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
      id: 5
      verdict:
        tier: routine
        reason: uncertain
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [797f2305-075b-49fe-abcf-41febc1692dc]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,dangerous-tool-use-2026-09-03,thinking-display-updates-2026-08-18,afk-mode-2026-01-31']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [0e69cd86-3401-46e8-80b0-b05d3f98c720]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"5-6"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"797f2305-075b-49fe-abcf-41febc1692dc\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"safeguards":[{"type":"dangerous_tool_use","classifier_context":{"v":1,"permission_mode":"auto","platform":"linux","live_cwd":"[[text#2:24]]","home_dir":"[[text#10:21]]","rule_roots":{"userSettings":"[[text#11:29]]","projectSettings":"[[text#2:24]]","localSettings":"[[text#2:24]]","flagSettings":"[[text#12:41]]","policySettings":"[[text#2:24]]","cliArg":"[[text#2:24]]","command":"[[text#2:24]]","session":"[[text#2:24]]","toolsNarrowing":"[[text#2:24]]","mcpServerPolicy":"[[text#2:24]]","hostCredential":"[[text#2:24]]"},"trusted_directories":{"primary":{"path":"[[text#2:24]]","resolved":["[[text#2:24]]"]},"additional":[],"network":[],"block_reads_outside_working_directories":false},"rules":{"allow":[],"deny":[],"ask":[]},"auto_mode":{"allow":[],"soft_deny":[],"hard_deny":[],"environment":[]},"artifact_consent_holdback":false,"case_insensitive_paths":false,"restricted":false,"is_remote_mode":false,"classify_all_shell":false,"user_identity":null,"git_state":{"cwd":"[[text#2:24]]","root":"[[text#13:4]]","branch":null,"default_branch":null,"status":null,"visibility":null},"classifier_facts":{"restoresDroppedCd":"true","bashPrescreenRetry":"true"},"text_provenance":{"typed":["0fa84841ae9eafe08d0f4dc89e8bb7c2"],"instructions":[],"authors":[{"id":"0fa84841ae9eafe08d0f4dc89e8bb7c2","author":"typed"}]},"refused_calls":[]}}],"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: 797f2305-075b-49fe-abcf-41febc1692dc
        action: start
        model: claude-haiku-5-5
        effort: high
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
      cache: {tokens: 16092, cached: true, forAnHour: false}
    pieces: {5: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#14:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#15:538]]\n</system-reminder>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}]}', 6: '{"role":"system","content":[{"type":"text","text":"[[text#16:11715+180]]","cache_control":{"type":"ephemeral"}}]}', 7: '{"type":"text","text":"[[text#17:70]]"}', 8: '{"type":"text","text":"[[text#7:57]]","cache_control":{"type":"ephemeral"}}', 9: '{"type":"text","text":"\n[[text#18:4404+60]]<system-reminder>[[text#19:1632]]","cache_control":{"type":"ephemeral"}}', 10: '{"name":"Agent","description":"[[text#20:3047+47]]","input_schema":"[[json#21:1722]]"}', 11: '{"name":"AskUserQuestion","description":"[[text#22:1393]]\n","input_schema":"[[json#23:2769]]"}', 12: '{"name":"Bash","description":"[[text#24:1737]]","input_schema":"[[json#25:1599]]"}', 13: '{"name":"Edit","description":"[[text#26:360]]","input_schema":"[[json#27:550]]"}', 14: '{"name":"ListAgents","description":"[[text#28:1433]]","input_schema":"[[json#29:470]]"}', 15: '{"name":"Read","description":"[[text#30:905]]","input_schema":"[[json#31:1069]]"}', 16: '{"name":"ReportFindings","description":"[[text#32:574]]","input_schema":"[[json#33:1880]]"}', 17: '{"name":"ScheduleWakeup","description":"[[text#34:3395+76]]\n","input_schema":"[[json#35:1172]]"}', 18: '{"name":"Skill","description":"[[text#36:1297]]<command-name>[[text#37:105]]\n","input_schema":"[[json#38:325]]"}', 19: '{"name":"ToolSearch","description":"[[text#39:952+37]]","input_schema":"[[json#40:390]]"}', 20: '{"name":"Workflow","description":"[[text#41:167]] <task-notification[[text#42:3368+67]]","input_schema":"[[json#43:2096]]"}', 21: '{"name":"DeferredToolPlaceholder","description":"[[text#44:83]]","input_schema":"[[json#45:31]]","defer_loading":true}', 22: '{"name":"Write","description":"[[text#46:240]]","input_schema":"[[json#47:346]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [797f2305-075b-49fe-abcf-41febc1692dc]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,dangerous-tool-use-2026-09-03,thinking-display-updates-2026-08-18,afk-mode-2026-01-31,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [0e69cd86-3401-46e8-80b0-b05d3f98c720]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"5,23"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"797f2305-075b-49fe-abcf-41febc1692dc\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"safeguards":[{"type":"dangerous_tool_use","classifier_context":{"v":1,"permission_mode":"auto","platform":"linux","live_cwd":"[[text#2:24]]","home_dir":"[[text#10:21]]","rule_roots":{"userSettings":"[[text#11:29]]","projectSettings":"[[text#2:24]]","localSettings":"[[text#2:24]]","flagSettings":"[[text#12:41]]","policySettings":"[[text#2:24]]","cliArg":"[[text#2:24]]","command":"[[text#2:24]]","session":"[[text#2:24]]","toolsNarrowing":"[[text#2:24]]","mcpServerPolicy":"[[text#2:24]]","hostCredential":"[[text#2:24]]"},"trusted_directories":{"primary":{"path":"[[text#2:24]]","resolved":["[[text#2:24]]"]},"additional":[],"network":[],"block_reads_outside_working_directories":false},"rules":{"allow":[],"deny":[],"ask":[]},"auto_mode":{"allow":[],"soft_deny":[],"hard_deny":[],"environment":[]},"artifact_consent_holdback":false,"case_insensitive_paths":false,"restricted":false,"is_remote_mode":false,"classify_all_shell":false,"user_identity":null,"git_state":{"cwd":"[[text#2:24]]","root":"[[text#13:4]]","branch":null,"default_branch":null,"status":null,"visibility":null},"classifier_facts":{"restoresDroppedCd":"true","bashPrescreenRetry":"true"},"text_provenance":{"typed":["0fa84841ae9eafe08d0f4dc89e8bb7c2"],"instructions":[],"authors":[{"id":"0fa84841ae9eafe08d0f4dc89e8bb7c2","author":"typed"}]},"refused_calls":[]}}],"output_config":{"effort":"high"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_68824322b2ba4f88b466bee0b4c6e23f\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_sequence\":null,\"usage\":{\"input_tokens\":0,\"output_tokens\":1,\"cache_read_input_tokens\":8740,\"cache_creation_input_tokens\":3234,\"cache_creation\":{\"ephemeral_5m_input_tokens\":3234}},\"stop_reason\":null}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"thinking\",\"thinking\":\"\",\"signature\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"thinking_delta\",\"thinking\":\"[[text#49:11]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"signature_delta\",\"signature\":\"[[text#48:60]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":1,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":1,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":1}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [388, 35, 140, 137, 139, 73, 117, 130, 73, 137, 51]
    notes:
      id: 5
      delivery:
        status: 200
        usage: {totalInputTokens: 11974, cachedInputTokens: 8740, cacheWriteTokens: 3234, outputTokens: 5}
    pieces: {23: '{"role":"system","content":[{"type":"text","text":"[[text#16:11715+180]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"high"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"797f2305-075b-49fe-abcf-41febc1692dc","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"4d187c65-c455-45a5-a738-18efa8ef9c56","hook_event_name":"PostModelSwitch","from_model":"switchboard","to_model":"claude-opus-5-6","requested_model":"opus","source":"command","context_tokens":11979,"prompt_cache_warm":true,"cache_ttl":"5m","estimated_cache_write_usd":0.0599,"pricing":"catalog"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 6}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"797f2305-075b-49fe-abcf-41febc1692dc","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"4d187c65-c455-45a5-a738-18efa8ef9c56","effort":{"level":"medium"},"session_name":"Scripted title","model":{"id":"claude-opus-5-6","display_name":"[[text#50:8]]"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.0181103,"total_duration_ms":2874,"total_api_duration_ms":382,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":11974,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":0,"output_tokens":5,"cache_creation_input_tokens":3234,"cache_read_input_tokens":8740},"used_percentage":1,"remaining_percentage":99},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798895668,"requests":1,"misses":0,"expected_rebuilds":0,"hit_ratio":0.7299148154334392,"cache_write_tokens":3234,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":11974},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#51:99]]\n"
    notes: {id: 7}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"797f2305-075b-49fe-abcf-41febc1692dc","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"8c5e1f2e-58ab-49ec-a655-e11ec2055457","effort":{"level":"low"},"session_name":"Scripted title","model":{"id":"claude-opus-5-6","display_name":"[[text#50:8]]"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.0181103,"total_duration_ms":3442,"total_api_duration_ms":382,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":11974,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":0,"output_tokens":5,"cache_creation_input_tokens":3234,"cache_read_input_tokens":8740},"used_percentage":1,"remaining_percentage":99},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798895668,"requests":1,"misses":0,"expected_rebuilds":0,"hit_ratio":0.7299148154334392,"cache_write_tokens":3234,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":11974},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#51:99]]\n"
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
    body: '{"session_id":"797f2305-075b-49fe-abcf-41febc1692dc","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"521c5f61-97e2-4f4c-9de3-39fc6016375b","permission_mode":"auto","hook_event_name":"UserPromptSubmit","prompt":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 9}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"claude-opus-5-6","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[],"plan_model":null,"plan_effort":null,"plan_model_tokens":null}'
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
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [797f2305-075b-49fe-abcf-41febc1692dc]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,per-turn-control-2026-07-01,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,dangerous-tool-use-2026-09-03,thinking-display-updates-2026-08-18,afk-mode-2026-01-31']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [521c5f61-97e2-4f4c-9de3-39fc6016375b]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"5,24-27"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"797f2305-075b-49fe-abcf-41febc1692dc\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"low"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 10
      outcome:
        kind: manual
        evidence: model chosen in the session
        conversation: 797f2305-075b-49fe-abcf-41febc1692dc
        action: note_choice
        model: claude-opus-5-6
        effort: low
        rewritten: [messages, effort updates, history from the transcript]
    pieces: {24: '{"role":"system","content":"[[text#16:11715+180]]","output_config":{"effort":"low"}}', 25: '{"role":"assistant","content":[{"type":"text","text":"Scripted reply."}]}', 26: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#52:542]]\n</system-reminder>\n"},{"type":"text","text":"<local-command-caveat>[[text#53:172]]</local-command-caveat>\n"},{"type":"text","text":"<command-name>/model</command-name>\n            <command-message>model</command-message>\n            <command-args>opus</command-args>\n"},{"type":"text","text":"<local-command-stdout>[[text#54:178+33]]</local-command-stdout>\n"},{"type":"text","text":"<local-command-caveat>[[text#53:172]]</local-command-caveat>\n"},{"type":"text","text":"<command-name>/effort</command-name>\n            <command-message>effort</command-message>\n            <command-args>low</command-args>\n"},{"type":"text","text":"<local-command-stdout>Set effort level to low [[text#55:101]]</local-command-stdout>\n"},{"type":"text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}]}', 27: '{"role":"system","content":[{"type":"text","text":"[[text#56:127]]","cache_control":{"type":"ephemeral"}}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [797f2305-075b-49fe-abcf-41febc1692dc]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,per-turn-control-2026-07-01,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,dangerous-tool-use-2026-09-03,thinking-display-updates-2026-08-18,afk-mode-2026-01-31']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [521c5f61-97e2-4f4c-9de3-39fc6016375b]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"5,28-29,26,30"}],"system":[{"$piece":"7-9"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"797f2305-075b-49fe-abcf-41febc1692dc\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"low"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_b3fdf0c8dc094c68a0356671c238f4a3\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_sequence\":null,\"usage\":{\"input_tokens\":0,\"output_tokens\":1,\"cache_read_input_tokens\":8740,\"cache_creation_input_tokens\":3734,\"cache_creation\":{\"ephemeral_5m_input_tokens\":3734}},\"stop_reason\":null}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"thinking\",\"thinking\":\"\",\"signature\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"thinking_delta\",\"thinking\":\"[[text#49:11]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"signature_delta\",\"signature\":\"[[text#57:68]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":1,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":1,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":1}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [387, 35, 140, 137, 139, 73, 117, 130, 73, 137, 51]
    notes:
      id: 10
      delivery:
        status: 200
        usage: {totalInputTokens: 12474, cachedInputTokens: 8740, cacheWriteTokens: 3734, outputTokens: 5}
    pieces: {28: '{"role":"system","content":"[[text#16:11715+180]]","output_config":{"effort":"high"}}', 29: '{"role":"assistant","content":[{"type":"thinking","thinking":"[[text#49:11]]","signature":"[[text#48:60]]"},{"type":"text","text":"Scripted reply."}]}', 30: '{"role":"system","content":[{"type":"text","text":"[[text#56:127]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"low"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"797f2305-075b-49fe-abcf-41febc1692dc","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"a2e73610-3645-44d8-852a-49e590bdf7c4","hook_event_name":"SessionEnd","reason":"clear"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 11}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"6ede8dca-49f9-46fe-89c5-59a075abe9d9","transcript_path":"[[text#58:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"clear"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 12}
- request:
    method: DELETE
    uri: http://state.test/6ede8dca-49f9-46fe-89c5-59a075abe9d9
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 13}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"6ede8dca-49f9-46fe-89c5-59a075abe9d9","transcript_path":"[[text#58:106]]","cwd":"[[text#2:24]]","effort":{"level":"low"},"model":{"id":"claude-opus-5-6","display_name":"[[text#50:8]]"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0,"total_duration_ms":350,"total_api_duration_ms":0,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":0,"total_output_tokens":0,"context_window_size":1000000,"current_usage":null,"used_percentage":null,"remaining_percentage":null},"exceeds_200k_tokens":false,"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#3:43]]\n"
    notes: {id: 13}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"6ede8dca-49f9-46fe-89c5-59a075abe9d9","transcript_path":"[[text#58:106]]","cwd":"[[text#2:24]]","prompt_id":"1104dcaf-dfdd-4bf9-8a52-aede8710e0c2","permission_mode":"auto","hook_event_name":"UserPromptSubmit","prompt":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 14}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1132, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 14
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 23
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [6ede8dca-49f9-46fe-89c5-59a075abe9d9]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['interleaved-thinking-2025-05-14,redact-thinking-2026-02-12,context-management-2025-06-27,per-turn-control-2026-07-01,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,effort-2025-11-24,structured-outputs-2025-12-15']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [summary-extraction]
      x-claude-code-request-class: [auxiliary]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"31"}],"system":[{"$piece":"2-4"}],"tools":[],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"6ede8dca-49f9-46fe-89c5-59a075abe9d9\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"output_config":{"effort":"medium","format":{"type":"json_schema","schema":"[[json#4:106]]"}},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 15
      outcome: {kind: unrouted, evidence: 'request class auxiliary, with its own model', conversation: 6ede8dca-49f9-46fe-89c5-59a075abe9d9, action: forward, model: claude-haiku-5-5}
    pieces: {31: '{"role":"user","content":[{"type":"text","text":"[[text#59:371]]"}]}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [6ede8dca-49f9-46fe-89c5-59a075abe9d9]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['interleaved-thinking-2025-05-14,redact-thinking-2026-02-12,context-management-2025-06-27,per-turn-control-2026-07-01,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,effort-2025-11-24,structured-outputs-2025-12-15']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [summary-extraction]
      x-claude-code-request-class: [auxiliary]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"31"}],"system":[{"$piece":"2-4"}],"tools":[],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"6ede8dca-49f9-46fe-89c5-59a075abe9d9\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"output_config":{"effort":"medium","format":{"type":"json_schema","schema":"[[json#4:106]]"}},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_6ae6eadcec2445e9abbfeb0c833a2c94\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_sequence\":null,\"usage\":{\"input_tokens\":898,\"output_tokens\":1,\"cache_read_input_tokens\":0,\"cache_creation_input_tokens\":0,\"cache_creation\":{\"ephemeral_5m_input_tokens\":0}},\"stop_reason\":null}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"[[text#9:27]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [381, 35, 117, 128, 73, 137, 51]
    notes:
      id: 15
      delivery:
        status: 200
        usage: {totalInputTokens: 898, cachedInputTokens: 0, cacheWriteTokens: 0, outputTokens: 5}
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
      id: 16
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
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [6ede8dca-49f9-46fe-89c5-59a075abe9d9]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,per-turn-control-2026-07-01,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,afk-mode-2026-01-31']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [1104dcaf-dfdd-4bf9-8a52-aede8710e0c2]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"32-33"}],"system":[{"$piece":"34,8,35"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"6ede8dca-49f9-46fe-89c5-59a075abe9d9\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"low"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 16
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: 6ede8dca-49f9-46fe-89c5-59a075abe9d9
        action: start
        model: claude-sonnet-5-6
        effort: medium
        rewritten: [model, output_config, messages, effort updates]
      cache: {tokens: 15823, cached: true, forAnHour: false}
    pieces: {32: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#14:522]]\n</system-reminder>"},{"type":"text","text":"<system-reminder>\n[[text#52:542]]\n</system-reminder>\n"},{"type":"text","text":"<local-command-caveat>[[text#53:172]]</local-command-caveat>\n"},{"type":"text","text":"<command-name>/clear</command-name>\n            <command-message>clear</command-message>\n            <command-args></command-args>\n"},{"type":"text","text":"<local-command-stdout></local-command-stdout>\n"},{"type":"text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}]}', 33: '{"role":"system","content":[{"type":"text","text":"[[text#60:11760+180]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"low"}}', 34: '{"type":"text","text":"[[text#61:70]]"}', 35: '{"type":"text","text":"\n[[text#62:4684+62]]<system-reminder>[[text#63:1365]]","cache_control":{"type":"ephemeral"}}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [6ede8dca-49f9-46fe-89c5-59a075abe9d9]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,per-turn-control-2026-07-01,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,afk-mode-2026-01-31']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [1104dcaf-dfdd-4bf9-8a52-aede8710e0c2]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-sonnet-5-6","messages":[{"$piece":"32,36"}],"system":[{"$piece":"34,8,35"}],"tools":[{"$piece":"10-22"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"6ede8dca-49f9-46fe-89c5-59a075abe9d9\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_d3601d368db04cdd89b2b47af13f508c\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-5-6\",\"content\":[],\"stop_sequence\":null,\"usage\":{\"input_tokens\":0,\"output_tokens\":1,\"cache_read_input_tokens\":8743,\"cache_creation_input_tokens\":3347,\"cache_creation\":{\"ephemeral_5m_input_tokens\":3347}},\"stop_reason\":null}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"thinking\",\"thinking\":\"\",\"signature\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"thinking_delta\",\"thinking\":\"[[text#49:11]]\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"signature_delta\",\"signature\":\"[[text#48:60]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":1,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":1,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":1}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [389, 35, 140, 137, 139, 73, 117, 130, 73, 137, 51]
    notes:
      id: 16
      delivery:
        status: 200
        usage: {totalInputTokens: 12090, cachedInputTokens: 8743, cacheWriteTokens: 3347, outputTokens: 5}
    pieces: {36: '{"role":"system","content":[{"type":"text","text":"[[text#60:11760+180]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"6ede8dca-49f9-46fe-89c5-59a075abe9d9","transcript_path":"[[text#58:106]]","cwd":"[[text#2:24]]","prompt_id":"c8adbee1-e423-4b3c-b544-c6420298ab38","hook_event_name":"SessionEnd","reason":"prompt_input_exit"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 17}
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
