begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:27:41Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Doubt leaves the fast tier, and a harder task steps up at once, however large the cache.
  expect:
    routes:
    - first gpt-6-luna / high
    - follow-up gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / high
    - follow-up gpt-6.2-sol / high
    - follow-up gpt-6.2-sol / max
    classifierCalls: 5
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798885663352},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    uri: http://state.test/01a2d5f0-e74d-7bd2-b12f-761a6321249a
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
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 76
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
        tier: routine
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
      x-codex-window-id: ['01a2d5f0-e74d-7bd2-b12f-761a6321249a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","window_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","window_number":0,"context_window_id":"01a2d5f0-e74f-7fb3-abcc-ec258db60b08","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885664781,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      session-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      thread-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","x-codex-turn-metadata":{"$piece":"8"},"root_turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b"}}'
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
        conversation: 01a2d5f0-e74d-7bd2-b12f-761a6321249a
        action: start
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16040, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d5f0-e8a8-76d0-86e9-5625d86575ed","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d5f0-e8a8-76d0-86e9-563272a30da1","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","create_time":1798885664.936598,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d5f0-e8a8-76d0-86e9-56495d871386","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","create_time":1798885664.9365993,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d5f0-e8a8-76d0-86e9-5658d1318de6","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","create_time":1798885664.9366,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d5f0-e8a8-76d0-86e9-5664c8dc67e2","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","create_time":1798885664.9366007,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d5f0-e8a8-76d0-86e9-567b47bcd8f1","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","create_time":1798885664.9366014,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d5f0-e8e7-78e3-a65f-bdf5d32df976","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","create_time":1798885664.9990988,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"thread_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-e80b-7be1-ae13-435cc6802b7b\",\"window_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e74f-7fb3-abcc-ec258db60b08\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-e80b-7be1-ae13-435cc6802b7b\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885664781,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-e94c-7371-8079-e75c207ac572:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e94c-7371-8079-e75c207ac572","thread_id":"01a2d5f0-e94c-7371-8079-e75c207ac572","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","window_id":"01a2d5f0-e94c-7371-8079-e75c207ac572:0","window_number":0,"context_window_id":"01a2d5f0-e94e-79f3-93df-ce84587f4fc3","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885665132,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e94c-7371-8079-e75c207ac572]
      session-id: [01a2d5f0-e94c-7371-8079-e75c207ac572]
      thread-id: [01a2d5f0-e94c-7371-8079-e75c207ac572]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e94c-7371-8079-e75c207ac572","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#69:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2d5f0-e94c-7371-8079-e75c207ac572","x-codex-window-id":"01a2d5f0-e94c-7371-8079-e75c207ac572:0","thread_id":"01a2d5f0-e94c-7371-8079-e75c207ac572","turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","root_turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","x-codex-turn-metadata":{"$piece":"16"},"x-codex-installation-id":"[removed]"}}'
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
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d5f0-e977-7c12-8ec1-1a751d86532c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d5f0-e977-7c12-8ec1-1a8781639519","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","create_time":1798885665.1434882,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d5f0-e977-7c12-8ec1-1a9d719a9503","role":"developer","content":[{"type":"input_text","text":"[[text#71:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","create_time":1798885665.1434894,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 12: '{"type":"message","id":"msg_01a2d5f0-e977-7c12-8ec1-1aa4d5bbd094","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","create_time":1798885665.1434903,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 13: '{"type":"message","id":"msg_01a2d5f0-e977-7c12-8ec1-1ab93e6f51a8","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","create_time":1798885665.143491,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2d5f0-e977-7c12-8ec1-1ac498fe3130","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#72:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","create_time":1798885665.1434917,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2d5f0-e977-7c12-8ec1-1ae0c82b4bec","role":"user","content":[{"type":"input_text","text":"[[text#73:489]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","create_time":1798885665.14369,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e94c-7371-8079-e75c207ac572\",\"thread_id\":\"01a2d5f0-e94c-7371-8079-e75c207ac572\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-e962-76b1-8b58-622aeac3f236\",\"window_id\":\"01a2d5f0-e94c-7371-8079-e75c207ac572:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e94e-79f3-93df-ce84587f4fc3\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-e962-76b1-8b58-622aeac3f236\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885665132,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-e74d-7bd2-b12f-761a6321249a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","window_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","window_number":0,"context_window_id":"01a2d5f0-e74f-7fb3-abcc-ec258db60b08","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885664781,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      session-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      thread-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"17-18,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","x-codex-turn-metadata":{"$piece":"19"},"root_turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_a08908e44384452cb93d014f2b865508\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_e5238778ad924027bbe8cc72b22c95b0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_e5238778ad924027bbe8cc72b22c95b0\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_e5238778ad924027bbe8cc72b22c95b0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_a08908e44384452cb93d014f2b865508\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {17: '{"type":"additional_tools","id":"at_01a2d5f0-e8a8-76d0-86e9-5625d86575ed","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 18: '{"type":"message","id":"msg_01a2d5f0-e8a8-76d0-86e9-563272a30da1","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","create_time":1798885664.936598,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"thread_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-e80b-7be1-ae13-435cc6802b7b\",\"window_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e74f-7fb3-abcc-ec258db60b08\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-e80b-7be1-ae13-435cc6802b7b\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885664781,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-e94c-7371-8079-e75c207ac572:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e94c-7371-8079-e75c207ac572","thread_id":"01a2d5f0-e94c-7371-8079-e75c207ac572","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","window_id":"01a2d5f0-e94c-7371-8079-e75c207ac572:0","window_number":0,"context_window_id":"01a2d5f0-e94e-79f3-93df-ce84587f4fc3","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885665132,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e94c-7371-8079-e75c207ac572]
      session-id: [01a2d5f0-e94c-7371-8079-e75c207ac572]
      thread-id: [01a2d5f0-e94c-7371-8079-e75c207ac572]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"20-21,11-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e94c-7371-8079-e75c207ac572","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#69:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2d5f0-e94c-7371-8079-e75c207ac572","x-codex-window-id":"01a2d5f0-e94c-7371-8079-e75c207ac572:0","thread_id":"01a2d5f0-e94c-7371-8079-e75c207ac572","turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","root_turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","x-codex-turn-metadata":{"$piece":"22"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_4d781bd30d5d41d995ddf9f51a89231c\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_899541b47ebb454bb84258d820ebb3d6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_899541b47ebb454bb84258d820ebb3d6\",\"delta\":\"[[text#74:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_899541b47ebb454bb84258d820ebb3d6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#74:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_4d781bd30d5d41d995ddf9f51a89231c\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {20: '{"type":"additional_tools","id":"at_01a2d5f0-e977-7c12-8ec1-1a751d86532c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 21: '{"type":"message","id":"msg_01a2d5f0-e977-7c12-8ec1-1a8781639519","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e962-76b1-8b58-622aeac3f236","create_time":1798885665.1434882,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 22: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e94c-7371-8079-e75c207ac572\",\"thread_id\":\"01a2d5f0-e94c-7371-8079-e75c207ac572\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-e962-76b1-8b58-622aeac3f236\",\"window_id\":\"01a2d5f0-e94c-7371-8079-e75c207ac572:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e94e-79f3-93df-ce84587f4fc3\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-e962-76b1-8b58-622aeac3f236\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885665132,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Tidy the parser. @tier:routine @confidence:0.4"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1157, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.4, "probabilities": {"routine": 0.55, "standard": 0.15, "complex": 0.15, "demanding": 0.15}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Tidy the parser. @tier:routine @confidence:0.4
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
      x-codex-window-id: ['01a2d5f0-e74d-7bd2-b12f-761a6321249a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","window_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","window_number":0,"context_window_id":"01a2d5f0-e74f-7fb3-abcc-ec258db60b08","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885665549,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      session-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      thread-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,23-25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","x-codex-window-id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","x-codex-turn-metadata":{"$piece":"26"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-e74d-7bd2-b12f-761a6321249a
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {23: '{"type":"message","id":"msg_switchboard_c48580be28af5bcd8350ab80907802e6","role":"assistant","content":[{"type":"output_text","text":"[[text#75:127]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_e5238778ad924027bbe8cc72b22c95b0","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e80b-7be1-ae13-435cc6802b7b","content_item_kinds":["unknown"]}}', 25: '{"type":"message","id":"msg_01a2d5f0-eb27-7d32-a62f-64e10aee925a","role":"user","content":[{"type":"input_text","text":"Tidy the parser. @tier:routine @confidence:0.4"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","create_time":1798885665.5756598,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"thread_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-eafe-7f60-a150-5c65d4739349\",\"window_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e74f-7fb3-abcc-ec258db60b08\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-eafe-7f60-a150-5c65d4739349\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885665549,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-e74d-7bd2-b12f-761a6321249a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","window_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","window_number":0,"context_window_id":"01a2d5f0-e74f-7fb3-abcc-ec258db60b08","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885665549,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      session-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      thread-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,24-25,27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","x-codex-window-id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","x-codex-turn-metadata":{"$piece":"28"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_cde1cfd50f5a4e9389d8df3c63defe71\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_8f29e7fc997541fdb16f8b9f50280b52\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_8f29e7fc997541fdb16f8b9f50280b52\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_8f29e7fc997541fdb16f8b9f50280b52\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_cde1cfd50f5a4e9389d8df3c63defe71\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {27: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 28: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"thread_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-eafe-7f60-a150-5c65d4739349\",\"window_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e74f-7fb3-abcc-ec258db60b08\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-eafe-7f60-a150-5c65d4739349\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885665549,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Add retries to the client. @tier:standard @effort:high"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1159, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "high", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.96, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "high", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.96, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "high", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.96, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Add retries to the client. @tier:standard @effort:high
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 8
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
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-e74d-7bd2-b12f-761a6321249a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","window_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","window_number":0,"context_window_id":"01a2d5f0-e74f-7fb3-abcc-ec258db60b08","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885665844,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      session-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      thread-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,23-25,29-31"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","x-codex-window-id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","x-codex-turn-metadata":{"$piece":"32"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-e74d-7bd2-b12f-761a6321249a
        action: adapt
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {29: '{"type":"message","id":"msg_switchboard_776b4331ca8a5ef98ef15694d36bc4dd","role":"assistant","content":[{"type":"output_text","text":"[[text#76:112]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","content_item_kinds":["unknown"]}}', 30: '{"type":"message","id":"msg_8f29e7fc997541fdb16f8b9f50280b52","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-eafe-7f60-a150-5c65d4739349","content_item_kinds":["unknown"]}}', 31: '{"type":"message","id":"msg_01a2d5f0-ec51-77f1-aede-6c725fad6be8","role":"user","content":[{"type":"input_text","text":"Add retries to the client. @tier:standard @effort:high"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","create_time":1798885665.8737879,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 32: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"thread_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-ec2b-7d61-a909-0b6376edbb64\",\"window_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e74f-7fb3-abcc-ec258db60b08\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-ec2b-7d61-a909-0b6376edbb64\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885665844,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-e74d-7bd2-b12f-761a6321249a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","window_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","window_number":0,"context_window_id":"01a2d5f0-e74f-7fb3-abcc-ec258db60b08","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885665844,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      session-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      thread-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,24-25,27,30-31,33"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","x-codex-window-id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","x-codex-turn-metadata":{"$piece":"34"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_ae783d7eaaef44da9df527ba42d93ec6\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_b5b46aa84593476587c3fc4ea7d2a31a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_b5b46aa84593476587c3fc4ea7d2a31a\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_b5b46aa84593476587c3fc4ea7d2a31a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_ae783d7eaaef44da9df527ba42d93ec6\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {33: '{"type":"configuration_update","reasoning":{"effort":"high"}}', 34: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"thread_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-ec2b-7d61-a909-0b6376edbb64\",\"window_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e74f-7fb3-abcc-ec258db60b08\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-ec2b-7d61-a909-0b6376edbb64\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885665844,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"And the rest. @jev:500 @tokens:150000"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 500, message: Internal Server Error}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      question:
        provider: typesafe
        task: And the rest. @jev:500 @tokens:150000
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 12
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
      verdict: {reason: pinned, failure: http-error}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-e74d-7bd2-b12f-761a6321249a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338","window_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","window_number":0,"context_window_id":"01a2d5f0-e74f-7fb3-abcc-ec258db60b08","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885666103,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      session-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      thread-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,23-25,29-31,35-37"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","x-codex-installation-id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","x-codex-window-id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","root_turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338","x-codex-turn-metadata":{"$piece":"38"},"turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-e74d-7bd2-b12f-761a6321249a
        action: adapt
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {35: '{"type":"message","id":"msg_switchboard_aa8fac914183566db5cabacf96166204","role":"assistant","content":[{"type":"output_text","text":"[[text#77:128]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","content_item_kinds":["unknown"]}}', 36: '{"type":"message","id":"msg_b5b46aa84593476587c3fc4ea7d2a31a","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ec2b-7d61-a909-0b6376edbb64","content_item_kinds":["unknown"]}}', 37: '{"type":"message","id":"msg_01a2d5f0-ed60-7d30-91bd-4667dcf252ca","role":"user","content":[{"type":"input_text","text":"And the rest. @jev:500 @tokens:150000"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338","create_time":1798885666.1442943,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 38: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"thread_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-ed23-7b71-a01a-1352dc8a6338\",\"window_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e74f-7fb3-abcc-ec258db60b08\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-ed23-7b71-a01a-1352dc8a6338\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885666103,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-e74d-7bd2-b12f-761a6321249a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338","window_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","window_number":0,"context_window_id":"01a2d5f0-e74f-7fb3-abcc-ec258db60b08","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885666103,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      session-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      thread-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,24-25,27,30-31,33,36-37"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","x-codex-installation-id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","x-codex-window-id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","root_turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338","x-codex-turn-metadata":{"$piece":"39"},"turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_4956edecc61f4ef1b53fa34badb7f91b\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_7a33fe869e6f482e9826a57295cc80a4\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_7a33fe869e6f482e9826a57295cc80a4\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_7a33fe869e6f482e9826a57295cc80a4\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_4956edecc61f4ef1b53fa34badb7f91b\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":150000,\"output_tokens\":5,\"total_tokens\":150005,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 150000, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {39: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"thread_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-ed23-7b71-a01a-1352dc8a6338\",\"window_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e74f-7fb3-abcc-ec258db60b08\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-ed23-7b71-a01a-1352dc8a6338\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885666103,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1164, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 6
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 11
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
      id: 6
      verdict: {tier: complex, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-e74d-7bd2-b12f-761a6321249a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-ee5f-77b2-acdd-95bca95956c1","window_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","window_number":0,"context_window_id":"01a2d5f0-e74f-7fb3-abcc-ec258db60b08","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-ee5f-77b2-acdd-95bca95956c1","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885666417,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      session-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      thread-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,23-25,29-31,35-37,40-42"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"43"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-ee5f-77b2-acdd-95bca95956c1","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","x-codex-window-id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","turn_id":"01a2d5f0-ee5f-77b2-acdd-95bca95956c1"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-e74d-7bd2-b12f-761a6321249a
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 150005, cached: true, forAnHour: false, expected: 60}
    pieces: {40: '{"type":"message","id":"msg_switchboard_2fc893d438bc50848f3434fa81fda2a0","role":"assistant","content":[{"type":"output_text","text":"[[text#78:67]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338","content_item_kinds":["unknown"]}}', 41: '{"type":"message","id":"msg_7a33fe869e6f482e9826a57295cc80a4","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ed23-7b71-a01a-1352dc8a6338","content_item_kinds":["unknown"]}}', 42: '{"type":"message","id":"msg_01a2d5f0-eebd-7f02-8b85-5376af9ff073","role":"user","content":[{"type":"input_text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ee5f-77b2-acdd-95bca95956c1","create_time":1798885666.4930189,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 43: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"thread_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-ee5f-77b2-acdd-95bca95956c1\",\"window_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e74f-7fb3-abcc-ec258db60b08\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-ee5f-77b2-acdd-95bca95956c1\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885666417,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-e74d-7bd2-b12f-761a6321249a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-ee5f-77b2-acdd-95bca95956c1","window_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","window_number":0,"context_window_id":"01a2d5f0-e74f-7fb3-abcc-ec258db60b08","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-ee5f-77b2-acdd-95bca95956c1","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885666417,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      session-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      thread-id: [01a2d5f0-e74d-7bd2-b12f-761a6321249a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,24-25,27,30-31,33,36-37,41-42,44"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"45"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-ee5f-77b2-acdd-95bca95956c1","session_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","thread_id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a","x-codex-window-id":"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0","turn_id":"01a2d5f0-ee5f-77b2-acdd-95bca95956c1"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_29a927324a3848b68141884a75a51d5e\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_4f9eb64afbee4827869c56773ab664c3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_4f9eb64afbee4827869c56773ab664c3\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_4f9eb64afbee4827869c56773ab664c3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_29a927324a3848b68141884a75a51d5e\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 6
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {44: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 45: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"thread_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-ee5f-77b2-acdd-95bca95956c1\",\"window_id\":\"01a2d5f0-e74d-7bd2-b12f-761a6321249a:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-e74f-7fb3-abcc-ec258db60b08\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-ee5f-77b2-acdd-95bca95956c1\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885666417,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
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
