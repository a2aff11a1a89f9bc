begin: cassette
version: 1
metadata:
  format: 3
  tool: claude
  cliVersion: 2.1.358
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:26:59Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A scheduled prompt looks like the user's to the hook. It is not judged, even as a session's first.
  expect:
    routes:
    - first claude-opus-5-6 / medium
    - first claude-haiku-5-5 / high
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"claude":[]},"routing":{"claude":{"routine":"claude-haiku","standard":"claude-sonnet","complex":"claude-opus","demanding":"claude-fable","uncertain":"baseline"}},"profiles":{"claude-haiku":{"tool":"claude","model":"claude-haiku-5-5","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-sonnet":{"tool":"claude","model":"claude-sonnet-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"claude-opus":{"tool":"claude","model":"claude-opus-5-6","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}},"claude-fable":{"tool":"claude","model":"claude-fable-5-2","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["claude-haiku","claude-sonnet","claude-opus","claude-fable"],"listed":[["claude-opus-5-6","Opus 5.6",["low","medium","high","xhigh","max"],true],["claude-fable-5-2","Fable 5.2",["low","medium","high","xhigh","max"],true],["claude-sonnet-5-6","Sonnet 5.6",["low","medium","high","xhigh","max"],true],["claude-haiku-5-5","Haiku 5.5",["low","medium","high","xhigh","max"],true]],"options":{"ownOutputLimit":false,"effortChosen":false,"promptsScreened":true,"ownFallback":false,"launchedMs":1798885620885}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"316d79ec-8c02-4208-9835-6c3c06fee794","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"startup","model":"switchboard"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 1}
- request:
    method: DELETE
    uri: http://state.test/316d79ec-8c02-4208-9835-6c3c06fee794
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 2}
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
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"316d79ec-8c02-4208-9835-6c3c06fee794","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","effort":{"level":"medium"},"model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0,"total_duration_ms":413,"total_api_duration_ms":0,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":0,"total_output_tokens":0,"context_window_size":1000000,"current_usage":null,"used_percentage":null,"remaining_percentage":null},"exceeds_200k_tokens":false,"fast_mode":false,"thinking":{"enabled":true}}'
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
    body: '{"session_id":"316d79ec-8c02-4208-9835-6c3c06fee794","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"615a298b-73b5-467f-b760-8097c21decae","permission_mode":"auto","hook_event_name":"UserPromptSubmit","prompt":"[[text#4:39]]"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 3}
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
      verdict: {reason: classifier-unavailable, failure: no-task}
- request:
    method: POST
    uri: http://cli.test/claude/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli, workload/cron)']
      x-claude-code-session-id: [316d79ec-8c02-4208-9835-6c3c06fee794]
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
      x-claude-1p-request-class: [background-task]
      x-claude-code-prompt-id: [615a298b-73b5-467f-b760-8097c21decae]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"1-2"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"316d79ec-8c02-4208-9835-6c3c06fee794\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"safeguards":[{"type":"dangerous_tool_use","classifier_context":{"v":1,"permission_mode":"auto","platform":"linux","live_cwd":"[[text#2:24]]","home_dir":"[[text#5:21]]","rule_roots":{"userSettings":"[[text#6:29]]","projectSettings":"[[text#2:24]]","localSettings":"[[text#2:24]]","flagSettings":"[[text#7:41]]","policySettings":"[[text#2:24]]","cliArg":"[[text#2:24]]","command":"[[text#2:24]]","session":"[[text#2:24]]","toolsNarrowing":"[[text#2:24]]","mcpServerPolicy":"[[text#2:24]]","hostCredential":"[[text#2:24]]"},"trusted_directories":{"primary":{"path":"[[text#2:24]]","resolved":["[[text#2:24]]"]},"additional":[],"network":[],"block_reads_outside_working_directories":false},"rules":{"allow":[],"deny":[],"ask":[]},"auto_mode":{"allow":[],"soft_deny":[],"hard_deny":[],"environment":[]},"artifact_consent_holdback":false,"case_insensitive_paths":false,"restricted":false,"is_remote_mode":false,"classify_all_shell":false,"user_identity":null,"git_state":{"cwd":"[[text#2:24]]","root":null,"branch":null,"default_branch":null,"status":null,"visibility":null,"error":"not_a_repo"},"classifier_facts":{"restoresDroppedCd":"true","bashPrescreenRetry":"true"},"text_provenance":{"typed":[],"instructions":[],"authors":[{"id":"408c362e3bf15a806053c08d76bc459a","author":"scheduled"}]},"refused_calls":[]}}],"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: 316d79ec-8c02-4208-9835-6c3c06fee794
        action: start
        model: claude-opus-5-6
        effort: medium
        rewritten: [model, messages, effort updates, anthropic-beta]
      cache: {tokens: 12527, cached: true, forAnHour: false}
    pieces: {1: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#8:538]]\n</system-reminder>\n"},{"type":"text","text":"[[text#4:39]]"}]}', 2: '{"role":"system","content":[{"type":"text","text":"[[text#9:27]]","cache_control":{"type":"ephemeral"}}]}', 3: '{"type":"text","text":"[[text#10:88]]"}', 4: '{"type":"text","text":"[[text#11:57]]","cache_control":{"type":"ephemeral"}}', 5: '{"type":"text","text":"\n[[text#12:4424+60]]<system-reminder>[[text#13:1632]]","cache_control":{"type":"ephemeral"}}', 6: '{"name":"Agent","description":"[[text#14:3047+47]]","input_schema":"[[json#15:1722]]"}', 7: '{"name":"AskUserQuestion","description":"[[text#16:1393]]\n","input_schema":"[[json#17:2769]]"}', 8: '{"name":"Bash","description":"[[text#18:1737]]","input_schema":"[[json#19:1599]]"}', 9: '{"name":"Edit","description":"[[text#20:360]]","input_schema":"[[json#21:550]]"}', 10: '{"name":"ListAgents","description":"[[text#22:1433]]","input_schema":"[[json#23:470]]"}', 11: '{"name":"Read","description":"[[text#24:905]]","input_schema":"[[json#25:1069]]"}', 12: '{"name":"ReportFindings","description":"[[text#26:574]]","input_schema":"[[json#27:1880]]"}', 13: '{"name":"ScheduleWakeup","description":"[[text#28:3395+76]]\n","input_schema":"[[json#29:1172]]"}', 14: '{"name":"Skill","description":"[[text#30:1297]]<command-name>[[text#31:105]]\n","input_schema":"[[json#32:325]]"}', 15: '{"name":"ToolSearch","description":"[[text#33:952+37]]","input_schema":"[[json#34:390]]"}', 16: '{"name":"Workflow","description":"[[text#35:167]] <task-notification[[text#36:3368+67]]","input_schema":"[[json#37:2096]]"}', 17: '{"name":"DeferredToolPlaceholder","description":"[[text#38:83]]","input_schema":"[[json#39:31]]","defer_loading":true}', 18: '{"name":"Write","description":"[[text#40:240]]","input_schema":"[[json#41:346]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli, workload/cron)']
      x-claude-code-session-id: [316d79ec-8c02-4208-9835-6c3c06fee794]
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
      x-claude-1p-request-class: [background-task]
      x-claude-code-prompt-id: [615a298b-73b5-467f-b760-8097c21decae]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-opus-5-6","messages":[{"$piece":"1,19"}],"system":[{"$piece":"3-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"316d79ec-8c02-4208-9835-6c3c06fee794\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"safeguards":[{"type":"dangerous_tool_use","classifier_context":{"v":1,"permission_mode":"auto","platform":"linux","live_cwd":"[[text#2:24]]","home_dir":"[[text#5:21]]","rule_roots":{"userSettings":"[[text#6:29]]","projectSettings":"[[text#2:24]]","localSettings":"[[text#2:24]]","flagSettings":"[[text#7:41]]","policySettings":"[[text#2:24]]","cliArg":"[[text#2:24]]","command":"[[text#2:24]]","session":"[[text#2:24]]","toolsNarrowing":"[[text#2:24]]","mcpServerPolicy":"[[text#2:24]]","hostCredential":"[[text#2:24]]"},"trusted_directories":{"primary":{"path":"[[text#2:24]]","resolved":["[[text#2:24]]"]},"additional":[],"network":[],"block_reads_outside_working_directories":false},"rules":{"allow":[],"deny":[],"ask":[]},"auto_mode":{"allow":[],"soft_deny":[],"hard_deny":[],"environment":[]},"artifact_consent_holdback":false,"case_insensitive_paths":false,"restricted":false,"is_remote_mode":false,"classify_all_shell":false,"user_identity":null,"git_state":{"cwd":"[[text#2:24]]","root":null,"branch":null,"default_branch":null,"status":null,"visibility":null,"error":"not_a_repo"},"classifier_facts":{"restoresDroppedCd":"true","bashPrescreenRetry":"true"},"text_provenance":{"typed":[],"instructions":[],"authors":[{"id":"408c362e3bf15a806053c08d76bc459a","author":"scheduled"}]},"refused_calls":[]}}],"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_add1ac72230145bbb248fcba0156138a\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-opus-5-6\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [383, 35, 117, 130, 73, 137, 51]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {19: '{"role":"system","content":[{"type":"text","text":"[[text#9:27]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"medium"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"316d79ec-8c02-4208-9835-6c3c06fee794","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"615a298b-73b5-467f-b760-8097c21decae","effort":{"level":"medium"},"model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0.000608,"total_duration_ms":1274,"total_api_duration_ms":149,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":160,"total_output_tokens":5,"context_window_size":1000000,"current_usage":{"input_tokens":100,"output_tokens":5,"cache_creation_input_tokens":20,"cache_read_input_tokens":40},"used_percentage":0,"remaining_percentage":100},"exceeds_200k_tokens":false,"prompt_cache":{"warm":true,"caching_observed":true,"ttl":"5m","expires_at":1798885922,"requests":1,"misses":0,"expected_rebuilds":0,"hit_ratio":0.25,"cache_write_tokens":20,"miss_recache_tokens":0,"last_miss_at":null,"last_miss_cause":null,"miss_causes":{},"recache_tokens_if_cold":160},"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#42:117]]\n"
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
    body: '{"session_id":"316d79ec-8c02-4208-9835-6c3c06fee794","transcript_path":"[[text#1:106]]","cwd":"[[text#2:24]]","prompt_id":"28ee32fd-c5b4-4783-8ec9-2c5178c5095a","hook_event_name":"SessionEnd","reason":"clear"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 6}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"7e72da35-fe78-4e12-b076-46a13b48965b","transcript_path":"[[text#43:106]]","cwd":"[[text#2:24]]","hook_event_name":"SessionStart","source":"clear"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 7}
- request:
    method: DELETE
    uri: http://state.test/7e72da35-fe78-4e12-b076-46a13b48965b
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 8}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/status
    headers:
      x-switchboard-token: ['[removed]']
    body: '{"session_id":"7e72da35-fe78-4e12-b076-46a13b48965b","transcript_path":"[[text#43:106]]","cwd":"[[text#2:24]]","effort":{"level":"medium"},"model":{"id":"switchboard","display_name":"Switchboard"},"workspace":{"current_dir":"[[text#2:24]]","project_dir":"[[text#2:24]]","added_dirs":[]},"version":"2.1.358","output_style":{"name":"default"},"cost":{"total_cost_usd":0,"total_duration_ms":372,"total_api_duration_ms":0,"total_lines_added":0,"total_lines_removed":0},"context_window":{"total_input_tokens":0,"total_output_tokens":0,"context_window_size":1000000,"current_usage":null,"used_percentage":null,"remaining_percentage":null},"exceeds_200k_tokens":false,"fast_mode":false,"thinking":{"enabled":true}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body:
      string: "[[text#3:43]]\n"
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
    body: '{"session_id":"7e72da35-fe78-4e12-b076-46a13b48965b","transcript_path":"[[text#43:106]]","cwd":"[[text#2:24]]","prompt_id":"d539e24b-6b81-4ba2-995a-470dc1d26520","permission_mode":"auto","hook_event_name":"UserPromptSubmit","prompt":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}'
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
      x-claude-code-session-id: [7e72da35-fe78-4e12-b076-46a13b48965b]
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
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"20"}],"system":[{"$piece":"21-23"}],"tools":[],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"7e72da35-fe78-4e12-b076-46a13b48965b\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"output_config":{"effort":"medium","format":{"type":"json_schema","schema":"[[json#44:106]]"}},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 10
      arrived: 11
      outcome: {kind: unrouted, evidence: 'request class auxiliary, with its own model', conversation: 7e72da35-fe78-4e12-b076-46a13b48965b, action: forward, model: claude-haiku-5-5}
    pieces: {20: '{"role":"user","content":[{"type":"text","text":"[[text#45:369]]"}]}', 21: '{"type":"text","text":"[[text#46:70]]"}', 22: '{"type":"text","text":"[[text#11:57]]"}', 23: '{"type":"text","text":"[[text#47:3159]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [7e72da35-fe78-4e12-b076-46a13b48965b]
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
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"20"}],"system":[{"$piece":"21-23"}],"tools":[],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"7e72da35-fe78-4e12-b076-46a13b48965b\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"output_config":{"effort":"medium","format":{"type":"json_schema","schema":"[[json#44:106]]"}},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_8245d1ff2d4044819dc43c2d6d37b2ce\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"[[text#48:27]]\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [384, 35, 117, 129, 73, 137, 51]
    notes:
      id: 10
      arrived: 11
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 11
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6]
        ms: 56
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
      id: 11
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
      x-claude-code-session-id: [7e72da35-fe78-4e12-b076-46a13b48965b]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,afk-mode-2026-01-31']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [d539e24b-6b81-4ba2-995a-470dc1d26520]
      x-claude-code-request-class: [main]
      x-switchboard-token: ['[removed]']
      accept-encoding: ['gzip, deflate, br, zstd']
    body: '{"model":"switchboard","messages":[{"$piece":"24-25"}],"system":[{"$piece":"26,4-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"7e72da35-fe78-4e12-b076-46a13b48965b\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"medium"},"stream":true}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 11
      outcome:
        kind: first
        evidence: new prompt id, no history
        conversation: 7e72da35-fe78-4e12-b076-46a13b48965b
        action: start
        model: claude-haiku-5-5
        effort: high
        rewritten: [model, output_config, messages, effort updates, anthropic-beta]
      cache: {tokens: 15629, cached: true, forAnHour: false}
    pieces: {24: '{"role":"user","content":[{"type":"text","text":"<system-reminder>\n[[text#8:538]]\n</system-reminder>\n"},{"type":"text","text":"<local-command-caveat>[[text#49:172]]</local-command-caveat>\n"},{"type":"text","text":"<command-name>/clear</command-name>\n            <command-message>clear</command-message>\n            <command-args></command-args>\n"},{"type":"text","text":"<local-command-stdout></local-command-stdout>\n"},{"type":"text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}]}', 25: '{"role":"system","content":[{"type":"text","text":"[[text#50:11716+180]]","cache_control":{"type":"ephemeral"}}]}', 26: '{"type":"text","text":"[[text#51:70]]"}'}
- request:
    method: POST
    uri: http://provider.test/v1/messages?beta=true
    headers:
      accept: [application/json]
      content-type: [application/json]
      user-agent: ['claude-cli/2.1.358 (external, cli)']
      x-claude-code-session-id: [7e72da35-fe78-4e12-b076-46a13b48965b]
      x-stainless-arch: [x64]
      x-stainless-lang: [js]
      x-stainless-os: [Linux]
      x-stainless-package-version: [0.128.0]
      x-stainless-retry-count: ['0']
      x-stainless-runtime: [node]
      x-stainless-runtime-version: [v26.12.1]
      x-stainless-timeout: ['600']
      anthropic-beta: ['claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,mid-conversation-tool-changes-2026-07-01,thinking-token-count-2026-05-13,advanced-tool-use-2025-11-20,effort-2025-11-24,thinking-display-updates-2026-08-18,afk-mode-2026-01-31,per-turn-control-2026-07-01']
      anthropic-dangerous-direct-browser-access: ['true']
      anthropic-version: ['2023-06-01']
      x-api-key: ['[removed]']
      x-app: [cli]
      x-claude-1p-request-class: [main]
      x-claude-code-prompt-id: [d539e24b-6b81-4ba2-995a-470dc1d26520]
      x-claude-code-request-class: [main]
      accept-encoding: [identity]
    body: '{"model":"claude-haiku-5-5","messages":[{"$piece":"24,27"}],"system":[{"$piece":"26,4-5"}],"tools":[{"$piece":"6-18"}],"metadata":{"user_id":"{\"device_id\":\"[removed]\",\"account_uuid\":\"\",\"session_id\":\"7e72da35-fe78-4e12-b076-46a13b48965b\",\"cc_entrypoint\":\"cli\"}"},"max_tokens":128000,"thinking":{"type":"adaptive","display":"updates"},"context_management":{"edits":[{"type":"clear_thinking_20251015","keep":"all"}]},"output_config":{"effort":"high"},"stream":true}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      request-id: ['[removed]']
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_48618bb908764c2392dd5fe68a913736\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-haiku-5-5\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":100,\"output_tokens\":1,\"cache_read_input_tokens\":40,\"cache_creation_input_tokens\":20,\"cache_creation\":{\"ephemeral_5m_input_tokens\":20}}}}\n\nevent: ping\ndata: {\"type\":\"ping\"}\n\nevent: content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Scripted reply.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":5}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [384, 35, 117, 130, 73, 137, 51]
    notes:
      id: 11
      delivery:
        status: 200
        usage: {totalInputTokens: 160, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {27: '{"role":"system","content":[{"type":"text","text":"[[text#50:11716+180]]","cache_control":{"type":"ephemeral"}}],"output_config":{"effort":"high"}}'}
- request:
    method: POST
    uri: http://hook.test/claude/switchboard/hook
    headers:
      accept: ['application/json, text/plain, */*']
      content-type: [application/json]
      x-switchboard-token: ['[removed]']
      user-agent: [axios/1.15.2]
      accept-encoding: ['gzip, compress, deflate, br']
    body: '{"session_id":"7e72da35-fe78-4e12-b076-46a13b48965b","transcript_path":"[[text#43:106]]","cwd":"[[text#2:24]]","prompt_id":"4b8adc8a-9b35-462e-aac1-ac1ec456331f","hook_event_name":"SessionEnd","reason":"prompt_input_exit"}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {id: 12}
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
