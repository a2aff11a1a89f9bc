begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:27:19Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A model that the user names holds until they say "Use auto:" or run `switchboard unpin`.
  expect:
    routes:
    - first gpt-6-luna / high
    - follow-up gpt-6-luna / high
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.3-astra / xhigh
    - follow-up gpt-6.3-astra / xhigh
    - follow-up gpt-6.3-astra / low
    classifierCalls: 6
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798885640788},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    uri: http://state.test/01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51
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
    body: '{"model":"jev-latest","state":{"task":"Use Luna to do this. Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1067, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Use Luna to do this. Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 49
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
      verdict: {tier: standard, reason: manual}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885641652,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"8"},"x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","x-codex-installation-id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","root_turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51
        action: start
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16047, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d5f0-8deb-71d3-959c-1c4bf60b073b","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d5f0-8deb-71d3-959c-1c5e9f46d91d","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","create_time":1798885641.707162,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d5f0-8deb-71d3-959c-1c6305a16b73","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","create_time":1798885641.7071629,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d5f0-8deb-71d3-959c-1c73344312e7","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","create_time":1798885641.7071636,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d5f0-8deb-71d3-959c-1c8e8f11639e","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","create_time":1798885641.707164,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d5f0-8deb-71d3-959c-1c99dcc9b990","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","create_time":1798885641.7071648,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d5f0-8e20-7b62-a79e-93f4f2030556","role":"user","content":[{"type":"input_text","text":"Use Luna to do this. Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","create_time":1798885641.7607248,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885641652,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885641652,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"11"},"x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","x-codex-installation-id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","root_turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_7d3646e78c924f2fa288328696b99416\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_023079a0d222419b8cfbe7a1c5635bfa\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_023079a0d222419b8cfbe7a1c5635bfa\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_023079a0d222419b8cfbe7a1c5635bfa\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_7d3646e78c924f2fa288328696b99416\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d5f0-8deb-71d3-959c-1c4bf60b073b","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d5f0-8deb-71d3-959c-1c5e9f46d91d","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","create_time":1798885641.707162,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885641652,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8eae-70d3-b07b-5298adc277fe:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe","thread_id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","window_id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe:0","window_number":0,"context_window_id":"01a2d5f0-8eb3-7582-9489-281866b3760c","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885641951,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8eae-70d3-b07b-5298adc277fe]
      session-id: [01a2d5f0-8eae-70d3-b07b-5298adc277fe]
      thread-id: [01a2d5f0-8eae-70d3-b07b-5298adc277fe]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8eae-70d3-b07b-5298adc277fe","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#69:135]]","name":"codex_output_schema"}},"client_metadata":{"turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe:0","thread_id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe","root_turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","x-codex-turn-metadata":{"$piece":"19"},"session_id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe"}}'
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
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d5f0-8eed-73d2-9147-c1f2982c5a86","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d5f0-8eed-73d2-9147-c203ed01e937","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","create_time":1798885641.965186,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d5f0-8eed-73d2-9147-c21045cffb6a","role":"developer","content":[{"type":"input_text","text":"[[text#71:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","create_time":1798885641.965187,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2d5f0-8eed-73d2-9147-c220218ac5ee","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","create_time":1798885641.9651878,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d5f0-8eed-73d2-9147-c2325b3cb04b","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","create_time":1798885641.9651885,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d5f0-8eed-73d2-9147-c24925cef524","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#72:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","create_time":1798885641.9651892,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d5f0-8eed-73d2-9147-c26c61c6ffc8","role":"user","content":[{"type":"input_text","text":"[[text#73:512]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","create_time":1798885641.9653966,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8eae-70d3-b07b-5298adc277fe\",\"thread_id\":\"01a2d5f0-8eae-70d3-b07b-5298adc277fe\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-8ed2-7170-a8d1-edf4beb22770\",\"window_id\":\"01a2d5f0-8eae-70d3-b07b-5298adc277fe:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8eb3-7582-9489-281866b3760c\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-8ed2-7170-a8d1-edf4beb22770\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885641951,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8eae-70d3-b07b-5298adc277fe:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe","thread_id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","window_id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe:0","window_number":0,"context_window_id":"01a2d5f0-8eb3-7582-9489-281866b3760c","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885641951,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8eae-70d3-b07b-5298adc277fe]
      session-id: [01a2d5f0-8eae-70d3-b07b-5298adc277fe]
      thread-id: [01a2d5f0-8eae-70d3-b07b-5298adc277fe]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"20-21,14-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8eae-70d3-b07b-5298adc277fe","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#69:135]]","name":"codex_output_schema"}},"client_metadata":{"turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe:0","thread_id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe","root_turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","x-codex-turn-metadata":{"$piece":"22"},"session_id":"01a2d5f0-8eae-70d3-b07b-5298adc277fe"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_649cbda3ca1b4d54934160ec2fd61acb\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_ea2feba7a5734a9499c33ff9b5826be5\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_ea2feba7a5734a9499c33ff9b5826be5\",\"delta\":\"[[text#74:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_ea2feba7a5734a9499c33ff9b5826be5\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#74:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_649cbda3ca1b4d54934160ec2fd61acb\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {20: '{"type":"additional_tools","id":"at_01a2d5f0-8eed-73d2-9147-c1f2982c5a86","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 21: '{"type":"message","id":"msg_01a2d5f0-8eed-73d2-9147-c203ed01e937","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8ed2-7170-a8d1-edf4beb22770","create_time":1798885641.965186,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 22: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8eae-70d3-b07b-5298adc277fe\",\"thread_id\":\"01a2d5f0-8eae-70d3-b07b-5298adc277fe\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-8ed2-7170-a8d1-edf4beb22770\",\"window_id\":\"01a2d5f0-8eae-70d3-b07b-5298adc277fe:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8eb3-7582-9489-281866b3760c\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-8ed2-7170-a8d1-edf4beb22770\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885641951,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
      id: 3
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 9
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
      verdict: {tier: complex, reason: pinned, recommendation: gpt-6.2-sol / max}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885642248,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,23-25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","x-codex-installation-id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","root_turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","x-codex-turn-metadata":{"$piece":"26"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51
        action: follow
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {23: '{"type":"message","id":"msg_switchboard_2955798ddb835a478bfc210c6a1f90d7","role":"assistant","content":[{"type":"output_text","text":"[[text#75:80]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_023079a0d222419b8cfbe7a1c5635bfa","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","content_item_kinds":["unknown"]}}', 25: '{"type":"message","id":"msg_01a2d5f0-9043-7140-9e78-45763ce5c879","role":"user","content":[{"type":"input_text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","create_time":1798885642.307185,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885642248,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885642248,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7,24-25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","x-codex-installation-id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","root_turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","x-codex-turn-metadata":{"$piece":"27"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_271d379b0d924a048610a560f18b85e2\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_b161ee516a604427a7416299a1a0d57c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_b161ee516a604427a7416299a1a0d57c\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_b161ee516a604427a7416299a1a0d57c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_271d379b0d924a048610a560f18b85e2\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {27: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885642248,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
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
      id: 4
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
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
      id: 4
      verdict: {tier: complex, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885642623,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,23-25,28-30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","x-codex-installation-id":"[removed]","turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","root_turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","x-codex-turn-metadata":{"$piece":"31"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {28: '{"type":"message","id":"msg_switchboard_550bfabdfe9656d0bc7d62988fd1b022","role":"assistant","content":[{"type":"output_text","text":"[[text#76:124]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","content_item_kinds":["unknown"]}}', 29: '{"type":"message","id":"msg_b161ee516a604427a7416299a1a0d57c","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","content_item_kinds":["unknown"]}}', 30: '{"type":"message","id":"msg_01a2d5f0-91b4-7533-a01b-80a47196d20a","role":"user","content":[{"type":"input_text","text":"Use auto: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","create_time":1798885642.6760025,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-9169-7ad3-b166-818b93b27d82\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-9169-7ad3-b166-818b93b27d82\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885642623,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885642623,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,24-25,29-30,32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","x-codex-installation-id":"[removed]","turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","root_turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","x-codex-turn-metadata":{"$piece":"33"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_6fa8843b42364191ab4e7b9493aedcff\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_27560d3a543844f8acd6cb670f820d74\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_27560d3a543844f8acd6cb670f820d74\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_27560d3a543844f8acd6cb670f820d74\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_6fa8843b42364191ab4e7b9493aedcff\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {32: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 33: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-9169-7ad3-b166-818b93b27d82\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-9169-7ad3-b166-818b93b27d82\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885642623,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Use Astra xhigh: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1169, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: 'Use Astra xhigh: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3'
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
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
      id: 5
      verdict: {tier: routine, reason: manual}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885643031,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,23-25,28-30,34-36"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","x-codex-turn-metadata":{"$piece":"37"},"x-codex-installation-id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","root_turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51
        action: follow
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {34: '{"type":"message","id":"msg_switchboard_ecd855384a1d5a12b4245558ee933726","role":"assistant","content":[{"type":"output_text","text":"[[text#77:123]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","content_item_kinds":["unknown"]}}', 35: '{"type":"message","id":"msg_27560d3a543844f8acd6cb670f820d74","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-9169-7ad3-b166-818b93b27d82","content_item_kinds":["unknown"]}}', 36: '{"type":"message","id":"msg_01a2d5f0-9339-7973-adae-ecb2caaf9006","role":"user","content":[{"type":"input_text","text":"Use Astra xhigh: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","create_time":1798885643.0655382,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 37: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885643031,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885643031,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"1,38,3,39,5-7,24-25,29-30,32,35-36,40"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","x-codex-turn-metadata":{"$piece":"41"},"x-codex-installation-id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","root_turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_89c58a156c3c49309c664ac0c326daac\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9ad004701bdf48eaa1eee894e8069733\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9ad004701bdf48eaa1eee894e8069733\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9ad004701bdf48eaa1eee894e8069733\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_89c58a156c3c49309c664ac0c326daac\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [141, 204, 154, 249, 300]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {38: '{"type":"message","id":"msg_01a2d5f0-8deb-71d3-959c-1c5e9f46d91d","role":"developer","content":[{"type":"input_text","text":"[[text#4:18141+190]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","create_time":1798885641.707162,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 39: '{"type":"message","id":"msg_01a2d5f0-8deb-71d3-959c-1c73344312e7","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#8:861]]\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","create_time":1798885641.7071636,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 40: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 41: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885643031,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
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
      id: 6
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 17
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
      verdict: {tier: routine, reason: pinned}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885643466,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,23-25,28-30,34-36,42-44"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"45"},"x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","root_turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51
        action: follow
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {42: '{"type":"message","id":"msg_switchboard_1c6c649d4b0955e0848109e4c3602f42","role":"assistant","content":[{"type":"output_text","text":"[[text#78:84]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","content_item_kinds":["unknown"]}}', 43: '{"type":"message","id":"msg_9ad004701bdf48eaa1eee894e8069733","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","content_item_kinds":["unknown"]}}', 44: '{"type":"message","id":"msg_01a2d5f0-94f7-7680-aac3-a8edd55ac63a","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","create_time":1798885643.511128,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 45: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-94c3-7122-a466-8365cf176d2d\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-94c3-7122-a466-8365cf176d2d\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885643466,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885643466,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"1,38,3,39,5-7,24-25,29-30,32,35-36,40,43-44"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"46"},"x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","root_turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_dd2cc35dc28f4bcdb415ca6159f9bed7\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_4f3f3eb86d014edd888cd05f87ba9319\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_4f3f3eb86d014edd888cd05f87ba9319\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_4f3f3eb86d014edd888cd05f87ba9319\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_dd2cc35dc28f4bcdb415ca6159f9bed7\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [141, 204, 154, 249, 300]
    notes:
      id: 6
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {46: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-94c3-7122-a466-8365cf176d2d\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-94c3-7122-a466-8365cf176d2d\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885643466,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: PUT
    uri: http://state.test/01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"control":{"owner":"router","standing":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"chosenAt":"2027-01-02T10:27:24.374Z"},"lastDecision":{"conversationId":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turnId":"pin-9a455466dd2005dc","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"classification":null,"recommendation":null,"reason":"manual","policyId":"default-v0.3","at":"2027-01-02T10:27:24.374Z","turnDetection":"native","origin":"unpin"},"history":[{"conversationId":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turnId":"01a2d5f0-8db2-7861-b1c1-594f57c7b9d6","tool":"codex","selection":{"profile":"codex-luna","model":"gpt-6-luna","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"manual","policyId":"default-v0.3","at":"2027-01-02T10:27:21.915Z","turnDetection":"native","origin":"prompt","classifierMs":49.7},{"conversationId":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turnId":"01a2d5f0-8ffa-7060-8a63-e5bcddeeed02","tool":"codex","selection":{"profile":"codex-luna","model":"gpt-6-luna","effort":"high"},"classification":{"taskType":"explain","complexity":"complex","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.96,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"reason":"pinned","policyId":"default-v0.3","at":"2027-01-02T10:27:22.348Z","turnDetection":"native","classifierMs":9.5},{"conversationId":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turnId":"01a2d5f0-9169-7ad3-b166-818b93b27d82","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"complex","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.96,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:27:22.776Z","turnDetection":"native","origin":"task-effort","classifierMs":14.2,"previous":{"model":"gpt-6-luna","effort":"high"},"lostTokens":105},{"conversationId":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turnId":"01a2d5f0-9303-77b0-a5dc-a42fb3c049a4","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"manual","policyId":"default-v0.3","at":"2027-01-02T10:27:23.159Z","turnDetection":"native","origin":"prompt","classifierMs":2.6},{"conversationId":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turnId":"01a2d5f0-94c3-7122-a466-8365cf176d2d","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2027-01-02T10:27:23.588Z","turnDetection":"native","classifierMs":17.7},{"conversationId":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turnId":"pin-9a455466dd2005dc","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"classification":null,"recommendation":null,"reason":"manual","policyId":"default-v0.3","at":"2027-01-02T10:27:24.374Z","turnDetection":"native","origin":"unpin"}],"routeDecision":{"conversationId":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","turnId":"pin-9a455466dd2005dc","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"classification":null,"recommendation":null,"reason":"manual","policyId":"default-v0.3","at":"2027-01-02T10:27:24.374Z","turnDetection":"native","origin":"unpin"},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":12,"digest":"81fe5","model":"gpt-6.2-sol","effort":"max"},{"index":15,"digest":"dd38c","model":"gpt-6.3-astra","effort":"xhigh"},{"index":18,"digest":"b7972","model":"gpt-6.3-astra","effort":"xhigh"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 7}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"One more. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1167, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 7
      question:
        provider: typesafe
        task: One more. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 3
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
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-98d0-7872-bc4e-603b84ab595d","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-98d0-7872-bc4e-603b84ab595d","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885644511,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,23-25,28-30,34-36,42-44,47-49"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f0-98d0-7872-bc4e-603b84ab595d","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","root_turn_id":"01a2d5f0-98d0-7872-bc4e-603b84ab595d","x-codex-turn-metadata":{"$piece":"50"},"session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 7
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51
        action: adapt
        model: gpt-6.3-astra
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {47: '{"type":"message","id":"msg_switchboard_e5b3bbb9c2295be189d5b1a8e4de75bf","role":"assistant","content":[{"type":"output_text","text":"[[text#78:84]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","content_item_kinds":["unknown"]}}', 48: '{"type":"message","id":"msg_4f3f3eb86d014edd888cd05f87ba9319","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-94c3-7122-a466-8365cf176d2d","content_item_kinds":["unknown"]}}', 49: '{"type":"message","id":"msg_01a2d5f0-9900-7883-8a36-cd1ca97e09aa","role":"user","content":[{"type":"input_text","text":"One more. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-98d0-7872-bc4e-603b84ab595d","create_time":1798885644.5444298,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 50: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-98d0-7872-bc4e-603b84ab595d\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-98d0-7872-bc4e-603b84ab595d\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885644511,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-98d0-7872-bc4e-603b84ab595d","window_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","window_number":0,"context_window_id":"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-98d0-7872-bc4e-603b84ab595d","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885644511,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      session-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      thread-id: [01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"1,38,3,39,5-7,24-25,29-30,32,35-36,40,43-44,48-49,51"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f0-98d0-7872-bc4e-603b84ab595d","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0","root_turn_id":"01a2d5f0-98d0-7872-bc4e-603b84ab595d","x-codex-turn-metadata":{"$piece":"52"},"session_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51","thread_id":"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_56c3b9feaaea459b868adc612ec94e50\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_d909d8bc08e541dea956064dfcd6ddfc\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_d909d8bc08e541dea956064dfcd6ddfc\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_d909d8bc08e541dea956064dfcd6ddfc\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_56c3b9feaaea459b868adc612ec94e50\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [141, 204, 154, 249, 300]
    notes:
      id: 7
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {51: '{"type":"configuration_update","reasoning":{"effort":"low"}}', 52: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"thread_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-98d0-7872-bc4e-603b84ab595d\",\"window_id\":\"01a2d5f0-8d52-7bf1-a6d9-1a4e8d4c2a51:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-8d54-7180-87ed-ae8bc6daca5a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-98d0-7872-bc4e-603b84ab595d\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885644511,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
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
