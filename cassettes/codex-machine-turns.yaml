begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:34:21Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A hook's feedback and words typed in mid-turn get the standing route.
  expect:
    routes:
    - first gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / low
    - continuation gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / low
    - follow-up gpt-6.2-sol / max
    classifierCalls: 3
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798886063315},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[],"plan_model":null,"plan_effort":"medium","plan_model_tokens":null}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2d5f7-019a-7162-baa2-f1c1f39edb89
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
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
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 103
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-039f-7f32-92b4-7c9b14f3003d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d","thread_id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","window_id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d:0","window_number":0,"context_window_id":"01a2d5f7-03a1-7681-b311-59d7a11ae5fb","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886065088,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-039f-7f32-92b4-7c9b14f3003d]
      session-id: [01a2d5f7-039f-7f32-92b4-7c9b14f3003d]
      thread-id: [01a2d5f7-039f-7f32-92b4-7c9b14f3003d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-turn-metadata":{"$piece":"8"},"x-codex-installation-id":"[removed]","session_id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d","thread_id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d","x-codex-window-id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d:0","turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","root_turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: side
        evidence: thread_title
        action: borrow_or_fast
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d5f7-03c9-7283-8b71-bbe1b3b4ed5e","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d5f7-03c9-7283-8b71-bbfded0d8b36","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","create_time":1798886065.0976083,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d5f7-03c9-7283-8b71-bc0a1b09df9e","role":"developer","content":[{"type":"input_text","text":"[[text#60:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","create_time":1798886065.0976095,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d5f7-03c9-7283-8b71-bc1f3d21bc7e","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","create_time":1798886065.09761,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d5f7-03c9-7283-8b71-bc2c2b23abb1","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","create_time":1798886065.0976107,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d5f7-03c9-7283-8b71-bc348556e4b4","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#65:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","create_time":1798886065.0976114,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d5f7-03c9-7283-8b71-bc57a9d182ab","role":"user","content":[{"type":"input_text","text":"[[text#66:489]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","create_time":1798886065.0978267,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f7-039f-7f32-92b4-7c9b14f3003d\",\"thread_id\":\"01a2d5f7-039f-7f32-92b4-7c9b14f3003d\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f7-03b6-7760-9c16-96903bcf195a\",\"window_id\":\"01a2d5f7-039f-7f32-92b4-7c9b14f3003d:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f7-03a1-7681-b311-59d7a11ae5fb\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f7-03b6-7760-9c16-96903bcf195a\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798886065088,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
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
      id: 1
      arrived: 2
      verdict:
        tier: complex
        reason: uncertain
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-019a-7162-baa2-f1c1f39edb89:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","window_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","window_number":0,"context_window_id":"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886064769,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      session-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      thread-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","root_turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","x-codex-window-id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","x-codex-turn-metadata":{"$piece":"16"},"session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-installation-id":"[removed]","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      arrived: 2
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d5f7-019a-7162-baa2-f1c1f39edb89
        action: start
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d5f7-030e-7d40-b66f-2339d94a1af2","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#67:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#68:556]]","strict":false,"parameters":"[[json#69:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d5f7-030e-7d40-b66f-2347bc40a49c","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","create_time":1798886064.910488,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d5f7-030e-7d40-b66f-235dedf4d8a1","role":"developer","content":[{"type":"input_text","text":"[[text#70:588]]"},{"type":"input_text","text":"[[text#71:4070+96]]"},{"type":"input_text","text":"[[text#72:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","create_time":1798886064.910489,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 12: '{"type":"message","id":"msg_01a2d5f7-030e-7d40-b66f-2363225c50b3","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","create_time":1798886064.9104896,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 13: '{"type":"message","id":"msg_01a2d5f7-030e-7d40-b66f-2374739596b4","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","create_time":1798886064.9104903,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2d5f7-030e-7d40-b66f-238392f10e83","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#73:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","create_time":1798886064.910491,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2d5f7-033d-7ae1-a4b8-0e7853436c45","role":"user","content":[{"type":"input_text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","create_time":1798886064.9571524,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"thread_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f7-027b-7713-bcd1-2d458ff28c24\",\"window_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f7-027b-7713-bcd1-2d458ff28c24\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798886064769,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-039f-7f32-92b4-7c9b14f3003d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d","thread_id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","window_id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d:0","window_number":0,"context_window_id":"01a2d5f7-03a1-7681-b311-59d7a11ae5fb","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886065088,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-039f-7f32-92b4-7c9b14f3003d]
      session-id: [01a2d5f7-039f-7f32-92b4-7c9b14f3003d]
      thread-id: [01a2d5f7-039f-7f32-92b4-7c9b14f3003d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"17-18,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-turn-metadata":{"$piece":"19"},"x-codex-installation-id":"[removed]","session_id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d","thread_id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d","x-codex-window-id":"01a2d5f7-039f-7f32-92b4-7c9b14f3003d:0","turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","root_turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_c939a2664859443f862f8df95e200b64\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_ec8226de5e2e459a88308e5f00ede710\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_ec8226de5e2e459a88308e5f00ede710\",\"delta\":\"[[text#74:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_ec8226de5e2e459a88308e5f00ede710\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#74:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_c939a2664859443f862f8df95e200b64\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {17: '{"type":"additional_tools","id":"at_01a2d5f7-03c9-7283-8b71-bbe1b3b4ed5e","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 18: '{"type":"message","id":"msg_01a2d5f7-03c9-7283-8b71-bbfded0d8b36","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-03b6-7760-9c16-96903bcf195a","create_time":1798886065.0976083,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f7-039f-7f32-92b4-7c9b14f3003d\",\"thread_id\":\"01a2d5f7-039f-7f32-92b4-7c9b14f3003d\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f7-03b6-7760-9c16-96903bcf195a\",\"window_id\":\"01a2d5f7-039f-7f32-92b4-7c9b14f3003d:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f7-03a1-7681-b311-59d7a11ae5fb\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f7-03b6-7760-9c16-96903bcf195a\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798886065088,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-019a-7162-baa2-f1c1f39edb89:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","window_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","window_number":0,"context_window_id":"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886064769,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      session-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      thread-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"9-15,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","root_turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","x-codex-window-id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","x-codex-turn-metadata":{"$piece":"21"},"session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-installation-id":"[removed]","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_269b6d51b67c4ea4947b149c4ae4782b\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f0b68a7b88cc4449916e2fd40bcbc467\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f0b68a7b88cc4449916e2fd40bcbc467\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f0b68a7b88cc4449916e2fd40bcbc467\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_269b6d51b67c4ea4947b149c4ae4782b\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {20: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"thread_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f7-027b-7713-bcd1-2d458ff28c24\",\"window_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f7-027b-7713-bcd1-2d458ff28c24\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798886064769,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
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
      id: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 5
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
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-019a-7162-baa2-f1c1f39edb89:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","window_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","window_number":0,"context_window_id":"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886065751,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      session-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      thread-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15,22-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","x-codex-turn-metadata":{"$piece":"25"},"x-codex-installation-id":"[removed]","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-window-id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f7-019a-7162-baa2-f1c1f39edb89
        action: adapt
        model: gpt-6.2-sol
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {22: '{"type":"message","id":"msg_switchboard_de1fbfd0b0e75613a2870f160f16225e","role":"assistant","content":[{"type":"output_text","text":"[[text#75:129]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_f0b68a7b88cc4449916e2fd40bcbc467","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-027b-7713-bcd1-2d458ff28c24","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_01a2d5f7-0681-70b1-bce8-c786d39ceb65","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","create_time":1798886065.7936387,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"thread_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f7-0641-7661-946c-eb9bfb0d33d5\",\"window_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f7-0641-7661-946c-eb9bfb0d33d5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798886065751,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-019a-7162-baa2-f1c1f39edb89:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","window_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","window_number":0,"context_window_id":"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886065751,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      session-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      thread-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"9-15,20,23-24,26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","x-codex-turn-metadata":{"$piece":"27"},"x-codex-installation-id":"[removed]","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-window-id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_0db613cad8f84a2798164c56832410c0\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_dfcea54ce6f34eb9a40b0b525308b966\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_dfcea54ce6f34eb9a40b0b525308b966\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_dfcea54ce6f34eb9a40b0b525308b966\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_0db613cad8f84a2798164c56832410c0\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {26: '{"type":"configuration_update","reasoning":{"effort":"low"}}', 27: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"thread_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f7-0641-7661-946c-eb9bfb0d33d5\",\"window_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f7-0641-7661-946c-eb9bfb0d33d5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798886065751,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-019a-7162-baa2-f1c1f39edb89:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","window_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","window_number":0,"context_window_id":"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886065751,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      session-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      thread-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15,22-24,28-30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","root_turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","x-codex-window-id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-installation-id":"[removed]","turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","x-codex-turn-metadata":{"$piece":"25"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: no words from the user
        conversation: 01a2d5f7-019a-7162-baa2-f1c1f39edb89
        action: return
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {28: '{"type":"message","id":"msg_switchboard_6448ea451cb254048bc43f8f20b540aa","role":"assistant","content":[{"type":"output_text","text":"[[text#76:123]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","content_item_kinds":["unknown"]}}', 29: '{"type":"message","id":"msg_dfcea54ce6f34eb9a40b0b525308b966","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","content_item_kinds":["unknown"]}}', 30: '{"type":"message","id":"msg_01a2d5f7-075d-74d3-affd-c824b5fb0894","role":"user","content":[{"type":"input_text","text":"<hook_prompt [[text#77:100]]</hook_prompt>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","create_time":1798886066.0132935,"content_item_kinds":["unknown"],"content_item_metadata":[{"provenance":{"type":"harness","hook":true}}]}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-019a-7162-baa2-f1c1f39edb89:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","window_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","window_number":0,"context_window_id":"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886065751,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      session-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      thread-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"9-15,20,23-24,26,29-30,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","root_turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","x-codex-window-id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-installation-id":"[removed]","turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","x-codex-turn-metadata":{"$piece":"31"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_b7e8c8a1d26e47a6a3f428baeb6123c1\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_59dab3c2c1574c628e9ba81e53a10e73\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_59dab3c2c1574c628e9ba81e53a10e73\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_59dab3c2c1574c628e9ba81e53a10e73\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_b7e8c8a1d26e47a6a3f428baeb6123c1\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"thread_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f7-0641-7661-946c-eb9bfb0d33d5\",\"window_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f7-0641-7661-946c-eb9bfb0d33d5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798886065751,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1170, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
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
      id: 5
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-019a-7162-baa2-f1c1f39edb89:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","window_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","window_number":0,"context_window_id":"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886066342,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      session-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      thread-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15,22-24,28-30,32-33"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-window-id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","root_turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","x-codex-turn-metadata":{"$piece":"34"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f7-019a-7162-baa2-f1c1f39edb89
        action: adapt
        model: gpt-6.2-sol
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {32: '{"type":"message","id":"msg_59dab3c2c1574c628e9ba81e53a10e73","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-0641-7661-946c-eb9bfb0d33d5","content_item_kinds":["unknown"]}}', 33: '{"type":"message","id":"msg_01a2d5f7-08d2-70e2-bcf4-952561b45339","role":"user","content":[{"type":"input_text","text":"Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","create_time":1798886066.386644,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 34: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"thread_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f7-0896-7872-a7f9-65cc888b2b2a\",\"window_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f7-0896-7872-a7f9-65cc888b2b2a\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798886066342,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-019a-7162-baa2-f1c1f39edb89:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","window_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","window_number":0,"context_window_id":"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886066342,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      session-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      thread-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"9-15,20,23-24,26,29-30,20,32-33,26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-window-id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","root_turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","x-codex-turn-metadata":{"$piece":"35"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_5f92fc6bcc1c4c9dbdd45b4e9ca8f271\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_276434ae9c2d4d17807405bef75a0d67\",\"name\":\"exec\",\"input\":\"[[json#78:57]]\",\"call_id\":\"call_47474d4256fc49f3a5e67ae0b7cd9e12\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_5f92fc6bcc1c4c9dbdd45b4e9ca8f271\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 245, 298]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {35: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"thread_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f7-0896-7872-a7f9-65cc888b2b2a\",\"window_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f7-0896-7872-a7f9-65cc888b2b2a\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798886066342,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-019a-7162-baa2-f1c1f39edb89:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","window_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","window_number":0,"context_window_id":"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886066342,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      session-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      thread-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15,22-24,28-30,32-33,36-39"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","x-codex-window-id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-turn-metadata":{"$piece":"34"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: follow-up
        evidence: typed in mid-turn
        conversation: 01a2d5f7-019a-7162-baa2-f1c1f39edb89
        action: return
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {36: '{"type":"message","id":"msg_switchboard_c59fea7ed03c5421a00c706ec7472510","role":"assistant","content":[{"type":"output_text","text":"[[text#76:123]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","content_item_kinds":["unknown"]}}', 37: '{"type":"custom_tool_call","id":"ctc_276434ae9c2d4d17807405bef75a0d67","call_id":"call_47474d4256fc49f3a5e67ae0b7cd9e12","name":"exec","input":"[[json#78:57]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a"}}', 38: '{"type":"custom_tool_call_output","id":"ctco_01a2d5f7-09b9-7a42-8292-a34c8248bf93","call_id":"call_47474d4256fc49f3a5e67ae0b7cd9e12","output":"[[text#79:59]]\n","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","create_time":1798886066.6177957}}', 39: '{"type":"message","id":"msg_01a2d5f7-09ef-7401-b6a0-9a2cf0dae950","role":"user","content":[{"type":"input_text","text":"Mind the tests."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","create_time":1798886066.6713212,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f7-019a-7162-baa2-f1c1f39edb89:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","agent_name":"[[text#34:5]]","turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","window_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","window_number":0,"context_window_id":"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798886066342,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      session-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      thread-id: [01a2d5f7-019a-7162-baa2-f1c1f39edb89]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"9-15,20,23-24,26,29-30,20,32-33,26,37-39,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","x-codex-window-id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0","turn_id":"01a2d5f7-0896-7872-a7f9-65cc888b2b2a","session_id":"01a2d5f7-019a-7162-baa2-f1c1f39edb89","x-codex-turn-metadata":{"$piece":"40"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_f4bd19f3383d4954bf1e7115551ad21d\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_8c7547fd6e7d4c828baa273087aaf349\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_8c7547fd6e7d4c828baa273087aaf349\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_8c7547fd6e7d4c828baa273087aaf349\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_f4bd19f3383d4954bf1e7115551ad21d\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 6
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {40: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"thread_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f7-0896-7872-a7f9-65cc888b2b2a\",\"window_id\":\"01a2d5f7-019a-7162-baa2-f1c1f39edb89:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f7-01a3-7bc0-a4b2-2512dfe82c14\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f7-0896-7872-a7f9-65cc888b2b2a\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798886066342,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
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
